//! No advice on the asker's own games against people. What strangers are playing never counts.

use custodian_rules::Variant;

use crate::{
    chat::Message,
    model::{GameId, GameState, Trail, UserId},
    store::{Result, Store, StoreError},
    words::say,
};

/// Someone's games in progress against people, on this variant's board.
pub async fn own_games(store: &Store, user: UserId, variant: Variant) -> Result<Vec<GameState>> {
    let mut states = Vec::new();
    for game in store.live_against_people(user, variant).await? {
        match store.state(game).await {
            Err(StoreError::SetAside(_)) => {}
            state => states.extend(state?.filter(|state| !state.is_finished())),
        }
    }
    Ok(states)
}

/// The first of those games that advice on a trail would bear on. Most people have none, and the trail takes a
/// replay, so it is made only if needed.
pub async fn own_game(
    store: &Store,
    user: UserId,
    variant: Variant,
    trail: impl FnOnce() -> Trail,
) -> Result<Option<GameId>> {
    Ok(first_affected(&own_games(store, user, variant).await?, trail))
}

pub fn first_affected(states: &[GameState], trail: impl FnOnce() -> Trail) -> Option<GameId> {
    let trail = states.first().map(|_| trail())?;
    states.iter().find(|state| trail.bears_on(&state.game)).map(|state| state.id)
}

/// The game against a person that advice in this game against the computer would bear on.
pub async fn mirrored_by(store: &Store, state: &GameState) -> Result<Option<GameId>> {
    match state.people().next().filter(|_| state.has_computer()) {
        Some(user) => own_game(store, user, state.game.variant(), || Trail::of_reply(&state.game)).await,
        None => Ok(None),
    }
}

/// A board as `view` shows it, but without the coach's marks where they would be such advice.
pub async fn board(store: &Store, state: &GameState, view: impl FnOnce(&GameState) -> Message) -> Result<Message> {
    let is_coached = state.coach && !state.is_finished();
    let Some(game) = (if is_coached { mirrored_by(store, state).await? } else { None }) else { return Ok(view(state)) };
    let mut message = view(&GameState { coach: false, ..state.clone() });
    message.lines.push(say!(guard_coach_silent, game).small());
    Ok(message)
}
