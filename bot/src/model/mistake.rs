use custodian_rules::{
    Game, Move,
    tactics::{self, Blunder, Loss},
};
use serde::{Deserialize, Serialize};

use super::GameState;
use crate::words::{Language, Text};

/// What the coach has to say of a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub moves_before: usize,
    /// The turn and the reply that punishes it, in notation.
    pub played: String,
    pub reply: String,
    /// How many it loses, unless it loses the game.
    pub pieces: Option<u32>,
    /// The reply does all the harm by itself.
    pub is_at_once: bool,
}

impl Mistake {
    /// Searches the turn that follows so many moves, and gives what is wrong with it and the game after it.
    pub fn find(game: &Game, moves_before: usize) -> Option<(Blunder, Game)> {
        let turn = game.plies().get(moves_before..)?.split_inclusive(|ply| ply.ends_turn).next()?;
        let turn: Vec<_> = turn.iter().map(|ply| ply.mv).collect();
        let blunder = tactics::blunder(&game.rewound(moves_before), &turn)?;
        Some((blunder, game.rewound(moves_before + turn.len())))
    }

    /// What is wrong with the coached player's latest turn.
    pub fn latest(state: &GameState) -> Option<Self> {
        Self::in_turn_after(&state.game, state.undo_point(state.coached_side()?)?)
    }

    pub fn in_turn_after(game: &Game, moves_before: usize) -> Option<Self> {
        let (Blunder { line, loss, .. }, mut after) = Self::find(game, moves_before)?;
        let written = |turn: &[Move]| Text::from(turn).plain(Language::ENGLISH);
        let played: Vec<_> = after.plies()[moves_before..].iter().map(|ply| ply.mv).collect();
        let reply = line.first()?;
        let taken: u32 = reply.iter().filter_map(|&mv| after.play(mv).ok()).map(|ply| u32::from(ply.captures)).sum();
        let (pieces, is_at_once) = match loss {
            Loss::Pieces(pieces) => (Some(pieces), pieces == taken),
            Loss::Game => (None, after.outcome().is_some()),
        };
        Some(Self { moves_before, played: written(&played), reply: written(reply), pieces, is_at_once })
    }
}
