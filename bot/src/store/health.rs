//! Whether the database takes moves.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::time::Instant;

use super::{Result, Store, db};

/// In bytes. More than the last move of a rated game writes to SQLite's log.
const ROOM_FOR_A_MOVE: usize = 128 * 1024;

/// The record of failed writes.
#[derive(Debug, Default)]
pub(super) struct Failures(Mutex<Times>);

#[derive(Debug, Default)]
struct Times {
    /// Since the last good ping.
    first_begun: Option<Instant>,
    last_failed: Option<Instant>,
}

impl Failures {
    pub fn note(&self, begun: Instant) {
        let mut times = self.times();
        times.first_begun = Some(times.first_begun.map_or(begun, |first| first.min(begun)));
        times.last_failed = Some(Instant::now());
    }

    fn times(&self) -> MutexGuard<'_, Times> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Succeeds if a move could be stored now: it writes to a move's tables, needs at least as much
    /// room, and syncs. That costs the disk as much as several moves, so it is not for every second.
    pub async fn ping(&self) -> Result<()> {
        let begun = Instant::now();
        // Negative, to meet no real row, and random, so that PostgreSQL cannot compress it.
        let (id, filler) =
            (fastrand::i64(..0), (0..ROOM_FOR_A_MOVE).map(|_| fastrand::alphanumeric()).collect::<String>());
        let mut tx = self.write().await?;
        for statement in [
            db::query("UPDATE games SET revision = revision WHERE id = (SELECT MAX(id) FROM games)"),
            db::query("INSERT INTO handled (interaction_id, handled_at) VALUES ($1, 0)").bind(id),
            db::query("DELETE FROM handled WHERE interaction_id = $1").bind(id),
            db::query(
                "INSERT INTO owed (id, guild_id, channel_id, kind, notice, owed_at, due_at)
                VALUES ($1, 0, 0, 'ping', $2, 0, 0)",
            )
            .bind(id)
            .bind(filler),
            db::query("DELETE FROM owed WHERE id = $1").bind(id),
        ] {
            statement.execute(tx.run()).await?;
        }
        tx.commit().await?;
        let mut times = self.0.failures.times();
        if times.last_failed <= Some(begun) {
            times.first_begun = None;
        }
        Ok(())
    }

    /// When the first write began that has failed since the last good [`ping`](Self::ping). A smaller
    /// write that succeeds proves nothing, so only a ping ends this. A lost race is no failure.
    pub fn failing_since(&self) -> Option<Instant> {
        self.0.failures.times().first_begun
    }

    /// When a write last failed, even if a ping has succeeded since.
    pub fn last_failure(&self) -> Option<Instant> {
        self.0.failures.times().last_failed
    }
}
