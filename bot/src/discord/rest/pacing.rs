//! Keeping within Discord's rate limits: the global one, and the buckets that its headers describe.

use std::{collections::HashMap, str::FromStr, time::Duration};

use reqwest::{Method, header::HeaderMap};
use tokio::time::Instant;

use super::call::Priority;

const MOST_BUCKETS: usize = 4096;
/// A wait that nobody notices.
const MOMENT: Duration = Duration::from_millis(100);
/// Answers from one window tell of its end this differently, by how long they were under way.
const JITTER: Duration = Duration::from_millis(300);

/// What Discord counts a request against.
pub struct Route {
    /// The method, and the path without its ids.
    shape: String,
    /// The channel, the server or the interaction's token.
    major: String,
}

impl Route {
    pub fn of(method: &Method, path: &str) -> Self {
        let parts: Vec<_> = path.split('?').next().unwrap_or_default().split('/').skip(1).collect();
        let major = match parts[..] {
            ["channels" | "guilds", major, ..]
            | ["webhooks" | "interactions", _, major, ..]
            | ["applications", _, "guilds", major, ..] => major,
            _ => "",
        };
        let is_id = |part: &str| part == major || part.bytes().all(|byte| byte.is_ascii_digit());
        let shape: Vec<_> = parts.iter().map(|&part| if is_id(part) { "_" } else { part }).collect();
        Self { shape: format!("{method} /{}", shape.join("/")), major: major.to_owned() }
    }

    /// Safe to log.
    pub fn shape(&self) -> &str {
        &self.shape
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Slot {
    Taken(Instant),
    AskAgain(Instant),
}

struct Bucket {
    limit: u32,
    remaining: u32,
    window: Duration,
    reset: Instant,
}

pub struct Pacing {
    /// Between requests that count towards the global limit.
    spacing: Duration,
    next_slot: Instant,
    /// The end of a global rate limit.
    halted_until: Instant,
    /// Discord's name for each shape's bucket. Shapes with one name share their allowance.
    names: HashMap<String, String>,
    buckets: HashMap<(String, String), Bucket>,
}

impl Pacing {
    pub fn new(spacing: Duration, now: Instant) -> Self {
        Self { spacing, next_slot: now, halted_until: now, names: HashMap::new(), buckets: HashMap::new() }
    }

    /// Takes a place in the route's bucket, or says when to ask again.
    pub fn enter(&mut self, route: &Route, now: Instant) -> Result<(), Instant> {
        let key = self.key(route);
        let Some(bucket) = self.buckets.get_mut(&key) else { return Ok(()) };
        if bucket.reset <= now {
            (bucket.remaining, bucket.reset) = (bucket.limit, now + bucket.window);
        }
        bucket.remaining = bucket.remaining.checked_sub(1).ok_or(bucket.reset)?;
        Ok(())
    }

    /// Takes the next moment that the global limit allows, if that is before `deadline`. What is less
    /// important than a board does not join a queue, since boards would then have to wait behind it.
    pub fn take_slot(&mut self, priority: Priority, now: Instant, deadline: Instant) -> Option<Slot> {
        let slot = Some(now.max(self.next_slot)).filter(|&slot| slot < deadline)?;
        match priority {
            Priority::Background if slot > now => Some(Slot::AskAgain(slot)),
            Priority::Lookup if slot > now + MOMENT => Some(Slot::AskAgain(slot - MOMENT)),
            _ => {
                self.next_slot = slot + self.spacing;
                Some(Slot::Taken(slot))
            }
        }
    }

    pub fn is_halted(&self, now: Instant) -> bool {
        now < self.halted_until
    }

    pub fn has_room(&self, route: &Route, now: Instant) -> bool {
        self.next_slot <= now + MOMENT && self.is_open(route, now)
    }

    /// Whether the route's own bucket has a place.
    pub fn is_open(&self, route: &Route, now: Instant) -> bool {
        self.buckets.get(&self.key(route)).is_none_or(|bucket| bucket.remaining > 0 || bucket.reset <= now)
    }

    /// Learns from the headers of any answer.
    pub fn note(&mut self, route: &Route, headers: &HeaderMap, now: Instant) {
        let left = header(headers, "x-ratelimit-reset-after").and_then(seconds);
        let Some((remaining, left)) = header::<u32>(headers, "x-ratelimit-remaining").zip(left) else { return };
        if let Some(name) = header(headers, "x-ratelimit-bucket") {
            self.names.insert(route.shape.clone(), name);
        }
        let bucket = self.bucket(route, now);
        // Within a window, the places taken by requests that are still under way stay taken.
        let is_same_window = now < bucket.reset && now + left < bucket.reset + JITTER;
        bucket.remaining = if is_same_window { remaining.min(bucket.remaining) } else { remaining };
        bucket.limit = header(headers, "x-ratelimit-limit").unwrap_or(remaining).max(1);
        (bucket.reset, bucket.window) = (now + left, bucket.window.max(left));
    }

    /// Heeds a 429 on one route.
    pub fn close(&mut self, route: &Route, now: Instant, wait: Duration) {
        let bucket = self.bucket(route, now);
        (bucket.remaining, bucket.reset) = (0, now + wait);
    }

    /// Heeds a global 429.
    pub fn halt(&mut self, until: Instant) {
        self.halted_until = self.halted_until.max(until);
        self.next_slot = self.next_slot.max(until);
    }

    fn key(&self, route: &Route) -> (String, String) {
        (self.names.get(&route.shape).unwrap_or(&route.shape).clone(), route.major.clone())
    }

    fn bucket(&mut self, route: &Route, now: Instant) -> &mut Bucket {
        if self.buckets.len() >= MOST_BUCKETS {
            self.buckets.retain(|_, bucket| now < bucket.reset && bucket.remaining == 0);
            // Forgetting a bucket costs a 429 at worst.
            if self.buckets.len() > MOST_BUCKETS / 2 {
                self.buckets.clear();
            }
        }
        let unknown = Bucket { limit: 1, remaining: 0, window: Duration::ZERO, reset: now };
        self.buckets.entry(self.key(route)).or_insert(unknown)
    }
}

pub fn header<T: FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.trim().parse().ok()
}

/// No wait is believed to be longer than an hour.
pub fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(3600.0)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn post(channel: usize) -> Route {
        Route::of(&Method::POST, &format!("/channels/{channel}/messages"))
    }

