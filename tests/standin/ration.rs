//! Rate limits: one on posts for each channel, with the headers that tell of it, and the global one.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use axum::response::{IntoResponse, Response};

use super::server::rate_limited;

pub struct Ration {
    limit: u32,
    window: Duration,
    /// By channel: when the window ends, and the posts in it.
    used: HashMap<String, (Instant, u32)>,
}

impl Ration {
    pub fn new(limit: u32, window: Duration) -> Self {
        Self { limit, window, used: HashMap::new() }
    }

    /// Counts a post, and has it served if it is within the limit.
    pub fn spend(&mut self, channel: &str, serve: impl FnOnce() -> Response) -> Response {
        let now = Instant::now();
        self.used.retain(|_, (end, _)| now < *end);
        let (end, used) = self.used.entry(channel.to_owned()).or_insert((now + self.window, 0));
        *used += 1;
        let left = (*end - now).as_secs_f64();
        let headers = [
            ("x-ratelimit-bucket", "posts".to_owned()),
            ("x-ratelimit-limit", self.limit.to_string()),
            ("x-ratelimit-remaining", self.limit.saturating_sub(*used).to_string()),
            ("x-ratelimit-reset-after", left.to_string()),
        ];
        (headers, if *used > self.limit { rate_limited(left) } else { serve() }).into_response()
    }
}

/// Discord's limit on all of a bot's requests together. Answers to interactions do not count.
#[derive(Default)]
pub struct GlobalLimit {
    recent: VecDeque<Instant>,
    pub refused: usize,
}

impl GlobalLimit {
    const EACH_SECOND: usize = 50;

    /// Counts a request, or else tells the seconds until there is room.
    pub fn spend(&mut self) -> Result<(), f64> {
        self.recent.retain(|at| at.elapsed() < Duration::from_secs(1));
        if self.recent.len() < Self::EACH_SECOND {
            self.recent.push_back(Instant::now());
            return Ok(());
        }
        self.refused += 1;
        Err((1.0 - self.recent[0].elapsed().as_secs_f64()).max(0.001))
    }
}
