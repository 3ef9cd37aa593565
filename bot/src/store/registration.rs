//! Where the commands were last registered.

use super::{Result, Store, db};
use crate::model::GuildId;

impl Store {
    /// The one server that was given the commands, unless they are global.
    pub async fn command_guild(&self) -> Result<Option<GuildId>> {
        let stored = db::query_scalar("SELECT value FROM counters WHERE name = 'command_guild'");
        Ok(stored.fetch_optional(self.read()).await?.map(GuildId))
    }

    pub async fn note_command_guild(&self, guild: Option<GuildId>) -> Result<()> {
        let set = "INSERT INTO counters (name, value) VALUES ('command_guild', $1)
            ON CONFLICT (name) DO UPDATE SET value = $1";
        let statement = match guild {
            Some(guild) => db::query(set).bind(guild.0),
            None => db::query("DELETE FROM counters WHERE name = 'command_guild'"),
        };
        self.change(statement).await.map(drop)
    }
}
