//! The order in which moves are tried: the table's move, captures, the killer, then the rest by their record.

use std::cmp::Reverse;

use super::{
    MOST_PLIES,
    packed::{APPROACHES, Packed},
};
use crate::{Move, Side, engine::eval::Features};

const BEST_RECORD: i32 = 1 << 14;
/// What one point of a move's promise is worth beside its record.
const PROMISE: i32 = BEST_RECORD / 8;
/// Among so few moves, looking for the best each time is quicker than sorting.
const FEW: usize = 24;
/// Most positions are done with after this many of their quiet moves, so sorting waits until then.
const PICKED_UNSORTED: usize = 3;

/// A move below its priority, so that the greater number is the move to try first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i64);

impl Ranked {
    #[inline]
    fn new(mv: Packed, priority: i32) -> Self {
        Self(i64::from(priority) << 32 | i64::from(mv.0))
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the move is the low half")]
    fn packed(self) -> Packed {
        Packed(self.0.cast_unsigned() as u32)
    }
}

pub(super) struct Order {
    size: u8,
    /// The moves of every position on the present line.
    stack: Vec<Ranked>,
    /// How well each move has done lately, for each side.
    records: Vec<[i32; 2]>,
    /// The last quiet move to refute a line, at each ply.
    killers: [Packed; MOST_PLIES as usize],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Remembered,
    Captures,
    Killer,
    Quiet,
}

/// Hands out one position's moves. Each stage is generated only if the earlier ones fail.
pub(super) struct Picker {
    pub stage: Stage,
    last_stage: Stage,
    ply: u8,
    start: usize,
    next: usize,
    /// The moves before this one are in order.
    sorted: usize,
    end: usize,
}

impl Order {
    pub fn new(size: u8) -> Self {
        let moves = usize::from(size).pow(2) * APPROACHES;
        Self { size, stack: Vec::new(), records: vec![[0; 2]; moves], killers: [Packed::NONE; _] }
    }

    /// Starts on a position, with a legal move to try first. Its moves go as far as `last_stage`.
    #[inline]
    pub fn open(&mut self, remembered: Option<Move>, last_stage: Stage, ply: u8) -> Picker {
        let start = self.stack.len();
        self.stack.extend(remembered.map(|mv| Ranked::new(Packed::of(mv), 0)));
        let end = self.stack.len();
        Picker { stage: Stage::Remembered, last_stage, ply, start, next: start, sorted: end, end }
    }

    #[inline]
    pub fn close(&mut self, picker: &Picker) {
        self.stack.truncate(picker.start);
    }

    /// 1 if the picker's latest move looks good, -1 if it looks bad, and otherwise 0.
    #[inline]
    pub fn outlook(&self, picker: &Picker) -> i16 {
        let latest = self.stack[picker.next - 1];
        let is_at_least = |priority| i16::from(latest >= Ranked::new(Packed(0), priority));
        is_at_least(2 * PROMISE) + is_at_least(0) - 1
    }

    /// Drops any moves that an interrupted search left.
    pub fn clear(&mut self) {
        self.stack.clear();
    }

    #[inline(always)]
    pub fn next(&mut self, picker: &mut Picker, position: &impl Features) -> Option<Move> {
        while picker.next == picker.end {
            if picker.stage == picker.last_stage {
                return None;
            }
            self.generate(picker, position);
        }
        if picker.next == picker.sorted {
            picker.sorted += sort_some(&mut self.stack[picker.next..picker.end], picker.next - picker.start);
        }
        picker.next += 1;
        self.stack[picker.next - 1].packed().get()
    }

    fn generate(&mut self, picker: &mut Picker, position: &impl Features) {
        let (side, width) = (position.turn() as usize, usize::from(self.size));
        let (stack, records) = (&mut self.stack, &self.records[..]);
        let rank = |mv: Move, bonus: i32| {
            let mv = Packed::of(mv);
            Ranked::new(mv, bonus + records[mv.arrival(width)][side])
        };
        picker.stage = match picker.stage {
            Stage::Remembered => {
                position.for_each_capture(|mv, taken| stack.push(rank(mv, 2 * BEST_RECORD * taken.cast_signed())));
                Stage::Captures
            }
            Stage::Captures => {
                let killer = self.killers[usize::from(picker.ply)].get();
                stack.extend(killer.filter(|&mv| position.allows(mv)).map(|mv| rank(mv, 0)));
                Stage::Killer
            }
            Stage::Killer | Stage::Quiet => {
                position.for_each_prospect(
                    #[inline(always)]
                    |mv, promise| stack.push(rank(mv, PROMISE * i32::from(promise))),
                );
                Stage::Quiet
            }
        };
        for tried in picker.start..picker.end {
            let tried = stack[tried].packed();
            if let Some(again) = stack[picker.end..].iter().position(|mv| mv.packed() == tried) {
                stack.swap_remove(picker.end + again);
            }
        }
        picker.end = stack.len();
    }

    /// Credits the picker's latest move with a refutation, at the cost of those tried before it.
    pub fn reward(&mut self, picker: &Picker, side: Side, depth: u8) {
        let bonus = (32 * i32::from(depth).pow(2)).min(BEST_RECORD / 4);
        let latest = picker.next - 1;
        for index in picker.start..picker.next {
            let record = &mut self.records[self.stack[index].packed().arrival(self.size.into())][side as usize];
            *record += if index == latest { bonus } else { -bonus } - *record * bonus / BEST_RECORD;
        }
        if picker.stage == Stage::Quiet {
            self.killers[usize::from(picker.ply)] = self.stack[latest].packed();
        }
    }
}

/// Brings the best of some moves to the front, in order, and returns how many that is.
#[inline]
fn sort_some(moves: &mut [Ranked], tried: usize) -> usize {
    if moves.len() <= FEW || tried < PICKED_UNSORTED {
        if let [first, rest @ ..] = moves {
            // With no branch to guess wrongly.
            *first = rest.iter_mut().fold(*first, |best, mv| best.max(std::mem::replace(mv, best.min(*mv))));
        }
        return 1;
    }
    // Few of a large board's hundreds of moves are tried.
    let batch = if tried < FEW { moves.select_nth_unstable_by_key(FEW, |&mv| Reverse(mv)).0 } else { moves };
    batch.sort_unstable_by_key(|&mv| Reverse(mv));
    batch.len()
}
