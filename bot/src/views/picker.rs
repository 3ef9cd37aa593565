//! The private picker: a piece, its destination, then a preview.

use custodian_render::Scene;
use custodian_rules::{Kind, Phase, Square};

use super::{story, words::taking};
use crate::{
    chat::{Action, Button, Choice, Look, Menu, Message, Row, Style},
    model::{Draft, Table},
};

/// Four menus and a row of buttons hold every choice: a side has at most 95 pieces, and a piece
/// at most 24 destinations along each line.
pub fn menus(table: &Table, draft: Draft, look: Look) -> Message {
    let game = &table.game;
    let options = draft.options(game);
    let (task, groups) = match (game.phase(), draft) {
        (Some(Phase::Placing { .. }), Draft::One(first)) => {
            (format!("One piece goes on {first}. Choose the second square."), in_ranges("Square", &options))
        }
        (Some(Phase::Placing { .. }), _) => ("Choose a square to place on.".into(), in_ranges("Square", &options)),
        (Some(Phase::Chain(piece)), _) => {
            (format!("Capture again with {piece}, or stop."), vec![("Capture on".into(), options)])
        }
        (_, Draft::One(piece)) if game.variant().kind() == Kind::MingMang => {
            let (rank, file) = options.into_iter().partition(|(to, _)| to.rank() == piece.rank());
            (
                format!("Where does {piece} slide to?"),
                vec![("↔ Along the rank: left or right".into(), rank), ("↕ Along the file: up or down".into(), file)],
            )
        }
        (_, Draft::One(piece)) => (format!("Where does {piece} step to?"), vec![("Step to".into(), options)]),
        _ => ("Choose a piece to move.".into(), in_ranges("Piece", &options)),
    };
    let choice = |(square, captures): (Square, usize)| Choice {
        label: square.to_string(),
        value: square.to_string(),
        detail: taking(game.variant(), captures).map(|taking| format!("💥 {taking}")),
    };
    let menu = |(number, (placeholder, mut options)): (usize, Group)| {
        options.sort_by_key(|&(_, captures)| std::cmp::Reverse(captures));
        let choices = options.into_iter().map(choice).collect();
        Row::Menu(Menu { placeholder, choices, action: Action::Pick(table.at(), draft, number) })
    };
    let rows = groups.into_iter().filter(|(_, options)| !options.is_empty()).enumerate().map(menu).collect();
    let stop = matches!(game.phase(), Some(Phase::Chain(_)))
        .then(|| Style::Plain.button("Stop", Action::Show(table.at(), Draft::Stop)));
    Message { rows, ..Message::new(task) }
        .buttons(stop.into_iter().chain(back(table, draft)))
        .board(draft.scene(game), look)
}

pub fn preview(table: &Table, draft: Draft, after: &Table, look: Look) -> Message {
    let mut story = story::of(after);
    if let Some(side) = table.game.turn() {
        "you".clone_into(&mut story.names[side]);
    }
    let turn = match draft {
        Draft::Stop => "you stop here, and your turn ends.".to_owned(),
        _ => after.game.turns().next_back().map(|turn| story.turn(turn)).unwrap_or_default(),
    };
    let confirm = Style::Success.button("Confirm", Action::Confirm(table.at(), draft));
    let lines = [format!("**Preview:** {turn}"), "Nothing is played until you confirm.".to_owned()];
    Message::lines(lines).buttons([confirm].into_iter().chain(back(table, draft))).board(Scene::new(&after.game), look)
}

/// A menu's placeholder, and its squares with their captures.
type Group = (String, Vec<(Square, usize)>);

/// Splits squares evenly over as few menus as hold them.
fn in_ranges(noun: &str, options: &[(Square, usize)]) -> Vec<Group> {
    let menus = options.len().div_ceil(Choice::MOST).max(1);
    let group = |options: &[(Square, usize)]| {
        let captures = if options.iter().any(|&(_, captures)| captures > 0) { " 💥" } else { "" };
        let placeholder = match options {
            [(first, _), .., (last, _)] if menus > 1 => format!("{noun}: {first} to {last}{captures}"),
            _ => format!("{noun}{captures}"),
        };
        (placeholder, options.to_vec())
    };
    options.chunks(options.len().div_ceil(menus).max(1)).map(group).collect()
}

fn back(table: &Table, draft: Draft) -> Option<Button> {
    draft.back(&table.game).map(|earlier| Style::Plain.button("Back", Action::Show(table.at(), earlier)))
}
