//! The six levels, and what holds the lower ones back.

/// How well the computer plays, from 1 to 6.
///
/// ```
/// use custodian_rules::engine::Level;
///
/// assert_eq!(Level::new(6), Some(Level::TOP));
/// assert_eq!(Level::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// The limits that a level plays under.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// How many turns it looks ahead.
    pub depth: u8,
    /// How many captures it follows beyond those.
    pub exchanges: u8,
    pub nodes: u64,
    /// The most by which it misjudges a position, in points of score.
    pub noise: u16,
}

impl Level {
    /// The strongest level, which only its budget limits.
    pub const TOP: Self = Self(6);

    /// The level with this number, if it is from 1 to 6.
    pub const fn new(number: u8) -> Option<Self> {
        if 1 <= number && number <= Self::TOP.0 { Some(Self(number)) } else { None }
    }

    /// The level's number.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(super) const fn skill(self) -> Skill {
        match self.0 {
            1 => Skill { depth: 1, exchanges: 0, nodes: 5_000, noise: 250 },
            2 => Skill { depth: 1, exchanges: 1, nodes: 10_000, noise: 120 },
            3 => Skill { depth: 2, exchanges: 2, nodes: 15_000, noise: 70 },
            4 => Skill { depth: 3, exchanges: 4, nodes: 20_000, noise: 35 },
            5 => Skill { depth: 5, exchanges: 6, nodes: 30_000, noise: 15 },
            _ => Skill { depth: 64, exchanges: 6, nodes: u64::MAX, noise: 2 },
        }
    }
}
