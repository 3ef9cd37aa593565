//! What people see of a tournament.

pub mod card;
mod crosstable;
pub mod news;
pub mod results;
pub mod spreadsheet;
pub mod standings;
#[cfg(test)]
mod tests;

use super::{
    control::{Action, Press},
    format::{Format, Plan},
    tournament::{Ending, Tournament},
};
use crate::{
    chat::{Button, Style},
    words::{Text, names, say},
};

/// The longest names still leave room for the rest of a message.
const MOST_NAMES: usize = 12;

pub fn format_name(format: Format) -> Text {
    match format {
        Format::RoundRobin => say!(tournament_round_robin),
        Format::Swiss => say!(tournament_swiss),
    }
}

fn heading(tournament: &Tournament) -> Text {
    Text::join(" · ", [tournament.title().bold(), names::variant(tournament.variant)]).after("🏆")
}

/// How far it has come.
fn state(tournament: &Tournament, plan: Plan) -> Text {
    let (format, round, rounds) = (format_name(plan.format), tournament.round.max(1), plan.rounds);
    tournament.ending.map_or_else(|| say!(tournament_state_round, format, round, rounds), ending)
}

fn ending(ending: Ending) -> Text {
    match ending {
        Ending::Completed => say!(tournament_state_completed),
        Ending::TooFewPlayers => say!(tournament_state_too_few),
        Ending::NoPairing => say!(tournament_state_no_pairing),
        Ending::Cancelled => say!(tournament_state_cancelled),
        Ending::CalledOff => say!(tournament_state_called_off),
        Ending::ChannelGone => say!(tournament_state_channel_gone),
    }
}

/// `a, b and c`, or the first few and how many more.
fn some_of(names: impl ExactSizeIterator<Item = Text>) -> Text {
    match names.len().saturating_sub(MOST_NAMES) {
        0 => Text::all_of(names),
        count => say!(tournament_and_more, names = Text::series(names.take(MOST_NAMES)), count),
    }
}

fn standings_button(tournament: &Tournament) -> Button {
    Style::Plain.button(say!(button_tournament_standings), Press(tournament.id, Action::Standings(0)))
}

/// `2½`.
fn points(half_points: u16) -> String {
    quarter_points(2 * u32::from(half_points))
}

fn quarter_points(quarters: u32) -> String {
    match (quarters / 4, ["", "¼", "½", "¾"][quarters as usize % 4]) {
        (0, part) if !part.is_empty() => part.to_owned(),
        (whole, part) => format!("{whole}{part}"),
    }
}
