//! What `/move` suggests while it is being typed.

use std::cmp::Reverse;

use custodian_rules::{Game, Move, Phase, Square, plain_notation};

use super::words::{notation, taking};
use crate::{chat::Choice, model::Draft};

/// Pieces first; then, once one is typed, where it can go. Captures lead.
pub fn moves(game: &Game, typed: &str) -> Vec<Choice> {
    let typed: String = plain_notation(without_label(typed)).chars().filter(char::is_ascii_alphanumeric).collect();
    let firsts = Draft::Empty.options(game);
    let mut drafts: Vec<(Draft, usize)> = Vec::new();
    for &(first, captures) in &firsts {
        let (draft, name) = (Draft::One(first), first.to_string());
        let chosen =
            firsts.len() == 1 || typed.strip_prefix(&name).is_some_and(|rest| !rest.starts_with(char::is_numeric));
        if chosen && draft.moves(game).is_none() {
            let rest = typed.strip_prefix(&name).unwrap_or_default();
            let fits = |second: Square| ["", "x", "to"].iter().any(|link| format!("{link}{second}").starts_with(rest));
            let seconds = draft.options(game).into_iter().filter(|&(second, _)| fits(second));
            drafts.extend(seconds.map(|(second, captures)| (draft.and(second), captures)));
        } else if name.starts_with(&typed) {
            drafts.push((draft, captures));
        }
    }
    // Typing `a1` on a large board may also be the start of `a17`; the piece's own moves come first.
    drafts.sort_by_key(|&(draft, captures)| (matches!(draft, Draft::One(_)), Reverse(captures)));
    if matches!(game.phase(), Some(Phase::Chain(_))) {
        drafts.push((Draft::Stop, 0));
    }
    drafts.into_iter().take(Choice::MOST).map(|(draft, captures)| choice(game, draft, captures)).collect()
}

fn choice(game: &Game, draft: Draft, captures: usize) -> Choice {
    let moves = draft.moves(game).unwrap_or_default();
    let (value, label) = match (draft, &moves[..]) {
        (Draft::One(square), _) => (square.to_string(), square.to_string()),
        (_, [step @ Move::Step { .. }]) => (step.to_string(), notation(*step)),
        (Draft::Two(first, second), _) => (format!("{first} {second}"), format!("{first} {second}")),
        _ => (Move::Stop.to_string(), Move::Stop.to_string()),
    };
    let label = match taking(game.variant(), captures) {
        Some(taking) => format!("{label} ({taking})"),
        None => label,
    };
    Choice { label, value, detail: None }
}

/// The move in a suggestion's label. Discord sends the label, not the value, if the player
/// touches the text after choosing.
pub fn without_label(typed: &str) -> &str {
    ["(captures ", "(flips "]
        .iter()
        .find_map(|label| typed.split_once(label))
        .filter(|(_, rest)| is_count(rest))
        .map_or(typed, |(mv, _)| mv)
}

fn is_count(rest: &str) -> bool {
    rest.trim_end().strip_suffix(')').is_some_and(|number| number.parse::<u8>().is_ok())
}
