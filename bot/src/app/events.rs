//! What the bot does when servers and channels come and go.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use tokio::sync::mpsc;

use super::App;
use crate::{
    chat::Event,
    model::{PauseCause, Time},
    store::{Among, Result, Store, StoreError},
};

const RETRIES: ConstantBuilder = ConstantBuilder::new().with_delay(Duration::from_secs(5)).with_max_times(60);

impl App {
    /// Called in the order of events, so it must not wait.
    pub fn notice(&self, event: Event) {
        tracing::debug!(?event, "a place has changed");
        self.resources.chat.note_event(&event);
        self.membership.note(&event);
        self.events.send((event, self.now())).ok();
    }
}

/// Stores events one after another, since a removal and a return must not change places.
pub(super) fn record(store: Store) -> mpsc::UnboundedSender<(Event, Time)> {
    let (sender, mut events) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        while let Some((event, at)) = events.recv().await {
            let warn =
                |error: &StoreError, _| tracing::warn!(%error, "a change to a server or channel is not noted yet");
            (|| note(&store, &event, at)).retry(RETRIES).notify(warn).await.ok();
        }
    });
    sender
}

pub(super) async fn note(store: &Store, event: &Event, at: Time) -> Result<()> {
    match *event {
        Event::Servers(shard, ref servers) => store.note_servers(shard, servers, at).await,
        Event::Joined(server) => {
            store.note_joined(server, at).await?;
            store.resume_games(Among::Server(server), PauseCause::ServerOutage, at).await
        }
        Event::Removed(server) => store.note_removed(server, at).await,
        Event::Unavailable(server) => store.pause_games(Among::Server(server), PauseCause::ServerOutage, at).await,
        Event::ChannelClosed(channel) => store.pause_games(Among::Channel(channel), PauseCause::Closed, at).await,
        Event::ChannelOpened(channel) => store.resume_games(Among::Channel(channel), PauseCause::Closed, at).await,
    }
}
