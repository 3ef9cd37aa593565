//! Storing what came of a try.

use std::{sync::Arc, time::Duration};

use backon::{ConstantBuilder, Retryable};

use super::{Cause, Delivery, Notice, PendingNotice, Removal, SendStatus, sending::SendError};
use crate::{
    chat::ChatErrorKind,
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
    status: Option<SendStatus>,
    /// Without another try, the notice leaves the outbox.
    retry_in: Option<Duration>,
}

impl Delivery {
    pub(super) async fn conclude(self: &Arc<Self>, pending: &PendingNotice, tried: Result<SendStatus, SendError>) {
        if tried.is_ok() && pending.row.kind == Removal::kind() {
            self.removed.insert(pending.row.id);
            return;
        }
        let outcome = match tried {
            Ok(status) => Outcome { status: Some(status), retry_in: None },
            // What it tells of holds a value that this version does not know. The lease is given back.
            Err(SendError::Store(StoreError::Unreadable(_) | StoreError::SetAside(_))) => {
                self.leave_alone(&pending.row);
                Outcome { status: None, retry_in: Some(Duration::ZERO) }
            }
            Err(error) => {
                tracing::info!(%error, kind = pending.row.kind, "a channel could not be told");
                after_failure(&error, self.clock.now().since(pending.row.since), pending.notice.is_optional())
            }
        };
        let mut is_logged = false;
        let stored = (|| self.store_outcome(pending, outcome)).retry(UNTIL_STORED).notify(|error, _| {
            if !std::mem::replace(&mut is_logged, true) {
                tracing::warn!(%error, "a delivery is not noted yet");
            }
        });
        if let Ok(Some(removal)) = stored.await {
            self.send_in_background(removal);
        }
    }

    /// Returns the removal of a message that this one has made needless.
    async fn store_outcome(
        &self,
        pending: &PendingNotice,
        Outcome { status, retry_in }: Outcome,
    ) -> Result<Option<PendingNotice>> {
        // If this is lost with the machine, the next try finds the message again.
        let mut write = self.enter(self.store.jot().await?, Cause::Unasked).await?;
        match retry_in {
            Some(backoff) => write.tx.postpone(&pending.row, write.now + backoff).await?,
            None => write.tx.dequeue(pending.row.id).await?,
        }
        let mut removal = None;
        if let Some(status) = status
            && let Some(needless) = pending.notice.settle(&mut write.tx, status, self.attempt(pending)).await?
        {
            removal = Some(write.enqueue(pending.row.place, Removal(needless)).await?);
        }
        write.commit().await?;
        Ok(removal)
    }

    pub async fn dequeue_removals(&self) -> Result<(), StoreError> {
        let removed: Vec<_> = self.removed.iter().map(|id| *id).collect();
        if removed.is_empty() {
            return Ok(());
        }
        let mut tx = self.store.jot().await?;
        tx.dequeue_all(&removed).await?;
        tx.commit().await?;
        for id in &removed {
            self.removed.remove(id);
        }
        Ok(())
    }
}

/// The backoff grows with the notice's `age`, so no count of tries has to be stored.
fn after_failure(error: &SendError, age: Duration, is_optional: bool) -> Outcome {
    let error_kind = match error {
        SendError::Chat(error) => error.kind(),
        SendError::Store(_) => ChatErrorKind::Passing,
    };
    let (status, retry_in) = match error_kind {
        ChatErrorKind::Passing => (None, Some((age / 8).clamp(SHORTEST_BACKOFF, LONGEST_BACKOFF))),
        ChatErrorKind::Closed if age < RETRY_REFUSED_FOR && !is_optional => {
            (Some(SendStatus::Refused), Some((age / 4).clamp(SHORTEST_BACKOFF, LONGEST_BACKOFF)))
        }
        ChatErrorKind::Closed | ChatErrorKind::Invalid => (Some(SendStatus::Refused), None),
        ChatErrorKind::Gone => (Some(SendStatus::Gone), None),
        // The nonce led to a message that somebody has deleted since.
        ChatErrorKind::NoSuchMessage => (Some(SendStatus::Overtaken), None),
    };
    Outcome { status, retry_in }
}
