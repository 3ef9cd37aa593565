use std::time::Duration;

use strum::{Display, EnumString, VariantArray};

use crate::words::{Text, say};

/// A time control: a time for each turn, or a live clock. It prints as the `clock` option's value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum TimeControl {
    #[strum(serialize = "5+3")]
    Blitz,
    #[strum(serialize = "10+5")]
    Rapid,
    #[strum(serialize = "20+10")]
    Classical,
    #[strum(serialize = "10m")]
    TenMinutes,
    #[strum(serialize = "1h")]
    Hour,
    #[strum(serialize = "1d")]
    Day,
    #[default]
    #[strum(serialize = "3d")]
    ThreeDays,
    #[strum(serialize = "7d")]
    Week,
}

impl TimeControl {
    /// The time for each turn or, on a live clock, for the whole game.
    pub const fn base(self) -> Duration {
        match self {
            Self::Blitz => Duration::from_mins(5),
            Self::Rapid | Self::TenMinutes => Duration::from_mins(10),
            Self::Classical => Duration::from_mins(20),
            Self::Hour => Duration::from_hours(1),
            Self::Day => Duration::from_hours(24),
            Self::ThreeDays => Duration::from_hours(3 * 24),
            Self::Week => Duration::from_hours(7 * 24),
        }
    }

    /// What a live clock adds after each turn.
    pub const fn increment(self) -> Duration {
        Duration::from_secs(match self {
            Self::Blitz => 3,
            Self::Rapid => 5,
            Self::Classical => 10,
            Self::TenMinutes | Self::Hour | Self::Day | Self::ThreeDays | Self::Week => 0,
        })
    }

    pub const fn is_live(self) -> bool {
        !self.increment().is_zero()
    }

    /// How much time is left when the reminder comes. Live players are watching the board, and get none.
    pub fn warning(self) -> Option<Duration> {
        (!self.is_live()).then(|| self.base() / 5)
    }

    /// A day or more a turn.
    pub fn is_slow(self) -> bool {
        self.base() >= Self::Day.base()
    }

    /// Whoever offers a live game will not be waiting for it hours later. A stranger for a slow one may take days to come.
    pub fn challenge_lifetime(self, is_open: bool) -> Duration {
        match self {
            _ if self.is_live() => Duration::from_mins(15),
            _ if self.is_slow() && is_open => Self::Week.base(),
            _ => Self::Day.base(),
        }
    }

    /// Its name in a list of choices.
    pub fn words(self) -> Text {
        match self {
            Self::Blitz | Self::Rapid | Self::Classical => {
                let (minutes, seconds) = (Text::notation(self.base().as_secs() / 60), self.increment().as_secs());
                say!(pace_live, clock = Text::notation(self), minutes, seconds = Text::notation(seconds))
            }
            Self::TenMinutes => say!(pace_ten_minutes),
            Self::Hour => say!(pace_hour),
            Self::Day => say!(pace_day),
            Self::ThreeDays => say!(pace_three_days),
            Self::Week => say!(pace_week),
        }
    }

    /// How a card describes it.
    pub fn described(self) -> Text {
        if self.is_live() { self.words() } else { say!(terms_pace, pace = self.words()) }
    }
}
