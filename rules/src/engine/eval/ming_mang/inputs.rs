//! What the network is told about a position. Changing it means training again.
//!
//! Of some seventy counts that were tried, these did most to predict self-play.

use super::survey::{Attack, Force, Survey};
use crate::{
    engine::eval::network::Inputs,
    position::{
        Position,
        ming_mang::MingMang,
        plane::{Direction, Plane},
    },
};

/// Training leaves a game once it is decided, so the network knows no greater lead.
const MOST_LEAD: u32 = 6;

#[inline(always)]
pub fn of<P: Plane>(position: &MingMang<P>, survey: &Survey<P>) -> Inputs {
    let (&Survey { ref mover, ref waiter, ref ours, ref theirs, empty, edge }, pieces) = (survey, position.pieces());
    let (own, other, threats) = (pieces[position.turn()], pieces[!position.turn()], theirs.captures);
    let moment = [
        (own + MOST_LEAD).saturating_sub(other).min(2 * MOST_LEAD),
        (own > other).into(),
        (other > own).into(),
        (mover.reach & waiter.reach).len(),
        threats.any().into(),
        threats.len(),
        (threats & edge).len(),
        (threats & P::overlap(waiter.slides)).len(),
        (threats - theirs.perils).len(),
    ];
    let mut inputs = [0; _];
    let (first, sides) = inputs.split_at_mut(moment.len());
    let (second, third) = sides.split_at_mut(sides.len() / 2);
    first.copy_from_slice(&moment);
    second.copy_from_slice(&side(mover, waiter, theirs, empty, edge));
    third.copy_from_slice(&side(waiter, mover, ours, empty, edge));
    inputs
}

/// How one side stands, given the enemy's attack on it.
#[inline(always)]
fn side<P: Plane>(own: &Force<P>, enemy: &Force<P>, attack: &Attack<P>, empty: P, edge: P) -> [u32; 19] {
    let (stones, safe, sighted) = (own.stones, enemy.reach - attack.perils, P::ends(enemy.slides));
    [
        own.mobility(),
        own.reach.len(),
        (own.reach & edge).len(),
        (stones & edge).len(),
        (stones & stones.shift(Direction::Right)).len() + (stones & stones.shift(Direction::Up)).len(),
        // Stones that a friend can slide up to, and those that two enemies can.
        (stones & P::union(P::ends(own.slides))).len(),
        (stones & P::overlap(sighted)).len(),
        attack.exposed.len(),
        (attack.exposed & P::union(sighted)).len(),
        attack.sandwiched.len(),
        attack.latent.len(),
        // Where the enemy can safely bring one of those captures within reach.
        (P::union(attack.latent.runs(empty)) & safe).len(),
        attack.approaches.len(),
        attack.approaches.any().into(),
        (attack.approaches & edge).len(),
        (attack.approaches & P::overlap(enemy.slides)).len(),
        // The approaches whose capture would be safe too.
        (P::union(P::ends(safe.runs(stones))) & safe).len(),
        attack.forks.len(),
        (safe - own.reach).len(),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Side, Variant,
        position::plane::{Ranks, Word},
    };

    /// The learned files fit only the inputs that they were trained on.
    #[test]
    fn the_counts_keep_their_meaning_and_order_on_every_plane() {
        fn counts<P: Plane>() -> Vec<u32> {
            let board = "b...b.bb/..b....b/w.b....b/.wbbb.../.wb..bbw/ww....b./.ww..w.b/w..bw...".parse().unwrap();
            let position = MingMang::<P>::set_up(Variant::ming_mang(8).unwrap(), &board, Side::Black);
            of(&position, &Survey::of(&position)).to_vec()
        }
        let moment = [12, 1, 0, 18, 1, 2, 1, 1, 1];
        let black = [55, 32, 11, 8, 10, 13, 1, 5, 4, 0, 2, 2, 2, 1, 2, 0, 2, 1, 4];
        let white = [33, 22, 12, 5, 5, 5, 3, 7, 4, 0, 3, 2, 6, 1, 3, 4, 4, 0, 14];
        let expected = [&moment[..], &black, &white].concat();
        assert_eq!(counts::<Word>(), expected);
        assert_eq!(counts::<Ranks<6, 3>>(), expected);
    }
}
