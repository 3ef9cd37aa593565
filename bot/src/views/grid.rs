//! A small board as buttons.

use custodian_rules::{Game, Kind, Phase, Square};

use super::picker::Subject;
use crate::{
    chat::{Button, Row, Style},
    model::{CaptureMarks, Draft, Gesture},
    words::names::stone,
};

pub fn suits(game: &Game) -> bool {
    game.variant().kind() != Kind::MingMang && usize::from(game.variant().size()) <= Row::MOST
}

/// No other control fits beside it.
pub fn fills_message(game: &Game) -> bool {
    suits(game) && usize::from(game.variant().size()) == Row::MOST
}

/// Every square stays tappable, so that a wrong tap is answered with the rule.
pub fn rows(game: &Game, subject: &impl Subject, draft: Draft, marks: CaptureMarks) -> Vec<Row> {
    let board = game.board();
    let placing = matches!(game.phase(), Some(Phase::Placing { .. }));
    let options = if placing { Vec::new() } else { draft.options(game, marks) };
    let button = |square: Square| {
        let piece = board.get(square).map(stone);
        let option = options.iter().find(|(option, _)| *option == square);
        // Every button has an emoji, which keeps the columns of one width.
        let (emoji, style) = match (option, piece) {
            _ if draft == Draft::One(square) => (piece.or(game.turn().map(stone)), Style::Success),
            (Some(_), Some(_)) => (piece, Style::Primary),
            (Some((_, 0)), None) => (Some("🎯"), Style::Primary),
            (Some(_), None) => (Some("💥"), Style::Danger),
            (None, _) => (piece.or(Some("🔸")), Style::Plain),
        };
        Button { emoji, ..style.button(square, subject.control(Gesture::Tap(draft, square))) }
    };
    let rank = |rank| Row::Buttons((0..board.size()).filter_map(|file| Square::new(file, rank)).map(button).collect());
    (0..board.size()).rev().map(rank).collect()
}
