//! What counts in Ming Mang.

use super::{Features, Term};
use crate::{
    BySide, Side,
    position::{
        ming_mang::MingMang,
        plane::{Direction, Plane, with_plane_size},
    },
};

impl Features for MingMang {
    const MOVING_HELPS: bool = true;

    fn features(&self, report: impl FnMut(Side, Term, u32)) {
        with_plane_size!(self.size, N => features::<N>(self, report));
    }
}

fn features<const N: usize>(position: &MingMang, mut report: impl FnMut(Side, Term, u32)) {
    use Direction::{Down, Left, Right, Up};
    let (stones, empty) = position.planes::<N>();
    let board = Plane::<N>::board(position.size);
    let (h, v) = (board.shift(Left) & board.shift(Right), board.shift(Up) & board.shift(Down));
    let reach = BySide::from_fn(|side| Plane::union(|direction| stones[side].run(direction, empty)));
    for side in Side::BOTH {
        let (own, enemy) = (stones[side], stones[!side]);
        let anchored = [enemy.run(Right, own), enemy.run(Left, own), enemy.run(Up, own), enemy.run(Down, own)];
        let landings = Plane::union(|direction| anchored[direction as usize].shift(direction)) & empty;
        let attacks = landings & reach[!side];
        let threatened = attacks.len();
        report(side, Term::Corner, (own - h - v).len());
        report(side, Term::Edge, (own - (h & v)).len());
        report(side, Term::Pair, (own & Plane::union(|direction| own.shift(direction))).len());
        report(side, Term::Mobility, reach[side].len());
        report(side, Term::Territory, (reach[side] - reach[!side]).len());
        report(side, Term::Flanked, landings.len());
        report(side, Term::Threatened, threatened);
        report(side, Term::Fork, u32::from(threatened > 1));
        let r = reach[!side] | enemy;
        report(
            side,
            Term::Exposed,
            ((r.run(Right, own) & r.run(Left, own)) | (r.run(Up, own) & r.run(Down, own))).len(),
        );
        report(side, Term::Contact, (own & Plane::union(|direction| enemy.shift(direction))).len());
    }
}
