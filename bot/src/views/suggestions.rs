//! What `/move` suggests while it is being typed.

use std::cmp::Reverse;

use custodian_rules::{Game, Move, Phase, Square, plain_notation};

use crate::{
    chat::Choice,
    model::{CaptureMarks, Draft},
    words::{Text, say},
};

/// Pieces first; then, once one is typed, where it can go. Marked captures lead.
pub fn moves(game: &Game, typed: &str, marks: CaptureMarks) -> Vec<Choice> {
    let typed: String =
        plain_notation(typed).chars().take_while(|&typed| typed != '(').filter(char::is_ascii_alphanumeric).collect();
    let firsts = Draft::Empty.options(game, marks);
    let mut drafts: Vec<(Draft, usize)> = Vec::new();
    for &(first, captures) in &firsts {
        let (draft, name) = (Draft::One(first), first.to_string());
        let chosen =
            firsts.len() == 1 || typed.strip_prefix(&name).is_some_and(|rest| !rest.starts_with(char::is_numeric));
        if chosen && draft.moves(game).is_none() {
            let rest = typed.strip_prefix(&name).unwrap_or_default();
            let fits = |second: Square| ["", "x", "to"].iter().any(|link| format!("{link}{second}").starts_with(rest));
            let seconds = draft.options(game, marks).into_iter().filter(|&(second, _)| fits(second));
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
        (Draft::One(square), _) => (square.to_string(), square.into()),
        (_, [step @ Move::Step { .. }]) => (step.to_string(), Text::from(*step)),
        (Draft::Two(first, second), _) => (format!("{first} {second}"), Text::from(&moves[..])),
        _ => (Move::Stop.to_string(), Move::Stop.into()),
    };
    // Discord sends the label if the player touches the text, and the notation reads past a remark.
    let remark = say!(takes, game = game.variant().kind(), count = captures);
    let label = if captures > 0 { Text::join("", [label, Text::sign(" ("), remark, Text::sign(")")]) } else { label };
    Choice { label, value, detail: None }
}
