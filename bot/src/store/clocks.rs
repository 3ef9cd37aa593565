//! Reading clocks, and finding the games in which something falls due.

use std::time::Duration;

use custodian_rules::{BySide, Side};

use super::{
    Result, Store, StoreError,
    columns::Columns,
    db::{self, Row},
    uptime::{served_by, service_columns},
};
use crate::model::{GameClock, GameId, Mover, Pause, PauseCause, Service, Time, TimedTurn, UserId};

/// The column `pauses` for `games g`: all that has stopped its clock since the turn began, as a list of
/// `cause user start end`. One statement reads it with the game, so the two always agree. A turn whose board
/// is still in the outbox is paused too.
macro_rules! pauses_column {
    () => {
        concat!(
            "CASE WHEN g.finished_at IS NULL THEN (SELECT STRING_AGG(pause, ',') FROM (
                SELECT cause || ' ' || user_id || ' ' || starts_at || ' ' || ends_at AS pause FROM pauses
                WHERE game_id = g.id AND ends_at > g.turn_started_at
                UNION ALL SELECT 'downtime 0 ' || starts_at || ' ' || ends_at FROM outages
                WHERE ends_at > g.turn_started_at AND ",
            $crate::store::uptime::served_by!("shard_count", "shard"),
            " UNION ALL SELECT 'posting 0 ' || owed_at || ' 9223372036854775807' FROM owed
                WHERE holds_game = g.id AND owed_at = g.turn_started_at
            ) stops) END AS pauses"
        )
    };
}
pub(super) use pauses_column;

pub(super) const TIMING: &str = concat!("SELECT revision, ", pauses_column!(), " FROM games g WHERE id = $1");
pub(super) const ALARMS: &str = concat!(
    "SELECT id, revision, wake_at FROM games g WHERE wake_at <= $3 AND ",
    served_by!("$1", "$2"),
    " ORDER BY wake_at LIMIT 200"
);
pub(super) const ANY_LIVE_CLOCK: &str = concat!(
    "SELECT 1 FROM games g WHERE black_left IS NOT NULL AND finished_at IS NULL AND set_aside = 0 AND ",
    served_by!("$1", "$2"),
    " LIMIT 1"
);

/// What can be new in a game that is cached: its revision, and pauses, which leave the revision as it is.
pub struct Timing {
    pub revision: i64,
    pub pauses: Vec<Pause>,
}

/// A game that the sweeper has to look at. Nothing in it falls due earlier, though it may later.
#[derive(Clone, Copy, Debug)]
pub struct Alarm {
    pub game: GameId,
    pub revision: i64,
    pub at: Time,
}

impl Store {
    /// None also if the pauses cannot be read, which reading the whole game then deals with.
    pub async fn timing(&self, game: GameId) -> Result<Option<Timing>> {
        let row = db::query(TIMING).bind(game.0).fetch_optional(self.read()).await?;
        Ok(row.and_then(|row| Some(Timing { revision: row.int("revision").ok()?, pauses: read_pauses(&row).ok()? })))
    }

    /// The earliest alarms up to a time, in order.
    pub async fn alarms(&self, service: Service, until: Time) -> Result<Vec<Alarm>> {
        let (count, id) = service_columns(service);
        let rows: Vec<(i64, i64, i64)> =
            db::query_as(ALARMS).bind(count).bind(id).bind(until.0).fetch_all(self.read()).await?;
        Ok(rows.into_iter().map(|(game, revision, at)| Alarm { game: GameId(game), revision, at: Time(at) }).collect())
    }

    pub async fn has_live_clocks(&self, service: Service) -> Result<bool> {
        let (count, id) = service_columns(service);
        Ok(db::query(ANY_LIVE_CLOCK).bind(count).bind(id).fetch_optional(self.read()).await?.is_some())
    }
}

/// A clock without its turn, which takes knowing who is to move.
pub(super) fn read_clock(row: &Row) -> Result<GameClock> {
    let (time_control, banks) = (row.time_control()?, [row.maybe_int("black_left")?, row.maybe_int("white_left")?]);
    Ok(GameClock {
        time_control,
        banks: BySide::from_fn(|side: Side| banks[side as usize].map_or(time_control.base(), duration)),
        started: Time(row.int("turn_started_at")?),
        turn: None,
        pauses: read_pauses(row)?,
    })
}

pub(super) fn read_turn(row: &Row, mover: Option<Mover>) -> Result<Option<TimedTurn>> {
    let Some((mover, deadline)) = mover.zip(row.maybe_int("deadline")?) else { return Ok(None) };
    Ok(Some(TimedTurn {
        mover,
        allowed: Time(deadline).since(Time(row.int("turn_started_at")?)),
        extension: duration(row.int("extension")?),
        reminded_at: row.maybe_int("reminded_at")?.map(Time),
    }))
}

pub(super) fn duration(millis: i64) -> Duration {
    Time(millis).since(Time(0))
}

fn read_pauses(row: &Row) -> Result<Vec<Pause>> {
    let read = |pause: &str| {
        let (cause, numbers) = pause.split_once(' ')?;
        let numbers: Vec<i64> = numbers.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [user, start, end] = numbers[..] else { return None };
        let end = Some(Time(end)).filter(|&end| end != Time::NEVER);
        let pause = Pause::new(cause.parse::<PauseCause>().ok()?, Time(start), end);
        Some(Pause { player: (user != 0).then_some(UserId(user)), ..pause })
    };
    let list = row.maybe_parsed::<String>("pauses")?.unwrap_or_default();
    list.split_terminator(',').map(|pause| read(pause).ok_or(StoreError::Unreadable("pauses"))).collect()
}
