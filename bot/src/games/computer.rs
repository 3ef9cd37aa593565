//! The computer's turns.

use std::{sync::Arc, time::Duration};

use custodian_rules::engine::{self, Budget, Level};

use super::{ActError, Games, notices::Remark};
use crate::{
    delivery::Cause,
    model::{Act, ComputerAct, GameState, Mistake, Player, Swap, TimeControl},
};

/// Under two seconds with storing and drawing.
pub const THINKING_MS: u32 = 1800;
pub const THINKING: Duration = Duration::from_millis(THINKING_MS as u64);
/// Before resigning, every level looks for a way out as the top level would.
const LAST_LOOK: Budget = Budget::Nodes(100_000);

impl Games {
    /// Starts the computer thinking, if it is to move. A search that is lost is started again by the sweeper.
    pub fn let_computer_move(self: &Arc<Self>, state: GameState) {
        self.think(state, false);
    }

    pub(super) fn think(self: &Arc<Self>, state: GameState, late: bool) {
        let Some(level) = state.mover().and_then(Player::level) else { return };
        let games = Arc::clone(self);
        self.resources.tasks.spawn(async move {
            let game = state.id;
            match Box::pin(games.play_computer_turn(state, level, late)).await {
                // A search that is run twice still moves once, since its move is meant for one version.
                Ok(()) | Err(ActError::Refused(..)) => {}
                Err(error) => tracing::warn!(%error, %game, "the computer's move was not completed"),
            }
        });
    }

    async fn play_computer_turn(self: &Arc<Self>, state: GameState, level: Level, late: bool) -> Result<(), ActError> {
        let (pool, at) = (&self.resources.pool, state.at());
        let queue = if level == Level::TOP { &pool.deep } else { &pool.quick };
        let Some(opponent) = state.people().next() else { return Ok(()) };
        let allowed = thinking_time(state.clock.time_control);
        let search = move |time| (coach(&state), choose(&state, level, Budget::Time(time)));
        let (mistake, choice) = queue.run(opponent, allowed, search).await?;
        let mut change = self.prepare(at, Act::Computer { choice, late }, Cause::Unasked).await?;
        let mut remark = None;
        if let Some((mistake, place)) = mistake.zip(change.state.place) {
            remark = Some(change.write.enqueue(place, Remark(at.0, mistake)).await?);
        }
        let mut changed = change.commit().await?;
        changed.others.extend(remark);
        self.deliver(changed);
        Ok(())
    }
}

/// The computer has no clock, so a busy host cannot lose it a game. It still keeps the pace of a fast one.
const fn thinking_time(time_control: TimeControl) -> Duration {
    match time_control {
        TimeControl::Blitz => Duration::from_millis(700),
        TimeControl::Rapid => Duration::from_millis(1200),
        _ => THINKING,
    }
}

fn choose(state: &GameState, level: Level, budget: Budget) -> ComputerAct {
    let (game, seed) = (&state.game, fastrand::u64(..));
    if engine::should_resign(game, LAST_LOOK) {
        return ComputerAct::Resign;
    }
    if state.swap == Swap::Allowed && game.plies().is_empty() {
        return ComputerAct::Play(engine::even_opening(game, level, budget, seed));
    }
    let budget = match budget {
        Budget::Time(time) if state.may_swap() => Budget::Time(time / 2),
        budget => budget,
    };
    if state.may_swap() && engine::should_swap(game, level, budget, seed) {
        return ComputerAct::Swap;
    }
    ComputerAct::Play(engine::choose_turn(game, level, budget, seed))
}

/// What is wrong with the turn that the computer is answering, in a coached game.
fn coach(state: &GameState) -> Option<Mistake> {
    state.game.plies().last().filter(|ply| Some(ply.side) == state.coached_side()).and_then(|_| Mistake::latest(state))
}
