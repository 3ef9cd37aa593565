//! What the bot asks of Discord, as requests.

use std::collections::BTreeSet;

use async_trait::async_trait;
use bytes::Bytes;
use reqwest::Method;
use serde_json::Value;
use serenity::all::{AutoArchiveDuration, ChannelType, CreateThread};
use tokio::time::{Instant, sleep_until};

use super::{
    Discord, EPHEMERAL, has_flag, id, messages,
    rest::{Call, not_discords},
};
use crate::{
    chat::{
        Address, Attachment, Audience, ChannelAccess, Chat, ChatError, ChatErrorKind, DownloadError, Event, Input,
        InteractionToken, Outgoing, Request, Response, Sent, Sight, Thread, deadline,
    },
    model::{ChannelId, GuildId, MessageId, Place, UserId},
};

const LOADING: u64 = 1 << 7;
const HAS_A_THREAD: u32 = 160_004;

impl Discord {
    fn webhook(&self, token: &InteractionToken) -> String {
        format!("/webhooks/{}/{}", self.application.id, token.secret)
    }

    fn path(&self, address: &Address) -> String {
        match address {
            Address::Answer(token) => format!("{}/messages/@original", self.webhook(token)),
            Address::Channel(channel, message) => format!("/channels/{channel}/messages/{message}"),
        }
    }

    async fn create<Id: From<u64>>(&self, call: Call<'_>) -> Result<Id, ChatError> {
        id(&self.rest.fetch::<Value>(call).await?["id"]).ok_or_else(not_discords)
    }
}

#[async_trait]
impl Chat for Discord {
    async fn answer(&self, token: &InteractionToken, response: Response) -> Result<Option<Sent>, ChatError> {
        let (query, files) = match &response {
            Response::New(_, message) | Response::Update(message) => ("?with_response=true", &message.files[..]),
            Response::Defer(_) | Response::Acknowledge | Response::Suggest(_) => ("", &[][..]),
        };
        let path = format!("/interactions/{}/{}/callback{query}", token.id, token.secret);
        let body = messages::response(&response);
        let send = || {
            let call = Call::new(Method::POST, path.clone()).with(&body, files);
            self.rest.send(call.arriving_by(token.received + deadline::SENT, deadline::ACKNOWLEDGEMENT))
        };
        // A slow try is waited for. Only if Discord says that it has no answer was that try lost.
        let again = async {
            sleep_until((token.received + deadline::DOUBT).max(Instant::now() + deadline::HEAD_START)).await;
            let asked = self.rest.send(Call::get(self.path(&Address::Answer(token.clone())))).await;
            asked.err().filter(|error| error.kind() == ChatErrorKind::NoSuchMessage)?;
            send().await.ok()
        };
        let receipt = tokio::select! {
            receipt = send() => receipt?,
            // Suggestions leave no message to ask about.
            Some(receipt) = again, if !matches!(response, Response::Suggest(_)) => receipt,
        };
        Ok(answered_with(&receipt).filter(|_| !query.is_empty()))
    }

    async fn original(&self, token: &InteractionToken) -> Result<Option<Sent>, ChatError> {
        match self.rest.fetch::<Value>(Call::get(self.path(&Address::Answer(token.clone())))).await {
            Ok(message) if has_flag(&message, LOADING) => Ok(None),
            Ok(message) => sent(&message).map(Some),
            Err(error) if error.kind() == ChatErrorKind::NoSuchMessage => Ok(None),
            Err(error) => Err(error),
        }
    }

    async fn follow_up(
        &self,
        token: &InteractionToken,
        audience: Audience,
        message: Outgoing,
    ) -> Result<Sent, ChatError> {
        let call =
            Call::new(Method::POST, self.webhook(token)).with(messages::follow_up(&message, audience), &message.files);
        sent(&self.rest.fetch(call.at_most_once()).await?)
    }

    async fn post_once(&self, channel: ChannelId, nonce: u64, message: Outgoing) -> Result<MessageId, ChatError> {
        self.create(posting(channel).with(messages::post(&message, nonce), &message.files)).await
    }

