//! Who may not start or join games in a server.

use super::{Result, Store, Tx, db};
use crate::model::{GuildId, UserId};

impl Store {
    pub async fn is_barred(&self, user: UserId, guild: Option<GuildId>) -> Result<bool> {
        let Some(guild) = guild else { return Ok(false) };
        let query = db::query("SELECT 1 FROM bars WHERE guild_id = $1 AND user_id = $2").bind(guild.0).bind(user.0);
        Ok(query.fetch_optional(self.read()).await?.is_some())
    }

    pub async fn is_barred_anywhere(&self, user: UserId) -> Result<bool> {
        let query = db::query("SELECT 1 FROM bars WHERE user_id = $1 LIMIT 1").bind(user.0);
        Ok(query.fetch_optional(self.read()).await?.is_some())
    }
}

impl Tx {
    /// False if that changes nothing.
    pub async fn set_barred(&mut self, user: UserId, guild: GuildId, barred: bool) -> Result<bool> {
        let sql = if barred {
            "INSERT INTO bars (guild_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM bars WHERE guild_id = $1 AND user_id = $2"
        };
        Ok(db::query(sql).bind(guild.0).bind(user.0).execute(self.run()).await?.rows_affected() > 0)
    }

    pub async fn count_bars(&mut self, guild: GuildId) -> Result<i64> {
        let query = db::query_scalar("SELECT COUNT(*) FROM bars WHERE guild_id = $1").bind(guild.0);
        Ok(query.fetch_one(self.run()).await?)
    }
}
