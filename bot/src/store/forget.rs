//! Erasing a person.

use sqlx::Executor;

use super::{Result, Store, StoreError};
use crate::model::UserId;

impl Store {
    /// Erases someone's id, name, ratings and settings. Conflicts if they still have a live game.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        let mut tx = self.write().await?;
        for sql in [
            "DELETE FROM challenges WHERE challenger_id = $1 OR opponent_id = $1",
            "DELETE FROM ratings WHERE user_id = $1",
            "DELETE FROM user_settings WHERE user_id = $1",
            "UPDATE seats SET user_id = NULL, name = NULL, rating_before = NULL, rating_after = NULL, untold = 0
            WHERE user_id = $1 AND live_channel IS NULL",
        ] {
            sqlx::query(sql).bind(user.0).execute(tx.run()).await?;
        }
        let left = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM seats WHERE user_id = $1").bind(user.0);
        if left.fetch_one(tx.run()).await? > 0 {
            return Err(StoreError::Conflict);
        }
        tx.commit().await?;
        // The write-ahead log would otherwise keep the old pages until they are overwritten.
        if self.sqlite
            && let Err(error) = self.writers.execute("PRAGMA wal_checkpoint(TRUNCATE)").await
        {
            tracing::warn!(%error, "the write-ahead log could not be emptied");
        }
        Ok(())
    }
}
