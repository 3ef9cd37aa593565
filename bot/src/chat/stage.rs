//! What a private panel gives the live board besides its lines, buttons and picture.

use custodian_render::Scene;
use custodian_rules::Game;

use super::{ControlId, Picture};
use crate::model::CaptureMarks;

#[derive(Clone, Debug, Default)]
pub struct Stage {
    pub input: Option<MoveInput>,
    /// Positions to play out one after another, in place of the picture.
    pub playback: Vec<Scene>,
    pub graph: Option<Graph>,
}

/// A position in which a move can be made by touching the board.
#[derive(Clone, Debug)]
pub struct MoveInput {
    pub game: Game,
    pub marks: CaptureMarks,
    /// It takes the moves as its value.
    pub play: ControlId,
    /// It shows this position again, and changes nothing.
    pub reopen: ControlId,
}

/// Who was ahead, as a graph that can be tapped.
#[derive(Clone, Debug)]
pub struct Graph {
    /// Black's advantage from -1 to 1, at the start and after each turn.
    pub advantage: Vec<f32>,
    pub turning_points: Vec<usize>,
    /// The number of turns that the board shows.
    pub turn: usize,
    /// It takes a number of turns as its value.
    pub go: ControlId,
    /// The same as a picture, for its alt text.
    pub picture: Picture,
}
