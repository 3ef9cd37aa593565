//! The spans of time in which a player could not move.

use std::time::Duration;

use strum::{Display, EnumString};

use super::{Time, UserId};

/// Why a clock stands still. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum PauseCause {
    /// The bot, its database or Discord was down.
    Downtime,
    Holiday,
    /// The turn's board was on its way to the channel.
    Posting,
    /// The channel refused the turn's board.
    Unshown,
    /// The thread is locked, or the player is shut out of the channel.
    Closed,
    Deleted,
    /// Discord said that the server is unavailable.
    ServerOutage,
    /// The server removed the bot.
    Removed,
    /// Discord did not answer a question about the channel.
    Unreachable,
    /// The computer takes no move, since its reply would be advice on another game of the player's.
    Advice,
}

impl PauseCause {
    /// Whether the game may have to go on in another channel.
    pub const fn strands(self) -> bool {
        matches!(self, Self::Unshown | Self::Closed | Self::Deleted | Self::Removed)
    }

    /// Whether only a look at the channel, or at the player's other games, shows that it has ended.
    pub const fn needs_checking(self) -> bool {
        matches!(self, Self::Unshown | Self::Closed | Self::Deleted | Self::Unreachable | Self::Advice)
    }

    /// When to look again at a pause of this age, unless an event will tell of its end.
    pub(super) fn recheck_after(self, age: Duration) -> Option<Duration> {
        let (shortest, longest) = match self {
            Self::Downtime | Self::Posting => (Duration::from_secs(1), Duration::from_mins(1)),
            Self::Closed | Self::Unreachable | Self::Advice => (Duration::from_secs(5), Duration::from_mins(10)),
            // Posting again costs refusals, which Discord counts against the bot.
            Self::Unshown | Self::Deleted => (Duration::from_mins(15), Duration::from_hours(6)),
            Self::Holiday | Self::ServerOutage | Self::Removed => return None,
        };
        Some((age / 8).clamp(shortest, longest))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub cause: PauseCause,
    /// The only player whose clock it stops, if it is not both.
    pub player: Option<UserId>,
    pub start: Time,
    /// None while it lasts and its end is not known.
    pub end: Option<Time>,
}

impl Pause {
    pub const fn new(cause: PauseCause, start: Time, end: Option<Time>) -> Self {
        Self { cause, player: None, start, end }
    }
}

/// What the bot found when it looked at whether a player can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Clear,
    /// The bot may not look at the channel. People play there through their own installs.
    Unknown,
    Blocked(PauseCause),
}
