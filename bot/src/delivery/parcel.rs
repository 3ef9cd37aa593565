//! Putting a notice in the outbox, in the transaction that causes it.

use std::sync::Arc;

use dashmap::DashSet;
use serde::Serialize;
use tokio::sync::OwnedSemaphorePermit;

use super::{Delivery, Fate, Notice};
use crate::{
    chat::Ticket,
    model::{Place, Time},
    store::{Debt, DebtId, LEASE, Result, Tx},
};

/// Why something is written.
#[derive(Clone, Copy)]
pub enum Cause<'a> {
    /// Time, the computer or a tournament.
    Unasked,
    /// An interaction, which only one process may act on.
    Asked(&'a Ticket),
    /// An interaction that this process has [claimed](Delivery::claim).
    Claimed(&'a Ticket),
}

/// A transaction that can also owe notices. Dropping it takes everything back.
pub struct Entry {
    pub tx: Tx,
    pub now: Time,
    pub(super) ticket: Option<Ticket>,
    pub(super) in_flight: Arc<DashSet<DebtId>>,
}

/// A stored notice that this process is about to send. If it is dropped, the sweeper sends it.
#[must_use = "a parcel that is not sent arrives only when its lease has run out"]
pub struct Parcel {
    pub(super) debt: Debt,
    pub(super) notice: Box<dyn Notice>,
    pub(super) state: SendState,
    /// A way to post where the channel takes nothing from the bot.
    pub(super) follow_up: Option<Ticket>,
    pub(super) access: BotAccess,
    /// Held from acknowledging a tap until its notice has been posted.
    pub(super) posting_apart: Option<OwnedSemaphorePermit>,
    in_flight: Arc<DashSet<DebtId>>,
}

pub(super) enum SendState {
    Unsent,
    /// It may or may not have answered this interaction.
    MaybeAnswered(Ticket),
    /// It was tried before, by this process or another.
    Tried,
    Done(Fate),
}

/// What the bot may do in the channel, as far as is known.
#[derive(Clone, Copy)]
pub(super) struct BotAccess {
    pub posts: bool,
    pub attaches: bool,
}

impl Delivery {
    /// Conflicts if another process has acted on the cause.
    pub async fn begin(&self, cause: Cause<'_>) -> Result<Entry> {
        self.enter(self.store.write().await?, cause).await
    }

    pub(super) async fn enter(&self, mut tx: Tx, cause: Cause<'_>) -> Result<Entry> {
        let now = self.clock.now();
        if let Cause::Asked(ticket) = cause {
            tx.handle(ticket.id, now).await?;
        }
        let ticket = match cause {
            Cause::Asked(ticket) | Cause::Claimed(ticket) => Some(ticket.clone()),
            Cause::Unasked => None,
        };
        Ok(Entry { tx, now, ticket, in_flight: Arc::clone(&self.in_flight) })
    }

    /// Takes an interaction before doing something at Discord that a second process must not repeat.
    pub async fn claim(&self, ticket: &Ticket) -> Result<()> {
        self.begin(Cause::Asked(ticket)).await?.commit().await
    }
}

impl Entry {
    /// Owes the notice that is to answer the interaction, if one in that place is the cause.
    pub async fn answer(&mut self, place: Place, notice: impl Notice + Serialize) -> Result<Parcel> {
        let answering = self
            .ticket
            .as_ref()
            .filter(|ticket| ticket.channel == place.channel)
            .map(|ticket| (ticket.id, ticket.token.to_string()));
        self.wrap(Debt { answering, ..debt(place, &notice, self.now) }, notice).await
    }

    /// Owes a notice that the caller sends after the commit.
    pub async fn owe(&mut self, place: Place, notice: impl Notice + Serialize) -> Result<Parcel> {
        self.wrap(debt(place, &notice, self.now), notice).await
    }

    async fn wrap(&mut self, debt: Debt, notice: impl Notice) -> Result<Parcel> {
        self.tx.owe(&debt, notice.board_of(), self.now + LEASE).await?;
        Ok(Parcel::new(debt, Box::new(notice), SendState::Unsent, &self.in_flight))
    }

    pub async fn commit(self) -> Result<()> {
        self.tx.commit().await
    }
}

/// Owes a notice that the sweeper sends, within a second of the commit.
pub async fn queue(tx: &mut Tx, place: Place, notice: impl Notice + Serialize, now: Time) -> Result<()> {
    tx.owe(&debt(place, &notice, now), notice.board_of(), now).await
}

fn debt<N: Notice + Serialize>(place: Place, notice: &N, since: Time) -> Debt {
    let (kind, notice) = (N::kind().to_owned(), serde_json::json!(notice).to_string());
    Debt { id: DebtId(fastrand::i64(1..)), place, kind, notice, answering: None, since }
}

impl Parcel {
    pub(super) fn new(debt: Debt, notice: Box<dyn Notice>, state: SendState, in_flight: &Arc<DashSet<DebtId>>) -> Self {
        in_flight.insert(debt.id);
        let access = BotAccess { posts: true, attaches: true };
        Self { debt, notice, state, follow_up: None, access, posting_apart: None, in_flight: Arc::clone(in_flight) }
    }
}

impl Drop for Parcel {
    fn drop(&mut self) {
        self.in_flight.remove(&self.debt.id);
    }
}
