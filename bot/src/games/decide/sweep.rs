//! What happens to a game because time has passed.

use custodian_rules::Termination;

use super::{Decision, Effect, end};
use crate::model::{Finding, GameState, Occasion, PauseCause, Refusal, Sweep, Time};

/// Whether the sweeper should first look at whether the player can move. It does before a reminder or a
/// timeout, since Discord does not tell the bot of everything that shuts a player out.
pub fn needs_check(state: &GameState, confirmed: Time) -> bool {
    let clock = &state.clock;
    if clock.open_pauses().next().is_some() {
        // A board that is still being sent will find out for itself.
        return !clock.is_paused_by(PauseCause::Posting)
            && clock.open_pauses().any(|pause| pause.cause.needs_checking());
    }
    clock.flagged(confirmed).is_some() || clock.reminder_at().is_some_and(|due| due <= confirmed)
}

pub fn decide(state: &mut GameState, Sweep { revision, confirmed, found }: Sweep, now: Time) -> Decision {
    if state.revision != revision || (found.is_none() && needs_check(state, confirmed)) {
        return Err(Refusal::Outdated);
    }
    if state.clock.turn.is_none() {
        state.start_clock(now);
        return Ok(Effect::Search);
    }
    if let Some(found) = found {
        note(state, found, now);
    }
    if state.clock.open_pauses().next().is_some() {
        return wait(state, found, now);
    }
    match state.clock.flagged(confirmed) {
        Some(side) if state.clock.awaits_first_turn() && state.origin.may_abort() => {
            end(state, Termination::Aborted, Occasion::NoFirstTurn(side), now)
        }
        Some(side) => end(state, Termination::Timeout(side), Occasion::Turn, now),
        None if state.clock.reminder_at().is_some_and(|due| due <= confirmed) => {
            state.clock.turn.iter_mut().for_each(|turn| turn.reminded_at = Some(now));
            Ok(Effect::Reminder)
        }
        None => Ok(Effect::Nothing),
    }
}

/// Stops the clock for what is in the player's way, and lets go of what no longer is.
fn note(state: &mut GameState, found: Finding, now: Time) {
    use PauseCause::{Advice, Closed, Deleted, Unreachable};

    let found = match found {
        // The opponent chose this channel, and nothing shows that the player can reach it.
        Finding::Unknown if state.unsettled == state.game.turn() => Finding::Blocked(Closed),
        found => found,
    };
    match found {
        Finding::Clear => state.clock.resume(|cause| matches!(cause, Advice | Closed | Deleted | Unreachable), now),
        Finding::Unknown => state.clock.resume(|cause| matches!(cause, Advice | Unreachable), now),
        Finding::Blocked(cause) => state.clock.pause(cause, now),
    }
}

/// A game whose clock stands is given up in the end, and until then its board is tried again.
fn wait(state: &mut GameState, found: Option<Finding>, now: Time) -> Decision {
    let (clock, origin) = (&state.clock, state.origin);
    let is_given_up = clock.open_pauses().any(|pause| {
        origin.patience(clock.time_control, pause.cause).is_some_and(|patience| now.since(pause.start) >= patience)
    });
    if is_given_up {
        state.abandoned = true;
        end(state, Termination::Aborted, Occasion::Turn, now)
    } else if found == Some(Finding::Clear) && clock.is_paused_by(PauseCause::Unshown) {
        Ok(Effect::Board(Occasion::Turn))
    } else {
        Ok(Effect::Nothing)
    }
}
