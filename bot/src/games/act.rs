//! The one entry through which every game changes.

use std::sync::Arc;

use super::{
    Games,
    change::{Change, Changed},
    decide::{Effect, decide, is_seen_on_page},
    guard,
    refresh::Refresh,
};
use crate::{
    delivery::{self, Cause},
    model::{Act, GameId, GameState, Pause, PauseCause, PlayerAct, Refusal, Target, Time, Trail},
    store::StoreError,
};

/// Only another process, or a pause that has just been recorded, can get in first.
const TRIES_ON_CONFLICT: u32 = 4;

#[derive(Debug, thiserror::Error)]
pub enum ActError {
    #[error("there is no game {0}")]
    NoSuchGame(GameId),
    /// Nothing was changed. The game is given as it stands, so that a door can explain.
    #[error("refused: {0}")]
    Refused(Refusal, Box<GameState>),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Search(#[from] anyhow::Error),
}

impl Games {
    /// Decides an act, stores its result with the messages that tell of it, and tells subscribers.
    pub async fn act(
        self: &Arc<Self>,
        target: impl Into<Target>,
        act: Act,
        cause: Cause<'_>,
    ) -> Result<Changed, ActError> {
        Ok(self.prepare(target, act, cause).await?.commit().await?)
    }

    /// The first half of [`act`](Self::act), for a caller with something of its own to store in the same
    /// transaction. The game stays locked until the change is committed or dropped.
    pub async fn prepare(
        self: &Arc<Self>,
        target: impl Into<Target>,
        act: Act,
        cause: Cause<'_>,
    ) -> Result<Change, ActError> {
        let target = Box::pin(self.ask_computer(target.into(), &act)).await?;
        let mut slot = self.cache.lock(target.game).await;
        // The write checks the revision, so an act that succeeds on the cached game needs no read first.
        let mut unchecked = slot.state().filter(|state| needs_no_pauses(state, &act, self.now())).cloned();
        for _ in 0..TRIES_ON_CONFLICT {
            let is_fresh = unchecked.is_none();
            let before = match unchecked.take() {
                Some(cached) => cached,
                None => self.load(&mut slot, target.game).await?.ok_or(ActError::NoSuchGame(target.game))?,
            };
            let (mut state, now) = (before.clone(), self.now());
            self.allow_for_unrecorded_outage(&mut state, &act, now).await?;
            let decided = match decide(&mut state, &act, now) {
                Err(refusal @ (Refusal::NotAPlayer | Refusal::GameOver)) => Err(refusal),
                _ if target.version.is_some_and(|version| version != before.version) => Err(Refusal::Outdated),
                Ok(effect) => self.check_no_advice(&state, &act).await?.map(|()| effect),
                Err(refusal) => Err(refusal),
            };
            let mut effect = match decided {
                Ok(effect) => effect,
                Err(refusal) if is_fresh => return Err(ActError::Refused(refusal, Box::new(before))),
                Err(_) => continue,
            };
            // An interaction is answered with its board or card, whoever is on the page.
            let mut refresh = None;
            if matches!(cause, Cause::Unasked) && is_seen_on_page(&state, effect) {
                if state.place.is_some() && matches!(effect, Effect::Board(_)) {
                    refresh = self.refreshes.book(&mut state.pages, now);
                }
                effect = Effect::Nothing;
            }
            // A conflict here is another process that took the same interaction, so this one is to stay silent.
            let mut write = self.resources.delivery.begin(cause).await?;
            write.now = now;
            match write.tx.save_game(&before, &mut state, now).await {
                Err(StoreError::Conflict) => continue,
                saved => saved?,
            }
            if let Some((due, place)) = refresh.zip(state.place) {
                delivery::queue(&mut write.tx, place, Refresh::new(state.id, place.channel, due), due).await?;
            }
            return Ok(Change::new(Arc::clone(self), slot, write, state, effect).await?);
        }
        Err(StoreError::Conflict.into())
    }

    /// A move can arrive just after an outage, before the sweeper has recorded it.
    async fn allow_for_unrecorded_outage(&self, state: &mut GameState, act: &Act, now: Time) -> Result<(), StoreError> {
        let matters = state.clock.turn.is_some() && !needs_no_pauses(state, act, now);
        if matters && !matches!(act, Act::Sweeper(_)) {
            let since = self.unrecorded_outage(state, now).await?;
            state.clock.pauses.extend(since.map(|since| Pause::new(PauseCause::Downtime, since, Some(now))));
        }
        Ok(())
    }

    /// A game for a page to show. Its clock stands through an outage that is not recorded yet, as it would for a move.
    /// With a `revision` that has just been published, the cached game is used if it is that new.
    pub async fn get_for_page(&self, game: GameId, revision: Option<i64>) -> Result<Option<GameState>, StoreError> {
        let mut slot = self.cache.lock(game).await;
        let mut state = match slot.state().filter(|state| revision.is_some_and(|revision| state.revision >= revision)) {
            Some(cached) => Some(cached.clone()),
            None => self.load(&mut slot, game).await?,
        };
        drop(slot);
        if let Some(state) = state.as_mut().filter(|state| state.clock.turn.is_some())
            && state.clock.time_control.is_live()
        {
            let since = self.unrecorded_outage(state, self.now()).await?;
            state.clock.pauses.extend(since.map(|since| Pause::new(PauseCause::Downtime, since, None)));
        }
        Ok(state)
    }

    /// A move against the computer is refused if the reply would help in a game against a person.
    async fn check_no_advice(&self, after: &GameState, act: &Act) -> Result<Result<(), Refusal>, StoreError> {
        match act {
            &Act::Player(user, PlayerAct::Play(_) | PlayerAct::Type(_))
                if after.has_computer() && !after.is_finished() =>
            {
                let trail = || Trail::of_reply(&after.game);
                let live = guard::own_game(&self.resources.store, user, after.game.variant(), trail).await?;
                Ok(live.map_or(Ok(()), |game| Err(Refusal::Advice(game))))
            }
            _ => Ok(Ok(())),
        }
    }
}

/// Pauses only ever add time. So they cannot matter to a turn that is in time without them, unless what is
/// left of it is to be banked.
fn needs_no_pauses(state: &GameState, act: &Act, now: Time) -> bool {
    let clock = &state.clock;
    let is_in_time = clock.turn.is_none_or(|turn| now < clock.started + turn.allowed);
    is_in_time && !clock.time_control.is_live() && !matches!(act, Act::Sweeper(_))
}
