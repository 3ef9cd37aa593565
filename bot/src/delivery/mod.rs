//! The outbox: gets each board and notice to its channel once, unless a process dies just after posting and is away
//! for longer than Discord keeps the nonce.
//!
//! A [`Notice`] is stored with the change that causes it. Its sender holds a lease, and the row goes
//! only when the message is known to exist or can never be sent. Where the outcome of a try is
//! unknown, Discord is asked before anything is sent again: for the interaction's answer, or by a nonce.
//!
//! | What came of a try | What follows |
//! |---|---|
//! | The message exists | The row goes. If the database is away, the sender holds the id and tries for 15 minutes |
//! | An answer's outcome is unknown | Unless `@original` is a new public message, the notice is posted in the channel |
//! | A post's outcome is unknown | It is posted again under the same nonce, which returns the first message |
//! | Discord made the answer private | It is posted in the channel too, where the bot can post |
//! | 5xx, 429 or no connection | Tried again without end, at most a minute apart |
//! | 403 | Tried again for ten minutes. The game's clock stands until a board is shown |
//! | The channel is deleted or locked | The row goes, and the clock stands likewise |

mod answering;
mod drawing;
mod notice;
mod pending;
mod sending;
mod settling;
mod tokens;

use std::{collections::HashMap, sync::Arc};

use dashmap::DashSet;
use tokio::{sync::Semaphore, time::Instant};
use tokio_util::task::TaskTracker;

pub use self::{
    answering::ResponseStyle,
    drawing::with_fallback,
    notice::{Attempt, Notice, NoticeKind, Operation, Removal, SendStatus},
    pending::{Cause, OutboxTx, PendingNotice, queue},
};
use self::{pending::SendState, tokens::InteractionTokens};
use crate::{
    chat::{Address, Chat, InteractionToken},
    model::{Clock, MessageId, Shard},
    store::{NoticeId, OutboxRow, Result, Store},
};

/// How many notices one sweep takes on.
const BATCH: usize = 100;
/// How many tapped boards may be on their way as posts. Any more are answers, which no rate limit holds up.
const POSTING_APART: usize = 16;

pub struct Delivery {
    store: Store,
    chat: Arc<dyn Chat>,
    clock: Arc<dyn Clock>,
    tasks: TaskTracker,
    kinds: HashMap<&'static str, NoticeKind>,
    tokens: InteractionTokens,
    /// Notices that this process is sending.
    in_flight: Arc<DashSet<NoticeId>>,
    posting_apart: Arc<Semaphore>,
    has_site: bool,
    /// Notices that a later version wrote. They stay due, for a process that can read them.
    unreadable: DashSet<NoticeId>,
    /// Removals that are done. Repeating one does no harm, so their rows go together, at the next sweep.
    removed: DashSet<NoticeId>,
}

impl Delivery {
    pub fn new(
        store: Store,
        chat: Arc<dyn Chat>,
        clock: Arc<dyn Clock>,
        tasks: TaskTracker,
        kinds: impl IntoIterator<Item = NoticeKind>,
        has_site: bool,
    ) -> Self {
        let kinds = kinds.into_iter().chain([NoticeKind::of::<Removal>()]).map(|kind| (kind.name, kind)).collect();
        let (tokens, in_flight, unreadable, removed) = <_>::default();
        let posting_apart = Arc::new(Semaphore::new(POSTING_APART));
        Self { store, chat, clock, tasks, kinds, tokens, in_flight, posting_apart, has_site, unreadable, removed }
    }

    /// Sends what is due and not being sent already.
    pub async fn sweep(self: &Arc<Self>, shard: Shard) -> Result<()> {
        self.dequeue_removals().await?;
        let due = self.readable_due(shard).await?;
        for row in self.store.lease_notices(&due, self.clock.now()).await? {
            if self.in_flight.contains(&row.id) || self.removed.contains(&row.id) {
                continue;
            }
            let Some(notice) = self.read(&row) else { continue };
            let state = row.answering.as_ref().map_or(SendState::Tried, |(id, token)| {
                let received = Instant::now().checked_sub(self.clock.now().since(row.since));
                received.map_or(SendState::Tried, |received| {
                    SendState::MaybeAnswered(InteractionToken {
                        id: *id,
                        secret: token.as_str().into(),
                        channel: row.place.channel,
                        received,
                    })
                })
            });
            self.send_in_background(PendingNotice::new(row, notice, state, &self.in_flight));
        }
        Ok(())
    }

    /// Looks past any number of notices that this version cannot read, and takes no lease on them.
    async fn readable_due(&self, shard: Shard) -> Result<Vec<NoticeId>> {
        loop {
            let limit = BATCH + 2 * self.unreadable.len();
            let mut due = self.store.due_notices(shard, self.clock.now(), limit).await?;
            let is_all = due.len() < limit;
            due.retain(|row| !self.unreadable.contains(&row.id));
            let (readable, unreadable): (Vec<_>, Vec<_>) = due.iter().partition(|row| self.read(row).is_some());
            for row in unreadable {
                self.leave_alone(row);
            }
            if is_all || readable.len() >= BATCH {
                return Ok(readable.iter().take(BATCH).map(|row| row.id).collect());
            }
        }
    }

    fn leave_alone(&self, row: &OutboxRow) {
        tracing::warn!(kind = row.kind, "a notice cannot be read, and is left for a later version");
        self.unreadable.insert(row.id);
    }

    /// A slow or closed channel then delays nothing else.
    pub fn send_in_background(self: &Arc<Self>, pending: PendingNotice) {
        self.tasks.spawn(Box::pin(Arc::clone(self).send(pending)));
    }

    /// Remembers how to reach a message that has controls.
    pub fn keep_token(&self, message: MessageId, token: &InteractionToken) {
        self.tokens.insert(message, token);
    }

    /// Removes a private message that has served its purpose, if it can still be reached.
    pub async fn dismiss(&self, message: MessageId) {
        let Some(token) = self.tokens.remove(message) else { return };
        if let Err(error) = self.chat.delete(&Address::Answer(token)).await {
            tracing::debug!(%error, "a private message stays");
        }
    }

    pub fn evict_stale(&self) {
        self.tokens.evict_stale();
    }

    fn read(&self, row: &OutboxRow) -> Option<Box<dyn Notice>> {
        (self.kinds.get(row.kind.as_str())?.read)(&row.notice)
    }
}
