//! What the bot does when servers and channels come and go.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use tokio::sync::mpsc;

use super::App;
use crate::{
    chat::Event,
    games::Ground,
    store::{Result, StoreError},
};

const RETRIES: ConstantBuilder = ConstantBuilder::new().with_delay(Duration::from_secs(5)).with_max_times(60);

impl App {
    /// Called in the order of events, so it must not wait.
    pub fn notice(&self, event: Event) {
        tracing::debug!(?event, "a place has changed");
        self.ground.chat.note_event(&event);
        self.membership.note(&event);
        self.events.send(event).ok();
    }
}

/// Stores events one after another, since a removal and a return must not change places.
pub(super) fn record(ground: Ground) -> mpsc::UnboundedSender<Event> {
    let (sender, mut events) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        while let Some(event) = events.recv().await {
            let warn =
                |error: &StoreError, _| tracing::warn!(%error, "a change to a server or channel is not noted yet");
            (|| store(&ground, &event)).retry(RETRIES).notify(warn).await.ok();
        }
    });
    sender
}

async fn store(Ground { store, clock, .. }: &Ground, event: &Event) -> Result<()> {
    match *event {
        Event::Servers(shard, ref servers) => store.note_servers(shard, servers, clock.now()).await,
        Event::Joined(server) => store.note_joined(server).await,
        Event::Removed(server) => store.note_removed(server, clock.now()).await,
        Event::ChannelClosed(channel) => store.strand_channel(channel).await,
        Event::Unavailable(_) | Event::ChannelOpened(_) => Ok(()),
    }
}
