//! How values map to the two column types.

use std::str::FromStr;

use custodian_rules::{Game, Record};
use skillratings::glicko2::Glicko2Rating;
use sqlx::Row as _;
use strum::VariantArray;

use super::{Result, StoreError, db::Row};
use crate::{
    model::{ChannelId, GuildId, Place, Rating, Time, TimeControl},
    words::Language,
};

/// The shard of a row's server, given the shard count as `$1`, is `$2`. As Discord reckons it.
macro_rules! on_shard {
    () => {
        "(guild_id / 4194304) % $1 = $2"
    };
}
pub(crate) use on_shard;

pub fn guild_column(guild: Option<GuildId>) -> i64 {
    guild.map_or(0, |guild| guild.0)
}

/// A live clock's increment is counted in, which tells `10+5` from `10m`.
pub fn time_control_column(time_control: TimeControl) -> i64 {
    Time::millis(time_control.base() + time_control.increment())
}

pub fn record_column(game: &Game) -> String {
    Record::new(game.clone()).to_string()
}

#[expect(clippy::cast_possible_truncation, reason = "ratings are a few thousand at most")]
pub fn to_millionths(value: f64) -> i64 {
    (value * 1e6).round() as i64
}

#[expect(clippy::cast_precision_loss, reason = "ratings are a few thousand at most")]
pub fn from_millionths(millionths: i64) -> f64 {
    millionths as f64 / 1e6
}

pub trait Columns {
    fn maybe_int(&self, column: &'static str) -> Result<Option<i64>>;

    fn maybe_parsed<T: FromStr>(&self, column: &'static str) -> Result<Option<T>>;

    fn int(&self, column: &'static str) -> Result<i64> {
        self.maybe_int(column)?.ok_or(StoreError::Unreadable(column))
    }

    fn parsed<T: FromStr>(&self, column: &'static str) -> Result<T> {
        self.maybe_parsed(column)?.ok_or(StoreError::Unreadable(column))
    }

    fn flag(&self, column: &'static str) -> Result<bool> {
        Ok(self.int(column)? != 0)
    }

    fn place(&self) -> Result<Place> {
        let guild = Some(self.int("guild_id")?).filter(|&id| id != 0).map(GuildId);
        Ok(Place { guild, channel: ChannelId(self.int("channel_id")?) })
    }

    /// A game's place. It may have none.
    fn maybe_place(&self) -> Result<Option<Place>> {
        Ok(Some(self.place()?).filter(|place| place.channel.0 != 0))
    }

    fn time_control(&self) -> Result<TimeControl> {
        let clock = self.int("clock")?;
        TimeControl::VARIANTS
            .iter()
            .copied()
            .find(|&time_control| time_control_column(time_control) == clock)
            .ok_or(StoreError::Unreadable("clock"))
    }

    /// None also for a language that this version does not have.
    fn language(&self) -> Option<Language> {
        self.maybe_parsed("language").ok().flatten()
    }

    fn rating(&self) -> Result<Rating> {
        let glicko = Glicko2Rating {
            rating: from_millionths(self.int("rating")?),
            deviation: from_millionths(self.int("deviation")?),
            volatility: from_millionths(self.int("volatility")?),
        };
        Ok(Rating { glicko, games: self.int("games")?, rated_at: Time(self.int("rated_at")?) })
    }

    fn game(&self) -> Result<Game> {
        self.parsed("record").map(Record::into_game)
    }
}

impl Columns for Row {
    fn maybe_int(&self, column: &'static str) -> Result<Option<i64>> {
        self.try_get(column).map_err(|_| StoreError::Unreadable(column))
    }

    fn maybe_parsed<T: FromStr>(&self, column: &'static str) -> Result<Option<T>> {
        let text: Option<&str> = self.try_get(column).map_err(|_| StoreError::Unreadable(column))?;
        text.map(|text| text.parse().map_err(|_| StoreError::Unreadable(column))).transpose()
    }
}
