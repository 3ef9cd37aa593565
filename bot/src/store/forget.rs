//! Erasing a person.

use super::{Result, StoreError, Tx, db};
use crate::model::UserId;

impl Tx {
    /// Erases someone's id, name, ratings and settings. Conflicts if they still have a live game.
    pub async fn erase_person(&mut self, user: UserId) -> Result<()> {
        for sql in [
            "DELETE FROM challenges WHERE challenger_id = $1 OR opponent_id = $1",
            "DELETE FROM credentials WHERE user_id = $1",
            "DELETE FROM pauses WHERE user_id = $1",
            "DELETE FROM pings WHERE sender_id = $1 OR target_id = $1",
            "DELETE FROM ratings WHERE user_id = $1",
            "DELETE FROM user_settings WHERE user_id = $1",
            "UPDATE seats SET user_id = NULL, name = NULL, rating_before = NULL, rating_after = NULL, untold = 0
            WHERE user_id = $1 AND live_channel IS NULL",
        ] {
            db::query(sql).bind(user.0).execute(self.run()).await?;
        }
        self.request_vacuum().await?;
        if self.count_live(user).await? > 0 { Err(StoreError::Conflict) } else { Ok(()) }
    }
}
