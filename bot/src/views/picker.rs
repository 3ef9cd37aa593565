//! Choosing a move on any board: a piece, its destination, then perhaps a preview.

use std::cmp::{Ordering, Reverse};

use custodian_render::Scene;
use custodian_rules::{Game, Kind, Phase, Square};

use super::story::{self, Deed};
use crate::{
    chat::{Button, Choice, ControlId, Look, Menu, Message, MoveInput, Row, Style},
    model::{CaptureMarks, Draft, Gesture},
    words::{Text, names::stone, say},
};

/// A message's last row is kept for other buttons. Four menus hold every choice: a side has at most
/// 95 pieces, and a piece at most 24 destinations along each line.
const ROWS: usize = Row::MOST - 1;

/// What a position belongs to: a live game, a lesson, a puzzle or an analysis. Its controls say
/// where a finished turn goes.
pub trait Subject {
    fn control(&self, gesture: Gesture) -> ControlId;
}

/// A square to choose, with the most pieces that it leads to capturing.
type Options = [(Square, usize)];

/// The next choice on a marked board. Up to three `more` buttons share the last row.
pub fn panel(
    game: &Game,
    subject: &impl Subject,
    draft: Draft,
    marks: CaptureMarks,
    more: Vec<Button>,
    look: Look,
) -> Message {
    if look == Look::Page {
        let panel = Message::default().buttons(stop(game, subject).into_iter().chain(more));
        return touchable(panel.board(draft.scene(game, marks), look), game, subject, marks);
    }
    let task = match (game.phase(), draft) {
        (Some(Phase::Placing { .. }), Draft::One(square)) => say!(picker_second_square, square),
        (Some(Phase::Placing { .. }), _) => say!(picker_square),
        (Some(Phase::Chain(piece)), _) => say!(picker_chain, piece),
        (_, Draft::One(piece)) => say!(picker_destination, game = game.variant().kind(), piece),
        _ => say!(picker_piece),
    };
    Message::new(task)
        .rows(rows(game, subject, draft, marks))
        .buttons(stop(game, subject).into_iter().chain(back(game, subject, draft)).chain(more))
        .board(draft.scene(game, marks), look)
}

/// Lets a move be made on the live board itself, which needs no rows of squares.
pub fn touchable(mut message: Message, game: &Game, subject: &impl Subject, marks: CaptureMarks) -> Message {
    let (play, reopen) = (subject.control(Gesture::Moves), subject.control(Gesture::Show(Draft::start(game))));
    message.stage.input = Some(MoveInput { game: game.clone(), marks, play, reopen });
    message
}

/// A whole choice, with the position `after` it, to confirm.
pub fn preview(game: &Game, subject: &impl Subject, draft: Draft, after: &Game, look: Look) -> Message {
    let kind = game.variant().kind();
    let turn = match Deed::of(after.turns().next_back().unwrap_or_default()) {
        _ if draft == Draft::Stop => say!(preview_stop),
        Deed::Placed(squares, count) => say!(preview_place, squares, count),
        Deed::Moved(path, 0) => say!(preview_move, game = kind, path),
        Deed::Moved(path, count) => say!(preview_take, game = kind, path, count),
    };
    let warning = Draft::loses(game, after).then(|| say!(preview_loses).bold().after("⚠️"));
    let ending = story::of_sides(after).result();
    let confirm = Style::Success.button(say!(button_confirm), subject.control(Gesture::Confirm(draft)));
    let always = Style::Plain.button(say!(button_dont_ask), subject.control(Gesture::Always(draft)));
    // A move that loses at once is previewed whatever the setting.
    let always = warning.is_none().then_some(always);
    Message::lines([turn].into_iter().chain(warning).chain(ending).chain([say!(preview_not_played)]))
        .buttons([confirm].into_iter().chain(back(game, subject, draft)).chain(always))
        .board(Scene::new(after), look)
}

