//! The chat of a process that has no Discord. Its games have no channel, so nothing is ever sent.

use std::collections::BTreeSet;

use async_trait::async_trait;
use bytes::Bytes;
use tokio::time::Instant;

use super::{
    Address, Attachment, Audience, ChannelAccess, Chat, ChatError, DownloadError, Event, InteractionToken, Outgoing,
    Request, Response, Sent, Sight, Thread,
};
use crate::model::{ChannelId, GuildId, MessageId, Place, UserId};

pub struct Offline;

fn unreachable<T>() -> Result<T, ChatError> {
    Err(ChatError::Unreachable("this process runs without Discord".into()))
}

#[async_trait]
impl Chat for Offline {
    async fn answer(&self, _: &InteractionToken, _: Response) -> Result<Option<Sent>, ChatError> {
        unreachable()
    }

    async fn original(&self, _: &InteractionToken) -> Result<Option<Sent>, ChatError> {
        unreachable()
    }

    async fn follow_up(&self, _: &InteractionToken, _: Audience, _: Outgoing) -> Result<Sent, ChatError> {
        unreachable()
    }

    async fn post_once(&self, _: ChannelId, _: u64, _: Outgoing) -> Result<MessageId, ChatError> {
        unreachable()
    }

    fn note_access(&self, _: &Request) {}

    fn note_event(&self, _: &Event) {}

    async fn ping(&self) -> Result<(), ChatError> {
        unreachable()
    }

    fn last_failure(&self) -> Option<Instant> {
        None
    }

    fn has_room(&self, _: ChannelId) -> bool {
        false
    }

    async fn thread(&self, _: ChannelId) -> Result<Option<Thread>, ChatError> {
        unreachable()
    }

    async fn access(&self, _: Place, _: UserId) -> Result<ChannelAccess, ChatError> {
        unreachable()
    }

    async fn may_post(&self, _: GuildId, _: ChannelId) -> Option<bool> {
        Some(false)
    }

    async fn visible_to(&self, _: &Request, _: BTreeSet<ChannelId>) -> Sight {
        Sight { channels: BTreeSet::new(), is_only_here: true }
    }

    async fn edit(&self, _: &Address, _: Outgoing) -> Result<(), ChatError> {
        unreachable()
    }

    async fn delete(&self, _: &Address) -> Result<(), ChatError> {
        unreachable()
    }

    async fn download(&self, _: &Attachment, _: usize) -> Result<Bytes, DownloadError> {
        Err(DownloadError::Elsewhere)
    }

    async fn open_thread(&self, _: ChannelId, _: &str) -> Result<ChannelId, ChatError> {
        unreachable()
    }

    async fn open_thread_from(&self, _: ChannelId, _: MessageId, _: &str) -> Result<ChannelId, ChatError> {
        unreachable()
    }
}
