//! Days of holiday, and the clocks that they pause.

use std::time::Duration;

use super::{Result, Store, Tx, columns::Columns, db};
use crate::model::{GameId, GameState, Origin, Pause, PauseCause, Place, Time, UserId};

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

    /// Lets the holidays that a game's players are on already stop their clocks in it.
    pub async fn observe_holidays(&mut self, state: &mut GameState, now: Time) -> Result<()> {
        if !state.origin.pauses_for_holidays(state.clock.time_control) {
            return Ok(());
        }
        for user in state.people() {
            let sql =
                "SELECT ends_at FROM holiday_days WHERE user_id = $1 AND ends_at > $2 ORDER BY ends_at DESC LIMIT 1";
            if let Some(until) = db::query_scalar(sql).bind(user.0).bind(now.0).fetch_optional(self.run()).await? {
                let pause = holiday(user, now, Time(until));
                self.put_pause(state.id, pause).await?;
                state.clock.pauses.push(pause);
            }
        }
        Ok(())
    }

    /// Ends someone's holiday in their games, and begins one that lasts `until` then. Returns the games in
    /// whose channel another person is waiting.
    pub async fn pause_clocks(&mut self, user: UserId, until: Option<Time>, now: Time) -> Result<Vec<(GameId, Place)>> {
        let live = "SELECT g.id, g.origin, g.clock, g.guild_id, g.channel_id, s.against_computer
            FROM seats s JOIN games g ON g.id = s.game_id WHERE s.user_id = $1 AND s.live_channel IS NOT NULL ORDER BY g.id";
        let mut waiting = Vec::new();
        for row in db::query(live).bind(user.0).fetch_all(self.run()).await? {
            let terms = row.parsed::<Origin>("origin").ok().zip(row.time_control().ok());
            if !terms.is_some_and(|(origin, time_control)| origin.pauses_for_holidays(time_control)) {
                continue;
            }
            let game = GameId(row.int("id")?);
            self.wake(game).await?;
            let end = db::query("UPDATE pauses SET ends_at = $3 WHERE game_id = $1 AND user_id = $2 AND ends_at > $3");
            end.bind(game.0).bind(user.0).bind(now.0).execute(self.run()).await?;
            if let Some(until) = until {
                self.put_pause(game, holiday(user, now, until)).await?;
            }
            if !row.flag("against_computer")? {
                waiting.extend(row.maybe_place()?.map(|place| (game, place)));
            }
        }
        Ok(waiting)
    }
}

fn holiday(user: UserId, from: Time, until: Time) -> Pause {
    Pause { player: Some(user), ..Pause::new(PauseCause::Holiday, from, Some(until)) }
}
