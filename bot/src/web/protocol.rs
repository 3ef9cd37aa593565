//! The messages of a game's socket. `bot/web/types.d.ts` describes the same to the page.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{clocks::Clocks, position::Position};
use crate::{
    model::{Offer, OfferKind},
    words::{Language, Text},
};

/// From the page.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// Answers a ping. The number is random, so that no answer can be sent early.
    Pong {
        number: u32,
        visible: bool,
    },
    Visibility {
        visible: bool,
    },
    /// Asks for the position after so many turns.
    Look {
        turn: usize,
    },
    /// A move is meant for the `version` that the page showed, so it is applied once however often it is sent.
    Act {
        version: i64,
        action: Action,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Moves that were tapped. If they lose at once, the player is asked first.
    Tap(String),
    Play(String),
    Swap,
    Offer(OfferKind),
    /// Each names the version at which the offer was made.
    Accept(Offer, i64),
    Decline(Offer, i64),
    Concede,
    Abort,
    AskToResign,
    Resign,
    Rematch,
    NextGame,
    Hint,
    /// Each is about the turn that follows so many moves.
    ShowMistake(usize),
    TakeBack(usize),
    Review,
    Puzzle,
}

/// To the page.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Event<'a> {
    /// The page keeps its first `kept` turns, and adds the new ones.
    Game {
        view: &'a RawValue,
        clocks: Clocks,
        kept: usize,
        turns: Vec<Turn>,
    },
    /// Without another message `within` so many milliseconds, the page is cut off.
    Ping {
        number: u32,
        within: u128,
    },
    Clocks {
        clocks: Clocks,
    },
    Past {
        turn: usize,
        position: Position,
    },
    /// **Next game**, if any waits.
    Waiting {
        button: Option<Button>,
    },
    /// This and the next four answer an act.
    Done,
    Refused {
        text: String,
    },
    Ask {
        text: String,
        button: Button,
    },
    /// A position to show until the board is next touched.
    Advice {
        text: String,
        position: Position,
    },
    Go {
        path: String,
    },
    /// The last message of a socket that is refused.
    Closed {
        text: String,
    },
}

#[derive(Serialize)]
pub(super) struct Turn {
    pub side: String,
    pub moves: String,
}

#[derive(Serialize)]
pub(super) struct Button {
    label: String,
    action: Action,
}

impl Button {
    pub fn new(label: &Text, action: Action, language: Language) -> Self {
        Self { label: label.plain(language), action }
    }
}
