//! A position as the page draws it, and the moves that it may offer.

use std::collections::BTreeMap;

use custodian_render::{Fact, Mark, Scene};
use custodian_rules::{Game, Move, Phase, Side, Square};
use serde::Serialize;

use crate::model::{CaptureMarks, Draft};

#[derive(Default, Serialize)]
pub struct Position {
    game: String,
    /// The ranks from the top, as a record has them.
    board: String,
    centre: Option<String>,
    /// The squares of the last turn: those that a piece passed through, or those that were placed on.
    #[serde(flatten)]
    last: Trace,
    /// The squares that have each mark, by its class in `bot/web/board.css`.
    marks: BTreeMap<&'static str, Vec<String>>,
    /// Turns that are drawn without being played on this board, likewise by class.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    drawn: BTreeMap<&'static str, Trace>,
}

#[derive(Default, Serialize)]
struct Trace {
    path: Vec<String>,
    placed: Vec<String>,
}

fn named(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| square.to_string()).collect()
}

impl Trace {
    fn of(turn: &[Move]) -> Self {
        let steps = || turn.iter().copied().filter(|mv| mv.origin().is_some());
        Self {
            path: named(steps().take(1).filter_map(Move::origin).chain(steps().filter_map(Move::target))),
            placed: named(turn.iter().filter(|mv| mv.origin().is_none()).filter_map(|mv| mv.target())),
        }
    }
}

impl Position {
    /// It shows what the picture of this scene shows in chat.
    pub fn of(scene: &Scene) -> Self {
        let mut position = Self { board: scene.board().to_string(), ..Self::default() };
        let (marks, drawn) = (&mut position.marks, &mut position.drawn);
        for fact in scene.facts() {
            match fact {
                Fact::Game(variant) => {
                    position.game = variant.kind().to_string();
                    position.centre = variant.centre().map(|centre| centre.to_string());
                }
                Fact::LastTurn(_, turn) => position.last = Trace::of(&turn),
                Fact::Marked(mark, squares) => {
                    if let Some(class) = class(mark) {
                        marks.entry(class).or_default().extend(named(squares));
                    }
                }
                Fact::Barrier(Side::Black, wall) => marks.extend([("black-barrier", named(wall))]),
                Fact::Barrier(Side::White, wall) => marks.extend([("white-barrier", named(wall))]),
                Fact::Suggested(turn) => drawn.extend([("suggested", Trace::of(&turn))]),
                Fact::Played(turn) => drawn.extend([("played", Trace::of(&turn))]),
                Fact::Reply(turn) => drawn.extend([("reply", Trace::of(&turn))]),
                Fact::Turn(..) | Fact::Over(_) | Fact::Pieces { .. } => {}
            }
        }
        position
    }
}

const fn class(mark: Mark) -> Option<&'static str> {
    match mark {
        Mark::Captured | Mark::Flipped => Some("captured"),
        Mark::Deciding => Some("deciding"),
        Mark::Threatened => Some("threatened"),
        Mark::Selected => Some("hinted"),
        Mark::Target | Mark::CapturingTarget => Some("wanted"),
        // These are part of a turn, which is sent whole.
        Mark::Vacated | Mark::Moved | Mark::Placed | Mark::Reply | Mark::Played | Mark::Suggested => None,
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
