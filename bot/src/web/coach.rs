//! What the coach has to say on a game's page.

use std::time::Duration;

use custodian_rules::Square;

use super::Web;
use crate::{
    commands::Result,
    games::guard,
    model::{GameId, GameState, Mistake},
    views::advice,
};

#[derive(Default, PartialEq, Eq)]
pub struct Coach {
    pub threatened: Vec<Square>,
    /// In the player's latest turn, once the computer has answered it.
    pub mistake: Option<Mistake>,
    /// The game against a person that any remark would be advice on.
    pub silenced_by: Option<GameId>,
}

impl Coach {
    pub async fn of(web: &Web, state: &GameState) -> Result<Self> {
        let person = state.coached_side().and_then(|side| state.players[side].id());
        let is_answered = state.game.plies().last().is_some_and(|ply| Some(ply.side) != state.coached_side());
        let is_given_up = state.game.outcome().is_some_and(|outcome| outcome.termination().is_some());
        let Some(person) = person.filter(|_| !is_given_up) else { return Ok(Self::default()) };
        if let Some(game) = guard::mirrored_by(web.store(), state).await? {
            return Ok(Self { silenced_by: Some(game), ..Self::default() });
        }
        let (threatened, mut mistake) = (advice::threatened(state), None);
        if is_answered {
            let state = state.clone();
            mistake =
                web.services.resources.pool.quick.run(person, Duration::ZERO, move |_| Mistake::latest(&state)).await?;
        }
        Ok(Self { threatened, mistake, silenced_by: None })
    }
}
