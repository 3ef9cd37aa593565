//! Which tournaments need their director, and which process that is.

use super::super::tournament::{Tournament, TournamentId};
use crate::{
    model::{Shard, Time},
    store::{LEASE, Result, Store, columns::on_shard, db},
};

/// Bars and damaged games are noted by parts of the bot that know nothing of tournaments.
const DUE: &str = concat!(
    "SELECT id, leased_until FROM tournaments t WHERE wake_at IS NOT NULL AND leased_until <= $3 AND ",
    on_shard!(),
    " AND NOT EXISTS (SELECT 1 FROM servers s WHERE s.guild_id = t.guild_id AND s.removed_at IS NOT NULL)
    AND (wake_at <= $3
        OR ending IS NULL AND EXISTS (SELECT 1 FROM bars b JOIN entrants e ON e.user_id = b.user_id
            WHERE b.guild_id = t.guild_id AND e.tournament_id = t.id AND e.departure IS NULL)
        OR EXISTS (SELECT 1 FROM fixtures f JOIN games g ON g.id = f.game_id
            WHERE f.tournament_id = t.id AND f.black_mark IS NULL AND g.set_aside = 1))
    LIMIT 20"
);

/// A turn at directing one tournament. It only saves requests: every step is safe without it.
pub struct Lease {
    pub tournament: TournamentId,
    until: Time,
}

impl Lease {
    /// The leases that have run out on tournaments with something to do.
    pub async fn due(store: &Store, shard: Shard, now: Time) -> Result<Vec<Self>> {
        let query = db::query_as(DUE).bind(i64::from(shard.count)).bind(i64::from(shard.id)).bind(now.0);
        let due: Vec<(i64, i64)> = query.fetch_all(store.read()).await?;
        Ok(due.into_iter().map(|(id, until)| Self { tournament: TournamentId(id), until: Time(until) }).collect())
    }

    /// False if another has taken it.
    pub async fn renew(&mut self, store: &Store, now: Time) -> Result<bool> {
        if self.until.since(now) > LEASE.mul_f32(0.9) {
            return Ok(true);
        }
        let mut tx = store.jot().await?;
        let update = db::query("UPDATE tournaments SET leased_until = $3 WHERE id = $1 AND leased_until = $2");
        let update = update.bind(self.tournament.0).bind(self.until.0).bind((now + LEASE).0);
        let is_held = update.execute(tx.run()).await?.rows_affected() > 0;
        self.until = now + LEASE;
        tx.commit().await.map(|()| is_held)
    }

    /// Sets the alarm too, unless the tournament has changed since it was `read`.
    pub async fn release(self, store: &Store, read: &Tournament, wake_at: Option<Time>) -> Result<()> {
        let mut tx = store.jot().await?;
        let sql = "UPDATE tournaments SET leased_until = 0, wake_at = CASE WHEN revision = $3 THEN $4 ELSE wake_at END
            WHERE id = $1 AND leased_until = $2";
        let update = db::query(sql).bind(self.tournament.0).bind(self.until.0).bind(read.revision);
        update.bind(wake_at.map(|at| at.0)).execute(tx.run()).await?;
        tx.commit().await
    }
}
