//! Shared by the tests and the benchmark.

use custodian_rules::{Goal, Rules, Variant};

/// A variant for every board.
pub fn boards() -> impl Iterator<Item = Variant> {
    let seega = [5, 7, 9].map(|size| Variant::seega(size, Rules::Traditional, Goal::Capture));
    seega.into_iter().chain([Variant::seega3(4)]).chain((4..=25).map(Variant::ming_mang)).flatten()
}
