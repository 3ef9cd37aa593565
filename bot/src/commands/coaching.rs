//! The computer's help in a game against it, by either door.

use std::time::Duration;

use custodian_rules::engine::{self, Budget};

use super::{Panel, Reply, Result, refuse};
use crate::{
    chat::Audience,
    games::guard,
    model::{GameState, Mistake, Trail},
    views::advice,
    words::say,
};

const HINT_TIME: Duration = Duration::from_secs(1);

/// For the player to move.
pub async fn hint(cx: Panel, state: GameState) -> Result {
    if !state.has_computer() {
        refuse!(hint_against_person);
    }
    if let Some(game) = guard::mirrored_by(cx.store(), &state).await? {
        refuse!(guard_live_position, game);
    }
    let (game, look) = (state.game, cx.look().await?);
    cx.spend()?;
    let search = move |time| engine::hint(&game, Budget::Time(time)).map(|hint| advice::hint(&game, &hint, look));
    Ok(Reply::later(Audience::Private, async move {
        Ok(cx.resources().pool.advice.run(cx.user(), HINT_TIME, search).await?.ok_or_else(|| say!(game_over))?)
    }))
}

/// Draws what punishes the turn that follows so many moves.
pub async fn show_mistake(cx: Panel, state: GameState, moves: usize) -> Result {
    if state.coached_side().is_none() {
        refuse!(no_game);
    }
    let look = cx.look().await?;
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

/// Refuses **Take back** unless it is for the coached player's latest turn.
pub fn check_take_back(state: &GameState, moves: usize) -> Result<()> {
    let side = state.coached_side().ok_or_else(|| say!(no_game))?;
    if state.undo_point(side) == Some(moves) { Ok(()) } else { refuse!(coach_moved_on) }
}
