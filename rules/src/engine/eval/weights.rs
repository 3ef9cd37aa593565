//! What each term is worth.

use strum::EnumCount;

use super::{Role, Term};
use crate::{Kind, Rules, Variant};

/// Thousandths of the log-odds of winning, for one unit of each term in each role.
#[derive(Clone, Debug)]
pub(in crate::engine) struct Weights(pub [[i16; Role::COUNT]; Term::COUNT]);

impl Weights {
    const fn new<const ROLES: usize>(mut rows: &[(Term, [i16; ROLES])]) -> Self {
        let mut table = [[0; _]; _];
        while let [(term, row), rest @ ..] = rows {
            table[*term as usize].split_at_mut(ROLES).0.copy_from_slice(row);
            rows = rest;
        }
        Self(table)
    }

    pub fn of(variant: Variant) -> &'static Self {
        match (variant.kind(), variant.rules()) {
            (Kind::Seega, Rules::Standard) => &STANDARD,
            (Kind::Seega, Rules::Traditional) => &TRADITIONAL,
            (Kind::Seega3, _) => &SEEGA3,
            (Kind::MingMang, _) => &MING_MANG,
        }
    }

    pub fn get(&self, term: Term, role: Role) -> i32 {
        self.0[term as usize][role as usize].into()
    }
}

static STANDARD: Weights = Weights::new(&[
    (Term::Piece, [1000, 1000, 0, 0]),
    (Term::Edge, [100, 100, 200, 200]),
    (Term::Centre, [200, 200, 200, 200]),
    (Term::Exposed, [-50, -50, -50, -50]),
]);

static TRADITIONAL: Weights = Weights::new(&[
    (Term::Piece, [1000, 1000, 0, 0]),
    (Term::Edge, [100, 100, 200, 200]),
    (Term::Exposed, [-50, -50, -50, -50]),
]);

static MING_MANG: Weights = Weights::new(&[
    (Term::Piece, [500, 500]),
    (Term::Mobility, [20, 20]),
    (Term::Threatened, [-100, -200]),
    (Term::Flanked, [-50, -50]),
]);

/// Unequal sides, which only a set-up position has, decide a count.
static SEEGA3: Weights = Weights::new(&[(Term::Lead, [3000, 3000])]);
