//! The message by which people join. Once play begins, it tells how far the tournament has come.

use super::{
    super::{
        control::{Action, Press},
        format::{Format, FormatOptions},
        tournament::Tournament,
    },
    ending, heading, some_of, standings_button, state,
};
use crate::{
    chat::{Message, Style},
    model::Unrated,
    views::{cards::length, story::aim},
    words::{Text, say},
};

pub fn show(tournament: &Tournament) -> Message {
    let message = match (tournament.plan, tournament.ending) {
        (Some(plan), _) => {
            Message::lines([heading(tournament), state(tournament, plan), roster(tournament), terms(tournament)])
                .buttons([standings_button(tournament)])
        }
        (None, Some(how)) => Message::lines([heading(tournament), ending(how)]),
        (None, None) => invitation(tournament),
    };
    message.speaking(tournament.language)
}

fn invitation(tournament: &Tournament) -> Message {
    let starter = match (tournament.starts_at, tournament.organiser) {
        (Some(at), _) => say!(tournament_invitation_timed, time = at.absolute(), when = at.relative()),
        (None, Some(organiser)) => say!(tournament_invitation, name = organiser.mention()),
        (None, None) => say!(tournament_invitation_unowned),
    };
    let lines =
        [heading(tournament), aim(tournament.variant), format(tournament.format_options), starter, roster(tournament)];
    let unrated = Unrated::of(tournament.variant, tournament.place.guild).map(|why| why.words().small());
    let button = |style: Style, label, action| style.button(label, Press(tournament.id, action));
    Message::lines(lines.into_iter().chain([terms(tournament)]).chain(unrated)).buttons([
        button(Style::Success, say!(button_tournament_join), Action::Join),
        button(Style::Plain, say!(button_tournament_leave), Action::Leave),
        button(Style::Primary, say!(button_start), Action::Start),
    ])
}

fn format(format_options: FormatOptions) -> Text {
    let limit = format_options.most_players();
    match (format_options.certain_format(), format_options.rounds) {
        (None, _) => say!(tournament_format_open, small = FormatOptions::SMALL_FIELD, limit),
        (Some(Format::RoundRobin), _) => say!(tournament_format_round_robin, limit),
        (Some(Format::Swiss), None) => say!(tournament_format_swiss, limit),
        (Some(Format::Swiss), Some(rounds)) => say!(tournament_format_swiss_rounds, rounds, limit),
    }
}

fn roster(tournament: &Tournament) -> Text {
    let mut names: Vec<_> = tournament.entrants.iter().map(|entrant| entrant.player.name()).collect();
    if tournament.plan.is_none() {
        // Whoever has just joined sees their name, however long the list.
        names.reverse();
    }
    match names.len() {
        0 => say!(tournament_roster_empty),
        count => say!(tournament_roster, count, names = some_of(names.into_iter())),
    }
}

fn terms(tournament: &Tournament) -> Text {
    let terms = tournament.terms();
    let details = [
        Some(terms.time_control.described()),
        tournament.double.then(|| say!(tournament_terms_double)),
        terms.swap.then(|| say!(terms_swap)),
        Some(if terms.rated { say!(terms_rated) } else { say!(terms_unrated) }),
        length(terms.variant),
        tournament.series.map(|_| say!(choice_weekly)),
    ];
    Text::join(" · ", details.into_iter().flatten()).small()
}
