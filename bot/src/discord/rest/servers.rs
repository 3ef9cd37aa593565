//! Which servers the bot is in, as far as this process has heard.

use std::collections::{HashMap, HashSet};

use tokio::time::Instant;

use crate::model::{GuildId, Shard};

#[derive(Default)]
pub struct Servers {
    /// The shards whose servers have all been listed.
    listed: HashSet<Shard>,
    joined: HashMap<GuildId, Instant>,
}

impl Servers {
    pub fn list(&mut self, shard: Shard, servers: &[GuildId], now: Instant) {
        self.listed.insert(shard);
        self.joined.retain(|&server, _| !shard.serves(server));
        self.joined.extend(servers.iter().map(|&server| (server, now)));
    }

    pub fn insert(&mut self, server: GuildId, now: Instant) {
        self.joined.entry(server).or_insert(now);
    }

    pub fn remove(&mut self, server: GuildId) {
        self.joined.remove(&server);
    }

    pub fn joined_after(&self, server: GuildId, time: Instant) -> bool {
        self.joined.get(&server).is_some_and(|&joined| joined > time)
    }

    /// False for the servers of another process's shards.
    pub fn is_absent_from(&self, server: GuildId) -> bool {
        !self.joined.contains_key(&server) && self.listed.iter().any(|&shard| shard.serves(server))
    }
}
