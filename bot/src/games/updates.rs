//! Tells subscribers of each committed change, whichever process made it.

use std::sync::Arc;

use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::sync::broadcast::{self, error::RecvError};

use super::Games;
use crate::{
    delivery::OutboxTx,
    model::{GameId, GameState, HostId},
    store::{Notification, Result},
};

/// How far a subscriber may fall behind.
const BACKLOG: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update {
    /// This game has started or changed, and is stored at this revision or a later one.
    Stored { game: GameId, revision: i64 },
    /// Some updates were lost, so the subscriber must read its games again.
    Missed,
}

pub struct Subscription(broadcast::Receiver<Update>);

impl Subscription {
    /// None once the bot has stopped.
    pub async fn next(&mut self) -> Option<Update> {
        match self.0.recv().await {
            Ok(update) => Some(update),
            Err(RecvError::Lagged(_)) => Some(Update::Missed),
            Err(RecvError::Closed) => None,
        }
    }
}

pub(super) struct Updates {
    sender: broadcast::Sender<Update>,
    /// PostgreSQL sends a process its own notifications too, and this tells them apart.
    process: HostId,
}

impl Default for Updates {
    fn default() -> Self {
        Self { sender: broadcast::Sender::new(BACKLOG), process: HostId(fastrand::i64(1..)) }
    }
}

/// An update on its way between processes.
#[derive(Serialize, Deserialize)]
struct Payload {
    process: HostId,
    game: GameId,
    revision: i64,
}

impl Games {
    pub const fn host(&self) -> HostId {
        self.updates.process
    }

    pub fn subscribe(&self) -> Subscription {
        Subscription(self.updates.sender.subscribe())
    }

    /// Commits a transaction that has written this game, and publishes that.
    pub async fn commit(&self, write: OutboxTx, state: &GameState) -> Result<()> {
        self.publish(write, state.id, state.revision).await
    }

    pub(super) async fn publish(&self, mut write: OutboxTx, game: GameId, revision: i64) -> Result<()> {
        write
            .tx
            .notify(&serde_json::json!(Payload { process: self.updates.process, game, revision }).to_string())
            .await?;
        write.commit().await?;
        self.updates.sender.send(Update::Stored { game, revision }).ok();
        Ok(())
    }

    /// Passes on the changes that other processes commit, and frees the cached games that those outdate.
    pub async fn follow_updates(self: Arc<Self>) {
        let mut notifications = self.resources.store.notifications();
        let relaying = async {
            while let Some(notification) = notifications.next().await {
                let update = match notification {
                    Notification::Payload(json) => match serde_json::from_str(&json) {
                        Ok(Payload { process, .. }) if process == self.updates.process => continue,
                        Ok(Payload { game, revision, .. }) => Update::Stored { game, revision },
                        Err(_) => Update::Missed,
                    },
                    Notification::Missed => Update::Missed,
                };
                self.updates.sender.send(update).ok();
            }
        };
        let mut updates = self.subscribe();
        let freeing = async {
            while let Some(update) = updates.next().await {
                if let Update::Stored { game, revision } = update {
                    self.cache.forget_before(game, revision).await;
                }
            }
        };
        tokio::join!(relaying, freeing);
    }
}
