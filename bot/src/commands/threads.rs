//! Which channel a thread belongs to. A game stores only its own channel, so Discord is asked.

use std::time::Duration;

use dashmap::DashMap;
use tokio::time::timeout;

use super::{Context, Result, refuse};
use crate::{
    chat::{ChatErrorKind, Thread, deadline},
    model::{ChannelId, Time},
};

const KEPT: Duration = Duration::from_mins(10);

/// Discord's recent answers. A thread never changes its parent, or between public and private.
#[derive(Default)]
pub(super) struct Threads(DashMap<ChannelId, (Time, Option<Thread>)>);

impl Context {
    /// Nothing if the channel is not a thread, is deleted, or is hidden from the bot.
    pub(super) async fn thread(&self, channel: ChannelId) -> Result<Option<Thread>> {
        let (known, now) = (&self.services.threads.0, self.now());
        let is_fresh = |asked: Time| now.since(asked) < KEPT;
        if let Some((_, thread)) = known.get(&channel).map(|entry| *entry).filter(|&(asked, _)| is_fresh(asked)) {
            return Ok(thread);
        }
        self.spend()?;
        let thread = match timeout(deadline::LOOKUP, self.resources().chat.thread(channel)).await {
            Ok(Ok(thread)) => thread,
            Ok(Err(error)) if error.kind() != ChatErrorKind::Passing => None,
            _ => refuse!(game_place_unknown),
        };
        known.retain(|_, (asked, _)| is_fresh(*asked));
        known.insert(channel, (now, thread));
        Ok(thread)
    }
}
