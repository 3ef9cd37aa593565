//! The rules of play that lie beyond the board: whose turn it is, offers, aborts and flags.
//!
//! Deciding is a pure function, so every door gets the same answer and tests need no database.

mod page;
mod player;
mod sweep;
#[cfg(test)]
mod tests;

use custodian_rules::{Side, Termination};

pub use self::{page::is_seen_on_page, sweep::needs_check};
use crate::model::{
    Act, ComputerAct, DirectorAct, GameState, ModeratorAct, Occasion, Offer, Origin, Refusal, Time, limits,
};

/// What has to follow from an act, besides storing the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Board(Occasion),
    /// This side has taken the game to another channel.
    Continued(Side),
    Offered(Offer),
    Reminder,
    /// The computer's search was lost, and starts again.
    Search,
    Nothing,
}

type Decision = Result<Effect, Refusal>;

/// Applies an act. After a refusal the game may be half changed, so pass a copy.
pub fn decide(state: &mut GameState, act: &Act, now: Time) -> Decision {
    let version = state.version;
    let effect = apply(state, act, now)?;
    if state.version != version && state.clock.started == now {
        page::begin_turn(state, now);
    }
    Ok(effect)
}

fn apply(state: &mut GameState, act: &Act, now: Time) -> Decision {
    match act {
        Act::Player(user, act) => player::decide(state, *user, act, now),
        _ if state.is_finished() => Err(Refusal::GameOver),
        &Act::Page(user, act) => page::decide(state, user, act, now),
        &Act::Moderator(by, ModeratorAct::Abort) => end(state, Termination::Aborted, Occasion::Abort(by), now),
        &Act::Moderator(by, ModeratorAct::Adjudicate(winner)) => {
            state.adjudicated = true;
            // Records store an adjudication as the ending that gives the same result, with a tag beside it.
            let ending = winner.map_or(Termination::AgreedDraw, |winner| Termination::Resigned(!winner));
            end(state, ending, Occasion::Adjudication(by), now)
        }
        &Act::Moderator(_, ModeratorAct::Extend(by)) => {
            if state.clock.turn.ok_or(Refusal::NoClock)?.extension + by > limits::EXTENSION {
                return Err(Refusal::ExtendedTooFar);
            }
            state.clock.extend(by);
            Ok(Effect::Nothing)
        }
        Act::Computer { choice, late } => {
            match choice {
                ComputerAct::Play(moves) => state.play(moves, now)?,
                ComputerAct::Swap => state.swap_sides(now),
                ComputerAct::Resign => {
                    let side = state.game.turn().ok_or(Refusal::GameOver)?;
                    state.end(Termination::Resigned(side), now).map_err(|_| Refusal::GameOver)?;
                }
            }
            Ok(Effect::Board(if *late { Occasion::Turn } else { Occasion::Reply }))
        }
        &Act::Director(DirectorAct::Forfeit(loser)) => end(state, Termination::Resigned(loser), Occasion::Turn, now),
        Act::Director(DirectorAct::Abort) => end(state, Termination::Aborted, Occasion::Turn, now),
        Act::Director(DirectorAct::Release) => {
            state.origin = Origin::Challenge;
            Ok(Effect::Nothing)
        }
        &Act::Sweeper(sweep) => sweep::decide(state, sweep, now),
    }
}

fn end(state: &mut GameState, how: Termination, occasion: Occasion, now: Time) -> Decision {
    state.end(how, now).map_err(|_| Refusal::GameOver)?;
    Ok(Effect::Board(occasion))
}
