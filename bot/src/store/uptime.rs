//! When each shard was listening, and the time owed to players for when it was not.

use std::time::Duration;

use super::{Result, Store, Tx, columns::on_shard, db};
use crate::model::{Schedule, Shard, Time};

/// The deadline of a whole turn that starts at the given time, with its holiday and its extension.
macro_rules! whole_turn_from {
    ($now:literal) => {
        concat!("(CASE WHEN paused_until > ", $now, " THEN paused_until ELSE ", $now, " END + clock + extension)")
    };
}
pub(super) use whole_turn_from;

/// A deadline after a break of `$3` that ends at `$4`. A paused clock lost nothing.
macro_rules! made_good {
    () => {
        "(deadline + CASE WHEN paused_until > $4 THEN 0 WHEN paused_until > $4 - $3 THEN $4 - paused_until ELSE $3 END)"
    };
}

/// A note so far ahead is not another process's newer one: the host's clock has been set back.
const CLOCK_SET_BACK: Duration = Duration::from_mins(2);

impl Store {
    /// Notes that a shard has been listening without a break until `heard`.
    pub async fn note_heard(&self, shard: Shard, heard: Time) -> Result<()> {
        let mut tx = self.write().await?;
        note(&mut tx, shard, heard).await?;
        tx.commit().await
    }

    /// Notes that a shard is listening again `since` a moment ago, and moves its games' deadlines by
    /// the time lost, which it returns.
    pub async fn give_time_back(&self, shard: Shard, since: Time, now: Time) -> Result<Duration> {
        let (count, id) = (i64::from(shard.count), i64::from(shard.id));
        let mut tx = self.write().await?;
        // Locks the row, so that two processes on one shard cannot both give the same time back.
        let lock = "INSERT INTO shards (shard_count, shard, heard_at) VALUES ($1, $2, 0)
            ON CONFLICT (shard_count, shard) DO UPDATE SET shard = $2";
        db::query(lock).bind(count).bind(id).execute(tx.run()).await?;
        // After a change of shard count, the old shards tell when the bot last listened.
        let last = "SELECT MAX(heard_at) FROM shards WHERE shard_count <> $1 OR shard = $2";
        let last: i64 = db::query_scalar(last).bind(count).bind(id).fetch_one(tx.run()).await?;
        let owed = if last == 0 { Duration::ZERO } else { now.since(Time(last)) };
        // A turn never gets more than a full clock. Searches from before the break start again at once.
        db::query(concat!(
            "UPDATE games SET revision = revision + 1,
                deadline = CASE WHEN ",
            made_good!(),
            " > ",
            whole_turn_from!("$4"),
            " THEN ",
            whole_turn_from!("$4"),
            " ELSE ",
            made_good!(),
            " END,
                wake_at = CASE WHEN deadline IS NULL AND wake_at < $5 THEN $4 ELSE wake_at END
            WHERE wake_at IS NOT NULL AND ",
            on_shard!()
        ))
        .bind(count)
        .bind(id)
        .bind(Time::millis(owed))
        .bind(now.0)
        .bind((since + Schedule::SEARCH_RETRY).0)
        .execute(tx.run())
        .await?;
        note(&mut tx, shard, now).await?;
        tx.commit().await.map(|()| owed)
    }
}

async fn note(tx: &mut Tx, shard: Shard, heard: Time) -> Result<()> {
    let sql = "UPDATE shards SET heard_at = $3 WHERE shard_count = $1 AND shard = $2
        AND (heard_at < $3 OR heard_at > $3 + $4)";
    let note = db::query(sql).bind(i64::from(shard.count)).bind(i64::from(shard.id)).bind(heard.0);
    note.bind(Time::millis(CLOCK_SET_BACK)).execute(tx.run()).await?;
    Ok(())
}
