//! Buttons that lead from one feature into another. Each is answered by the feature that it opens.

use custodian_rules::Kind;
use serde::{Deserialize, Serialize};

use super::Control;
use crate::model::{GameId, as_text};

/// To `/play`.
#[derive(Serialize, Deserialize)]
pub struct OpenHome;

impl Control for OpenHome {
    const PREFIX: &'static str = "play:";
}

/// To `/learn`.
#[derive(Serialize, Deserialize)]
pub struct OpenLessons;

impl Control for OpenLessons {
    const PREFIX: &'static str = "learn:";
}

/// To `/puzzle`.
#[derive(Serialize, Deserialize)]
pub struct OpenPuzzle;

impl Control for OpenPuzzle {
    const PREFIX: &'static str = "puzzle:";
}

/// To `/puzzle` for one game, or for any if that one has no puzzles.
#[derive(Serialize, Deserialize)]
pub struct OpenPuzzleOf(#[serde(with = "as_text")] pub Kind);

impl Control for OpenPuzzleOf {
    const PREFIX: &'static str = OpenPuzzle::PREFIX;
}

/// To a short game against level 1, with the coach.
#[derive(Serialize, Deserialize)]
pub struct StartCoachedGame(#[serde(with = "as_text")] pub Kind);

impl Control for StartCoachedGame {
    const PREFIX: &'static str = "coached:";
}

/// To setting up a game against the computer.
#[derive(Serialize, Deserialize)]
pub struct SetUpComputer;

impl Control for SetUpComputer {
    const PREFIX: &'static str = "computer:";
}

/// To setting up a game for two people at one page.
#[derive(Serialize, Deserialize)]
pub struct SetUpOneScreen;

impl Control for SetUpOneScreen {
    const PREFIX: &'static str = "one-screen:";
}

/// To the analysis board.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OpenAnalysis {
    Game(GameId),
    /// The game that is chosen in a menu.
    Chosen,
    /// A puzzle with its solution, by its id.
    Puzzle(String),
    /// The file that the page has sent.
    Upload,
}

impl Control for OpenAnalysis {
    const PREFIX: &'static str = "analyse:";
}

/// To `/review`.
#[derive(Serialize, Deserialize)]
pub struct OpenReview {
    pub review: GameId,
}

impl Control for OpenReview {
    const PREFIX: &'static str = "";
}

/// To the live board: for this game, or else for whichever the person most likely means.
#[derive(Serialize, Deserialize)]
pub struct OpenBoard(pub Option<GameId>);

impl Control for OpenBoard {
    const PREFIX: &'static str = "board:";
}

/// To a person's settings, and changes to them.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Setting {
    All,
    Languages,
    /// Menus. That of languages leads back to the panel that holds it.
    Language {
        alone: bool,
    },
    Theme,
    Confirm(bool),
    Pings(bool),
    Reminders(bool),
    TextBoard(bool),
}

impl Control for Setting {
    const PREFIX: &'static str = "setting:";
}
