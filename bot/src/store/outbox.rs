//! The outbox, which is the table `owed`, and which interactions have been acted on.

use std::time::Duration;

use super::{
    Result, Store, Tx,
    columns::{Columns, guild_column, on_shard},
    db::{self, Row},
};
use crate::model::{GameId, Place, Shard, Time};

/// How long a sender has before others may take a notice over. Should both send, the nonce makes one message.
pub const LEASE: Duration = Duration::from_secs(15);
/// Far longer than two processes can differ about one interaction.
const HANDLED_FOR: Duration = Duration::from_mins(2);

/// Also the nonce of its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NoticeId(pub i64);

/// A message to post, change or remove.
#[derive(Clone)]
pub struct OutboxRow {
    pub id: NoticeId,
    pub place: Place,
    pub kind: String,
    pub notice: String,
    /// The id and token of the interaction that it may have answered.
    pub answering: Option<(u64, String)>,
    pub since: Time,
}

impl Tx {
    /// The clock of the game that it `holds` cannot run out meanwhile.
    pub async fn enqueue(&mut self, row: &OutboxRow, holds: Option<GameId>, due: Time) -> Result<()> {
        let insert = db::query(
            "INSERT INTO owed (id, guild_id, channel_id, kind, notice, holds_game, interaction_id, token, owed_at, due_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        )
        .bind(row.id.0)
        .bind(guild_column(row.place.guild))
        .bind(row.place.channel.0)
        .bind(row.kind.clone())
        .bind(row.notice.clone())
        .bind(holds.map(|game| game.0))
        .bind(row.answering.as_ref().map(|(id, _)| id.cast_signed()))
        .bind(row.answering.as_ref().map(|(_, token)| token.clone()))
        .bind(row.since.0)
        .bind(due.0);
        Ok(insert.execute(self.run()).await.map(drop)?)
    }

    pub async fn dequeue(&mut self, row: NoticeId) -> Result<()> {
        Ok(db::query("DELETE FROM owed WHERE id = $1").bind(row.0).execute(self.run()).await.map(drop)?)
    }

    pub async fn dequeue_all(&mut self, rows: &[NoticeId]) -> Result<()> {
        Ok(db::query_once(format!("DELETE FROM owed WHERE id IN ({})", listed(rows)))
            .execute(self.run())
            .await
            .map(drop)?)
    }

    /// Sets the next try. The token goes as soon as it has told what it can.
    pub async fn postpone(&mut self, row: &OutboxRow, until: Time) -> Result<()> {
        let sql = "UPDATE owed SET due_at = $2, token = CASE WHEN $3 = 1 THEN token END WHERE id = $1";
        let update = db::query(sql).bind(row.id.0).bind(until.0).bind(i64::from(row.answering.is_some()));
        Ok(update.execute(self.run()).await.map(drop)?)
    }

    /// Conflicts if another process has acted on this interaction.
    pub async fn handle(&mut self, interaction: u64, now: Time) -> Result<()> {
        let insert = db::query("INSERT INTO handled (interaction_id, handled_at) VALUES ($1, $2)");
        Ok(insert.bind(interaction.cast_signed()).bind(now.0).execute(self.run()).await.map(drop)?)
    }
}

impl Store {
    /// The notices whose next try is due: boards first, and then the longest due.
    pub async fn due_notices(&self, shard: Shard, now: Time, limit: usize) -> Result<Vec<OutboxRow>> {
        let due = db::query(concat!(
            "SELECT * FROM owed WHERE due_at <= $3 AND ",
            on_shard!(),
            " ORDER BY holds_game IS NULL, due_at LIMIT $4"
        ));
        let due = due.bind(i64::from(shard.count)).bind(i64::from(shard.id)).bind(now.0);
        due.bind(i64::try_from(limit).unwrap_or(i64::MAX))
            .fetch_all(self.read())
            .await?
            .iter()
            .map(read_outbox_row)
            .collect()
    }

    /// Takes a lease on those of these notices that no other process has taken meanwhile.
    pub async fn lease_notices(&self, ids: &[NoticeId], now: Time) -> Result<Vec<OutboxRow>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let ids = listed(ids);
        let lease =
            db::query_once(format!("UPDATE owed SET due_at = $2 WHERE due_at <= $1 AND id IN ({ids}) RETURNING *"));
        let mut tx = self.jot().await?;
        let rows = lease.bind(now.0).bind((now + LEASE).0).fetch_all(tx.run()).await?;
        tx.commit().await?;
        rows.iter().map(read_outbox_row).collect()
    }

    pub async fn was_handled(&self, interaction: u64) -> Result<bool> {
        let query = db::query("SELECT 1 FROM handled WHERE interaction_id = $1").bind(interaction.cast_signed());
        Ok(query.fetch_optional(self.read()).await?.is_some())
    }

    pub async fn forget_handled(&self, now: Time) -> Result<()> {
        self.change(db::query("DELETE FROM handled WHERE handled_at < $1").bind((now - HANDLED_FOR).0)).await.map(drop)
    }
}

fn listed(ids: &[NoticeId]) -> String {
    ids.iter().map(|row| row.0.to_string()).collect::<Vec<_>>().join(", ")
}

fn read_outbox_row(row: &Row) -> Result<OutboxRow> {
    Ok(OutboxRow {
        id: NoticeId(row.int("id")?),
        place: row.place()?,
        kind: row.parsed("kind")?,
        notice: row.parsed("notice")?,
        answering: row.maybe_int("interaction_id")?.map(i64::cast_unsigned).zip(row.maybe_parsed("token")?),
        since: Time(row.int("owed_at")?),
    })
}
