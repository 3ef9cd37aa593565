//! Storing what came of a try.

use std::{sync::Arc, time::Duration};

use backon::{ConstantBuilder, Retryable};

use super::{Cause, Delivery, Fate, Notice, Parcel, Removal, sending::SendError};
use crate::{
    chat::Setback,
    store::{Result, StoreError},
};

const SHORTEST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_mins(1);
/// How long a notice waits for a channel that refuses it. Few of its tries are really sent to Discord.
const RETRY_REFUSED_FOR: Duration = Duration::from_mins(10);
/// While the database is away, the outcome of a try is kept in memory for a quarter of an hour.
const UNTIL_STORED: ConstantBuilder = ConstantBuilder::new().with_delay(SHORTEST_BACKOFF).with_max_times(900);

#[derive(Clone, Copy)]
struct Outcome {
    /// What to tell the notice.
    fate: Option<Fate>,
    /// Without another try, the notice leaves the outbox.
    retry_in: Option<Duration>,
}

impl Delivery {
    pub(super) async fn conclude(self: &Arc<Self>, parcel: &Parcel, tried: Result<Fate, SendError>) {
        if tried.is_ok() && parcel.debt.kind == Removal::kind() {
            self.removed.insert(parcel.debt.id);
            return;
        }
        let outcome = match tried {
            Ok(fate) => Outcome { fate: Some(fate), retry_in: None },
            // What it tells of holds a value that this version does not know. The lease is given back.
            Err(SendError::Store(StoreError::Unreadable(_) | StoreError::SetAside(_))) => {
                self.leave_alone(&parcel.debt);
                Outcome { fate: None, retry_in: Some(Duration::ZERO) }
            }
            Err(error) => {
                tracing::info!(%error, kind = parcel.debt.kind, "a channel could not be told");
                after_failure(&error, self.clock.now().since(parcel.debt.since), parcel.notice.is_optional())
            }
        };
        let mut is_logged = false;
        let stored = (|| self.store_outcome(parcel, outcome)).retry(UNTIL_STORED).notify(|error, _| {
            if !std::mem::replace(&mut is_logged, true) {
                tracing::warn!(%error, "a delivery is not noted yet");
            }
        });
        if let Ok(Some(removal)) = stored.await {
            self.send_in_background(removal);
        }
    }

    /// Returns the removal of a message that this one has made needless.
    async fn store_outcome(&self, parcel: &Parcel, Outcome { fate, retry_in }: Outcome) -> Result<Option<Parcel>> {
        // If this is lost with the machine, the next try finds the message again.
        let mut entry = self.enter(self.store.jot().await?, Cause::Unasked).await?;
        match retry_in {
            Some(backoff) => entry.tx.postpone(&parcel.debt, entry.now + backoff).await?,
            None => entry.tx.discharge(parcel.debt.id).await?,
        }
        let mut removal = None;
        if let Some(fate) = fate
            && let Some(needless) = parcel.notice.settle(&mut entry.tx, fate, self.attempt(parcel)).await?
        {
            removal = Some(entry.owe(parcel.debt.place, Removal(needless)).await?);
        }
        entry.commit().await?;
        Ok(removal)
    }

    pub async fn discharge_removals(&self) -> Result<(), StoreError> {
        let removed: Vec<_> = self.removed.iter().map(|id| *id).collect();
        if removed.is_empty() {
            return Ok(());
        }
        let mut tx = self.store.jot().await?;
        for &id in &removed {
            tx.discharge(id).await?;
        }
        tx.commit().await?;
        for id in &removed {
            self.removed.remove(id);
        }
        Ok(())
    }
}

/// The backoff grows with the notice's `age`, so no count of tries has to be stored.
fn after_failure(error: &SendError, age: Duration, is_optional: bool) -> Outcome {
    let setback = match error {
        SendError::Chat(error) => error.kind(),
        SendError::Store(_) => Setback::Passing,
    };
    let (fate, retry_in) = match setback {
        Setback::Passing => (None, Some((age / 8).clamp(SHORTEST_BACKOFF, LONGEST_BACKOFF))),
        Setback::Closed if age < RETRY_REFUSED_FOR && !is_optional => {
            (Some(Fate::Refused), Some((age / 4).clamp(SHORTEST_BACKOFF, LONGEST_BACKOFF)))
        }
        Setback::Closed | Setback::Invalid => (Some(Fate::Refused), None),
        Setback::Gone => (Some(Fate::Gone), None),
        // The nonce led to a message that somebody has deleted since.
        Setback::NoSuchMessage => (Some(Fate::Overtaken), None),
    };
    Outcome { fate, retry_in }
}
