//! The transposition table.

use super::frame::Window;
use crate::{
    Move, Phase,
    engine::score::Score,
    position::{Position, mix},
    referee::Referee,
};

const MOST_BYTES: usize = 16 << 20;
const MOST_ENTRIES: u64 = 1 << (MOST_BYTES / size_of::<(u32, Entry)>()).ilog2();

/// Positions that differ only in the moves left to a count are told apart below this many.
const STALL_HORIZON: u16 = 32;

/// Identifies everything about a position that bears on its score, except earlier positions.
pub(super) fn key(position: &impl Position, referee: &Referee) -> u64 {
    let phase = match position.phase() {
        Phase::Moving => [0; 3],
        Phase::Placing { .. } => [1, 0, 0],
        Phase::Chain(piece) => [2, piece.file(), piece.rank()],
    };
    let moves_left = u64::from(referee.moves_left().min(STALL_HORIZON));
    position.key() ^ mix(phase.into_iter().fold(moves_left, |word, byte| word << 8 | u64::from(byte)))
}

#[derive(Clone, Copy, Default)]
pub(super) enum Bound {
    /// Only the move is of use.
    #[default]
    None,
    AtLeast,
    AtMost,
    Exact,
}

/// What a search of one position found. Distances count from that position.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub best: Option<Move>,
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
}

impl Bound {
    pub fn of(score: Score, window: Window) -> Self {
        if score >= window.beta {
            Self::AtLeast
        } else if score <= window.alpha {
            Self::AtMost
        } else {
            Self::Exact
        }
    }

    /// Whether a score with this bound answers the question that `window` asks.
    pub fn settles(self, score: Score, window: Window) -> bool {
        match self {
            Self::None => false,
            Self::AtLeast => score >= window.beta,
            Self::AtMost => score <= window.alpha,
            Self::Exact => true,
        }
    }
}

/// The low bits of a key choose a slot, and its high half is kept there.
pub(super) struct Table(Box<[(u32, Entry)]>);

impl Table {
    /// Clearing a table takes time, so a short search gets a small one.
    pub fn for_nodes(nodes: u64) -> Self {
        Self((0..(nodes / 4).clamp(16, MOST_ENTRIES).next_power_of_two()).map(|_| Default::default()).collect())
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (slot, check) = self.locate(key);
        let (stored, entry) = self.0[slot];
        (stored == check).then_some(entry)
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let (slot, check) = self.locate(key);
        self.0[slot] = (check, entry);
    }

    #[expect(clippy::cast_possible_truncation, reason = "splits the key")]
    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32)
    }
}
