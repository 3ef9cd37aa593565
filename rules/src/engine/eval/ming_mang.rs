//! What counts in Ming Mang.

use super::{Features, Term, Whose};
use crate::{
    Move, Side, Square,
    position::{
        Position,
        ming_mang::MingMang,
        plane::{Direction, Plane},
    },
};

/// In a grip, denying the opponent one slide is worth bringing stones this many steps nearer.
const STEPS_FOR_A_SLIDE: i32 = 16;

impl<P: Plane> Features for MingMang<P> {
    const MOVING_HELPS: bool = true;

    #[inline]
    fn features(&self, mut report: impl FnMut(Whose, Term, u32)) -> bool {
        let (mover, waiter, empty) = forces(self);
        let [right, left, up, down] = P::ends([self.board; 4]);
        let (inside, tension) = (right & left & up & down, (mover.reach & waiter.reach).len());
        let (theirs, ours) = (waiter.attack(&mover, empty), mover.attack(&waiter, empty));
        // Captures by the player to move are searched, not estimated.
        let threats = theirs.captures.len();
        report(Whose::Mover, Term::Threatened, threats);
        report(Whose::Mover, Term::Overloaded, (threats > 1).into());
        let room = 2 * u32::from(self.size - 1).pow(2);
        census([Whose::Mover, Whose::Waiter], &mover, &theirs, (inside, tension, room), &mut report);
        census([Whose::Waiter, Whose::Mover], &waiter, &ours, (inside, tension, room), &mut report);
        ours.captures.any()
    }

    fn grip(&self, side: Side) -> Option<i32> {
        Some(grip(self, side))
    }

    fn for_each_prospect(&self, visit: impl FnMut(Move, i16)) {
        prospects(self, visit);
    }
}

/// One side's stones, and where they can slide.
struct Force<P> {
    stones: P,
    /// In each of [`Direction::ALL`].
    slides: [P; 4],
    reach: P,
}

/// What one side can do to the other's stones.
struct Attack<P> {
    /// Where it can land and capture.
    captures: P,
    /// Where it would capture, if it could land there.
    latent: P,
    /// The runs whose ends it holds or can reach.
    exposed: P,
    /// Where it can land in safety at one end of a run whose other end it can reach.
    approaches: P,
    /// The approaches to two runs at once.
    forks: P,
    /// Where a stone of its own would be captured on landing.
    perils: P,
}

impl<P: Plane> Force<P> {
    #[inline(always)]
    fn new(stones: P, empty: P) -> Self {
        let slides = stones.runs(empty);
        Self { stones, slides, reach: P::union(slides) }
    }

    #[inline(always)]
    fn mobility(&self) -> u32 {
        let [right, left, up, down] = self.slides;
        (right | left).len() + (up | down).len()
    }

    #[inline(always)]
    fn attack(&self, prey: &Self, empty: P) -> Attack<P> {
        let (held, loose) = (self.stones.runs(prey.stones), self.reach.runs(prey.stones));
        let closers = P::union(P::ends(held)) & empty;
        let perils = prey.snares();
        let (safe, ends @ [right, left, up, down]) = (self.reach - perils, P::ends(loose));
        Attack {
            captures: closers & self.reach,
            latent: closers - self.reach,
            exposed: ((held[0] | loose[0]) & (held[1] | loose[1])) | ((held[2] | loose[2]) & (held[3] | loose[3])),
            approaches: P::union(ends) & safe,
            forks: (((right | left) & (up | down)) | (right & left) | (up & down)) & safe,
            perils,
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

/// The player to move, the other, and the empty points.
#[inline(always)]
fn forces<P: Plane>(position: &MingMang<P>) -> (Force<P>, Force<P>, P) {
    let (stones, empty) = (position.stones, position.empty());
    (Force::new(stones[position.turn()], empty), Force::new(stones[!position.turn()], empty), empty)
}

/// Reports one side's terms, given the other's attack on it.
#[inline(always)]
fn census<P: Plane>(
    [whose, other]: [Whose; 2],
    own: &Force<P>,
    attack: &Attack<P>,
    (inside, tension, room): (P, u32, u32),
    report: &mut impl FnMut(Whose, Term, u32),
) {
    let mobility = own.mobility();
    report(whose, Term::Tension, tension);
    report(whose, Term::Mobility, mobility);
    report(other, Term::Siege, room.saturating_sub(mobility));
    report(whose, Term::Edge, (own.stones - inside).len());
    report(whose, Term::Exposed, attack.exposed.len());
    report(whose, Term::Pinned, attack.latent.len());
    report(whose, Term::Approached, attack.approaches.len());
    report(whose, Term::Forked, attack.forks.any().into());
}

/// Chiefly the opponent's lack of slides; then how near `side`'s stones are to the slides left.
fn grip<P: Plane>(position: &MingMang<P>, side: Side) -> i32 {
    let (stones, empty) = (position.stones, position.empty());
    let (enemy, board) = (Force::new(stones[!side], empty), position.board);
    let spread = |&near: &P| Some((near | P::union(P::ends([near; 4]))) & board);
    let rings = std::iter::successors(Some(enemy.reach), spread).take(position.size.into());
    let nearness: u32 = rings.map(|near| (near & stones[side]).len()).sum();
    nearness.cast_signed() - STEPS_FOR_A_SLIDE * enemy.mobility().cast_signed()
}

fn prospects<P: Plane>(position: &MingMang<P>, mut visit: impl FnMut(Move, i16)) {
    let (mover, waiter, empty) = forces::<P>(position);
    let (ours, theirs) = (mover.attack(&waiter, empty), waiter.attack(&mover, empty));
    let threats = ours.approaches | P::union(ours.latent.runs(empty));
    let victims = P::union(theirs.captures.runs(theirs.exposed));
    // For a stone, what leaving its point is worth; for an empty point, what landing there is.
    let mut worth = [[0_i8; 32]; 32];
    let mut add = |points: P, amount| {
        points.for_each(|point| worth[usize::from(point.rank() % 32)][usize::from(point.file() % 32)] += amount);
    };
    add(victims, 5);
    add(theirs.exposed, 1);
    for (landings, amount) in
        [(ours.forks, 4), (threats, 2), (theirs.captures, 4), (theirs.forks, 2), (ours.perils, -6)]
    {
        add(landings & mover.reach, amount);
    }
    let worth = |point: Square| i16::from(worth[usize::from(point.rank() % 32)][usize::from(point.file() % 32)]);
    let mut visit = |from, to| visit(Move::Step { from, to }, worth(from) + worth(to));
    let [right, left, up, down] = mover.slides;
    position.for_each_slide(Direction::Right, right, &mut visit);
    position.for_each_slide(Direction::Left, left, &mut visit);
    position.for_each_slide(Direction::Up, up, &mut visit);
    position.for_each_slide(Direction::Down, down, &mut visit);
}
