//! What passes between the bot and Discord, as plain values, and the one interface for sending.

mod action;
mod command;
mod message;
mod request;

use async_trait::async_trait;

pub use self::{
    action::Action,
    command::{ChallengeOptions, Command, MeOptions, OldBoards, ServerOptions, SideChoice, UserKind, UserOption},
    message::{Button, Choice, File, Look, Menu, Message, Outgoing, Row, Style},
    request::{Access, Completion, Input, Request, Ticket},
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
    Suggest(Vec<Choice>),
}

/// A way to reach a message.
#[derive(Clone, Debug)]
pub enum Address {
    /// The message that answered an interaction. This works anywhere, for 15 minutes.
    Answer(Ticket),
    /// This works for ever, where the bot is a member.
    Channel(ChannelId, MessageId),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChatError {
    #[error("Discord rejected the token")]
    BadToken,
    #[error("the bot lacks a permission")]
    MissingPermission,
    #[error("Discord refused the request (HTTP {status}, code {code})")]
    Refused { status: u16, code: u32 },
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
}

#[async_trait]
pub trait Chat: Send + Sync {
    /// Gives the first answer, and returns its message's id if Discord tells it.
    async fn respond(&self, ticket: &Ticket, response: Response) -> Result<Option<MessageId>, ChatError>;

    /// Asks which message answered an interaction.
    async fn find_answer(&self, ticket: &Ticket) -> Result<MessageId, ChatError>;

    /// Sends a further, private message after the first answer.
    async fn whisper(&self, ticket: &Ticket, message: Outgoing) -> Result<(), ChatError>;

    async fn post(&self, channel: ChannelId, message: Outgoing) -> Result<MessageId, ChatError>;

    async fn edit(&self, address: &Address, message: Outgoing) -> Result<(), ChatError>;

    async fn delete(&self, address: &Address) -> Result<(), ChatError>;

    /// Gives up soon enough to leave time for the first answer.
    async fn open_thread(&self, channel: ChannelId, name: &str) -> Result<ChannelId, ChatError>;
}
