//! Which servers the bot is in, and erasing those that it has been removed from.

use std::collections::HashSet;

use super::{Among, Result, Store, Tx, columns::on_shard, db};
use crate::model::{GuildId, PauseCause, Shard, Time};

/// Few enough for a transaction that does not keep moves waiting.
const GAMES_AT_ONCE: i64 = 200;

impl Store {
    /// Takes Discord's list of a shard's servers. Any other that the bot was in has removed it meanwhile.
    pub async fn note_servers(&self, shard: Shard, present: &[GuildId], now: Time) -> Result<()> {
        let sql = concat!("SELECT guild_id FROM servers WHERE removed_at IS NULL AND ", on_shard!());
        let known = db::query_scalar(sql).bind(i64::from(shard.count)).bind(i64::from(shard.id));
        let known: HashSet<_> = known.fetch_all(self.read()).await?.into_iter().map(GuildId).collect();
        let present: HashSet<_> = present.iter().copied().collect();
        for &guild in present.difference(&known) {
            self.note_joined(guild, now).await?;
        }
        for &guild in known.difference(&present) {
            self.note_removed(guild, now).await?;
        }
        Ok(())
    }

    pub async fn note_joined(&self, guild: GuildId, now: Time) -> Result<()> {
        let known = db::query("SELECT 1 FROM servers WHERE guild_id = $1 AND removed_at IS NULL").bind(guild.0);
        if known.fetch_optional(self.read()).await?.is_none() {
            let sql =
                "INSERT INTO servers (guild_id) VALUES ($1) ON CONFLICT (guild_id) DO UPDATE SET removed_at = NULL";
            let mut tx = self.write().await?;
            db::query(sql).bind(guild.0).execute(tx.run()).await?;
            tx.resume_games(Among::Server(guild), PauseCause::Removed, now).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    pub async fn note_removed(&self, guild: GuildId, now: Time) -> Result<()> {
        let mut tx = self.write().await?;
        let sql = "INSERT INTO servers (guild_id, removed_at) VALUES ($1, $2)
            ON CONFLICT (guild_id) DO UPDATE SET removed_at = COALESCE(servers.removed_at, $2)";
        db::query(sql).bind(guild.0).bind(now.0).execute(tx.run()).await?;
        tx.pause_games(Among::Server(guild), PauseCause::Removed, now).await?;
        tx.commit().await
    }

    /// The servers that removed the bot before `cutoff`, and when.
    pub async fn removed_servers(&self, cutoff: Time) -> Result<Vec<(GuildId, Time)>> {
        let query = db::query_as("SELECT guild_id, removed_at FROM servers WHERE removed_at <= $1");
        let found: Vec<(i64, i64)> = query.bind(cutoff.0).fetch_all(self.read()).await?;
        Ok(found.into_iter().map(|(guild, at)| (GuildId(guild), Time(at))).collect())
    }
}

impl Tx {
    /// Erases some of the games begun in a server by `removed_at`, and tells whether there were any.
    /// Later ones were played through people's own installs.
    pub async fn erase_some_games(&mut self, guild: GuildId, removed_at: Time) -> Result<bool> {
        let sql = "SELECT id FROM games WHERE guild_id = $1 AND started_at <= $2 LIMIT $3";
        let query = db::query_scalar(sql).bind(guild.0).bind(removed_at.0).bind(GAMES_AT_ONCE);
        let games: Vec<i64> = query.fetch_all(self.run()).await?;
        for &game in &games {
            for sql in ["DELETE FROM seats WHERE game_id = $1", "DELETE FROM games WHERE id = $1"] {
                db::query(sql).bind(game).execute(self.run()).await?;
            }
        }
        Ok(!games.is_empty())
    }

    /// Erases all but its games.
    pub async fn erase_server(&mut self, guild: GuildId) -> Result<()> {
        for sql in [
            "DELETE FROM challenges WHERE guild_id = $1",
            "DELETE FROM ratings WHERE guild_id = $1",
            "DELETE FROM guild_channels WHERE guild_id = $1",
            "DELETE FROM guild_settings WHERE guild_id = $1",
            "DELETE FROM owed WHERE guild_id = $1",
            "DELETE FROM servers WHERE guild_id = $1",
        ] {
            db::query(sql).bind(guild.0).execute(self.run()).await?;
        }
        self.request_vacuum().await
    }
}
