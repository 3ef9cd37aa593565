//! Up to when each service is known to have worked, and its outages.

use std::time::Duration;

use super::{Result, Store, db};
use crate::model::{GameId, Service, Time};

/// Whether `games g` depends on the service with these [columns](service_columns).
macro_rules! served_by {
    ($count:literal, $id:literal) => {
        concat!(
            "CASE WHEN g.channel_id = 0 THEN ",
            $count,
            " = 0 ELSE (g.guild_id / 4194304) % NULLIF(",
            $count,
            ", 0) = ",
            $id,
            " END"
        )
    };
}
pub(super) use served_by;

/// A note so far ahead is not another process's newer one: the host's clock has been set back.
const CLOCK_SET_BACK: Duration = Duration::from_mins(2);

/// Its `shard_count` and `shard`.
pub(super) fn service_columns(service: Service) -> (i64, i64) {
    match service {
        Service::Host => (0, 0),
        Service::Shard(shard) => (shard.count.into(), shard.id.into()),
    }
}

impl Store {
    /// Notes that a service has worked until `heard`. If it has only been working `since` some time, all between
    /// the last note and then is stored as an outage, whose length is returned.
    pub async fn confirm(&self, service: Service, since: Option<Time>, heard: Time) -> Result<Duration> {
        let (count, id) = service_columns(service);
        let mut tx = self.write().await?;
        let mut outage = Duration::ZERO;
        if let Some(since) = since {
            // After a change of shard count, the old shards tell when the bot last listened.
            let last = "SELECT COALESCE(MAX(heard_at), 0) FROM shards
                WHERE shard_count = $1 AND shard = $2 OR $1 <> 0 AND shard_count NOT IN (0, $1)";
            let last: i64 = db::query_scalar(last).bind(count).bind(id).fetch_one(tx.run()).await?;
            // With no note at all, a game may still have begun before the service first worked.
            if last < since.0 {
                let add =
                    db::query("INSERT INTO outages (shard_count, shard, starts_at, ends_at) VALUES ($1, $2, $3, $4)");
                add.bind(count).bind(id).bind(last).bind(since.0).execute(tx.run()).await?;
                outage = if last == 0 { Duration::ZERO } else { since.since(Time(last)) };
            }
        }
        let note = "INSERT INTO shards (shard_count, shard, heard_at) VALUES ($1, $2, $3)
            ON CONFLICT (shard_count, shard) DO UPDATE SET heard_at = $3
            WHERE shards.heard_at < $3 OR shards.heard_at > $3 + $4";
        db::query(note).bind(count).bind(id).bind(heard.0).bind(Time::millis(CLOCK_SET_BACK)).execute(tx.run()).await?;
        tx.commit().await.map(|()| outage)
    }

    /// The time before which all of a game's outages are stored.
    pub async fn confirmed_until(&self, game: GameId) -> Result<Option<Time>> {
        let sql = concat!(
            "SELECT heard_at FROM games g, shards WHERE g.id = $1 AND ",
            served_by!("shard_count", "shard"),
            " ORDER BY heard_at DESC LIMIT 1"
        );
        Ok(db::query_scalar(sql).bind(game.0).fetch_optional(self.read()).await?.map(Time))
    }
}
