//! Where each side's stones can go, and what they can do there.

use crate::position::{
    Position,
    ming_mang::MingMang,
    plane::{Direction, Plane},
};

/// One side's stones, and where they can slide.
pub struct Force<P> {
    pub stones: P,
    /// In each of [`Direction::ALL`].
    pub slides: [P; 4],
    pub reach: P,
}

/// What one side can do to the other's stones.
pub struct Attack<P> {
    /// Where it can land and capture.
    pub captures: P,
    /// Where it would capture, if it could land there.
    pub latent: P,
    /// The runs whose ends it holds or can reach.
    pub exposed: P,
    /// Where it can land in safety at one end of a run whose other end it can reach.
    pub approaches: P,
    /// The approaches to two runs at once.
    pub forks: P,
    /// Where a stone of its own would be captured on landing.
    pub perils: P,
    /// The stones between two of its own, which it can take by stepping away and back.
    pub sandwiched: P,
}

impl<P: Plane> Force<P> {
    #[inline(always)]
    pub fn new(stones: P, empty: P) -> Self {
        let slides = stones.runs(empty);
        Self { stones, slides, reach: P::union(slides) }
    }

    #[inline(always)]
    pub fn mobility(&self) -> u32 {
        let [right, left, up, down] = self.slides;
        (right | left).len() + (up | down).len()
    }

    #[inline(always)]
    fn attack(&self, prey: &Self, empty: P) -> Attack<P> {
        let (held, loose) = (self.stones.runs(prey.stones), self.reach.runs(prey.stones));
        let closers = P::union(P::ends(held)) & empty;
        let perils = prey.snares();
        let (safe, ends) = (self.reach - perils, P::ends(loose));
        Attack {
            captures: closers & self.reach,
            latent: closers - self.reach,
            exposed: ((held[0] | loose[0]) & (held[1] | loose[1])) | ((held[2] | loose[2]) & (held[3] | loose[3])),
            approaches: P::union(ends) & safe,
            forks: P::overlap(ends) & safe,
            perils,
            sandwiched: (held[0] & held[1]) | (held[2] & held[3]),
        }
    }

    /// The points between a stone and a point that another could still reach with them filled.
    #[inline(always)]
    fn snares(&self) -> P {
        let [right, left, up, down] = self.slides;
        let between = |landings: P, toward, away| landings.shift(toward) & self.stones.shift(away);
        between(right | up | down, Direction::Right, Direction::Left)
            | between(left | up | down, Direction::Left, Direction::Right)
            | between(up | right | left, Direction::Up, Direction::Down)
            | between(down | right | left, Direction::Down, Direction::Up)
    }
}

/// Both sides' forces and attacks, which take most of the time of judging a position.
pub struct Survey<P> {
    pub mover: Force<P>,
    pub waiter: Force<P>,
    /// The mover's attack.
    pub ours: Attack<P>,
    pub theirs: Attack<P>,
    pub empty: P,
    pub edge: P,
}

impl<P: Plane> Survey<P> {
    #[inline(always)]
    pub fn of(position: &MingMang<P>) -> Self {
        let (stones, empty, board) = (position.stones, position.empty(), position.board);
        let (mover, waiter) = (Force::new(stones[position.turn()], empty), Force::new(stones[!position.turn()], empty));
        let (ours, theirs) = (mover.attack(&waiter, empty), waiter.attack(&mover, empty));
        Self { mover, waiter, ours, theirs, empty, edge: board - board.interior() }
    }
}
