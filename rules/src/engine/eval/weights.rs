//! What each term is worth. A row holds a weight for each [`Role`], in order.

use strum::EnumCount;

use super::{Role, Term};
use crate::{Goal, Kind, Rules, Variant, engine::Level};

/// How positions are judged.
#[derive(Clone, Copy)]
pub struct Weights<'a> {
    /// Thousandths of the log-odds of winning, for one unit of each term in each role.
    pub terms: [[i16; Role::COUNT]; Term::COUNT],
    /// Learned [patterns](super::patterns), which take the place of the terms for shape.
    pub patterns: Option<&'a [u8]>,
    /// A learned [network](super::network), which corrects the terms.
    pub network: Option<&'a [u8]>,
}

impl Weights<'static> {
    const fn new<const ROLES: usize>(mut rows: &[(Term, [i16; ROLES])]) -> Self {
        let mut terms = [[0; _]; _];
        while let [(term, row), rest @ ..] = rows {
            terms[*term as usize].split_at_mut(ROLES).0.copy_from_slice(row);
            rows = rest;
        }
        Self { terms, patterns: None, network: None }
    }

    /// The weights that a level plays a variant with. The lower levels know less.
    pub fn of(variant: Variant, level: Level) -> Self {
        let top = level == Level::TOP;
        let terms = match (variant.kind(), variant.rules()) {
            (Kind::Seega, _) if variant.goal() == Goal::Row => ROW,
            (Kind::Seega, Rules::Standard) if variant.size() == 5 => STANDARD,
            (Kind::Seega, Rules::Standard) => STANDARD_LARGE,
            (Kind::Seega, Rules::Traditional) => TRADITIONAL,
            (Kind::Seega3, _) => SEEGA3,
            (Kind::MingMang, _) if top && variant.size() >= 10 => MING_MANG_LARGE_TOP,
            (Kind::MingMang, _) if top => MING_MANG_TOP,
            (Kind::MingMang, _) if variant.size() >= 12 => MING_MANG_LARGE,
            (Kind::MingMang, _) => MING_MANG,
        };
        Self { patterns: patterns(variant).filter(|_| top), network: network(variant).filter(|_| top), ..terms }
    }
}

impl Weights<'_> {
    pub(in crate::engine) fn get(&self, term: Term, role: Role) -> i32 {
        self.terms[term as usize][role as usize].into()
    }
}

/// Each was trained on one size, and serves those near it too.
fn network(variant: Variant) -> Option<&'static [u8]> {
    Some(match (variant.kind(), variant.size()) {
        (Kind::MingMang, 7..=9) => include_bytes!("learned/mingmang8.bin"),
        (Kind::MingMang, 10..=17) => include_bytes!("learned/mingmang17.bin"),
        _ => return None,
    })
}

fn patterns(variant: Variant) -> Option<&'static [u8]> {
    Some(match (variant.kind(), variant.size(), variant.rules(), variant.goal()) {
        (Kind::Seega, 5, Rules::Standard, Goal::Capture) => include_bytes!("learned/seega5.bin"),
        (Kind::Seega, 5, Rules::Standard, Goal::Row) => include_bytes!("learned/seega5-row.bin"),
        (Kind::Seega, 5, Rules::Standard, Goal::NoRow) => include_bytes!("learned/seega5-no-row.bin"),
        (Kind::Seega, 5, Rules::Traditional, Goal::Capture) => include_bytes!("learned/seega5-traditional.bin"),
        (Kind::Seega, 7, Rules::Standard, Goal::Capture) => include_bytes!("learned/seega7.bin"),
        _ => return None,
    })
}

static STANDARD: Weights = Weights::new(&[
    (Term::Turn, [-28, 0, 647, -753]),
    (Term::Piece, [2213, 2276, 0, 0]),
    (Term::Threatened, [-348, 0, -32, -101]),
    (Term::Corner, [48, 58, 97, 270]),
    (Term::Shoulder, [143, 129, 113, 359]),
    (Term::Edge, [63, 53, -92, -372]),
    (Term::EdgePair, [-147, -143, -104, 51]),
    (Term::Centre, [341, 370, 13, 358]),
    (Term::Inner, [0, -16, -84, -263]),
    (Term::Triple, [-126, -118, -58, -98]),
]);

static STANDARD_LARGE: Weights = Weights::new(&[
    (Term::Turn, [86, 0, 906, -848]),
    (Term::Piece, [2073, 2165, 0, 0]),
    (Term::Threatened, [-509, 0, -14, -36]),
    (Term::Corner, [-62, -54, -2, 27]),
    (Term::Shoulder, [85, 78, 66, 29]),
    (Term::Edge, [136, 128, 38, -98]),
    (Term::EdgePair, [-177, -162, -109, 122]),
    (Term::Centre, [509, 548, 303, 172]),
    (Term::Inner, [64, 76, -60, -84]),
    (Term::Triple, [-100, -122, -21, -66]),
]);

