//! Ratings and results.

use custodian_render::Chart;
use custodian_rules::Kind;

use super::words::count;
use crate::{
    chat::{Look, Message},
    model::{Name, Score},
    store::{Standing, Tally},
};

const PROVISIONAL: &str = "-# A rating with ? is provisional: it needs more games.";

pub fn stats(
    name: &Name,
    ratings: &[Standing],
    tallies: &[Tally],
    graph: Option<(Kind, Vec<f64>)>,
    look: Look,
) -> Message {
    if tallies.is_empty() {
        return Message::new(format!("No finished games here yet for {name}. `/challenge` starts one."));
    }
    let mut lines = vec![format!("Results here for **{name}**")];
    for &kind in Kind::ALL.iter().filter(|&&kind| tallies.iter().any(|tally| tally.kind == kind)) {
        let rating = ratings.iter().find(|standing| standing.kind == kind).map(|standing| standing.rating);
        let rating = rating.map_or("no rating".into(), |rating| {
            format!("rating {rating} after {}", count(rating.games, "rated game"))
        });
        lines.push(format!("**{}**: {rating}", kind.name()));
        for (against_computer, whom) in [(false, "people"), (true, "the computer")] {
            let [won, drawn, lost] = [Score::Win, Score::Draw, Score::Loss].map(|score| {
                let alike = |tally: &&Tally| {
                    (tally.kind, tally.against_computer, tally.score) == (kind, against_computer, score)
                };
                tallies.iter().find(alike).map_or(0, |tally| tally.games)
            });
            if won + drawn + lost > 0 {
                lines.push(format!("- against {whom}: {won} won, {drawn} drawn, {lost} lost"));
            }
        }
    }
    lines.extend(provisional_note(ratings));
    let Some((kind, history)) = graph else { return Message::lines(lines) };
    lines.push(format!("-# The graph shows the {} rating.", kind.name()));
    #[expect(clippy::cast_possible_truncation, reason = "a graph needs no such precision")]
    let history: Vec<_> = history.into_iter().map(|rating| rating as f32).collect();
    Message::lines(lines).chart(Chart::rating(&history), look)
}

pub fn leaderboard(boards: &[(Kind, Vec<Standing>)]) -> Message {
    let mut lines = Vec::new();
    for (kind, standings) in boards.iter().filter(|(_, standings)| !standings.is_empty()) {
        lines.push(format!("**{}**", kind.name()));
        lines.extend((1..).zip(standings).map(|(place, Standing { name, rating, .. })| {
            format!("{place}. `{rating}` {name} · {}", count(rating.games, "game"))
        }));
    }
    if lines.is_empty() {
        return Message::new("Nobody has a rating here yet. `/challenge` someone to get the first.");
    }
    lines.extend(provisional_note(boards.iter().flat_map(|(_, standings)| standings)));
    Message::lines(lines)
}

fn provisional_note<'a>(standings: impl IntoIterator<Item = &'a Standing>) -> Option<String> {
    standings.into_iter().any(|standing| standing.rating.is_provisional()).then(|| PROVISIONAL.to_owned())
}
