//! The transposition table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{frame::Window, packed::Packed};
use crate::{
    Move, Phase,
    engine::score::Score,
    position::{Position, mix},
    referee::Referee,
};

const MOST_BYTES: usize = 16 << 20;
const MOST_BUCKETS: u64 = (MOST_BYTES / size_of::<Bucket>()) as u64;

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

#[derive(Clone, Copy, Default, strum::FromRepr)]
#[repr(u8)]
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

impl Entry {
    #[inline]
    fn pack(self) -> u64 {
        let ([low, high], [a, b, c, d]) =
            (self.score.to_bytes(), self.best.map_or(Packed::NONE, Packed::of).0.to_le_bytes());
        u64::from_le_bytes([self.depth, self.bound as u8, low, high, a, b, c, d])
    }

    #[inline]
    fn unpack(word: u64) -> Self {
        let [depth, bound, low, high, best @ ..] = word.to_le_bytes();
        Self {
            best: Packed(u32::from_le_bytes(best)).get(),
            score: Score::from_bytes([low, high]),
            bound: Bound::from_repr(bound).unwrap_or_default(),
            depth,
        }
    }
}

/// Threads share it without a lock: `check` is the key xor the entry, so a torn pair matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    fn read(&self) -> (u64, u64) {
        let entry = self.entry.load(Relaxed);
        (self.check.load(Relaxed) ^ entry, entry)
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    deepest: Slot,
    latest: Slot,
}

pub(super) struct Table(Box<[Bucket]>);

impl Table {
    /// Clearing a table takes time, so a short search gets a small one.
    pub fn for_nodes(nodes: u64) -> Self {
        Self((0..(nodes / 8).clamp(16, MOST_BUCKETS).next_power_of_two()).map(|_| Bucket::default()).collect())
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let Bucket { deepest, latest } = self.bucket(key);
        let found = |slot: &Slot| Some(slot.read()).filter(|&(held, _)| held == key);
        found(deepest).or_else(|| found(latest)).map(|(_, entry)| Entry::unpack(entry))
    }

    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let Bucket { deepest, latest } = self.bucket(key);
        let (held, old) = deepest.read();
        let slot = if held == key || entry.depth >= Entry::unpack(old).depth { deepest } else { latest };
        slot.entry.store(entry.pack(), Relaxed);
        slot.check.store(key ^ entry.pack(), Relaxed);
    }

    #[expect(clippy::cast_possible_truncation, reason = "the low bits choose the bucket")]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.0[key as usize & (self.0.len() - 1)]
    }
}