    /// Of two places in a second.
    fn remaining(places: u32) -> HeaderMap {
        let told = [("limit", 2), ("remaining", places), ("reset-after", 1), ("bucket", 77)];
        told.into_iter().map(|(name, value)| (format!("x-ratelimit-{name}").parse().unwrap(), value.into())).collect()
    }

    #[test]
    fn no_second_holds_fifty_requests() {
        let now = Instant::now();
        let mut pacing = Pacing::new(super::super::SPACING, now);
        let mut slots = Vec::new();
        while let Some(Slot::Taken(slot)) = pacing.take_slot(Priority::Post, now, now + 3 * SECOND) {
            slots.push(slot);
        }
        assert_eq!((slots[0], slots.len()), (now, 137));
        assert!(slots.windows(50).all(|fifty| fifty[49] - fifty[0] > SECOND));
        assert!(!pacing.has_room(&post(1), now) && pacing.has_room(&post(1), now + 3 * SECOND));
    }

    #[test]
    fn a_global_limit_holds_every_request_back() {
        let now = Instant::now();
        let mut pacing = Pacing::new(Duration::ZERO, now);
        pacing.halt(now + 2 * SECOND);
        assert_eq!(pacing.take_slot(Priority::Post, now, now + SECOND), None);
        assert_eq!(pacing.take_slot(Priority::Post, now, now + 3 * SECOND), Some(Slot::Taken(now + 2 * SECOND)));
    }

    #[test]
    fn a_board_waits_for_one_removal_at_most() {
        let (now, spacing) = (Instant::now(), super::super::SPACING);
        let mut pacing = Pacing::new(spacing, now);
        for _ in 0..100 {
            pacing.take_slot(Priority::Background, now, now + 9 * SECOND);
        }
        assert_eq!(pacing.take_slot(Priority::Post, now, now + SECOND), Some(Slot::Taken(now + spacing)));
    }

    #[test]
    fn one_servers_limit_is_not_anothers() {
        let now = Instant::now();
        let mut pacing = Pacing::new(Duration::ZERO, now);
        let channels = |server| Route::of(&Method::GET, &format!("/guilds/{server}/channels"));
        pacing.close(&channels(1), now, SECOND);
        assert_eq!([1, 2].map(|server| pacing.enter(&channels(server), now)), [Err(now + SECOND), Ok(())]);
    }

    #[test]
    fn a_bucket_lets_its_limit_through_in_each_window_and_channel() {
        let now = Instant::now();
        let mut pacing = Pacing::new(Duration::ZERO, now);
        pacing.note(&post(1), &remaining(1), now);
        assert_eq!([(); 2].map(|()| pacing.enter(&post(1), now)), [Ok(()), Err(now + SECOND)]);
        pacing.note(&post(1), &remaining(1), now);
        assert!(!pacing.has_room(&post(1), now), "an answer that was overtaken gives no place back");
        assert!(pacing.has_room(&post(2), now));
        assert_eq!([(); 3].map(|()| pacing.enter(&post(1), now + SECOND)), [Ok(()), Ok(()), Err(now + 2 * SECOND)]);
    }

    #[test]
    fn routes_that_discord_names_alike_share_a_bucket() {
        let now = Instant::now();
        let mut pacing = Pacing::new(Duration::ZERO, now);
        let edit = |message| Route::of(&Method::PATCH, &format!("/channels/1/messages/{message}"));
        pacing.note(&edit(5), &remaining(1), now);
        pacing.note(&post(1), &remaining(0), now);
        assert_eq!(pacing.enter(&edit(6), now), Err(now + SECOND));
    }

    #[test]
    fn interactions_leave_nothing_behind_for_ever() {
        let now = Instant::now();
        let mut pacing = Pacing::new(Duration::ZERO, now);
        for token in 0..3 * MOST_BUCKETS {
            let route = Route::of(&Method::PATCH, &format!("/webhooks/9/secret{token}/messages/@original"));
            assert_eq!(route.shape(), "PATCH /webhooks/_/_/messages/@original");
            pacing.note(&route, &remaining(0), now);
            assert!(pacing.buckets.len() <= MOST_BUCKETS && pacing.names.len() == 1);
        }
    }
}
