//! The working set: recently used live games, each behind its own lock, and the channels that they are in.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::Games;
use crate::{
    model::{ChannelId, GameId, GameState, Time, UserId},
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
    state: GameState,
    stored_at: Time,
}

/// Sole use of one game within this process. Nothing slow may be done meanwhile.
pub(super) struct Slot(OwnedMutexGuard<Option<Cached>>);

impl Slot {
    pub fn state(&self) -> Option<&GameState> {
        self.0.as_ref().map(|cached| &cached.state)
    }
}

impl Cache {
    pub async fn lock(&self, game: GameId) -> Slot {
        let lock = Arc::clone(&self.games.entry(game).or_default());
        Slot(lock.lock_owned().await)
    }

    /// Replaces the cached copy of a game. A finished one is not kept.
    pub fn keep(&self, slot: &mut Slot, state: &GameState, now: Time) {
        self.forget(&mut slot.0);
        if state.is_finished() {
            return;
        }
        if let Some(place) = state.place {
            self.channels.entry(place.channel).or_default().extend(state.people().map(|user| (user, state.id)));
        }
        *slot.0 = Some(Cached { state: state.clone(), stored_at: now });
    }

    /// Drops a copy that is older than this revision.
    pub async fn forget_before(&self, game: GameId, revision: i64) {
        if self.games.contains_key(&game) {
            let mut slot = self.lock(game).await;
            if slot.state().is_some_and(|state| state.revision < revision) {
                self.forget(&mut slot.0);
            }
        }
    }

    fn forget(&self, cached: &mut Option<Cached>) {
        if let Some(Cached { state: GameState { id, place: Some(place), .. }, .. }) = cached.take() {
            self.channels.remove_if_mut(&place.channel, |_, seats| {
                seats.retain(|&(_, game)| game != id);
                seats.is_empty()
            });
        }
    }
}

impl Games {
    /// A game, live or finished, as it is stored now.
    pub async fn get(&self, game: GameId) -> Result<Option<GameState>> {
        self.load(&mut self.cache.lock(game).await, game).await
    }

    /// The game that someone is playing in a channel.
    pub async fn playing_in(&self, channel: ChannelId, user: UserId) -> Result<Option<GameState>> {
        let is_it =
            |state: &GameState| !state.is_finished() && state.place.is_some_and(|place| place.channel == channel);
        let seat = |seats: &[(UserId, GameId)]| seats.iter().find(|seat| seat.0 == user).map(|seat| seat.1);
        let hint = self.cache.channels.get(&channel).and_then(|seats| seat(&seats));
        if let Some(game) = hint
            && let Some(state) = self.get(game).await?.filter(is_it)
        {
            return Ok(Some(state));
        }
        match self.resources.store.live_game(user, channel).await? {
            Some(game) => Ok(self.get(game).await?.filter(is_it)),
            None => Ok(None),
        }
    }

    /// Gives a copy, so that a failed write leaves memory as it was. The cached game is checked against the
    /// stored revision, so that another process's writes are never missed.
    pub(super) async fn load(&self, slot: &mut Slot, game: GameId) -> Result<Option<GameState>> {
        if let Some(Cached { state, .. }) = &mut *slot.0
            && let Some(timing) = self.resources.store.timing(game).await?.filter(|it| it.revision == state.revision)
        {
            state.clock.pauses = timing.pauses;
            return Ok(Some(state.clone()));
        }
        self.cache.forget(&mut slot.0);
        Ok(self.resources.store.state(game).await?.inspect(|state| self.cache.keep(slot, state, self.now())))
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
