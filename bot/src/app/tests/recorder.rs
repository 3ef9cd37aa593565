//! A Discord that remembers what is said to it.

use std::{
    collections::BTreeSet,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use async_trait::async_trait;
use bytes::Bytes;
use tokio::time::Instant;

use crate::{
    chat::{
        Address, Attachment, Audience, ChannelAccess, Chat, ChatError, DownloadError, Event, InteractionToken,
        Outgoing, Request, Response, Sent, Sight, Thread,
    },
    model::{ChannelId, GuildId, MessageId, Place, UserId},
};

/// Opening a thread panics.
#[derive(Default)]
pub struct Recorder {
    refusal: Mutex<Option<ChatError>>,
    access: Mutex<Option<ChannelAccess>>,
    down_since: Mutex<Option<Instant>>,
    answers: Mutex<Vec<(u64, Outgoing)>>,
    unprompted: Mutex<Vec<Outgoing>>,
}

impl Recorder {
    /// Sets what every post meets with.
    pub fn refuse(&self, refusal: Option<ChatError>) {
        *self.refusal.lock().unwrap() = refusal;
    }

    /// Sets what is found of every channel, though no event has said so.
    pub fn set_access(&self, access: ChannelAccess) {
        *self.access.lock().unwrap() = Some(access);
    }

    /// Takes the API down, or brings it back.
    pub fn set_down(&self, is_down: bool) {
        *self.down_since.lock().unwrap() = is_down.then(Instant::now);
    }

    pub fn answer_to(&self, interaction: u64) -> Outgoing {
        self.answers.lock().unwrap().iter().find(|(answered, _)| *answered == interaction).unwrap().1.clone()
    }

    pub fn take_unprompted(&self) -> Vec<Outgoing> {
        std::mem::take(&mut self.unprompted.lock().unwrap())
    }

    fn say(&self, message: Outgoing) {
        self.unprompted.lock().unwrap().push(message);
    }
}

pub fn next_id() -> u64 {
    static IDS: AtomicU64 = AtomicU64::new(1);
    IDS.fetch_add(1, Relaxed)
}

#[async_trait]
impl Chat for Recorder {
    async fn answer(&self, token: &InteractionToken, response: Response) -> Result<Option<Sent>, ChatError> {
        let private = matches!(response, Response::New(Audience::Private, _));
        if let Response::New(_, message) | Response::Update(message) = response {
            self.answers.lock().unwrap().push((token.id, message));
        }
        Ok(Some(Sent { message: next_id().into(), private }))
    }

    async fn original(&self, _: &InteractionToken) -> Result<Option<Sent>, ChatError> {
        Ok(None)
    }

    async fn follow_up(&self, _: &InteractionToken, audience: Audience, message: Outgoing) -> Result<Sent, ChatError> {
        self.say(message);
        Ok(Sent { message: next_id().into(), private: audience == Audience::Private })
    }

    fn note_access(&self, _: &Request) {}

    fn note_event(&self, _: &Event) {}

    async fn ping(&self) -> Result<(), ChatError> {
        self.last_failure().map_or(Ok(()), |_| Err(ChatError::Unreachable("down".into())))
    }

    fn last_failure(&self) -> Option<Instant> {
        *self.down_since.lock().unwrap()
    }

    /// So that every board is an answer.
    fn has_room(&self, _: ChannelId) -> bool {
        false
    }

    async fn thread(&self, _: ChannelId) -> Result<Option<Thread>, ChatError> {
        Ok(None)
    }

    async fn access(&self, _: Place, _: UserId) -> Result<ChannelAccess, ChatError> {
        Ok(self.access.lock().unwrap().unwrap_or(ChannelAccess::Open))
    }

    async fn may_post(&self, _: GuildId, _: ChannelId) -> Option<bool> {
        None
    }

    async fn visible_to(&self, _: &Request, channels: BTreeSet<ChannelId>) -> Sight {
        Sight { channels, is_only_here: false }
    }

    async fn post_once(&self, _: ChannelId, _: u64, message: Outgoing) -> Result<MessageId, ChatError> {
        self.refusal.lock().unwrap().clone().map_or(Ok(()), Err)?;
        self.say(message);
        Ok(next_id().into())
    }

    async fn edit(&self, address: &Address, message: Outgoing) -> Result<(), ChatError> {
        let mut answers = self.answers.lock().unwrap();
        match address {
            // It fills in a deferred answer.
            Address::Answer(token) if answers.iter().all(|(id, _)| *id != token.id) => {
                answers.push((token.id, message));
            }
            _ => self.say(message),
        }
        Ok(())
    }

    async fn delete(&self, _: &Address) -> Result<(), ChatError> {
        Ok(())
    }

    async fn download(&self, _: &Attachment, _: usize) -> Result<Bytes, DownloadError> {
        Err(DownloadError::Elsewhere)
    }

    async fn open_thread(&self, _: ChannelId, _: &str) -> Result<ChannelId, ChatError> {
        panic!("on purpose")
    }

    async fn open_thread_from(&self, _: ChannelId, message: MessageId, _: &str) -> Result<ChannelId, ChatError> {
        Ok(ChannelId(message.0))
    }
}
