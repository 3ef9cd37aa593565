//! What counts in Ming Mang.

mod inputs;
mod survey;

use self::survey::{Attack, Force, Survey};
use super::{Features, Term, Whose, network::Inputs};
use crate::{
    Move, Side, Square,
    position::{
        ming_mang::MingMang,
        plane::{Direction, Plane},
    },
};

/// In a grip, denying the opponent one slide is worth bringing stones this many steps nearer.
const STEPS_FOR_A_SLIDE: i32 = 16;

impl<P: Plane> Features for MingMang<P> {
    type Survey = Survey<P>;

    const MOVING_HELPS: bool = true;

    #[inline(always)]
    fn judging<T>(work: impl FnOnce() -> T) -> T {
        vectorised(work)
    }

    #[inline(always)]
    fn survey(&self) -> Survey<P> {
        Survey::of(self)
    }

    #[inline(always)]
    fn features(&self, survey: &Survey<P>, mut report: impl FnMut(Whose, Term, u32)) -> bool {
        let &Survey { ref mover, ref waiter, ref ours, ref theirs, edge, .. } = survey;
        let tension = (mover.reach & waiter.reach).len();
        // Captures by the player to move are searched, not estimated.
        let threats = theirs.captures.len();
        report(Whose::Mover, Term::Threatened, threats);
        report(Whose::Mover, Term::Overloaded, (threats > 1).into());
        let room = 2 * u32::from(self.size - 1).pow(2);
        census([Whose::Mover, Whose::Waiter], mover, theirs, (edge, tension, room), &mut report);
        census([Whose::Waiter, Whose::Mover], waiter, ours, (edge, tension, room), &mut report);
        ours.captures.any()
    }

    #[inline(always)]
    fn inputs(&self, survey: &Survey<P>) -> Option<Inputs> {
        Some(inputs::of(self, survey))
    }

    fn grip(&self, side: Side) -> Option<i32> {
        Some(grip(self, side))
    }

    fn for_each_prospect(&self, visit: impl FnMut(Move, i16)) {
        vectorised(
            #[inline(always)]
            || prospects(self, visit),
        );
    }
}

/// Reports one side's terms, given the other's attack on it.
#[inline(always)]
fn census<P: Plane>(
    [whose, other]: [Whose; 2],
    own: &Force<P>,
    attack: &Attack<P>,
    (edge, tension, room): (P, u32, u32),
    report: &mut impl FnMut(Whose, Term, u32),
) {
    let mobility = own.mobility();
    report(whose, Term::Tension, tension);
    report(whose, Term::Mobility, mobility);
    report(other, Term::Siege, room.saturating_sub(mobility));
    report(whose, Term::Edge, (own.stones & edge).len());
    report(whose, Term::Exposed, attack.exposed.len());
    report(whose, Term::Pinned, attack.latent.len());
    report(whose, Term::Approached, attack.approaches.len());
    report(whose, Term::Forked, attack.forks.any().into());
}

/// Chiefly the opponent's lack of slides; then how near `side`'s stones are to the slides left.
fn grip<P: Plane>(position: &MingMang<P>, side: Side) -> i32 {
    let (stones, empty) = (position.stones, position.empty());
    let (enemy, board) = (Force::new(stones[!side], empty), position.board);
    let spread = |&near: &P| Some((near | near.neighbours()) & board);
    let rings = std::iter::successors(Some(enemy.reach), spread).take(position.size.into());
    let nearness: u32 = rings.map(|near| (near & stones[side]).len()).sum();
    nearness.cast_signed() - STEPS_FOR_A_SLIDE * enemy.mobility().cast_signed()
}

#[inline(always)]
fn prospects<P: Plane>(position: &MingMang<P>, mut visit: impl FnMut(Move, i16)) {
    let Survey { mover, ours, theirs, empty, .. } = Survey::of(position);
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

/// Runs `work` with vector and bit-counting instructions, if this processor has them. Only what is inlined gains.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    work()
}
