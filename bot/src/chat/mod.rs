//! What passes between the bot and Discord, as plain values, and the one interface for sending.

mod action;
mod command;
mod control;
pub mod deadline;
mod error;
mod event;
pub mod links;
mod message;
mod offline;
mod picture;
mod request;
mod requester;
mod rows;
mod stage;

use std::collections::BTreeSet;

use async_trait::async_trait;
use bytes::Bytes;
use tokio::time::Instant;

pub use self::{
    action::Action,
    command::{Attachment, CommandSpec, Given, Invocation, OptionSpec, Shape, UserKind, UserOption},
    control::{Control, ControlId},
    error::{ChatError, ChatErrorKind, DownloadError},
    event::Event,
    message::{File, Look, Message, Outgoing},
    offline::Offline,
    picture::Picture,
    request::{Access, Input, InteractionToken, Request},
    requester::Requester,
    rows::{Button, Choice, Menu, Row, Style},
    stage::{Graph, MoveInput, Stage},
};
use crate::model::{ChannelId, GuildId, MessageId, Place, UserId};

/// Who sees a new message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Private,
}

/// The first answer to an interaction.
#[derive(Clone, Debug)]
pub enum Response {
    New(Audience, Outgoing),
    /// Replaces the message whose control was used.
    Update(Outgoing),
    /// Shows that the bot is working; an edit follows.
    Defer(Audience),
    /// Takes a tap, and shows nothing.
    Acknowledge,
    Suggest(Vec<Choice<String>>),
}

/// A way to reach a message.
#[derive(Clone, Debug)]
pub enum Address {
    /// The message that answered an interaction. This works anywhere, for 15 minutes.
    Answer(InteractionToken),
    /// This works for ever, where the bot is a member.
    Channel(ChannelId, MessageId),
}

/// A message that Discord has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sent {
    pub message: MessageId,
    /// Discord makes even a public answer private where its sender may not use the app in public.
    pub private: bool,
}

#[async_trait]
pub trait Chat: Send + Sync {
    /// Gives the first answer, and returns the message that it made or updated, if Discord tells.
    async fn answer(&self, token: &InteractionToken, response: Response) -> Result<Option<Sent>, ChatError>;

    /// Asks which message answered an interaction, whoever sent it. One that is still loading is none.
    async fn original(&self, token: &InteractionToken) -> Result<Option<Sent>, ChatError>;

    /// Sends a further message after the first answer, at most once.
    async fn follow_up(
        &self,
        token: &InteractionToken,
        audience: Audience,
        message: Outgoing,
    ) -> Result<Sent, ChatError>;

    /// For a few minutes, the same nonce returns the first message instead of posting another.
    async fn post_once(&self, channel: ChannelId, nonce: u64, message: Outgoing) -> Result<MessageId, ChatError>;

    /// Takes note of what an interaction says that the bot may do in its channel.
    fn note_access(&self, request: &Request);

    /// Takes note of where the bot is a member.
    fn note_event(&self, event: &Event);

    /// Whether Discord's API takes the bot's requests: one try, of two seconds at most.
    async fn ping(&self) -> Result<(), ChatError>;

    /// When a request last met a 5xx, a timeout, no connection, or a rate limit on every route.
    fn last_failure(&self) -> Option<Instant>;

    /// Whether a post would go out at once, and can be expected to arrive soon.
    fn has_room(&self, channel: ChannelId) -> bool;

    /// Nothing if the channel is not a thread.
    async fn thread(&self, channel: ChannelId) -> Result<Option<Thread>, ChatError>;

    /// Whether this person could play there now. An error is passing trouble.
    async fn access(&self, place: Place, user: UserId) -> Result<ChannelAccess, ChatError>;

    /// Whether the bot may post in a text channel. Nothing if Discord does not tell while an answer can wait.
    async fn may_post(&self, server: GuildId, channel: ChannelId) -> Option<bool>;

    /// Those of these channels that the person who asks is certain to see. It may take some seconds,
    /// except while they are typing.
    async fn visible_to(&self, asker: &Request, channels: BTreeSet<ChannelId>) -> Sight;

    async fn edit(&self, address: &Address, message: Outgoing) -> Result<(), ChatError>;

    async fn delete(&self, address: &Address) -> Result<(), ChatError>;

    /// Fetches an attached file of at most so many bytes, within a few seconds.
    async fn download(&self, file: &Attachment, most: usize) -> Result<Bytes, DownloadError>;

    /// Never opens two. It may take longer than a first answer can wait.
    async fn open_thread(&self, channel: ChannelId, name: &str) -> Result<ChannelId, ChatError>;

    /// A message has one thread at most, so asking again gives the same.
    async fn open_thread_from(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId, ChatError>;
}

#[derive(Clone, Copy, Debug)]
pub struct Thread {
    pub parent: ChannelId,
    /// Whoever sees its parent sees it.
    pub is_public: bool,
}

/// Whether someone can play in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelAccess {
    /// Also for someone who has left the server, since leaving must not be a way to stop one's clock.
    Open,
    /// The thread is locked or private without them, they are timed out or lack a permission, or the bot cannot post.
    Closed,
    Deleted,
    /// It is a direct message, the bot is not in that server, or Discord's answer cannot be read.
    Unknown,
}

/// What a person is certain to see.
pub struct Sight {
    pub channels: BTreeSet<ChannelId>,
    /// Nothing could be learnt of channels other than the one in which they asked.
    pub is_only_here: bool,
}
