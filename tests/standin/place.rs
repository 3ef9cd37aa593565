//! Where people talk, and what is allowed there.

use serde_json::{Value, json};

/// Discord's permission bits.
pub mod permission {
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const READ_HISTORY: u64 = 1 << 16;
    pub const CONNECT: u64 = 1 << 20;
    pub const USE_COMMANDS: u64 = 1 << 31;
    pub const MANAGE_EVENTS: u64 = 1 << 33;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;

    /// What an ordinary member may do.
    pub const MEMBER: u64 = INVITED | CONNECT | USE_COMMANDS;
    /// What the invite link asks for.
    pub const INVITED: u64 =
        VIEW_CHANNEL | SEND_MESSAGES | EMBED_LINKS | ATTACH_FILES | READ_HISTORY | CREATE_THREADS | SEND_IN_THREADS;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Channel,
    Thread { parent: u64 },
    BotDm,
    GroupDm,
    UserInstall,
}

/// A channel of any sort. It exists from the moment that it is first used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub id: u64,
    pub guild: Option<u64>,
    pub(super) kind: Kind,
}

impl Place {
    /// The server of [`Place::channel`]. It is on shard 0.
    pub const GUILD: u64 = 200;
    /// Where players start.
    pub const LOBBY: Self = Self::channel(300);

    pub const fn channel(id: u64) -> Self {
        Self::in_guild(Self::GUILD, id)
    }

    /// A channel of another server. The server `Place::GUILD + (n << 22)` is on shard `n`.
    pub const fn in_guild(guild: u64, id: u64) -> Self {
        Self { id, guild: Some(guild), kind: Kind::Channel }
    }

    /// A thread under this channel.
    pub const fn thread(self, id: u64) -> Self {
        Self { id, guild: self.guild, kind: Kind::Thread { parent: self.id } }
    }

    /// A user's direct messages with the bot.
    pub const fn bot_dm(user: u64) -> Self {
        Self { id: 9_000_000_000 + user, guild: None, kind: Kind::BotDm }
    }

    pub const fn group_dm(id: u64) -> Self {
        Self { id, guild: None, kind: Kind::GroupDm }
    }

    /// A channel of a server that the bot is not in.
    pub const fn user_install(guild: u64, id: u64) -> Self {
        Self { id, guild: Some(guild), kind: Kind::UserInstall }
    }

    pub const fn parent(self) -> Option<u64> {
        match self.kind {
            Kind::Thread { parent } => Some(parent),
            _ => None,
        }
    }

    /// Where it has not, only interaction tokens work.
    pub(super) const fn has_bot(self) -> bool {
        !matches!(self.kind, Kind::GroupDm | Kind::UserInstall)
    }

    /// Discord's interaction context type.
    pub(super) const fn context(self) -> u8 {
        match self.kind {
            Kind::BotDm => 1,
            Kind::GroupDm => 2,
            _ => 0,
        }
    }

    pub(super) fn wire(self) -> Value {
        let kind = match self.kind {
            Kind::Channel | Kind::UserInstall => 0,
            Kind::BotDm => 1,
            Kind::GroupDm => 3,
            Kind::Thread { .. } => 11,
        };
        let mut channel = json!({"id": self.id.to_string(), "type": kind, "name": format!("channel-{}", self.id)});
        for (key, id) in [("guild_id", self.guild), ("parent_id", self.parent())] {
            if let Some(id) = id {
                channel[key] = id.to_string().into();
            }
        }
        channel
    }
}
