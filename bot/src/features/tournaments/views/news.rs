//! The short messages of a tournament in progress.

use custodian_rules::Side;

use super::{
    super::{
        fixture::{Fixture, Mark},
        tournament::{Departure, Entrant, Tournament},
    },
    standings_button,
};
use crate::{
    chat::Message,
    model::UserId,
    words::{Language, Text, names::stone, say},
};

/// Discord's limit.
const LONGEST_THREAD_NAME: usize = 100;

/// Opens a round, and pings those who have no game in it: one in a Swiss, and ten at most in a round robin.
pub fn round(tournament: &Tournament, round: usize) -> Message {
    let rounds = tournament.plan.map_or(round, |plan| plan.rounds);
    let unplayed = tournament.fixtures.iter().filter(|it| it.round == round && !it.venue.called && it.marks.is_some());
    let mut idle: Vec<_> =
        unplayed.flat_map(Fixture::encounters).filter(|&(seed, _)| tournament.is_active(seed)).collect();
    idle.dedup_by_key(|(seed, _)| *seed);
    let excuses = idle.iter().map(|&(seed, game)| {
        let name = mention(tournament, seed);
        match (game.opponent, game.mark) {
            (Some(_), _) => say!(tournament_forfeit_win, name),
            (None, Some(Mark::ForfeitWin)) => say!(tournament_bye, name),
            (None, _) => say!(tournament_rest, name),
        }
    });
    let name = tournament.title();
    let opening = if tournament.fixtures.iter().any(|it| it.round == round && (it.venue.called || it.marks.is_none())) {
        say!(tournament_round_begins, name, round, rounds)
    } else {
        say!(tournament_round_unplayed, name, round, rounds)
    };
    Message::lines([opening.after("🏆")].into_iter().chain(excuses))
        .pinging(idle.iter().filter_map(|&(seed, _)| tournament.player(seed).id()))
        .buttons([standings_button(tournament)])
}

pub fn call(tournament: &Tournament, fixture: &Fixture) -> Message {
    let [black, white] = sides(fixture, |seed, side| mention(tournament, seed).after(stone(side)));
    let place = say!(tournament_call_footer, name = tournament.title(), round = fixture.round);
    Message::lines([say!(versus, black, white), place.small()])
}

/// With what people typed, and without.
pub fn thread_names(tournament: &Tournament, fixture: &Fixture, language: Language) -> [String; 2] {
    let [black, white] = sides(fixture, |seed, _| tournament.player(seed).name());
    let round = fixture.round;
    [say!(tournament_thread, round, black, white, name = tournament.title()), say!(tournament_thread_bare, round)].map(
        |name| {
            let mut length = 0;
            let fits = |letter: &char| {
                length += letter.len_utf16();
                length <= LONGEST_THREAD_NAME
            };
            name.plain(language).chars().take_while(fits).collect()
        },
    )
}

/// Whoever did not choose to go is told.
pub fn departure(tournament: &Tournament, seed: usize) -> Option<Message> {
    let why = tournament.entrants.get(seed)?.departure?;
    let pinged = tournament.player(seed).id().filter(|_| why != Departure::Withdrew);
    Some(Message::new(departed(tournament, seed, why)).pinging(pinged))
}

fn departed(tournament: &Tournament, seed: usize, why: Departure) -> Text {
    let (player, name) = (mention(tournament, seed), tournament.title());
    match why {
        Departure::Withdrew => say!(tournament_withdrew, player, name),
        Departure::Barred => say!(tournament_withdrawn_barred, player, name),
        Departure::Absent => say!(tournament_withdrawn_absent, player, name),
    }
}

/// Why a game ends, since its last board can only say that it was resigned or aborted.
pub fn stopped(tournament: &Tournament, fixture: &Fixture) -> Option<Message> {
    let leaver = |(seed, _)| {
        Some(departed(tournament, seed, tournament.entrants.get(seed).and_then(|it: &Entrant| it.departure)?))
    };
    let leavers: Vec<_> = fixture.encounters().filter_map(leaver).collect();
    (!leavers.is_empty()).then(|| Message::lines(leavers.into_iter().chain([say!(tournament_game_forfeited)])))
}

pub fn plays_on(tournament: &Tournament) -> Message {
    Message::new(say!(tournament_game_plays_on, name = tournament.title()))
}

/// Where a pairing plays both colours and neither game has begun, one message tells of both.
pub fn walkover(tournament: &Tournament, fixture: &Fixture) -> Option<Message> {
    let (winner, _) = fixture.encounters().find(|(_, game)| game.mark == Some(Mark::ForfeitWin))?;
    let is_other_leg = |it: &&Fixture| (Some(it.black), it.white) == (fixture.white, Some(fixture.black));
    let is_lost_too =
        |it: &&Fixture| it.game.is_none() && (tournament.forfeit(it).is_some() || it.venue.forfeit_at.is_some());
    let (player, name) = (mention(tournament, winner), tournament.title());
    let line = match tournament.fixtures.iter().find(is_other_leg).filter(is_lost_too) {
        Some(other) if other.number < fixture.number => return None,
        Some(_) => say!(tournament_walkover_double, player, name),
        None => say!(tournament_walkover, player, name),
    };
    Some(Message::new(line).pinging(tournament.player(winner).id()))
}

pub fn busy(tournament: &Tournament, fixture: &Fixture) -> Option<Message> {
    let when = fixture.venue.forfeit_at.filter(|_| fixture.game.is_none() && fixture.marks.is_none())?.relative();
    let [black, white] = sides(fixture, |seed, _| mention(tournament, seed));
    let line = say!(tournament_busy, black, white, name = tournament.title(), when).after("⚠️");
    Some(Message::new(line).pinging(fixture.encounters().filter_map(|(seed, _)| tournament.player(seed).id())))
}

/// Whoever had joined is told.
pub fn called_off(tournament: &Tournament) -> Message {
    let waiting: Vec<_> = tournament.entrants.iter().filter_map(|entrant| entrant.player.id()).collect();
    let names = (!waiting.is_empty()).then(|| Text::all_of(waiting.iter().copied().map(UserId::mention)).small());
    Message::lines([say!(tournament_called_off, name = tournament.title())].into_iter().chain(names)).pinging(waiting)
}

pub fn to_organiser(tournament: &Tournament, problem: Text) -> Message {
    let organiser = tournament.organiser.map(|user| say!(tournament_organiser, name = user.mention()).small());
    Message::lines([problem.after("⚠️")].into_iter().chain(organiser)).pinging(tournament.organiser)
}

pub fn thread_gone(tournament: &Tournament, fixture: &Fixture) -> Message {
    let [black, white] = sides(fixture, |seed, _| mention(tournament, seed));
    Message::new(say!(tournament_thread_gone, black, white, name = tournament.title()).after("⚠️"))
        .pinging(fixture.encounters().filter_map(|(seed, _)| tournament.player(seed).id()))
}

pub fn cancelled(tournament: &Tournament, by: UserId) -> Message {
    Message::new(say!(tournament_cancelled_by, player = by.mention(), name = tournament.title()))
        .buttons(tournament.plan.map(|_| standings_button(tournament)))
}

pub(super) fn mention(tournament: &Tournament, seed: usize) -> Text {
    let player = tournament.player(seed);
    player.id().map_or_else(|| player.name(), UserId::mention)
}

fn sides(fixture: &Fixture, name: impl Fn(usize, Side) -> Text) -> [Text; 2] {
    Side::BOTH.map(|side| name(fixture.player(side).unwrap_or(fixture.black), side))
}
