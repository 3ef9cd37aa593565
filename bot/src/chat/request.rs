use std::{fmt, sync::Arc, time::Duration};

use tokio::time::Instant;

use super::{Given, Invocation, UserOption};
use crate::{
    model::{ChannelId, MessageId, Person, Place, RoleId},
    words::Language,
};

/// The token that lets the bot answer one interaction.
#[derive(Clone)]
pub struct InteractionToken {
    pub id: u64,
    pub secret: Arc<str>,
    /// Where its answer shows.
    pub channel: ChannelId,
    /// Set back for an interaction that waited at Discord while the line was down.
    pub received: Instant,
}

impl InteractionToken {
    /// Discord allows 15 minutes; the rest is room for retries.
    const LIFETIME: Duration = Duration::from_mins(14);

    pub fn is_fresh(&self) -> bool {
        self.received.elapsed() < Self::LIFETIME
    }
}

/// The token is a secret.
impl fmt::Debug for InteractionToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ticket").field("id", &self.id).finish_non_exhaustive()
    }
}

/// Something that a person did.
#[derive(Clone, Debug)]
pub struct Request {
    pub token: InteractionToken,
    pub user: Person,
    /// The person's, in a server.
    pub roles: Option<Vec<RoleId>>,
    pub place: Place,
    /// The channel that this thread belongs to, in a thread.
    pub parent: Option<ChannelId>,
    /// In a direct message with the bot, where nobody else could accept a challenge.
    pub alone: bool,
    /// The language of the person's client, such as `pt-BR`.
    pub locale: Option<String>,
    /// Only this person sees the message whose control was used.
    pub source_is_private: bool,
    pub access: Access,
    pub input: Input,
}

impl Request {
    /// The message whose control was used.
    pub fn source(&self) -> Option<MessageId> {
        match self.input {
            Input::Control { message, .. } => Some(message),
            _ => None,
        }
    }

    /// The value chosen in a menu.
    pub fn value(&self) -> Option<&str> {
        if let Input::Control { chosen: Some(Given::Text(value)), .. } = &self.input { Some(value) } else { None }
    }

    /// The person chosen in a menu of people.
    pub fn picked(&self) -> Option<&UserOption> {
        if let Input::Control { chosen: Some(Given::User(user)), .. } = &self.input { Some(user) } else { None }
    }

    pub fn client_language(&self) -> Language {
        self.locale.as_deref().and_then(Language::of_locale).unwrap_or_default()
    }
}

/// What the bot and the person may do in this place.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent permissions")]
pub struct Access {
    /// The bot itself is here, and the command did not come only through a person's own install.
    pub bot_is_member: bool,
    pub bot_views: bool,
    /// The bot itself is here, and may see the channel and send to it. Elsewhere only interaction tokens work.
    pub bot_posts: bool,
    pub bot_attaches: bool,
    pub bot_opens_threads: bool,
    pub upload_limit: usize,
    pub manages_messages: bool,
    pub manages_events: bool,
    pub manages_server: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Invocation),
    Complete {
        command: String,
        typed: String,
    },
    Control {
        id: String,
        message: MessageId,
        /// In a menu.
        chosen: Option<Given>,
    },
    /// Something that could not be read.
    Unknown,
}
