use dashmap::DashMap;

use crate::model::{Shard, Time};

/// Which shards this process serves, and whether each is listening to Discord.
#[derive(Default)]
pub struct Presence(DashMap<Shard, Option<Link>>);

/// A stretch of unbroken listening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub since: Time,
    /// The last sign that Discord was there. A connection can be dead long before it closes.
    pub heard: Time,
}

impl Presence {
    /// Starts a new stretch, even if the last was not known to have ended.
    pub fn connected(&self, shard: Shard, now: Time) {
        self.0.insert(shard, Some(Link { since: now, heard: now }));
    }

    pub fn heard(&self, shard: Shard, now: Time) {
        self.0.entry(shard).or_default().get_or_insert(Link { since: now, heard: now }).heard = now;
    }

    pub fn lost(&self, shard: Shard) {
        self.0.insert(shard, None);
    }

    pub fn clear(&self) {
        self.0.clear();
    }

    pub fn links(&self) -> Vec<(Shard, Link)> {
        self.0.iter().filter_map(|entry| Some((*entry.key(), (*entry.value())?))).collect()
    }

    pub fn is_complete(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|entry| entry.value().is_some())
    }
}
