//! Which servers the bot is in, and the events that tell it of changes there.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::{Place, world::World};

#[derive(Default)]
pub struct Membership {
    /// The bot is in every other server that has been used.
    pub removed: BTreeSet<u64>,
    /// Each member's, beside everyone's.
    pub roles: HashMap<u64, Vec<u64>>,
    /// Servers, and people who have left them. Everyone else is a member of every server.
    pub departed: BTreeSet<(u64, u64)>,
    pub hides_list: bool,
    pub hides_events: bool,
}

impl World {
    /// What READY lists for a shard.
    pub fn servers(&self, shard: u64, shard_count: u64) -> BTreeSet<u64> {
        let used = self.channels.values().filter(|channel| channel.place.has_bot());
        let all = used.filter_map(|channel| channel.place.guild).chain([Place::GUILD]);
        all.filter(|guild| !self.membership.hides_list && !self.membership.removed.contains(guild))
            .filter(|guild| (guild >> 22) % shard_count == shard)
            .collect()
    }

    pub fn has_bot(&self, place: Place) -> bool {
        place.has_bot() && place.guild.is_none_or(|guild| !self.membership.removed.contains(&guild))
    }

    /// Tells every process that has asked for the GUILDS intent.
    pub fn tell(&mut self, guild: Option<u64>, event: &str, data: &Value) {
        if guild.is_some() && !self.membership.hides_events {
            let sessions = self.gateway.sessions.iter_mut();
            for session in sessions.filter(|session| session.hears_guilds && session.serves(guild)) {
                session.dispatch(event, data);
            }
        }
    }

    /// Far less than serenity can parse, as is any server with a feature that it does not know.
    pub fn tell_joined(&mut self, guild: u64) {
        self.tell(Some(guild), "GUILD_CREATE", &json!({"id": guild.to_string()}));
    }

    pub fn set_locked(&mut self, thread: Place, locked: bool) {
        self.channel(thread).locked = locked;
        let data = self.channel(thread).wire();
        self.tell(thread.guild, "THREAD_UPDATE", &data);
    }
}
