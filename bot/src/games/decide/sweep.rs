//! What happens to a game because time has passed.

use custodian_rules::Termination;

use super::{Decision, Effect, end};
use crate::model::{Finding, Occasion, PauseCause, Refusal, Sweep, Table, Time};

/// Whether the sweeper should first look at whether the player can move. It does before a reminder or a
/// timeout, since Discord does not tell the bot of everything that shuts a player out.
pub fn needs_check(table: &Table, confirmed: Time) -> bool {
    let clock = &table.clock;
    if clock.open_pauses().next().is_some() {
        // A board that is still being sent will find out for itself.
        return !clock.is_paused_by(PauseCause::Posting)
            && clock.open_pauses().any(|pause| pause.cause.needs_checking());
    }
    clock.flagged(confirmed).is_some() || clock.reminder_at().is_some_and(|due| due <= confirmed)
}

pub fn decide(table: &mut Table, Sweep { revision, confirmed, found }: Sweep, now: Time) -> Decision {
    if table.revision != revision || (found.is_none() && needs_check(table, confirmed)) {
        return Err(Refusal::Outdated);
    }
    if table.clock.turn.is_none() {
        table.start_clock(now);
        return Ok(Effect::Search);
    }
    if let Some(found) = found {
        note(table, found, now);
    }
    if table.clock.open_pauses().next().is_some() {
        return wait(table, found, now);
    }
    match table.clock.flagged(confirmed) {
        Some(side) if table.clock.awaits_first_turn() && table.origin.may_abort() => {
            end(table, Termination::Aborted, Occasion::NoFirstTurn(side), now)
        }
        Some(side) => end(table, Termination::Timeout(side), Occasion::Turn, now),
        None if table.clock.reminder_at().is_some_and(|due| due <= confirmed) => {
            table.clock.turn.iter_mut().for_each(|turn| turn.reminded_at = Some(now));
            Ok(Effect::Reminder)
        }
        None => Ok(Effect::Nothing),
    }
}

/// Stops the clock for what is in the player's way, and lets go of what no longer is.
fn note(table: &mut Table, found: Finding, now: Time) {
    use PauseCause::{Advice, Closed, Deleted, Unreachable};

    let found = match found {
        // The opponent chose this channel, and nothing shows that the player can reach it.
        Finding::Unknown if table.unsettled == table.game.turn() => Finding::Blocked(Closed),
        found => found,
    };
    match found {
        Finding::Clear => table.clock.resume(|cause| matches!(cause, Advice | Closed | Deleted | Unreachable), now),
        Finding::Unknown => table.clock.resume(|cause| matches!(cause, Advice | Unreachable), now),
        Finding::Blocked(cause) => table.clock.pause(cause, now),
    }
}

/// A game whose clock stands is given up in the end, and until then its board is tried again.
fn wait(table: &mut Table, found: Option<Finding>, now: Time) -> Decision {
    let (clock, origin) = (&table.clock, table.origin);
    let is_given_up = clock.open_pauses().any(|pause| {
        origin.patience(clock.pace, pause.cause).is_some_and(|patience| now.since(pause.start) >= patience)
    });
    if is_given_up {
        table.abandoned = true;
        end(table, Termination::Aborted, Occasion::Turn, now)
    } else if found == Some(Finding::Clear) && clock.is_paused_by(PauseCause::Unshown) {
        Ok(Effect::Board(Occasion::Turn))
    } else {
        Ok(Effect::Nothing)
    }
}