static TRADITIONAL: Weights = Weights::new(&[
    (Term::Turn, [134, 0, -18, 280]),
    (Term::Piece, [1704, 1813, 0, 0]),
    (Term::Threatened, [-291, 0, -111, -142]),
    (Term::Corner, [57, -5, -327, 132]),
    (Term::Shoulder, [85, 8, -109, 221]),
    (Term::Edge, [66, 98, 216, 70]),
    (Term::EdgePair, [-75, -74, -99, -128]),
    (Term::Centre, [133, 762, 0, 0]),
    (Term::Inner, [47, -43, -295, 57]),
    (Term::Triple, [-72, -55, 83, 88]),
]);

static ROW: Weights = Weights::new(&[
    (Term::Turn, [-58, 0, 785, -652]),
    (Term::Piece, [1299, 1204, 0, 0]),
    (Term::Threatened, [-246, 0, -99, -89]),
    (Term::Corner, [103, 104, 126, 180]),
    (Term::Shoulder, [44, 130, 127, 178]),
    (Term::Edge, [45, 11, -210, -327]),
    (Term::EdgePair, [-179, -191, 6, 10]),
    (Term::Centre, [348, 371, 280, 315]),
    (Term::Inner, [-42, -104, -14, -71]),
    (Term::Triple, [-209, -167, -43, 82]),
    (Term::Three, [252, 80, 59, 111]),
]);

static MING_MANG: Weights = Weights::new(&[
    (Term::Piece, [490, 495]),
    (Term::Tension, [25, 25]),
    (Term::Exposed, [-24, -55]),
    (Term::Threatened, [-226, 0]),
]);

/// Far more points are in reach here, so each counts for less.
static MING_MANG_LARGE: Weights = Weights::new(&[
    (Term::Piece, [490, 495]),
    (Term::Threatened, [-226, 0]),
    (Term::Exposed, [-24, -55]),
    (Term::Tension, [5, 5]),
]);

static MING_MANG_TOP: Weights = Weights::new(&[
    (Term::Piece, [662, 659]),
    (Term::Lead, [449, 418]),
    (Term::Threatened, [-311, 0]),
    (Term::Exposed, [-8, -32]),
    (Term::Overloaded, [-152, 0]),
    (Term::Pinned, [-29, -25]),
    (Term::Approached, [-53, -68]),
    (Term::Forked, [-65, -121]),
    (Term::Mobility, [14, 17]),
    (Term::Siege, [5, 5]),
    (Term::Tension, [25, 25]),
    (Term::Edge, [55, 43]),
]);

static MING_MANG_LARGE_TOP: Weights = Weights::new(&[
    (Term::Piece, [576, 576]),
    (Term::Lead, [100, 100]),
    (Term::Threatened, [-275, 0]),
    (Term::Exposed, [-8, -32]),
    (Term::Overloaded, [-100, 0]),
    (Term::Approached, [-68, -78]),
    (Term::Forked, [-72, -96]),
    (Term::Mobility, [4, 4]),
    (Term::Siege, [1, 1]),
    (Term::Edge, [57, 50]),
]);

/// Unequal sides, which only a set-up position has, decide a count.
static SEEGA3: Weights = Weights::new(&[(Term::Piece, [3000, 3000])]);

#[cfg(test)]
mod tests {
    use super::{
        super::{
            network::{INPUTS, UNITS},
            patterns::{FILLINGS, STAGES, classes},
        },
        *,
    };

    #[test]
    fn the_learned_files_are_whole_and_small() {
        let mut bytes = 0;
        for (size, rules) in
            [5, 7, 9].into_iter().flat_map(|size| [(size, Rules::Standard), (size, Rules::Traditional)])
        {
            let files = [Goal::Capture, Goal::Row, Goal::NoRow]
                .map(|goal| patterns(Variant::seega(size, rules, goal).unwrap()));
            for file in files.into_iter().flatten() {
                assert_eq!(file.len(), STAGES * classes(size.into()) * FILLINGS);
                assert!(file.iter().any(|&weight| weight != 0));
                bytes += file.len();
            }
        }
        for file in (4..=25).filter_map(|size| network(Variant::ming_mang(size).unwrap())) {
            assert_eq!(file.len(), (INPUTS + 1) * UNITS * size_of::<f32>());
            bytes += file.len();
        }
        assert!((1..2_000_000).contains(&bytes));
    }
}