    fn note_access(&self, request: &Request) {
        // An interaction that could not be read may have lost its permissions too.
        if !matches!(request.input, Input::Unknown) {
            self.rest.denials.note_access(request.place, &request.access, Instant::now());
            self.directory.note_channel(request.place.channel, request.parent.is_some());
        }
    }

    fn note_event(&self, event: &Event) {
        self.rest.denials.note_event(event, Instant::now());
    }

    async fn ping(&self) -> Result<(), ChatError> {
        self.rest.ping().await
    }

    fn last_failure(&self) -> Option<Instant> {
        self.rest.last_failure()
    }

    fn has_room(&self, channel: ChannelId) -> bool {
        self.rest.has_room(&posting(channel))
    }

    async fn thread(&self, channel: ChannelId) -> Result<Option<Thread>, ChatError> {
        let channel = self.rest.fetch::<Value>(Call::get(format!("/channels/{channel}"))).await?;
        // An ordinary channel has a parent too: its category.
        let is_public = match serde_json::from_value(channel["type"].clone()) {
            Ok(ChannelType::PublicThread | ChannelType::NewsThread) => true,
            Ok(ChannelType::PrivateThread) => false,
            _ => return Ok(None),
        };
        Ok(id(&channel["parent_id"]).map(|parent| Thread { parent, is_public }))
    }

    async fn access(&self, place: Place, user: UserId) -> Result<ChannelAccess, ChatError> {
        self.channel_access(place, user).await
    }

    async fn may_post(&self, server: GuildId, channel: ChannelId) -> Option<bool> {
        self.takes_posts(server, channel).await
    }

    async fn visible_to(&self, asker: &Request, channels: BTreeSet<ChannelId>) -> Sight {
        self.sight(asker, channels).await
    }

    async fn edit(&self, address: &Address, message: Outgoing) -> Result<(), ChatError> {
        self.rest
            .send(Call::new(Method::PATCH, self.path(address)).with(messages::edit(&message), &message.files))
            .await
            .map(drop)
    }

    async fn delete(&self, address: &Address) -> Result<(), ChatError> {
        self.rest.send(Call::new(Method::DELETE, self.path(address))).await.map(drop)
    }

    async fn download(&self, file: &Attachment, most: usize) -> Result<Bytes, DownloadError> {
        self.rest.download(&file.url, most).await
    }

    async fn open_thread(&self, channel: ChannelId, name: &str) -> Result<ChannelId, ChatError> {
        let public = thread(name).kind(ChannelType::PublicThread);
        let call = Call::new(Method::POST, format!("/channels/{channel}/threads")).with(public, &[]);
        self.create(call.at_most_once()).await
    }

    async fn open_thread_from(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId, ChatError> {
        let call = Call::new(Method::POST, format!("/channels/{channel}/messages/{message}/threads"));
        match self.create(call.with(thread(name), &[])).await {
            // Such a thread has its message's id.
            Err(ChatError::Refused { code: HAS_A_THREAD, .. }) => Ok(ChannelId(message.0)),
            opened => opened,
        }
    }
}

fn thread(name: &str) -> CreateThread<'static> {
    CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek)
}

fn posting<'a>(channel: ChannelId) -> Call<'a> {
    Call::new(Method::POST, format!("/channels/{channel}/messages"))
}

fn sent(message: &Value) -> Result<Sent, ChatError> {
    Ok(Sent { message: id(&message["id"]).ok_or_else(not_discords)?, private: has_flag(message, EPHEMERAL) })
}

fn answered_with(receipt: &[u8]) -> Option<Sent> {
    let receipt: Value = serde_json::from_slice(receipt).ok()?;
    let (interaction, message) = (&receipt["interaction"], &receipt["resource"]["message"]);
    Some(Sent {
        message: id(&message["id"]).or_else(|| id(&interaction["response_message_id"]))?,
        private: interaction["response_message_ephemeral"] == true || has_flag(message, EPHEMERAL),
    })
}
