//! Who the bot is, and the links that install it.

use dashmap::DashSet;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, Permissions};

use super::{
    id,
    rest::{Call, Rest},
    sight::Directory,
};
use crate::{
    chat::ChatError,
    model::{GuildId, UserId},
};

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub struct Discord {
    pub(super) rest: Rest,
    pub(super) application: Application,
    /// Servers whose leftover commands have been looked for.
    pub(super) cleared: DashSet<GuildId>,
    pub(super) directory: Directory,
}

#[derive(Deserialize)]
pub(super) struct Application {
    pub id: ApplicationId,
    name: String,
    #[serde(default)]
    bot: Value,
    #[serde(default)]
    integration_types_config: Value,
}

impl Discord {
    /// Checks the token, and learns whose it is.
    pub async fn sign_in(rest: Rest) -> anyhow::Result<Self> {
        match rest.fetch(Call::get("/oauth2/applications/@me")).await {
            Ok(application) => Ok(Self { rest, application, cleared: DashSet::new(), directory: Directory::default() }),
            Err(ChatError::BadToken) => anyhow::bail!(super::gateway::BAD_TOKEN),
            Err(error) => Err(error.into()),
        }
    }

    pub fn application_id(&self) -> u64 {
        self.application.id.get()
    }

    pub fn name(&self) -> &str {
        &self.application.name
    }

    pub fn invite_link(&self) -> String {
        format!("{}&scope=bot+applications.commands&permissions={}", self.authorize(), PERMISSIONS.bits())
    }

    /// The link that adds the commands to a person's own account, if the Developer Portal allows that.
    pub fn user_install_link(&self) -> Option<String> {
        self.has_user_installs().then(|| format!("{}&scope=applications.commands&integration_type=1", self.authorize()))
    }

    fn authorize(&self) -> String {
        format!("https://discord.com/oauth2/authorize?client_id={}", self.application.id)
    }

    pub(super) fn has_user_installs(&self) -> bool {
        self.application.integration_types_config.get("1").is_some()
    }

    /// Only in very old applications does it differ from the application's id.
    pub(super) fn bot_user(&self) -> UserId {
        id(&self.application.bot["id"]).unwrap_or(self.application.id.get().into())
    }
}
