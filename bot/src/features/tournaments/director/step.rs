//! What a tournament needs next.

use std::time::Duration;

use custodian_rules::BySide;

use super::super::{
    fixture::{Fixture, Mark},
    format::Plan,
    tournament::{Departure, Ending, Tournament},
};
use crate::model::Time;

/// Someone who lets this many games run out without a move is withdrawn.
const MOST_ABSENCES: usize = 2;
/// A tournament that ended before it began is kept this long from its creation, or from being called off.
const KEPT_UNPLAYED: Duration = Duration::from_hours(24);

pub enum Step {
    Withdraw(usize, Departure),
    /// Settles a fixture that its players will not.
    Settle(Fixture, BySide<Mark>),
    /// Starts it at its set time, or calls it off.
    Start,
    /// Posts the next edition of a weekly one.
    Repeat,
    Advance(Plan),
    NoteWinners(Vec<usize>),
    /// Brings a fixture closer to its first board.
    Open(Fixture),
    RenewCard,
    Erase,
    /// Until this time, or for good. Until [`Time::NEVER`], sweeps still look for bars and damaged games.
    Rest(Option<Time>),
}

impl Step {
    pub fn due(tournament: &Tournament, now: Time) -> Self {
        let urgent = departure(tournament).or_else(|| tournament.unsettled().find_map(|it| rescue(tournament, it)));
        let step = urgent.unwrap_or_else(|| progress(tournament, now));
        if matches!(step, Self::Rest(_) | Self::Erase) && tournament.card_is_stale { Self::RenewCard } else { step }
    }
}

fn departure(tournament: &Tournament) -> Option<Step> {
    let histories = tournament.histories();
    tournament.active().filter(|_| tournament.ending.is_none()).find_map(|seed| {
        let absences = histories[seed].iter().filter(|game| game.mark == Some(Mark::Absent)).count();
        let barred = tournament.entrants[seed].is_barred.then_some(Departure::Barred);
        Some(Step::Withdraw(seed, barred.or((absences >= MOST_ABSENCES).then_some(Departure::Absent))?))
    })
}

fn rescue(tournament: &Tournament, fixture: &Fixture) -> Option<Step> {
    let is_off = tournament.ending.is_some() || fixture.is_set_aside;
    let marks = is_off.then(Mark::no_result).or_else(|| tournament.forfeit(fixture))?;
    Some(Step::Settle(fixture.clone(), marks))
}

fn progress(tournament: &Tournament, now: Time) -> Step {
    let was_due = tournament.starts_at.filter(|_| tournament.ending == Some(Ending::CalledOff));
    let erase_at = was_due.unwrap_or(tournament.created_at) + KEPT_UNPLAYED;
    let plan = match (tournament.plan, tournament.ending) {
        _ if tournament.owes_next_now() => return Step::Repeat,
        (Some(plan), None) => plan,
        (None, None) if tournament.starts_at.is_some_and(|at| at <= now) => return Step::Start,
        (None, None) => return Step::Rest(Some(tournament.starts_at.unwrap_or(Time::NEVER))),
        (Some(_), Some(_)) => return honours(tournament),
        (None, Some(_)) => return if erase_at <= now { Step::Erase } else { Step::Rest(Some(erase_at)) },
    };
    // One fixture that keeps failing must not hold up the others.
    let waiting = tournament.unsettled().filter(|fixture| fixture.game.is_none());
    match (waiting.min_by_key(|fixture| fixture.venue.failures), tournament.backoff) {
        (Some(_), Some(backoff)) if backoff.retry_at > now => Step::Rest(Some(backoff.retry_at)),
        (Some(fixture), _) => Step::Open(fixture.clone()),
        (None, _) if tournament.unsettled().next().is_none() => Step::Advance(plan),
        (None, _) => Step::Rest(Some(Time::NEVER)),
    }
}

/// The winners can change after the end, if a game is voided.
fn honours(tournament: &Tournament) -> Step {
    let noted = (0..tournament.entrants.len()).filter(|&seed| tournament.entrants[seed].is_noted_as_winner);
    let winners = tournament.winners();
    if noted.eq(winners.iter().copied()) { Step::Rest(None) } else { Step::NoteWinners(winners) }
}
