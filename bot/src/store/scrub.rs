//! Clearing what erased rows leave behind in SQLite's files.
//!
//! `secure_delete` overwrites a row where it lies, but not its older versions in the write-ahead log, nor
//! the copy that stays in a page's unused space when SQLite moves the row. Only `VACUUM` clears that space.

use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::{Instant, sleep_until};

use super::{Location, Result, Store, Tx, db, open::connect};

/// In bytes. Moves wait for a `VACUUM`, so a larger file has its own at the next start.
const LARGEST_VACUUM_IN_PLAY: i64 = 16 << 20;
/// After a scrub, moves have the database for this many times as long as it took.
const REST: u32 = 10;

/// Stored with the erasure, so that a crash cannot lose it. It counts the erasures since the last `VACUUM`.
pub(super) const REQUEST_VACUUM: &str = "INSERT INTO counters (name, value) VALUES ('vacuum_due', 1)
    ON CONFLICT (name) DO UPDATE SET value = counters.value + 1";

impl Tx {
    pub(super) async fn request_vacuum(&mut self) -> Result<()> {
        if self.is_sqlite() {
            db::query(REQUEST_VACUUM).execute(self.run()).await?;
        }
        Ok(())
    }
}

impl Store {
    /// Gives false, without waiting, while a backup or another reader needs the log.
    pub async fn scrub(&self) -> Result<bool> {
        let Location::Sqlite(_) = self.location() else { return Ok(true) };
        let mut not_before = self.0.next_scrub.lock().await;
        sleep_until(*not_before).await;
        let mut connection = connect(self.location()).await?;
        // Moves then queue in order, instead of polling the file's lock.
        let writer = self.0.pools.writers.acquire().await?;
        let begun = Instant::now();
        let scrubbed = scrub(&mut connection, LARGEST_VACUUM_IN_PLAY).await;
        drop(writer);
        *not_before = Instant::now() + REST * begun.elapsed();
        connection.close().await?;
        scrubbed
    }
}

/// Empties the log, and runs the `VACUUM` that is due unless the file has more than `largest` bytes.
pub(super) async fn scrub(connection: &mut AnyConnection, largest: i64) -> Result<bool> {
    // Long enough for a command's read, but not for a backup.
    connection.execute("PRAGMA busy_timeout = 50").await?;
    if !empty_log(connection).await? {
        return Ok(false);
    }
    let due = "SELECT value FROM counters, pragma_page_count, pragma_page_size
        WHERE name = 'vacuum_due' AND page_count * page_size <= $1";
    let due: Option<i64> = db::query_scalar(due).bind(largest).fetch_optional(&mut *connection).await?;
    let Some(erasures) = due else { return Ok(true) };
    tracing::info!("rewriting the database, to clear what erased rows left behind");
    connection.execute("VACUUM").await?;
    let done = db::query("DELETE FROM counters WHERE name = 'vacuum_due' AND value = $1").bind(erasures);
    done.execute(&mut *connection).await?;
    empty_log(connection).await
}

async fn empty_log(connection: &mut AnyConnection) -> Result<bool> {
    let is_blocked: i64 = db::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(connection).await?;
    Ok(is_blocked == 0)
}
