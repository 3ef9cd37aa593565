//! Who may see what in a server, and the routes that tell the bot.

use serde_json::{Value, json};

use super::{
    BOT_ID, Discord, Place,
    channels::Channel,
    permission,
    refusal::Refusal,
    rest::{Reply, id, with_json},
    world::World,
};

/// Whom an overwrite is for.
#[derive(Clone, Copy)]
pub enum Holder {
    Everyone,
    Role(u64),
    Member(u64),
}

impl Discord {
    /// Hides a channel and its threads from someone, or shows it.
    pub fn overwrite_view(&self, channel: Place, holder: Holder, visible: bool) {
        self.overwrite(channel, holder, permission::VIEW_CHANNEL, visible);
    }

    /// Allows or denies [`permission`]s in a channel and its threads, in place of this holder's last overwrite.
    pub fn overwrite(&self, channel: Place, holder: Holder, permissions: u64, allowed: bool) {
        let (kind, id) = match holder {
            Holder::Everyone => (0, channel.guild.unwrap()),
            Holder::Role(id) => (0, id),
            Holder::Member(id) => (1, id),
        };
        let [allow, deny] = [allowed, !allowed].map(|set| if set { permissions } else { 0 }.to_string());
        let overwrite = json!({"id": id.to_string(), "type": kind, "allow": allow, "deny": deny});
        let mut world = self.world.lock();
        let overwrites = &mut world.channel(channel).overwrites;
        overwrites.retain(|earlier| earlier["id"] != overwrite["id"]);
        overwrites.push(overwrite);
    }

    /// Only its members see it, and it has none until they are set.
    pub fn make_private(&self, thread: Place) {
        self.world.lock().channel(thread).private = true;
    }

    /// The bot is not told.
    pub fn set_thread_members(&self, thread: Place, members: &[u64]) {
        self.world.lock().channel(thread).members = members.to_vec();
    }

    pub fn make_voice(&self, channel: Place) {
        self.world.lock().channel(channel).voice = true;
    }

    /// A member's roles, in every server. They give no permissions of their own.
    pub fn set_roles(&self, member: u64, roles: &[u64]) {
        self.world.lock().membership.roles.insert(member, roles.to_vec());
    }

    pub fn leave_server(&self, guild: u64, member: u64) {
        self.world.lock().membership.departed.insert((guild, member));
    }
}

pub fn unknown_member() -> Refusal {
    Refusal::circumstance(404, 10007, "Unknown Member")
}

impl World {
    pub fn roles_of(&self, member: u64) -> Value {
        self.membership.roles.get(&member).into_iter().flatten().map(u64::to_string).collect()
    }

    pub fn on_guild(&self, guild: u64, path: &[&str]) -> Reply {
        let mut channels: Vec<_> = self.channels.values().filter(|it| it.place.guild == Some(guild)).collect();
        if !channels.iter().all(|channel| self.has_bot(channel.place)) {
            return Err(Refusal::circumstance(404, 10004, "Unknown Guild"));
        }
        channels.retain(|channel| !channel.deleted && !channel.archived && self.bot_views(channel));
        let listed = |threads: bool| -> Value {
            channels.iter().filter(|it| it.place.parent().is_some() == threads).map(|it| it.wire()).collect()
        };
        with_json(match path {
            [] => {
                let everyone = json!({"id": guild.to_string(), "permissions": permission::MEMBER.to_string()});
                let others = self.membership.roles.values().flatten();
                let others = others.map(|role| json!({"id": role.to_string(), "permissions": "0"}));
                json!({"id": guild.to_string(), "owner_id": "1", "roles": others.chain([everyone]).collect::<Value>()})
            }
            ["channels"] => listed(false),
            ["threads", "active"] => json!({"threads": listed(true), "members": []}),
            ["members", member] if self.membership.departed.contains(&(guild, id(member)?)) => {
                return Err(unknown_member());
            }
            ["members", member] => json!({"user": self.user(id(member)?), "roles": self.roles_of(id(member)?)}),
            _ => return Err(Refusal::no_route()),
        })
    }

    fn bot_views(&self, channel: &Channel) -> bool {
        let governing = channel.place.parent().and_then(|parent| self.channels.get(&parent)).unwrap_or(channel);
        governing.permissions & permission::VIEW_CHANNEL != 0
    }
}

impl Channel {
    /// The bot has its own, which gives it just its permissions.
    pub fn all_overwrites(&self) -> Value {
        let [allow, deny] = [self.permissions, permission::INVITED & !self.permissions].map(|bits| bits.to_string());
        let own = json!({"id": BOT_ID.to_string(), "type": 1, "allow": allow, "deny": deny});
        self.overwrites.iter().cloned().chain([own]).collect()
    }
}
