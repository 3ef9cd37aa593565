//! Putting a notice in the outbox, in the transaction that causes it.

use std::sync::Arc;

use dashmap::DashSet;
use serde::Serialize;
use tokio::sync::OwnedSemaphorePermit;

use super::{Delivery, Notice, SendStatus};
use crate::{
    chat::InteractionToken,
    model::{Place, Time},
    store::{LEASE, NoticeId, OutboxRow, Result, Tx},
};

/// Why something is written.
#[derive(Clone, Copy)]
pub enum Cause<'a> {
    /// No interaction of Discord's: the page, time, the computer or a tournament.
    Unasked,
    /// An interaction, which only one process may act on.
    Asked(&'a InteractionToken),
    /// An interaction that this process has [claimed](Delivery::claim).
    Claimed(&'a InteractionToken),
}

/// A transaction that can also put notices in the outbox. Dropping it takes everything back.
pub struct OutboxTx {
    pub tx: Tx,
    pub now: Time,
    pub(super) token: Option<InteractionToken>,
    pub(super) in_flight: Arc<DashSet<NoticeId>>,
}

/// A stored notice that this process is about to send. If it is dropped, the sweeper sends it.
#[must_use = "a notice that is not sent arrives only when its lease has run out"]
pub struct PendingNotice {
    pub(super) row: OutboxRow,
    pub(super) notice: Box<dyn Notice>,
    pub(super) state: SendState,
    /// A way to post where the channel takes nothing from the bot.
    pub(super) follow_up: Option<InteractionToken>,
    pub(super) access: BotAccess,
    /// Held from acknowledging a tap until its notice has been posted.
    pub(super) posting_apart: Option<OwnedSemaphorePermit>,
    in_flight: Arc<DashSet<NoticeId>>,
}

pub(super) enum SendState {
    Unsent,
    /// It may or may not have answered this interaction.
    MaybeAnswered(InteractionToken),
    /// It was tried before, by this process or another.
    Tried,
    Done(SendStatus),
}

/// What the bot may do in the channel, as far as is known.
#[derive(Clone, Copy)]
pub(super) struct BotAccess {
    pub posts: bool,
    pub attaches: bool,
}

impl Delivery {
    /// Conflicts if another process has acted on the cause.
    pub async fn begin(&self, cause: Cause<'_>) -> Result<OutboxTx> {
        self.enter(self.store.write().await?, cause).await
    }

    pub(super) async fn enter(&self, mut tx: Tx, cause: Cause<'_>) -> Result<OutboxTx> {
        let now = self.clock.now();
        if let Cause::Asked(token) = cause {
            tx.handle(token.id, now).await?;
        }
        let token = match cause {
            Cause::Asked(token) | Cause::Claimed(token) => Some(token.clone()),
            Cause::Unasked => None,
        };
        Ok(OutboxTx { tx, now, token, in_flight: Arc::clone(&self.in_flight) })
    }

    /// Takes an interaction before doing something at Discord that a second process must not repeat.
    pub async fn claim(&self, token: &InteractionToken) -> Result<()> {
        self.begin(Cause::Asked(token)).await?.commit().await
    }
}

impl OutboxTx {
    /// Queues the notice that is to answer the interaction, if one in that place is the cause.
    pub async fn answer(&mut self, place: Place, notice: impl Notice + Serialize) -> Result<PendingNotice> {
        let answering = self
            .token
            .as_ref()
            .filter(|token| token.channel == place.channel)
            .map(|token| (token.id, token.secret.to_string()));
        self.wrap(OutboxRow { answering, ..row(place, &notice, self.now) }, notice).await
    }

    /// Queues a notice that the caller sends after the commit.
    pub async fn enqueue(&mut self, place: Place, notice: impl Notice + Serialize) -> Result<PendingNotice> {
        self.wrap(row(place, &notice, self.now), notice).await
    }

    async fn wrap(&mut self, row: OutboxRow, notice: impl Notice) -> Result<PendingNotice> {
        self.tx.enqueue(&row, notice.board_of(), self.now + LEASE).await?;
        Ok(PendingNotice::new(row, Box::new(notice), SendState::Unsent, &self.in_flight))
    }

    pub async fn commit(self) -> Result<()> {
        self.tx.commit().await
    }
}

/// Queues a notice that the sweeper sends, within a second of its being `due`.
pub async fn queue(tx: &mut Tx, place: Place, notice: impl Notice + Serialize, due: Time) -> Result<()> {
    tx.enqueue(&row(place, &notice, due), notice.board_of(), due).await
}

fn row<N: Notice + Serialize>(place: Place, notice: &N, since: Time) -> OutboxRow {
    let (kind, notice) = (N::kind().to_owned(), serde_json::json!(notice).to_string());
    OutboxRow { id: NoticeId(fastrand::i64(1..)), place, kind, notice, answering: None, since }
}

impl PendingNotice {
    pub(super) fn new(
        row: OutboxRow,
        notice: Box<dyn Notice>,
        state: SendState,
        in_flight: &Arc<DashSet<NoticeId>>,
    ) -> Self {
        in_flight.insert(row.id);
        let access = BotAccess { posts: true, attaches: true };
        Self { row, notice, state, follow_up: None, access, posting_apart: None, in_flight: Arc::clone(in_flight) }
    }
}

impl Drop for PendingNotice {
    fn drop(&mut self) {
        self.in_flight.remove(&self.row.id);
    }
}
