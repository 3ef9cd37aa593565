//! What the outbox can hold.

use async_trait::async_trait;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    chat::Message,
    model::{GameId, MessageId, Time},
    store::{Result, Store, Tx},
    words::Text,
};

/// Something that a channel must get exactly once. It is stored as JSON until then, perhaps across
/// an upgrade, so later versions must still read it.
#[async_trait]
pub trait Notice: Send + Sync + 'static {
    /// Names the type in the database.
    fn kind() -> &'static str
    where
        Self: Sized;

    /// Words it from how things stand now. Nothing, if it has been overtaken.
    async fn compose(&self, store: &Store, attempt: Attempt) -> Result<Option<Operation>>;

    /// Notes what became of it, and returns a message that it makes needless. Two processes may
    /// both get here, so a second call must do no harm.
    async fn settle(&self, _: &mut Tx, _: SendStatus, _: Attempt) -> Result<Option<MessageId>> {
        Ok(None)
    }

    /// A line to add if its pictures have to go as text.
    async fn without_files(&self, _: &Store) -> Option<Text> {
        None
    }

    /// The game whose board this is. Its clock cannot run out meanwhile.
    fn board_of(&self) -> Option<GameId> {
        None
    }

    /// Nobody waits for it. It gives way to everything else, and is not tried again where it is refused.
    fn is_optional(&self) -> bool {
        false
    }
}

pub enum Operation {
    Post(Message),
    /// Changes a message, if it is still there.
    Edit(MessageId, Message),
    /// Changes a message, or posts anew if there is none.
    Revise(Option<MessageId>, Message),
    Remove(MessageId),
}

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub now: Time,
    /// It was queued long enough ago for someone to have waited.
    pub is_late: bool,
    /// An earlier try may have posted it, and its nonce would still find that message.
    pub may_exist: bool,
    /// There is a live board that it can lead to.
    pub has_site: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendStatus {
    Shown(MessageId),
    /// Only the person who asked has seen it, and the bot cannot post there.
    Private,
    /// The channel does not take the bot's messages. It is tried for some minutes yet.
    Refused,
    /// The channel is deleted, or the thread is locked.
    Gone,
    Overtaken,
}

/// Reads one kind of stored notice.
#[derive(Clone, Copy)]
pub struct NoticeKind {
    pub(super) name: &'static str,
    pub(super) read: fn(&str) -> Option<Box<dyn Notice>>,
}

impl NoticeKind {
    pub fn of<N: Notice + DeserializeOwned>() -> Self {
        Self { name: N::kind(), read: |json| Some(Box::new(serde_json::from_str::<N>(json).ok()?)) }
    }
}

/// A message to delete.
#[derive(Serialize, Deserialize)]
pub struct Removal(pub MessageId);

#[async_trait]
impl Notice for Removal {
    fn kind() -> &'static str {
        "removal"
    }

    async fn compose(&self, _: &Store, _: Attempt) -> Result<Option<Operation>> {
        Ok(Some(Operation::Remove(self.0)))
    }

    fn is_optional(&self) -> bool {
        true
    }
}
