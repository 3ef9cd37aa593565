//! People's and servers' settings. A row exists only once something has been chosen.

use super::{
    Result, Store,
    columns::{Columns, guild_column},
    db,
};
use crate::{
    model::{ChannelId, GuildId, GuildSettings, UserId, UserSettings},
    words::Language,
};

impl Store {
    pub async fn user_settings(&self, user: UserId) -> Result<UserSettings> {
        let query = db::query("SELECT * FROM user_settings WHERE user_id = $1").bind(user.0);
        let Some(row) = query.fetch_optional(self.read()).await? else { return Ok(UserSettings::default()) };
        Ok(UserSettings {
            theme: row.parsed("theme").unwrap_or_default(),
            reminders: row.flag("reminders")?,
            text_board: row.flag("text_board")?,
            pings: row.flag("pings")?,
            confirm: row.maybe_int("confirm")?.map(|flag| flag != 0),
            language: row.language(),
        })
    }

    pub async fn set_user_settings(&self, user: UserId, settings: UserSettings) -> Result<()> {
        let upsert = db::query(
            "INSERT INTO user_settings (user_id, theme, reminders, text_board, pings, confirm, language)
            VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (user_id)
            DO UPDATE SET theme = $2, reminders = $3, text_board = $4, pings = $5, confirm = $6, language = $7",
        )
        .bind(user.0)
        .bind(settings.theme.to_string())
        .bind(i64::from(settings.reminders))
        .bind(i64::from(settings.text_board))
        .bind(i64::from(settings.pings))
        .bind(settings.confirm.map(i64::from))
        .bind(settings.language.map(Language::code));
        self.change(upsert).await.map(drop)
    }

    /// The language that a person has chosen, or else their server. Give no person for a public message.
    pub async fn chosen_language(&self, user: Option<UserId>, guild: Option<GuildId>) -> Result<Option<Language>> {
        let sql = "SELECT COALESCE((SELECT language FROM user_settings WHERE user_id = $1),
            (SELECT language FROM guild_settings WHERE guild_id = $2)) AS language";
        let query = db::query(sql).bind(user.map_or(0, |user| user.0)).bind(guild_column(guild));
        Ok(query.fetch_one(self.read()).await?.language())
    }

    pub async fn guild_settings(&self, guild: Option<GuildId>) -> Result<GuildSettings> {
        let Some(guild) = guild else { return Ok(GuildSettings::default()) };
        let query = db::query("SELECT * FROM guild_settings WHERE guild_id = $1").bind(guild.0);
        let Some(row) = query.fetch_optional(self.read()).await? else { return Ok(GuildSettings::default()) };
        let channels =
            db::query_scalar("SELECT channel_id FROM guild_channels WHERE guild_id = $1 ORDER BY channel_id");
        Ok(GuildSettings {
            threads: row.flag("threads")?,
            keep_boards: row.flag("keep_boards")?,
            language: row.language(),
            channels: channels.bind(guild.0).fetch_all(self.read()).await?.into_iter().map(ChannelId).collect(),
            puzzle_channel: row.maybe_int("puzzle_channel")?.map(ChannelId),
        })
    }

    pub async fn set_guild_settings(&self, guild: GuildId, settings: &GuildSettings) -> Result<()> {
        let mut tx = self.write().await?;
        db::query(
            "INSERT INTO guild_settings (guild_id, threads, keep_boards, language, puzzle_channel)
            VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (guild_id) DO UPDATE SET threads = $2, keep_boards = $3, language = $4, puzzle_channel = $5",
        )
        .bind(guild.0)
        .bind(i64::from(settings.threads))
        .bind(i64::from(settings.keep_boards))
        .bind(settings.language.map(Language::code))
        .bind(settings.puzzle_channel.map(|channel| channel.0))
        .execute(tx.run())
        .await?;
        db::query("DELETE FROM guild_channels WHERE guild_id = $1").bind(guild.0).execute(tx.run()).await?;
        for channel in &settings.channels {
            let sql = "INSERT INTO guild_channels (guild_id, channel_id) VALUES ($1, $2)";
            db::query(sql).bind(guild.0).bind(channel.0).execute(tx.run()).await?;
        }
        tx.commit().await
    }
}
