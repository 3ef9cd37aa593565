//! The buttons on the coach's remarks.

use std::time::Duration;

use custodian_rules::Side;

use super::offers;
use crate::{
    chat::Audience,
    commands::{Context, Reply, Result, refuse, start},
    games::guard,
    model::{GameId, GameState, Mistake, OfferKind, Terms, Trail},
    views::advice,
    words::say,
};

/// A game that the mistake has ended goes on as a new one.
pub async fn take_back(cx: &Context, game: GameId, moves: usize) -> Result {
    let (state, side) = coached(cx, cx.game_here(game).await?)?;
    if state.undo_point(side) != Some(moves) {
        refuse!(coach_moved_on);
    }
    if !state.is_finished() {
        return offers::make(cx, cx.seat(state)?, OfferKind::Undo).await;
    }
    cx.venue().settings_if_allowed().await?;
    let terms = Terms {
        side: Some(side),
        time_control: state.clock.time_control,
        coach: true,
        ..start::usual_terms(cx, state.game.variant()).await?
    };
    let fresh = start::seat(cx, terms, cx.request.user.clone(), &state.players[!side]);
    start::game(cx, GameState { game: state.game.rewound(moves), origin: state.origin, ..fresh }, false, None).await
}

pub async fn show_mistake(cx: &Context, game: GameId, moves: usize) -> Result {
    let (state, _) = coached(cx, cx.game_here(game).await?)?;
    let (cx, look) = (cx.clone(), cx.look().await?);
    cx.spend()?;
    Ok(Reply::later(Audience::Private, async move {
        let search = move |_| Mistake::find(&state.game, moves);
        let found = cx.resources().pool.quick.run(cx.user(), Duration::ZERO, search).await?;
        let (blunder, after) = found.ok_or_else(|| say!(coach_moved_on))?;
        if let Some(game) = guard::own_game(cx.store(), cx.user(), after.variant(), || Trail::recent(&after)).await? {
            refuse!(guard_live_position, game);
        }
        Ok(advice::mistake(&after, &blunder.line, look))
    }))
}

fn coached(cx: &Context, state: Option<GameState>) -> Result<(GameState, Side)> {
    let state = state.filter(|state| state.coach && state.has_computer()).ok_or_else(|| say!(no_game))?;
    cx.side_in(&state).map(|side| (state, side))
}
