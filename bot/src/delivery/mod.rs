//! The outbox: gets each board and notice to its channel exactly once.
//!
//! A [`Notice`] is stored with the change that causes it. Its sender holds a lease, and the row goes
//! only when the message is known to exist or can never be sent. Where the outcome of a try is
//! unknown, Discord is asked before anything is sent again: for the interaction's answer, or by a nonce.

mod answering;
mod drawing;
mod notice;
mod parcel;
mod sending;
mod settling;
mod tokens;

use std::{collections::HashMap, sync::Arc};

use dashmap::DashSet;
use tokio::{sync::Semaphore, time::Instant};
use tokio_util::task::TaskTracker;

pub use self::{
    answering::Manner,
    drawing::with_fallback,
    notice::{Attempt, Fate, Letter, Notice, NoticeKind, Removal},
    parcel::{Cause, Entry, Parcel, queue},
};
use self::{parcel::SendState, tokens::InteractionTokens};
use crate::{
    chat::{Address, Chat, Ticket},
    model::{Clock, MessageId, Shard},
    store::{Debt, DebtId, Result, Store},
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
    in_flight: Arc<DashSet<DebtId>>,
    posting_apart: Arc<Semaphore>,
    /// Notices that a later version wrote. They stay due, for a process that can read them.
    unreadable: DashSet<DebtId>,
    /// Removals that are done. Repeating one does no harm, so their rows go together, at the next sweep.
    removed: DashSet<DebtId>,
}

impl Delivery {
    pub fn new(
        store: Store,
        chat: Arc<dyn Chat>,
        clock: Arc<dyn Clock>,
        tasks: TaskTracker,
        kinds: impl IntoIterator<Item = NoticeKind>,
    ) -> Self {
        let kinds = kinds.into_iter().chain([NoticeKind::of::<Removal>()]).map(|kind| (kind.name, kind)).collect();
        let (tokens, in_flight, unreadable, removed) = <_>::default();
        let posting_apart = Arc::new(Semaphore::new(POSTING_APART));
        Self { store, chat, clock, tasks, kinds, tokens, in_flight, posting_apart, unreadable, removed }
    }

    /// Sends what is due and not being sent already.
    pub async fn sweep(self: &Arc<Self>, shard: Shard) -> Result<()> {
        self.discharge_removals().await?;
        let due = self.readable_due(shard).await?;
        for debt in self.store.lease_debts(&due, self.clock.now()).await? {
            if self.in_flight.contains(&debt.id) || self.removed.contains(&debt.id) {
                continue;
            }
            let Some(notice) = self.read(&debt) else { continue };
            let state = debt.answering.as_ref().map_or(SendState::Tried, |(id, token)| {
                let received = Instant::now().checked_sub(self.clock.now().since(debt.since));
                received.map_or(SendState::Tried, |received| {
                    SendState::MaybeAnswered(Ticket {
                        id: *id,
                        token: token.as_str().into(),
                        channel: debt.place.channel,
                        received,
                    })
                })
            });
            self.send_in_background(Parcel::new(debt, notice, state, &self.in_flight));
        }
        Ok(())
    }

    /// Looks past any number of notices that this version cannot read, and takes no lease on them.
    async fn readable_due(&self, shard: Shard) -> Result<Vec<DebtId>> {
        loop {
            let limit = BATCH + 2 * self.unreadable.len();
            let mut due = self.store.due_debts(shard, self.clock.now(), limit).await?;
            let is_all = due.len() < limit;
            due.retain(|debt| !self.unreadable.contains(&debt.id));
            let (readable, unreadable): (Vec<_>, Vec<_>) = due.iter().partition(|debt| self.read(debt).is_some());
            for debt in unreadable {
                self.leave_alone(debt);
            }
            if is_all || readable.len() >= BATCH {
                return Ok(readable.iter().take(BATCH).map(|debt| debt.id).collect());
            }
        }
    }

    fn leave_alone(&self, debt: &Debt) {
        tracing::warn!(kind = debt.kind, "a notice cannot be read, and is left for a later version");
        self.unreadable.insert(debt.id);
    }

    /// A slow or closed channel then delays nothing else.
    pub fn send_in_background(self: &Arc<Self>, parcel: Parcel) {
        self.tasks.spawn(Box::pin(Arc::clone(self).send(parcel)));
    }

    /// Remembers how to reach a message that has controls.
    pub fn keep_token(&self, message: MessageId, ticket: &Ticket) {
        self.tokens.insert(message, ticket);
    }

    /// Removes a private message that has served its purpose, if it can still be reached.
    pub async fn dismiss(&self, message: MessageId) {
        let Some(ticket) = self.tokens.remove(message) else { return };
        if let Err(error) = self.chat.delete(&Address::Answer(ticket)).await {
            tracing::debug!(%error, "a private message stays");
        }
    }

    pub fn evict_stale(&self) {
        self.tokens.evict_stale();
    }

    fn read(&self, debt: &Debt) -> Option<Box<dyn Notice>> {
        (self.kinds.get(debt.kind.as_str())?.read)(&debt.notice)
    }
}
