//! Whether each shard is listening to Discord.

use dashmap::{DashMap, DashSet};

use crate::model::{Shard, Time};

/// Which shards this process serves, and whether each is listening to Discord.
#[derive(Default)]
pub struct Presence {
    links: DashMap<Shard, Option<Link>>,
    proofs_wanted: DashSet<Shard>,
}

/// A stretch of unbroken listening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub since: Time,
    /// The last sign that Discord was there. A connection can be dead long before it closes.
    pub heard: Time,
}

impl Link {
    /// The stretch for which both have worked.
    pub fn and(self, other: Self) -> Self {
        Self { since: self.since.max(other.since), heard: self.heard.min(other.heard) }
    }
}

impl Presence {
    /// Starts a new stretch, even if the last was not known to have ended.
    pub fn connected(&self, shard: Shard, now: Time) {
        self.links.insert(shard, Some(Link { since: now, heard: now }));
    }

    pub fn heard(&self, shard: Shard, now: Time) {
        self.links.entry(shard).or_default().get_or_insert(Link { since: now, heard: now }).heard = now;
    }

    pub fn lost(&self, shard: Shard) {
        self.links.insert(shard, None);
    }

    /// Asks for an extra heartbeat, whose ACK moves [`Link::heard`] on. It leaves in about half a
    /// second at most, and no sooner than 750 ms after the last. Three seconds without an ACK lose the link.
    pub fn request_proof(&self, shard: Shard) {
        self.proofs_wanted.insert(shard);
    }

    /// For the gateway: whether a proof has been requested since it last asked.
    pub fn take_proof_request(&self, shard: Shard) -> bool {
        self.proofs_wanted.remove(&shard).is_some()
    }

    pub fn clear(&self) {
        self.links.clear();
    }

    pub fn link(&self, shard: Shard) -> Option<Link> {
        *self.links.get(&shard)?
    }

    pub fn links(&self) -> Vec<(Shard, Link)> {
        self.links.iter().filter_map(|entry| Some((*entry.key(), (*entry.value())?))).collect()
    }

    pub fn is_complete(&self) -> bool {
        !self.links.is_empty() && self.links.iter().all(|entry| entry.value().is_some())
    }
}