/// The squares that may be chosen next: as buttons where they fit, and otherwise in menus.
pub fn rows(game: &Game, subject: &impl Subject, draft: Draft, marks: CaptureMarks) -> Vec<Row> {
    let mut options = draft.options(game, marks);
    let placing = matches!(game.phase(), Some(Phase::Placing { .. }));
    let piece = if let (Draft::One(piece), false) = (draft, placing) { Some(piece) } else { None };
    if options.len() <= ROWS * Row::MOST {
        if let Some(from) = piece {
            let distance = |to: Square| to.file().abs_diff(from.file()) + to.rank().abs_diff(from.rank());
            options.sort_by_key(|&(to, _)| (arrow(from, to), distance(to)));
        }
        return Row::wrapping(options.into_iter().map(|(square, captures)| {
            let (style, emoji) = match piece {
                _ if captures > 0 => (Style::Danger, Some("💥")),
                Some(from) => (Style::Plain, Some(arrow(from, square))),
                None if placing => (Style::Plain, None),
                None => (Style::Plain, game.turn().map(stone)),
            };
            Button { emoji, ..style.button(square, subject.control(Gesture::Show(draft.and(square)))) }
        }));
    }
    let groups = if let Some(from) = piece {
        let (rank, file) = options.into_iter().partition(|(to, _)| to.rank() == from.rank());
        vec![(say!(menu_along_rank).after("↔"), rank), (say!(menu_along_file).after("↕"), file)]
    } else {
        by_columns(&options, placing)
    };
    let menu = |(number, (placeholder, options)): (usize, (Text, Vec<_>))| {
        menu(game.variant().kind(), placeholder, options, subject.control(Gesture::Pick(draft, number)))
    };
    groups.into_iter().filter(|(_, options)| !options.is_empty()).enumerate().map(menu).collect()
}

pub fn stop(game: &Game, subject: &impl Subject) -> Option<Button> {
    matches!(game.phase(), Some(Phase::Chain(_)))
        .then(|| Style::Plain.button(say!(button_stop), subject.control(Gesture::Show(Draft::Stop))))
}

fn back(game: &Game, subject: &impl Subject, draft: Draft) -> Option<Button> {
    draft.back(game).map(|earlier| Style::Plain.button(say!(button_back), subject.control(Gesture::Show(earlier))))
}

fn arrow(from: Square, to: Square) -> &'static str {
    match (to.file().cmp(&from.file()), to.rank().cmp(&from.rank())) {
        (Ordering::Less, Ordering::Equal) => "⬅️",
        (Ordering::Greater, Ordering::Equal) => "➡️",
        (Ordering::Equal, Ordering::Greater) => "⬆️",
        (Ordering::Equal, _) => "⬇️",
        _ => "🎯",
    }
}

fn menu(game: Kind, placeholder: Text, mut options: Vec<(Square, usize)>, id: ControlId) -> Row {
    options.sort_by_key(|&(_, captures)| Reverse(captures));
    let placeholder =
        if options.iter().any(|&(_, captures)| captures > 0) { placeholder.after("💥") } else { placeholder };
    let choice = |(square, count): (Square, usize)| Choice {
        label: square.into(),
        value: square.to_string(),
        detail: (count > 0).then(|| say!(takes, game, count).after("💥")),
    };
    Row::Menu(Menu { placeholder, choices: options.into_iter().map(choice).collect(), id })
}

/// Splits squares, which come column by column, over as few menus as hold them. A column stays
/// whole unless that takes too many.
fn by_columns(options: &Options, placing: bool) -> Vec<(Text, Vec<(Square, usize)>)> {
    let mut options = options.to_vec();
    options.sort_by_key(|(square, _)| (square.file(), square.rank()));
    let mut groups: Vec<Vec<_>> = Vec::new();
    for column in options.chunk_by(|(one, _), (other, _)| one.file() == other.file()) {
        match groups.last_mut() {
            Some(group) if group.len() + column.len() <= Choice::MOST => group.extend(column),
            _ => groups.push(column.to_vec()),
        }
    }
    if groups.len() > ROWS {
        groups = options.chunks(Choice::MOST).map(<[_]>::to_vec).collect();
    }
    let is_whole = groups.len() == 1;
    let letter = |(square, _): &(Square, usize)| char::from(b'a' + square.file());
    let caption = |group: &Options| {
        let mut ends: Vec<_> = group.first().into_iter().chain(group.last()).map(letter).map(String::from).collect();
        ends.dedup();
        let (columns, several) = (Text::notation(ends.join("–")), ends.len() > 1);
        match (placing, is_whole) {
            (true, true) => say!(menu_squares),
            (false, true) => say!(menu_pieces),
            (true, false) => say!(menu_squares_in, columns, several),
            (false, false) => say!(menu_pieces_in, columns, several),
        }
    };
    groups.into_iter().map(|group| (caption(&group), group)).collect()
}
