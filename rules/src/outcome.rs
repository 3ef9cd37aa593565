use std::cmp::Ordering;

use strum::{Display, EnumString};

use crate::{BySide, Side};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Nobody, for a draw or an aborted game.
    pub winner: Option<Side>,
    /// Why the game ended.
    pub reason: Reason,
}

impl Outcome {
    pub(crate) const fn win(winner: Side, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    pub(crate) fn counted(pieces: BySide<u32>, reason: Reason) -> Self {
        let winner = match pieces[Side::Black].cmp(&pieces[Side::White]) {
            Ordering::Greater => Some(Side::Black),
            Ordering::Less => Some(Side::White),
            Ordering::Equal => None,
        };
        Self { winner, reason }
    }

    /// The decision behind this outcome, unless the rules ended the game.
    pub fn termination(self) -> Option<Termination> {
        Termination::new(self.reason, self.winner)
    }
}

/// Why a game ended. It prints as in records: `all-captured`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Reason {
    /// A row was made. Under [`Goal::NoRow`](crate::Goal::NoRow) its maker lost.
    Row,
    /// The loser has no pieces.
    AllCaptured,
    /// The loser has too few pieces to make a row.
    FourLeft,
    /// The loser cannot move (Ming Mang).
    Blocked,
    /// Counted, because a barrier rules out further captures.
    Barrier,
    /// Counted at the no-capture limit.
    NoCaptures,
    /// Counted when a position stood for the third time.
    Repetition,
    /// Counted at 10,000 moves.
    TooLong,
    /// The players agreed to a draw.
    AgreedDraw,
    /// The players agreed to count.
    AgreedCount,
    /// The loser resigned.
    Resigned,
    /// The loser ran out of time.
    Timeout,
    /// The game was called off.
    Aborted,
    /// A moderator or an arbiter set the result.
    Adjudicated,
}

/// An ending that comes from people, not from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    /// Both agree to a draw.
    AgreedDraw,
    /// Both agree that more pieces win.
    AgreedCount,
    /// This side gives up.
    Resigned(Side),
    /// This side ran out of time.
    Timeout(Side),
    /// The game is called off without a result.
    Aborted,
    /// A moderator or an arbiter gives the game to this side, or calls it a draw.
    Adjudicated(Option<Side>),
}

impl Termination {
    /// The termination that a stored reason and winner stand for, if they stand for one.
    pub fn new(reason: Reason, winner: Option<Side>) -> Option<Self> {
        match reason {
            Reason::AgreedDraw => Some(Self::AgreedDraw),
            Reason::AgreedCount => Some(Self::AgreedCount),
            Reason::Resigned => Some(Self::Resigned(!winner?)),
            Reason::Timeout => Some(Self::Timeout(!winner?)),
            Reason::Aborted => Some(Self::Aborted),
            Reason::Adjudicated => Some(Self::Adjudicated(winner)),
            Reason::Row
            | Reason::AllCaptured
            | Reason::FourLeft
            | Reason::Blocked
            | Reason::Barrier
            | Reason::NoCaptures
            | Reason::Repetition
            | Reason::TooLong => None,
        }
    }

    pub(crate) fn outcome(self, pieces: BySide<u32>) -> Outcome {
        match self {
            Self::AgreedDraw => Outcome { winner: None, reason: Reason::AgreedDraw },
            Self::AgreedCount => Outcome::counted(pieces, Reason::AgreedCount),
            Self::Resigned(loser) => Outcome::win(!loser, Reason::Resigned),
            Self::Timeout(loser) => Outcome::win(!loser, Reason::Timeout),
            Self::Aborted => Outcome { winner: None, reason: Reason::Aborted },
            Self::Adjudicated(winner) => Outcome { winner, reason: Reason::Adjudicated },
        }
    }
}
