//! A small board as buttons.

use custodian_rules::{Game, Kind, Phase, Square};

use super::words::stone;
use crate::{
    chat::{Action, Button, Row, Style},
    model::{Draft, Table},
};

/// A message holds five rows of five buttons.
pub fn suits(game: &Game) -> bool {
    game.variant().kind() != Kind::MingMang && game.variant().size() <= 5
}

/// Every square stays tappable, so that a wrong tap is answered with the rule.
pub fn rows(table: &Table, draft: Draft) -> Vec<Row> {
    let game = &table.game;
    let board = game.board();
    let placing = matches!(game.phase(), Some(Phase::Placing { .. }));
    let options = if placing { Vec::new() } else { draft.options(game) };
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
        Button { emoji, ..style.button(square.to_string(), Action::Tap(table.at(), draft, square)) }
    };
    let rank = |rank| Row::Buttons((0..board.size()).filter_map(|file| Square::new(file, rank)).map(button).collect());
    (0..board.size()).rev().map(rank).collect()
}
