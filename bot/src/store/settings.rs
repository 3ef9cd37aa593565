//! People's and servers' settings. A row exists only once something has been chosen.

use super::{Result, Store, columns::Columns};
use crate::model::{ChannelId, GuildId, GuildSettings, UserId, UserSettings};

impl Store {
    pub async fn user_settings(&self, user: UserId) -> Result<UserSettings> {
        let query = sqlx::query("SELECT * FROM user_settings WHERE user_id = $1").bind(user.0);
        let Some(row) = query.fetch_optional(self.read()).await? else { return Ok(UserSettings::default()) };
        Ok(UserSettings {
            theme: row.parsed("theme")?,
            reminders: row.flag("reminders")?,
            text_board: row.flag("text_board")?,
        })
    }

    pub async fn set_user_settings(&self, user: UserId, settings: UserSettings) -> Result<()> {
        let upsert = sqlx::query(
            "INSERT INTO user_settings (user_id, theme, reminders, text_board) VALUES ($1, $2, $3, $4)
            ON CONFLICT (user_id) DO UPDATE SET theme = $2, reminders = $3, text_board = $4",
        )
        .bind(user.0)
        .bind(settings.theme.to_string())
        .bind(i64::from(settings.reminders))
        .bind(i64::from(settings.text_board));
        self.change(upsert).await.map(drop)
    }

    pub async fn guild_settings(&self, guild: Option<GuildId>) -> Result<GuildSettings> {
        let Some(guild) = guild else { return Ok(GuildSettings::default()) };
        let query = sqlx::query("SELECT * FROM guild_settings WHERE guild_id = $1").bind(guild.0);
        let Some(row) = query.fetch_optional(self.read()).await? else { return Ok(GuildSettings::default()) };
        let channels =
            sqlx::query_scalar("SELECT channel_id FROM guild_channels WHERE guild_id = $1 ORDER BY channel_id");
        Ok(GuildSettings {
            threads: row.flag("threads")?,
            keep_boards: row.flag("keep_boards")?,
            channels: channels.bind(guild.0).fetch_all(self.read()).await?.into_iter().map(ChannelId).collect(),
        })
    }

    /// Stores a server's settings, and with them resets someone's ratings there.
    pub async fn set_guild_settings(
        &self,
        guild: GuildId,
        settings: &GuildSettings,
        reset: Option<UserId>,
    ) -> Result<()> {
        let mut tx = self.write().await?;
        sqlx::query(
            "INSERT INTO guild_settings (guild_id, threads, keep_boards) VALUES ($1, $2, $3)
            ON CONFLICT (guild_id) DO UPDATE SET threads = $2, keep_boards = $3",
        )
        .bind(guild.0)
        .bind(i64::from(settings.threads))
        .bind(i64::from(settings.keep_boards))
        .execute(tx.run())
        .await?;
        sqlx::query("DELETE FROM guild_channels WHERE guild_id = $1").bind(guild.0).execute(tx.run()).await?;
        for channel in &settings.channels {
            let sql = "INSERT INTO guild_channels (guild_id, channel_id) VALUES ($1, $2)";
            sqlx::query(sql).bind(guild.0).bind(channel.0).execute(tx.run()).await?;
        }
        if let Some(user) = reset {
            let sql = "DELETE FROM ratings WHERE user_id = $1 AND guild_id = $2";
            sqlx::query(sql).bind(user.0).bind(guild.0).execute(tx.run()).await?;
        }
        tx.commit().await
    }
}
