//! The working set: recently used live games, each behind its own lock, and the channels that they are in.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::Games;
use crate::{
    model::{ChannelId, GameId, Table, Time, UserId},
    store::Result,
};

const IDLE: Duration = Duration::from_mins(10);

#[derive(Default)]
pub(super) struct Cache {
    games: DashMap<GameId, Arc<Mutex<Option<Cached>>>>,
    /// Who plays which cached game in each channel. Another process may have ended one, so it is only a hint.
    channels: DashMap<ChannelId, Vec<(UserId, GameId)>>,
}

struct Cached {
    table: Table,
    stored_at: Time,
}

/// Sole use of one game within this process. Nothing slow may be done meanwhile.
pub(super) struct Slot(OwnedMutexGuard<Option<Cached>>);

impl Slot {
    pub fn table(&self) -> Option<&Table> {
        self.0.as_ref().map(|cached| &cached.table)
    }
}

impl Cache {
    pub async fn lock(&self, game: GameId) -> Slot {
        let lock = Arc::clone(&self.games.entry(game).or_default());
        Slot(lock.lock_owned().await)
    }

    /// Replaces the cached copy of a game. A finished one is not kept.
    pub fn keep(&self, slot: &mut Slot, table: &Table, now: Time) {
        self.forget(&mut slot.0);
        if table.is_finished() {
            return;
        }
        if let Some(place) = table.place {
            self.channels.entry(place.channel).or_default().extend(table.people().map(|user| (user, table.id)));
        }
        *slot.0 = Some(Cached { table: table.clone(), stored_at: now });
    }

    /// Drops a copy that is older than this revision.
    pub async fn forget_before(&self, game: GameId, revision: i64) {
        if self.games.contains_key(&game) {
            let mut slot = self.lock(game).await;
            if slot.table().is_some_and(|table| table.revision < revision) {
                self.forget(&mut slot.0);
            }
        }
    }

    fn forget(&self, cached: &mut Option<Cached>) {
        if let Some(Cached { table: Table { id, place: Some(place), .. }, .. }) = cached.take() {
            self.channels.remove_if_mut(&place.channel, |_, seats| {
                seats.retain(|&(_, game)| game != id);
                seats.is_empty()
            });
        }
    }
}

impl Games {
    /// A game, live or finished, as it is stored now.
    pub async fn get(&self, game: GameId) -> Result<Option<Table>> {
        self.load(&mut self.cache.lock(game).await, game).await
    }

    /// The game that someone is playing in a channel.
    pub async fn playing_in(&self, channel: ChannelId, user: UserId) -> Result<Option<Table>> {
        let is_it = |table: &Table| !table.is_finished() && table.place.is_some_and(|place| place.channel == channel);
        let seat = |seats: &[(UserId, GameId)]| seats.iter().find(|seat| seat.0 == user).map(|seat| seat.1);
        let hint = self.cache.channels.get(&channel).and_then(|seats| seat(&seats));
        if let Some(game) = hint
            && let Some(table) = self.get(game).await?.filter(is_it)
        {
            return Ok(Some(table));
        }
        match self.ground.store.live_game(user, channel).await? {
            Some(game) => Ok(self.get(game).await?.filter(is_it)),
            None => Ok(None),
        }
    }

    /// Gives a copy, so that a failed write leaves memory as it was. The cached game is checked against the
    /// stored revision, so that another process's writes are never missed.
    pub(super) async fn load(&self, slot: &mut Slot, game: GameId) -> Result<Option<Table>> {
        if let Some(Cached { table, .. }) = &mut *slot.0
            && let Some(timing) = self.ground.store.timing(game).await?.filter(|it| it.revision == table.revision)
        {
            table.clock.pauses = timing.pauses;
            return Ok(Some(table.clone()));
        }
        self.cache.forget(&mut slot.0);
        Ok(self.ground.store.table(game).await?.inspect(|table| self.cache.keep(slot, table, self.now())))
    }

    pub fn evict_idle(&self) {
        let now = self.now();
        self.cache.games.retain(|_, lock| {
            // A game that anyone holds or awaits is shared, and stays.
            Arc::get_mut(lock).map(Mutex::get_mut).is_none_or(|cached| {
                if cached.as_ref().is_some_and(|cached| now.since(cached.stored_at) >= IDLE) {
                    self.cache.forget(cached);
                }
                cached.is_some()
            })
        });
    }

    pub fn channels_cached(&self) -> usize {
        self.cache.channels.len()
    }
}
