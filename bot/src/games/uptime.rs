//! Whether players could reach their games, and the record of the outages in which they could not.
//!
//! A game needs this process and its database. One in a channel also needs its shard and Discord's API. Each
//! of these has a [`Link`]: a stretch for which it has worked without a break. The database holds the time up
//! to which each [`Service`] is confirmed. When a new stretch begins, all since that time is an outage.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::Instant;

use super::{Games, presence::Link};
use crate::{
    model::{GameState, Place, Service, Time},
    store::Result,
};

/// With longer between two sweeps, the process or the database stood still, or the host's clock jumped.
const LONGEST_GAP: Duration = Duration::from_secs(3);
/// Between deadlines, the database is tested with a write as large as a move's only this often, to spare the disk.
const BETWEEN_STORE_PINGS: Duration = Duration::from_mins(1);
const BETWEEN_FAILED_PINGS: Duration = Duration::from_secs(1);

/// An outage counts from the last confirmation before it, so this is the most that a player gains by one.
pub(super) const fn between_confirmations(is_live: bool) -> Duration {
    Duration::from_secs(if is_live { 2 } else { 15 })
}

#[derive(Default)]
pub(super) struct Uptime(Mutex<Links>);

#[derive(Default)]
struct Links {
    /// This process with its database, and when it last looked for failed writes.
    host: Option<(Link, Instant)>,
    api: Option<Link>,
    last_ping: Option<(Time, Instant)>,
    store_pinged: Option<Time>,
    /// What this process has recorded of each service's present stretch.
    recorded: HashMap<Service, Link>,
}

impl Games {
    fn links(&self) -> MutexGuard<'_, Links> {
        self.uptime.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes that this process is running, which starts a new stretch after a gap or a failed write.
    pub(super) fn note_awake(&self, now: Time) {
        let since = self.link(Service::Host, now).map_or(now, |link| link.since);
        let last = self.links().host.replace((Link { since, heard: now }, Instant::now()));
        if let Some(gap) = last.map(|(link, _)| now.since(link.heard)).filter(|&gap| gap > LONGEST_GAP) {
            tracing::warn!(
                seconds = gap.as_secs(),
                "the process stood still or the clock jumped; no player is charged"
            );
        }
    }

    pub(super) fn note_database_failed(&self) {
        self.links().host = None;
    }

    /// Asks Discord's API for a sign of life, unless it has given one since the time `wanted` and not failed since.
    pub(super) async fn ping_api(&self, wanted: Time) {
        let (now, chat) = (self.now(), &self.resources.chat);
        let (api, last_ping) = {
            let links = self.links();
            (links.api, links.last_ping)
        };
        let is_needed = match (api, last_ping) {
            (Some(api), Some((_, pinged))) => api.heard < wanted || chat.last_failure() > Some(pinged),
            (None, Some((pinged, _))) => now.since(pinged) >= BETWEEN_FAILED_PINGS || now < pinged,
            (_, None) => true,
        };
        if is_needed {
            let answer = chat.ping().await;
            if let (Err(error), Some(_)) = (&answer, api) {
                tracing::warn!(%error, "clocks are paused until Discord's API answers");
            }
            let mut links = self.links();
            links.api = answer.ok().map(|()| Link { since: api.map_or(now, |api| api.since), heard: now });
            links.last_ping = Some((now, Instant::now()));
        }
    }

    pub fn is_api_down(&self) -> bool {
        let links = self.links();
        links.api.is_none() && links.last_ping.is_some()
    }

    /// The stretch for which everything that a service needs has worked, if it works now.
    pub(super) fn link(&self, service: Service, now: Time) -> Option<Link> {
        let links = self.links();
        let (host, checked) = links.host?;
        let is_awake = host.heard <= now + LONGEST_GAP && now.since(host.heard) <= LONGEST_GAP;
        if !is_awake || self.resources.store.last_failure() > Some(checked) {
            return None;
        }
        let host = Link { heard: now, ..host };
        match service {
            Service::Host => Some(host),
            Service::Shard(shard) => Some(host.and(links.api?).and(self.presence.link(shard)?)),
        }
    }

    /// Records that a service has worked until the time `wanted`, or as near to it as is known. Returns the time
    /// before which all its outages are stored, unless it is down.
    pub(super) async fn confirm(&self, service: Service, wanted: Time, is_due: bool) -> Result<Option<Time>> {
        let Some(link) = self.link(service, self.now()) else { return Ok(None) };
        let recorded = self.links().recorded.get(&service).copied().filter(|recorded| recorded.since == link.since);
        if let Some(recorded) = recorded.filter(|recorded| recorded.heard >= wanted.min(link.heard)) {
            return Ok(Some(recorded.heard));
        }
        let (store, began) = (&self.resources.store, Instant::now());
        // The note below is small enough for a disk that has no room for a move.
        let is_tested = self.links().store_pinged > Some(self.now() - BETWEEN_STORE_PINGS);
        if is_due || recorded.is_none() || !is_tested {
            store.ping().await?;
            self.links().store_pinged = Some(self.now());
        }
        if began.elapsed() > LONGEST_GAP {
            self.note_database_failed();
            return Ok(None);
        }
        let link = Link { heard: link.heard.max(link.since), ..link };
        let lost = store.confirm(service, recorded.is_none().then_some(link.since), link.heard).await?;
        if let (Service::Shard(shard), seconds @ 1..) = (service, lost.as_secs()) {
            tracing::info!(shard = shard.id, seconds, "time without Discord or the database is given back");
        }
        self.links().recorded.insert(service, link);
        Ok(Some(link.heard))
    }

    /// When an outage of this game began, if there may be one that the database does not know of yet.
    pub(super) async fn unrecorded_outage(&self, state: &GameState, now: Time) -> Result<Option<Time>> {
        if self.is_uptime_recorded(state.place, now) {
            return Ok(None);
        }
        let since = self.resources.store.confirmed_until(state.id).await?.unwrap_or(state.started_at);
        // A page can be served by another process than its game's shard, which then shows that it works by confirming.
        let is_own = |(shard, _)| Service::Shard(shard).serves(state.place);
        let is_anothers =
            state.place.is_some() && self.presence.is_complete() && !self.presence.links().into_iter().any(is_own);
        let usual = between_confirmations(state.clock.time_control.is_live()) + LONGEST_GAP;
        Ok((!is_anothers || now.since(since) > usual).then_some(since))
    }

    fn is_uptime_recorded(&self, place: Option<Place>, now: Time) -> bool {
        let recorded: Vec<_> = self.links().recorded.iter().map(|(&service, link)| (service, link.since)).collect();
        recorded.into_iter().any(|(service, since)| {
            service.serves(place) && self.link(service, now).is_some_and(|link| link.since == since)
        })
    }

    /// Lets a test move the clock as if the sweeper had been running all the while.
    #[cfg(test)]
    pub fn pretend_awake(&self) {
        self.links().host.iter_mut().for_each(|(link, _)| link.heard = self.now());
    }
}
