//! What a tournament needs next.

use std::time::Duration;

use custodian_rules::BySide;

use super::super::{
    fixture::{Fixture, Mark},
    format::Plan,
    tournament::{Departure, Tournament},
};
use crate::model::Time;

/// Someone who lets this many games run out without a move is withdrawn.
const MOST_ABSENCES: usize = 2;
/// A tournament that ended before it began is kept this long from its creation.
const KEPT_UNPLAYED: Duration = Duration::from_hours(24);

pub enum Step {
    Withdraw(usize, Departure),
    /// Settles a fixture that its players will not.
    Settle(Fixture, BySide<Mark>),
    Advance(Plan),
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
    let erase_at = tournament.created_at + KEPT_UNPLAYED;
    let plan = match (tournament.plan, tournament.ending) {
        (Some(plan), None) => plan,
        (None, None) => return Step::Rest(Some(Time::NEVER)),
        (Some(_), Some(_)) => return Step::Rest(None),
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
