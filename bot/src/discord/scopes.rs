//! Registering the commands in one scope, global or one server, and in no other: Discord shows a
//! command once for each scope that holds it.

use std::sync::Arc;

use anyhow::Context;
use backon::Retryable;
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{CreateCommand, InstallationContext, InteractionContext};

use super::{BACKOFF, Discord, registration::command, rest::Call};
use crate::{
    chat::{ChatError, ChatErrorKind, CommandSpec},
    model::GuildId,
};

/// The type of the command that Discord gives an application with Activities.
const ENTRY_POINT: u8 = 4;
const WOULD_REMOVE_ENTRY_POINT: u32 = 50240;
const DAILY_CREATES_USED_UP: u32 = 30034;

impl Discord {
    /// Keeps trying, since a server refuses until the bot has been invited to it, unless Discord
    /// finds fault with the commands themselves. `previous` is the scope of the last run.
    pub async fn register_commands(
        &self,
        commands: &[CommandSpec],
        scope: Option<GuildId>,
        previous: Option<GuildId>,
    ) -> anyhow::Result<()> {
        let listed = |spec| if scope.is_some() { command(spec) } else { self.everywhere(command(spec)) };
        // An Entry Point command may join these, and is sent back exactly as Discord lists it.
        let commands: Vec<_> = commands.iter().map(|spec| json!(listed(spec))).collect();
        let hint = if scope.is_some() { "; is the bot in the server that DISCORD_GUILD_ID names?" } else { "" };
        let may_pass = |error: &ChatError| match error {
            ChatError::Refused { status: 400, code, .. } => *code == DAILY_CREATES_USED_UP,
            _ => true,
        };
        (|| self.overwrite(scope, &commands))
            .retry(BACKOFF)
            .when(may_pass)
            .notify(|error, _| tracing::warn!(%error, "the commands are not registered yet{hint}"))
            .await
            .context("the commands cannot be registered")?;
        tracing::info!("the commands are registered");
        if scope.is_some() {
            self.clear(None).await;
        }
        if previous.is_some() && previous != scope {
            self.clear(previous).await;
        }
        Ok(())
    }

    /// Takes the commands out of a server that the database did not know to have them.
    pub(super) async fn clear_leftovers(self: Arc<Self>, guild: GuildId) {
        if self.cleared.insert(guild) {
            self.clear(Some(guild)).await;
        }
    }

    async fn clear(&self, scope: Option<GuildId>) {
        let clear = || async {
            let (kept, leftovers): (Vec<_>, Vec<_>) = self.listed(scope).await?.into_iter().partition(is_entry_point);
            if !leftovers.is_empty() {
                self.put(scope, kept).await?;
                let scope = scope.map_or("global".into(), |guild| guild.to_string());
                tracing::info!(scope, "removed the commands of an earlier run, which would show twice");
            }
            Ok(())
        };
        // A server that refuses has removed the bot, and its commands with it.
        if let Err(error) = clear.retry(BACKOFF).when(|error: &ChatError| error.kind() == ChatErrorKind::Passing).await
        {
            tracing::info!(%error, "a scope could not be checked for old commands");
        }
    }

    async fn overwrite(&self, scope: Option<GuildId>, commands: &[Value]) -> Result<(), ChatError> {
        match self.put(scope, commands.to_vec()).await {
            Err(ChatError::Refused { code: WOULD_REMOVE_ENTRY_POINT, .. }) => {
                let kept = self.listed(scope).await?.into_iter().filter(is_entry_point);
                self.put(scope, commands.iter().cloned().chain(kept).collect()).await
            }
            settled => settled,
        }
    }

    async fn listed(&self, scope: Option<GuildId>) -> Result<Vec<Value>, ChatError> {
        self.rest.fetch(Call::get(format!("{}?with_localizations=true", self.commands_path(scope)))).await
    }

    async fn put(&self, scope: Option<GuildId>, commands: Vec<Value>) -> Result<(), ChatError> {
        self.rest.send(Call::new(Method::PUT, self.commands_path(scope)).with(commands, &[])).await.map(drop)
    }

    fn commands_path(&self, scope: Option<GuildId>) -> String {
        let guild = scope.map(|guild| format!("/guilds/{guild}")).unwrap_or_default();
        format!("/applications/{}{guild}/commands", self.application.id)
    }

    /// In servers and the bot's direct messages; and in other people's, if the application has
    /// enabled user installs. Discord refuses an install type that it has not.
    fn everywhere(&self, command: CreateCommand) -> CreateCommand {
        let command = command
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
        if self.has_user_installs() {
            command.add_integration_type(InstallationContext::User).add_context(InteractionContext::PrivateChannel)
        } else {
            command
        }
    }
}

fn is_entry_point(command: &Value) -> bool {
    command["type"] == ENTRY_POINT
}
