//! How a round's games ended.

use custodian_rules::Side;

use super::{
    super::{
        fixture::{Fixture, Mark},
        tournament::Tournament,
    },
    standings_button,
};
use crate::{
    chat::Message,
    words::{Text, say},
};

/// So many lines of the longest names fit in a message.
const MOST_GAMES: usize = 10;

/// Nothing if the round had no game.
pub fn round(tournament: &Tournament, round: usize) -> Option<Message> {
    let fixtures = tournament.fixtures.iter().filter(|fixture| fixture.round == round);
    let mut lines: Vec<_> = fixtures.filter_map(|fixture| Some(result(tournament, fixture)?.after("-"))).collect();
    lines.first()?;
    let rest = (lines.len() > MOST_GAMES).then(|| say!(tournament_results_more).small());
    lines.truncate(MOST_GAMES);
    let heading = say!(tournament_results, name = tournament.title(), round = Text::notation(round));
    let button = rest.as_ref().map(|_| standings_button(tournament));
    Some(Message::lines([heading].into_iter().chain(lines).chain(rest)).buttons(button))
}

fn result(tournament: &Tournament, fixture: &Fixture) -> Option<Text> {
    let marks = fixture.marks?;
    let ahead =
        if marks[Side::White].half_points() > marks[Side::Black].half_points() { Side::White } else { Side::Black };
    let name = |side| Some(tournament.player(fixture.player(side)?).name());
    let (one, other) = (name(ahead)?, name(!ahead)?);
    Some(match marks[ahead] {
        Mark::Win => say!(tournament_result_won, one, other),
        Mark::ForfeitWin => say!(tournament_result_forfeit, one, other),
        Mark::Draw => say!(tournament_result_drawn, one, other),
        Mark::Loss | Mark::ForfeitLoss | Mark::Absent | Mark::NoResult => say!(tournament_result_none, one, other),
    })
}
