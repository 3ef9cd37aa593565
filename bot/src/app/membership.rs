//! Which servers Discord has told this process that the bot is in.

use std::collections::HashSet;

use dashmap::DashMap;
use tokio::sync::Notify;

use crate::{
    chat::Event,
    model::{GuildId, Shard},
};

/// The database's list may be a month old, or behind with its writes. This one is neither.
#[derive(Default)]
pub struct Membership {
    servers: DashMap<Shard, HashSet<GuildId>>,
    /// A shard's whole list has arrived.
    pub listed: Notify,
}

impl Membership {
    pub fn note(&self, event: &Event) {
        let change = |server: GuildId, change: fn(&mut HashSet<GuildId>, GuildId) -> bool| {
            for mut list in self.servers.iter_mut().filter(|list| list.key().serves(server)) {
                change(list.value_mut(), server);
            }
        };
        match *event {
            Event::Servers(shard, ref servers) => {
                self.servers.insert(shard, servers.iter().copied().collect());
                self.listed.notify_one();
            }
            Event::Joined(server) => change(server, HashSet::insert),
            Event::Removed(server) => change(server, |list, server| list.remove(&server)),
            _ => {}
        }
    }

    /// Whether the server would be on this shard's list, and is not.
    pub fn lacks(&self, shard: Shard, server: GuildId) -> bool {
        shard.serves(server) && self.servers.get(&shard).is_some_and(|list| !list.contains(&server))
    }
}
