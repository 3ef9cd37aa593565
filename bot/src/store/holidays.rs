//! Days of holiday, and the clocks that they pause.

use std::time::Duration;

use super::{
    Result, Store, Tx,
    columns::{Columns, pace_column},
    db,
};
use crate::model::{GameId, Origin, Place, Player, Respite, Table, Time, UserId};

/// The live games of person `$1` that pause, given the fastest such clock as `$2` and the tournaments' origin as `$3`.
macro_rules! pausing {
    ($seats:literal) => {
        concat!(
            " WHERE finished_at IS NULL AND clock >= $2 AND origin <> $3
            AND id IN (SELECT game_id FROM seats WHERE user_id = $1 AND live_channel IS NOT NULL ",
            $seats,
            ")"
        )
    };
}

const DAYS: &str = "SELECT starts_at, ends_at FROM holiday_days WHERE user_id = $1 ORDER BY starts_at";

/// One day of holiday. It is charged whole once it has begun, however early it is ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayOff {
    pub starts: Time,
    pub ends: Time,
}

impl DayOff {
    pub const LENGTH: Duration = Duration::from_hours(24);

    fn read(days: Vec<(i64, i64)>) -> Vec<Self> {
        days.into_iter().map(|(starts, ends)| Self { starts: Time(starts), ends: Time(ends) }).collect()
    }
}

impl Store {
    pub async fn days_off(&self, user: UserId) -> Result<Vec<DayOff>> {
        Ok(DayOff::read(db::query_as(DAYS).bind(user.0).fetch_all(self.read()).await?))
    }
}

impl Tx {
    pub async fn days_off(&mut self, user: UserId) -> Result<Vec<DayOff>> {
        Ok(DayOff::read(db::query_as(DAYS).bind(user.0).fetch_all(self.run()).await?))
    }

    pub async fn set_days_off(&mut self, user: UserId, days: &[DayOff]) -> Result<()> {
        db::query("DELETE FROM holiday_days WHERE user_id = $1").bind(user.0).execute(self.run()).await?;
        for day in days {
            let insert = db::query("INSERT INTO holiday_days (user_id, starts_at, ends_at) VALUES ($1, $2, $3)");
            insert.bind(user.0).bind(day.starts.0).bind(day.ends.0).execute(self.run()).await?;
        }
        Ok(())
    }

    /// Pauses a turn that begins during its player's holiday.
    pub async fn observe_holiday(&mut self, table: &mut Table, now: Time) -> Result<()> {
        let is_running = table.pauses_for_holidays() && table.respite.paused_until.is_none();
        let Some(mover) = table.mover().and_then(Player::id).filter(|_| is_running) else { return Ok(()) };
        let sql = "SELECT ends_at FROM holiday_days WHERE user_id = $1 AND ends_at > $2 ORDER BY ends_at DESC LIMIT 1";
        if let Some(until) = db::query_scalar(sql).bind(mover.0).bind(now.0).fetch_optional(self.run()).await? {
            table.pause(Time(until), now);
        }
        Ok(())
    }

    /// Pauses someone's clocks `until` then, or lets them run, each with the time that it has left.
    /// Returns the games in which another person is waiting.
    pub async fn pause_clocks(&mut self, user: UserId, until: Option<Time>, now: Time) -> Result<Vec<(GameId, Place)>> {
        let query = |sql: &'static str| {
            db::query(sql).bind(user.0).bind(pace_column(Respite::FASTEST_PAUSED)).bind(Origin::Tournament.to_string())
        };
        // An opponent's move that has not seen this holiday now conflicts, and is made again.
        query(concat!("UPDATE games SET revision = revision + 1", pausing!(""))).execute(self.run()).await?;
        // Waking at once lets the sweeper set the next alarm.
        let pause = query(concat!(
            "UPDATE games SET paused_until = $5, reminded = 0, wake_at = $4,
                deadline = deadline + COALESCE($5, $4) - CASE WHEN paused_until > $4 THEN paused_until ELSE $4 END",
            pausing!("AND side = games.turn")
        ));
        pause.bind(now.0).bind(until.map(|until| until.0)).execute(self.run()).await?;
        let waiting =
            query(concat!("SELECT id, guild_id, channel_id FROM games", pausing!("AND against_computer = 0")));
        waiting.fetch_all(self.run()).await?.iter().map(|row| Ok((GameId(row.int("id")?), row.place()?))).collect()
    }
}
