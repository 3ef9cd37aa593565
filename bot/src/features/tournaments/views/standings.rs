//! The standings, a page at a time: names in the text, and their results in the crosstable.

use std::ops::Range;

use super::{
    super::{
        control::{Action, Press},
        format::{Format, Plan},
        ranking::{self, Placing},
        tournament::{Ending, Tournament},
    },
    crosstable, heading,
    news::mention,
    points, quarter_points, some_of, standings_button, state,
};
use crate::{
    chat::{Button, Look, Message, Style},
    model::UserId,
    words::{Language, Text, say},
};

pub const PAGE: usize = 10;
/// Discord's limit.
const LONGEST_MESSAGE: usize = 2000;

/// Whoever asks sees their own row too.
pub fn page(tournament: &Tournament, plan: Plan, number: usize, asker: UserId, look: Look) -> Message {
    let placings = ranking::rank(plan.format, &tournament.histories());
    let last = placings.len().saturating_sub(1) / PAGE;
    let number = number.min(last);
    let rows = number * PAGE..placings.len().min((number + 1) * PAGE);
    let own =
        placings.iter().position(|it| tournament.player(it.seed).id() == Some(asker)).filter(|it| !rows.contains(it));
    let waiting = tournament.backoff.filter(|it| it.reported && tournament.unsettled().any(|it| it.game.is_none()));
    let waiting = waiting.map(|_| say!(tournament_state_no_threads).after("⚠️"));
    let turn = |label, page| Style::Plain.button(label, Press(tournament.id, Action::Standings(page)));
    let back = number.checked_sub(1).map(|page| turn(say!(button_previous_page), page));
    let next = (number < last).then(|| turn(say!(button_next_page), number + 1));
    let top = [heading(tournament), state(tournament, plan)].into_iter().chain(waiting);
    sheet(tournament, plan, &placings, top, (rows, own), look)
        .buttons(back.into_iter().chain(next).chain([export(tournament)]))
}

/// The end, with the winner and the top of the table.
pub fn finale(tournament: &Tournament) -> Option<Message> {
    let plan = tournament.plan?;
    let placings = ranking::rank(plan.format, &tournament.histories());
    let winners = tournament.winners();
    let (name, players) = (tournament.title(), some_of(winners.iter().map(|&seed| mention(tournament, seed))));
    let headline = match winners.len() {
        0 => say!(tournament_no_winner, name),
        1 => say!(tournament_winner, name, players),
        _ => say!(tournament_winners, name, players),
    };
    let why = (tournament.ending != Some(Ending::Completed)).then(|| state(tournament, plan));
    let top = [headline.after("🏆")].into_iter().chain(why);
    let message =
        sheet(tournament, plan, &placings, top, (0..placings.len().min(PAGE), None), Look::Drawn(tournament.theme));
    let named = winners.iter().take(super::MOST_NAMES).filter_map(|&seed| tournament.player(seed).id());
    Some(message.pinging(named).buttons([standings_button(tournament), export(tournament)]))
}

fn sheet(
    tournament: &Tournament,
    plan: Plan,
    placings: &[Placing],
    top: impl Iterator<Item = Text>,
    (rows, extra): (Range<usize>, Option<usize>),
    look: Look,
) -> Message {
    let mut shown: Vec<_> = rows.clone().chain(extra).collect();
    shown.sort_unstable();
    let key = match plan.format {
        Format::RoundRobin => say!(tournament_key_round_robin),
        Format::Swiss => say!(tournament_key_swiss),
    };
    let rows_in_words = shown.into_iter().map(|row| line(tournament, placings, row));
    let message = Message::lines(top.chain(rows_in_words).chain([key.small()]));
    let fits = |table: &Text| {
        let whole = Text::join("\n", message.lines.iter().chain([table]).cloned());
        Language::ALL.iter().all(|&language| whole.markdown(language).encode_utf16().count() <= LONGEST_MESSAGE)
    };
    let picture = crosstable::picture(tournament, plan, placings, rows, fits);
    message.picture(picture, look)
}

fn line(tournament: &Tournament, placings: &[Placing], row: usize) -> Text {
    let Placing { seed, place, half_points, tie_break } = placings[row];
    let is_final = tournament.is_decided();
    let medal = tournament.podium(placings, &placings[row]).filter(|_| is_final);
    let medal = medal.and_then(|step| ["🥇", "🥈", "🥉"].get(step).copied()).map(Text::sign);
    let score = say!(
        tournament_row,
        row = Text::code(row + 1),
        name = tournament.player(seed).name(),
        points = Text::notation(points(half_points)),
        tiebreak = Text::notation(quarter_points(tie_break)),
    );
    let is_shared = is_final && placings.iter().filter(|other| other.place == place).count() > 1;
    let shared = is_shared.then(|| say!(tournament_row_shared, place));
    let left = (!tournament.is_active(seed)).then(|| say!(tournament_row_withdrawn));
    Text::join(" · ", [Text::join(" ", [score].into_iter().chain(medal))].into_iter().chain(shared).chain(left))
}

fn export(tournament: &Tournament) -> Button {
    Style::Plain.button(say!(button_export), Press(tournament.id, Action::Export(0)))
}
