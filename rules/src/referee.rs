//! The rules that all games share: what any move must be, and when a stalled game is counted.

use crate::{
    IllegalMove, Move, Outcome, Phase, Reason, Square, Variant,
    position::{Effect, Position},
    variant::MOST_MOVES,
};

pub(crate) fn check(position: &impl Position, size: u8, mv: Move) -> Result<(), IllegalMove> {
    let off_board = |square: &Square| square.file() >= size || square.rank() >= size;
    if let Some(square) = mv.origin().into_iter().chain(mv.target()).find(off_board) {
        return Err(IllegalMove::OffBoard(square));
    }
    match (mv, position.phase()) {
        (Move::Place(_), Phase::Placing { .. }) | (Move::Stop, Phase::Chain(_)) => position.check(mv),
        (Move::Place(_), _) => Err(IllegalMove::NothingToPlace),
        (Move::Stop, _) => Err(IllegalMove::NothingToStop),
        (Move::Step { .. }, Phase::Placing { .. }) => Err(IllegalMove::StillPlacing),
        (Move::Step { from, to }, _) => match position.piece_at(from) {
            None => Err(IllegalMove::NoPiece(from)),
            Some(owner) if owner != position.turn() => Err(IllegalMove::OpponentsPiece(from)),
            Some(_) if from == to => Err(IllegalMove::Stationary),
            Some(_) => position.check(mv),
        },
    }
}

const BUCKETS: usize = 256;
const UNWATCHED: u64 = 0;

/// What the referee noted after one move.
#[derive(Clone, Copy, Debug)]
struct Note {
    /// The position if it stood at the start of a turn after placing, and otherwise [`UNWATCHED`].
    key: u64,
    /// The latest earlier note whose key is in the same bucket, or else 0.
    earlier: u16,
    /// Steps since the last capture.
    quiet: u16,
}

/// Plays moves while keeping the history that the stall rules need.
///
/// Notes form a stack with a chained hash table through it, so that a search can play, look for
/// repetitions and take back in constant time.
#[derive(Clone, Debug)]
pub(crate) struct Referee {
    limit: u16,
    /// A blank one that ends every chain, one for the start, and one for each move.
    notes: Vec<Note>,
    /// Boxed, so that a game is cheap to move.
    latest: Box<[u16; BUCKETS]>,
}

fn bucket(key: u64) -> usize {
    usize::from(key.to_be_bytes()[0])
}

impl Referee {
    pub fn new(variant: Variant, start: &impl Position) -> Self {
        let blank = Note { key: UNWATCHED, earlier: 0, quiet: 0 };
        let mut referee = Self { limit: variant.limit(), notes: vec![blank], latest: Box::new([0; BUCKETS]) };
        referee.note(if start.phase() == Phase::Moving { start.key() } else { UNWATCHED }, 0);
        referee
    }

    /// Steps since the last capture.
    pub fn quiet(&self) -> u16 {
        self.notes.last().map_or(0, |note| note.quiet)
    }

    /// How many moves without a capture the stall rules still allow.
    pub fn moves_left(&self) -> u16 {
        let played = u16::try_from(self.notes.len() - 2).unwrap_or(MOST_MOVES);
        let to_limit = if self.limit == 0 { MOST_MOVES } else { self.limit.saturating_sub(self.quiet()) };
        to_limit.min(MOST_MOVES.saturating_sub(played))
    }

    /// Makes room for this many more moves.
    pub fn reserve(&mut self, moves: usize) {
        self.notes.reserve(moves);
    }

    /// How often the position with this key has stood.
    pub fn times_seen(&self, key: u64) -> usize {
        let note = |index: u16| self.notes.get(usize::from(index)).filter(|_| index > 0);
        std::iter::successors(note(self.latest[bucket(key)]), |later| note(later.earlier))
            .filter(|note| note.key == key)
            .count()
    }

    /// A bucket seldom holds two notes, and looking at that first spares the processor a guess.
    #[inline]
    fn has_stood_twice(&self, key: u64) -> bool {
        self.notes[usize::from(self.latest[bucket(key)])].earlier > 0 && self.times_seen(key) >= 2
    }

    /// Plays a legal move in an unfinished game.
    #[inline(always)]
    pub fn play(&mut self, position: &mut impl Position, mv: Move) -> Effect {
        let (effect, key, quiet) = self.judge(position, mv);
        self.note(key, quiet);
        effect
    }

    /// How a legal move would end the game, if it would.
    pub fn foresee(&self, mut position: impl Position, mv: Move) -> Option<Outcome> {
        self.judge(&mut position, mv).0.outcome
    }

    /// Applies a move, and returns what it did with the key and the quiet steps to note.
    #[inline(always)]
    fn judge(&self, position: &mut impl Position, mv: Move) -> (Effect, u64, u16) {
        let effect = position.apply(mv);
        let quiet = if effect.captures > 0 { 0 } else { self.quiet() + u16::from(mv.origin().is_some()) };
        let watched = self.limit > 0 && position.phase() == Phase::Moving;
        let key = if watched { position.key() } else { UNWATCHED };
        let stall = match watched {
            true if quiet >= self.limit => Some(Reason::NoCaptures),
            true if self.has_stood_twice(key) => Some(Reason::Repetition),
            _ => (self.notes.len() > usize::from(MOST_MOVES)).then_some(Reason::TooLong),
        };
        let outcome = effect.outcome.or_else(|| Some(Outcome::counted(position.pieces(), stall?)));
        (Effect { outcome, ends_turn: effect.ends_turn || outcome.is_some(), ..effect }, key, quiet)
    }

    /// Forgets the last move. The caller goes back to its own copy of the position.
    #[inline]
    pub fn take_back(&mut self) {
        if let Some(Note { key, earlier, .. }) = self.notes.pop() {
            self.latest[bucket(key)] = earlier;
        }
    }

    #[inline]
    fn note(&mut self, key: u64, quiet: u16) {
        let index = u16::try_from(self.notes.len()).unwrap_or(0);
        let earlier = std::mem::replace(&mut self.latest[bucket(key)], index);
        self.notes.push(Note { key, earlier, quiet });
    }
}
