//! What counts in Ming Mang.

use super::{Features, Term};
use crate::{
    BySide, Side,
    position::{Position, ming_mang::MingMang, plane::with_plane_size},
};

impl Features for MingMang {
    const MOVING_HELPS: bool = true;

    fn features(&self, report: impl FnMut(Side, Term, u32)) {
        with_plane_size!(self.size, N => features::<N>(self, report));
    }
}

fn features<const N: usize>(position: &MingMang, mut report: impl FnMut(Side, Term, u32)) {
    let (stones, empty) = position.planes::<N>();
    let reach = BySide::from_fn(|side| stones[side].slides(empty));
    let tension = (reach[Side::Black] & reach[Side::White]).len();
    for side in Side::BOTH {
        let (own, enemy) = (stones[side], stones[!side]);
        report(side, Term::Tension, tension);
        report(side, Term::Exposed, (enemy | reach[!side]).encloses(own).len());
        // Captures by the player to move are searched, not estimated.
        if side == position.turn() {
            report(side, Term::Threatened, (enemy.closers(own) & reach[!side]).len());
        }
    }
}
