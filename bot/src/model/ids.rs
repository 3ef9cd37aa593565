use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::{Text, say};

/// Ids are signed, as SQL has them, and print unsigned, as Discord has them.
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl From<u64> for $name {
            fn from(id: u64) -> Self {
                Self(id.cast_signed())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.cast_unsigned().fmt(f)
            }
        }
    )*};
}

ids!(
    UserId,
    GuildId,
    ChannelId,
    RoleId,
    /// Later messages have greater ids.
    MessageId,
    /// The id of the interaction that made the challenge.
    ChallengeId,
    /// One run of one process.
    HostId,
    /// The number that players see.
    GameId
);

impl UserId {
    /// Someone who plays one game by invitation. Discord's ids are positive, so a guest's are negative.
    pub fn new_guest() -> Self {
        Self(fastrand::i64(..0))
    }

    pub const fn is_guest(self) -> bool {
        self.0 < 0
    }

    pub fn mention(self) -> Text {
        if self.is_guest() { say!(guest) } else { Text::markup(format!("<@{self}>")) }
    }
}

impl ChannelId {
    pub fn mention(self) -> Text {
        Text::markup(format!("<#{self}>"))
    }
}

impl From<GameId> for Text {
    fn from(game: GameId) -> Self {
        Self::notation(game)
    }
}

/// A channel, thread or direct message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

impl Place {
    /// The web address by which Discord opens it, at a message if one is given.
    pub fn address(self, message: Option<MessageId>) -> String {
        let guild = self.guild.map_or_else(|| "@me".into(), |guild| guild.to_string());
        let message = message.map(|message| format!("/{message}")).unwrap_or_default();
        format!("https://discord.com/channels/{guild}/{}{message}", self.channel)
    }

    /// The angle brackets keep a direction mark that follows from joining the address.
    pub fn link(self) -> Text {
        match self.guild {
            Some(_) => self.channel.mention(),
            None => Text::markup(format!("<{}>", self.address(None))),
        }
    }
}

/// One of the `count` parts into which Discord divides servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub id: u32,
    pub count: u32,
}

impl Shard {
    /// By Discord's formula.
    pub fn serves(self, server: GuildId) -> bool {
        (server.0 >> 22).checked_rem(self.count.into()) == Some(self.id.into())
    }
}
