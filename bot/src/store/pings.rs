//! How often one person has had another pinged outside a game.

use super::{Result, Store, Tx, db};
use crate::model::{Time, UserId, limits};

impl Tx {
    /// Counts a ping, unless `sender` has used up theirs for `target`.
    pub async fn may_ping(&mut self, sender: UserId, target: UserId, now: Time) -> Result<bool> {
        let sql = "INSERT INTO pings (sender_id, target_id, sent_at) SELECT $1, $2, $3
            WHERE (SELECT COUNT(*) FROM pings WHERE sender_id = $1 AND target_id = $2 AND sent_at > $4) < $5";
        let insert = db::query(sql).bind(sender.0).bind(target.0).bind(now.0);
        let insert = insert.bind((now - limits::PINGS_WITHIN).0).bind(limits::PINGS);
        Ok(insert.execute(self.run()).await?.rows_affected() > 0)
    }

    /// `target` has taken `sender` up, so the pings were welcome.
    pub async fn forgive_pings(&mut self, sender: UserId, target: UserId) -> Result<()> {
        let delete = db::query("DELETE FROM pings WHERE sender_id = $1 AND target_id = $2");
        Ok(delete.bind(sender.0).bind(target.0).execute(self.run()).await.map(drop)?)
    }
}

impl Store {
    pub async fn forget_old_pings(&self, now: Time) -> Result<()> {
        let delete = db::query("DELETE FROM pings WHERE sent_at <= $1").bind((now - limits::PINGS_WITHIN).0);
        self.change(delete).await.map(drop)
    }
}
