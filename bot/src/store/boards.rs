//! Which message shows each game, and which positions and results nobody has seen yet.

use std::time::Duration;

use super::{
    Result, Store,
    columns::{Columns, on_shard},
};
use crate::model::{GameId, MessageId, Shard, Table, Time, UserId};

/// A position that has not been shown after this long is taken for lost, and posted again.
pub(super) const REPOST_AFTER: Duration = Duration::from_secs(15);

/// A board in a channel. Of two, the greater is the one to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shown {
    pub version: i64,
    pub message: MessageId,
}

impl Store {
    pub async fn board(&self, game: GameId) -> Result<Option<Shown>> {
        let sql = "SELECT board_version, board_id FROM games WHERE id = $1 AND board_id IS NOT NULL";
        let board: Option<(i64, i64)> = sqlx::query_as(sql).bind(game.0).fetch_optional(self.read()).await?;
        Ok(board.map(|(version, message)| Shown { version, message: MessageId(message) }))
    }

    /// Notes that `message` shows `table`, and returns the board that should now be deleted.
    /// Boards may be noted out of order, so that can be this very message.
    pub async fn note_board(&self, table: &Table, message: MessageId) -> Result<Option<MessageId>> {
        let new = Shown { version: table.version, message };
        // If this note is lost, the board is merely posted again.
        let mut tx = self.jot().await?;
        // Updating first locks the row on PostgreSQL.
        let row = sqlx::query(
            "UPDATE games SET repost_at = CASE WHEN version = $2 THEN NULL ELSE repost_at END WHERE id = $1
            RETURNING board_version, board_id,
                (SELECT COUNT(*) FROM guild_settings s WHERE s.guild_id = games.guild_id AND keep_boards = 1) AS keep",
        )
        .bind(table.id.0)
        .bind(table.version)
        .fetch_one(tx.run())
        .await?;
        let old = row.maybe_int("board_version")?.zip(row.maybe_int("board_id")?);
        let old = old.map(|(version, message)| Shown { version, message: MessageId(message) });
        if old < Some(new) {
            let sql = "UPDATE games SET board_version = $2, board_id = $3 WHERE id = $1";
            sqlx::query(sql).bind(table.id.0).bind(new.version).bind(new.message.0).execute(tx.run()).await?;
        }
        if table.is_finished() {
            sqlx::query("UPDATE seats SET untold = 0 WHERE game_id = $1").bind(table.id.0).execute(tx.run()).await?;
        }
        tx.commit().await?;
        let keep = row.flag("keep")?;
        Ok(old.filter(|old| !keep && old.message != message).map(|old| old.min(new).message))
    }

    pub async fn unshown(&self, shard: Shard, now: Time) -> Result<Vec<GameId>> {
        let sql = concat!("SELECT id FROM games WHERE repost_at <= $3 AND ", on_shard!(), " LIMIT 50");
        let query = sqlx::query_scalar(sql).bind(i64::from(shard.count)).bind(i64::from(shard.id)).bind(now.0);
        Ok(query.fetch_all(self.read()).await?.into_iter().map(GameId).collect())
    }

    /// Takes on posting the present position; only one caller gets it. A result counts as untold
    /// from here until its board is noted.
    pub async fn claim_posting(&self, game: GameId) -> Result<bool> {
        let mut tx = self.write().await?;
        let claim = "UPDATE games SET repost_at = NULL WHERE id = $1 AND repost_at IS NOT NULL";
        let claimed = sqlx::query(claim).bind(game.0).execute(tx.run()).await?.rows_affected() > 0;
        if claimed {
            let sql =
                "UPDATE seats SET untold = 1 WHERE game_id = $1 AND finished_at IS NOT NULL AND user_id IS NOT NULL";
            sqlx::query(sql).bind(game.0).execute(tx.run()).await?;
        }
        tx.commit().await?;
        Ok(claimed)
    }

    /// A few of someone's games whose results could not be posted.
    pub async fn untold(&self, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT game_id FROM seats WHERE user_id = $1 AND untold = 1 LIMIT 3";
        Ok(sqlx::query_scalar(sql).bind(user.0).fetch_all(self.read()).await?.into_iter().map(GameId).collect())
    }

    pub async fn mark_told(&self, game: GameId, user: UserId) -> Result<()> {
        let sql = "UPDATE seats SET untold = 0 WHERE game_id = $1 AND user_id = $2";
        self.change(sqlx::query(sql).bind(game.0).bind(user.0)).await.map(drop)
    }

    /// True the first time that it is asked of a game.
    pub async fn first_without_files(&self, game: GameId) -> Result<bool> {
        let sql = "UPDATE games SET told_no_files = 1 WHERE id = $1 AND told_no_files = 0";
        Ok(self.change(sqlx::query(sql).bind(game.0)).await? > 0)
    }
}
