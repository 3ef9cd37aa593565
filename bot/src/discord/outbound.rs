//! Messages, in the form that Discord takes.

use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, GenericId};
use tokio::time::Instant;

use super::rest::{Call, Rest};
use crate::{
    chat::{Address, Audience, Button, Chat, ChatError, Choice, Outgoing, Response, Row, Ticket},
    model::{ChannelId, MessageId, UserId},
};

/// Discord's three seconds began a little before the interaction arrived.
const TIME_TO_ANSWER: Duration = Duration::from_millis(2900);
/// Leaves time for a second try after one that hangs.
const TIME_PER_ANSWER: Duration = Duration::from_millis(1500);
const TIME_FOR_THREAD: Duration = Duration::from_secs(1);
const ALREADY_ANSWERED: u32 = 40060;
const EPHEMERAL: u32 = 1 << 6;
const SUPPRESS_EMBEDS: u32 = 1 << 2;

pub struct Discord {
    pub(super) rest: Rest,
    pub(super) application: Application,
}

#[derive(Deserialize)]
pub(super) struct Application {
    pub id: ApplicationId,
    pub name: String,
    bot: Option<Identified>,
    #[serde(default)]
    pub integration_types_config: Value,
}

#[derive(Deserialize)]
struct Identified {
    id: GenericId,
}

impl Discord {
    /// Checks the token, and learns whose it is.
    pub async fn sign_in(rest: Rest) -> anyhow::Result<Self> {
        match rest.fetch(Call::get("/oauth2/applications/@me")).await {
            Ok(application) => Ok(Self { rest, application }),
            Err(ChatError::BadToken) => anyhow::bail!(super::gateway::BAD_TOKEN),
            Err(error) => Err(error.into()),
        }
    }

    pub fn name(&self) -> &str {
        &self.application.name
    }

    /// Known before the gateway opens, since serenity may handle an interaction ahead of READY.
    /// Only in very old applications does it differ from the application's id.
    pub(super) fn bot_user(&self) -> serenity::all::UserId {
        self.application.bot.as_ref().map_or(self.application.id.get(), |bot| bot.id.get()).into()
    }

    fn webhook(&self, ticket: &Ticket) -> String {
        format!("/webhooks/{}/{}", self.application.id, ticket.token)
    }

    fn path(&self, address: &Address) -> String {
        match address {
            Address::Answer(ticket) => format!("{}/messages/@original", self.webhook(ticket)),
            Address::Channel(channel, message) => format!("/channels/{channel}/messages/{message}"),
        }
    }

    async fn create<Id: From<u64>>(&self, call: Call<'_>) -> Result<Id, ChatError> {
        Ok(self.rest.fetch::<Identified>(call).await?.id.get().into())
    }
}

