//! The working set: the live games of recently used channels.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::App;
use crate::{
    model::{ChannelId, GameId, Table, Time, UserId},
    store::StoreError,
};

const IDLE: Duration = Duration::from_mins(10);

#[derive(Default)]
pub struct Tables(DashMap<ChannelId, Arc<Mutex<Channel>>>);

#[derive(Default)]
struct Channel {
    /// Each with when it was last used.
    tables: Vec<(Table, Time)>,
}

impl Tables {
    pub async fn enter<'a>(&self, app: &'a App, id: ChannelId) -> Room<'a> {
        let channel = Arc::clone(&self.0.entry(id).or_default());
        Room { app, id, channel: channel.lock_owned().await }
    }

    pub fn evict_idle(&self, now: Time) {
        self.0.retain(|_, channel| {
            // A channel that anyone holds or awaits is shared, and stays.
            Arc::get_mut(channel).is_none_or(|channel| {
                let tables = &mut channel.get_mut().tables;
                tables.retain(|(_, used)| now.since(*used) < IDLE);
                !tables.is_empty()
            })
        });
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

/// Sole use, within this process, of one channel's games.
///
/// It hands out copies, so a failed write leaves memory as it was, and checks each against the
/// stored revision, so another process's writes are never missed.
pub struct Room<'a> {
    app: &'a App,
    id: ChannelId,
    channel: OwnedMutexGuard<Channel>,
}

impl Room<'_> {
    /// The game that someone is playing here.
    pub async fn table_of(&mut self, user: UserId) -> Result<Option<Table>, StoreError> {
        match self.app.store.live_game(user, self.id).await? {
            Some((id, revision)) => self.load(id, revision).await,
            None => Ok(None),
        }
    }

    /// A game of this channel, live or finished.
    pub async fn table(&mut self, id: GameId) -> Result<Option<Table>, StoreError> {
        match self.app.store.revision(id).await? {
            Some(revision) => self.load(id, revision).await,
            None => Ok(None),
        }
    }

    pub async fn save(&mut self, table: &mut Table) -> Result<(), StoreError> {
        self.app.store.save(table, self.app.now()).await?;
        self.keep(table);
        self.app.metrics.saved(table);
        Ok(())
    }

    async fn load(&mut self, id: GameId, revision: i64) -> Result<Option<Table>, StoreError> {
        let current = self.channel.tables.iter().find(|(table, _)| (table.id, table.revision) == (id, revision));
        if let Some((table, _)) = current {
            return Ok(Some(table.clone()));
        }
        let table = self.app.store.table(id).await?.filter(|table| table.place.channel == self.id);
        Ok(table.inspect(|table| self.keep(table)))
    }

    fn keep(&mut self, table: &Table) {
        let tables = &mut self.channel.tables;
        tables.retain(|(other, _)| other.id != table.id);
        if !table.is_finished() {
            // Most channels have one game, and a table is large.
            tables.reserve_exact(1);
            tables.push((table.clone(), self.app.now()));
        }
    }
}
