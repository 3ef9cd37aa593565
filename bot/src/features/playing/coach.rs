//! The buttons on the coach's remarks.

use super::offers;
use crate::{
    commands::{Context, Result, coaching, start},
    model::{GameId, GameState, OfferKind},
    words::say,
};

/// A game that the mistake has ended goes on as a new one.
pub async fn take_back(cx: &Context, game: GameId, moves: usize) -> Result {
    let state = own(cx, game).await?;
    coaching::check_take_back(&state, moves)?;
    if !state.is_finished() {
        return offers::make(cx, cx.seat(state)?, OfferKind::Undo).await;
    }
    cx.venue().settings_if_allowed().await?;
    start::game(cx, state.resumed(moves, cx.now()), false, None).await
}

pub async fn show_mistake(cx: &Context, game: GameId, moves: usize) -> Result {
    coaching::show_mistake(cx.panel(), own(cx, game).await?, moves).await
}

async fn own(cx: &Context, game: GameId) -> Result<GameState> {
    let state = cx.game_here(game).await?.ok_or_else(|| say!(no_game))?;
    cx.side_in(&state).map(|_| state)
}