#[async_trait]
impl Chat for Discord {
    async fn respond(&self, ticket: &Ticket, response: Response) -> Result<Option<MessageId>, ChatError> {
        let (kind, data, files) = match &response {
            Response::New(audience, message) => (4, new_message(message, *audience), &message.files[..]),
            Response::Defer(Audience::Private) => (5, json!({ "flags": EPHEMERAL }), &[][..]),
            Response::Defer(Audience::Public) => (5, json!({}), &[][..]),
            Response::Update(message) => (7, body(message), &message.files[..]),
            Response::Suggest(choices) => {
                let choices: Value =
                    choices.iter().map(|choice| json!({ "name": choice.label, "value": choice.value })).collect();
                (8, json!({ "choices": choices }), &[][..])
            }
        };
        let query = if kind == 4 { "?with_response=true" } else { "" };
        let call = Call::new(Method::POST, format!("/interactions/{}/{}/callback{query}", ticket.id, ticket.token))
            .with(json!({ "type": kind, "data": data }), files)
            .by(ticket.received + TIME_TO_ANSWER, TIME_PER_ANSWER);
        match self.rest.send(call).await {
            Ok(answer) => Ok(answered_with(&answer)),
            // An earlier try arrived after all.
            Err(ChatError::Refused { code: ALREADY_ANSWERED, .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    async fn find_answer(&self, ticket: &Ticket) -> Result<MessageId, ChatError> {
        self.create(Call::get(self.path(&Address::Answer(ticket.clone())))).await
    }

    async fn whisper(&self, ticket: &Ticket, message: Outgoing) -> Result<(), ChatError> {
        let call = Call::new(Method::POST, self.webhook(ticket))
            .with(new_message(&message, Audience::Private), &message.files);
        self.rest.send(call.at_most_once()).await.map(drop)
    }

    async fn post(&self, channel: ChannelId, message: Outgoing) -> Result<MessageId, ChatError> {
        // With a nonce, a second try returns the first one's message instead of posting another.
        let mut data = new_message(&message, Audience::Public);
        data["nonce"] = fastrand::u64(..).to_string().into();
        data["enforce_nonce"] = true.into();
        self.create(Call::new(Method::POST, format!("/channels/{channel}/messages")).with(data, &message.files)).await
    }

    async fn edit(&self, address: &Address, message: Outgoing) -> Result<(), ChatError> {
        self.rest
            .send(Call::new(Method::PATCH, self.path(address)).with(body(&message), &message.files))
            .await
            .map(drop)
    }

    async fn delete(&self, address: &Address) -> Result<(), ChatError> {
        self.rest.send(Call::new(Method::DELETE, self.path(address))).await.map(drop)
    }

    async fn open_thread(&self, channel: ChannelId, name: &str) -> Result<ChannelId, ChatError> {
        let public_for_a_week = json!({ "name": name, "type": 11, "auto_archive_duration": 7 * 24 * 60 });
        let call = Call::new(Method::POST, format!("/channels/{channel}/threads")).with(public_for_a_week, &[]);
        self.create(call.by(Instant::now() + TIME_FOR_THREAD, TIME_FOR_THREAD).at_most_once()).await
    }
}

fn answered_with(answer: &[u8]) -> Option<MessageId> {
    let answer: Value = serde_json::from_slice(answer).ok()?;
    Some(answer["resource"]["message"]["id"].as_str()?.parse::<u64>().ok()?.into())
}

fn new_message(message: &Outgoing, audience: Audience) -> Value {
    let mut data = body(message);
    data["flags"] = (SUPPRESS_EMBEDS | if audience == Audience::Private { EPHEMERAL } else { 0 }).into();
    data
}

/// Every message and every edit names whom it may ping, and lists all its files.
fn body(message: &Outgoing) -> Value {
    let files = message.files.iter().enumerate();
    json!({
        "content": message.text,
        "allowed_mentions": { "parse": [], "users": message.ping.iter().map(UserId::to_string).collect::<Value>() },
        "components": message.rows.iter().map(row).collect::<Value>(),
        "attachments": files
            .map(|(id, file)| json!({ "id": id, "filename": file.name, "description": file.description }))
            .collect::<Value>(),
    })
}

fn row(row: &Row) -> Value {
    let components: Value = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(menu) => json!([{
            "type": 3,
            "custom_id": menu.action.custom_id(),
            "placeholder": menu.placeholder,
            "options": menu.choices.iter().map(menu_option).collect::<Value>(),
        }]),
    };
    json!({ "type": 1, "components": components })
}

fn button(button: &Button) -> Value {
    let mut data = json!({ "type": 2, "style": button.style as u8, "label": button.label, "custom_id": button.action.custom_id() });
    if let Some(emoji) = button.emoji {
        data["emoji"] = json!({ "name": emoji });
    }
    data
}

fn menu_option(choice: &Choice) -> Value {
    let mut data = json!({ "label": choice.label, "value": choice.value });
    if let Some(detail) = &choice.detail {
        data["description"] = detail.as_str().into();
    }
    data
}
