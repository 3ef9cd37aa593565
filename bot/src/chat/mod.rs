//! What passes between the bot and Discord, as plain values, and the one interface for sending.

mod action;
mod command;
mod control;
mod error;
mod event;
pub mod links;
mod message;
mod picture;
mod request;
mod rows;

use std::collections::BTreeSet;

use async_trait::async_trait;
use bytes::Bytes;

pub use self::{
    action::Action,
    command::{Attachment, CommandSpec, Given, Invocation, OptionSpec, Shape, UserKind, UserOption},
    control::{Control, ControlId},
    error::{ChatError, DownloadError, Setback},
    event::Event,
    message::{File, Look, Message, Outgoing},
    picture::Picture,
    request::{Access, Input, Request, Ticket},
    rows::{Button, Choice, Menu, Row, Style},
};
use crate::model::{ChannelId, MessageId};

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
    Answer(Ticket),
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
    async fn answer(&self, ticket: &Ticket, response: Response) -> Result<Option<Sent>, ChatError>;

    /// Asks which message answered an interaction, whoever sent it. One that is still loading is none.
    async fn original(&self, ticket: &Ticket) -> Result<Option<Sent>, ChatError>;

    /// Sends a further message after the first answer, at most once.
    async fn follow_up(&self, ticket: &Ticket, audience: Audience, message: Outgoing) -> Result<Sent, ChatError>;

    /// For a few minutes, the same nonce returns the first message instead of posting another.
    async fn post_once(&self, channel: ChannelId, nonce: u64, message: Outgoing) -> Result<MessageId, ChatError>;

    /// Whether the rate limits would let a post go out at once.
    fn has_room(&self, channel: ChannelId) -> bool;

    /// False for a deleted channel or a locked thread.
    async fn is_open(&self, channel: ChannelId) -> Result<bool, ChatError>;

    /// Nothing if the channel is not a thread.
    async fn thread(&self, channel: ChannelId) -> Result<Option<Thread>, ChatError>;

    /// Those of these channels that the person who asks is certain to see. It may take some seconds.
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

/// What a person is certain to see.
pub struct Sight {
    pub channels: BTreeSet<ChannelId>,
    /// Nothing could be learnt of channels other than the one in which they asked.
    pub is_only_here: bool,
}
