//! A position as the page draws it, and the moves that it may offer.

use std::collections::BTreeMap;

use custodian_rules::{Game, Move, Phase, Reason, Side, Square};
use serde::Serialize;

use crate::model::{CaptureMarks, Draft};

#[derive(Serialize)]
pub struct Position {
    game: String,
    /// The ranks from the top, as a record has them.
    board: String,
    centre: Option<String>,
    /// The squares of the last turn: those that a piece passed through, or those that were placed on.
    path: Vec<String>,
    placed: Vec<String>,
    captured: Vec<String>,
    deciding: Vec<String>,
    barriers: BTreeMap<String, Vec<String>>,
}

fn named(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| square.to_string()).collect()
}

impl Position {
    pub fn of(game: &Game) -> Self {
        let last = || game.turns().next_back().unwrap_or_default().iter().map(|ply| ply.mv);
        let steps = || last().filter(|mv| mv.origin().is_some());
        let is_barred = game.outcome().is_some_and(|outcome| outcome.reason == Reason::Barrier);
        Self {
            game: game.variant().kind().to_string(),
            board: game.board().to_string(),
            centre: game.variant().centre().map(|centre| centre.to_string()),
            path: named(steps().take(1).filter_map(Move::origin).chain(steps().filter_map(Move::target))),
            placed: named(last().filter(|mv| mv.origin().is_none()).filter_map(Move::target)),
            captured: named(game.last_captures().iter().copied()),
            deciding: named(if is_barred { Vec::new() } else { game.deciding_squares() }),
            barriers: (Side::BOTH.into_iter().filter(|_| is_barred))
                .map(|side| (side.to_string(), named(game.barrier(side))))
                .collect(),
        }
    }
}

/// What the player to move may choose.
#[derive(Default, Serialize)]
pub struct Choices {
    /// Each piece that can move, with its destinations.
    steps: BTreeMap<String, Vec<String>>,
    /// The steps that capture, unless pointing them out would be advice.
    capturing: Vec<String>,
    /// Squares that end the turn when placed on, and squares that need a second.
    alone: Vec<String>,
    paired: Vec<String>,
    /// The piece that must go on or stop.
    chain: Option<String>,
}

impl Choices {
    pub fn of(game: &Game, marks: CaptureMarks) -> Self {
        let mut choices = Self::default();
        for mv in game.legal_moves() {
            match mv {
                Move::Place(square) if Draft::One(square).moves(game).is_some() => {
                    choices.alone.push(square.to_string());
                }
                Move::Place(square) => choices.paired.push(square.to_string()),
                Move::Step { from, to } => {
                    choices.steps.entry(from.to_string()).or_default().push(to.to_string());
                    if marks == CaptureMarks::Shown && game.check(mv).is_ok_and(|captured| !captured.is_empty()) {
                        choices.capturing.push(mv.to_string());
                    }
                }
                Move::Stop => {}
            }
        }
        if let Some(Phase::Chain(piece)) = game.phase() {
            choices.chain = Some(piece.to_string());
        }
        choices
    }
}
