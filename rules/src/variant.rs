use std::fmt;

use strum::{Display, EnumString};

use crate::Square;

/// Which game is played. It prints as in records: `mingmang`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Kind {
    /// Seega on 5×5, 7×7 or 9×9.
    Seega,
    /// Three in a row on 3×3.
    Seega3,
    /// Ming Mang.
    MingMang,
}

impl Kind {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Seega, Self::Seega3, Self::MingMang];

    /// The game's name, as written in a sentence.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Seega => "Seega",
            Self::Seega3 => "Seega 3×3",
            Self::MingMang => "Ming Mang",
        }
    }
}

/// Seega's rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Rules {
    /// The centre is open, Black steps first, and a capture ends the turn.
    #[default]
    Standard,
    /// The centre starts empty, White steps first, and captures may be chained.
    Traditional,
}

/// How a game is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Goal {
    /// Capture every enemy piece.
    #[default]
    Capture,
    /// Make a row.
    Row,
    /// Whoever makes a row loses.
    NoRow,
}

/// A game with all its options, checked.
///
/// ```
/// use custodian_rules::{Goal, Rules, Variant};
///
/// let variant = Variant::seega(7, Rules::Traditional, Goal::Row)?;
/// assert_eq!((variant.pieces(), variant.limit()), (24, 70));
/// assert!(Variant::ming_mang(26).is_err());
/// # Ok::<(), custodian_rules::VariantError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    kind: Kind,
    size: u8,
    pieces: u8,
    rules: Rules,
    goal: Goal,
    limit: u16,
}

/// An option is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VariantError {
    /// Seega has no board of that size.
    #[error("Seega is played on size 5, 7 or 9")]
    SeegaSize,
    /// Ming Mang has no board of that size.
    #[error("Ming Mang is played on sizes 4 to 25")]
    MingMangSize,
    /// 3×3 is not played with that many pieces.
    #[error("Seega 3×3 is played with 3 or 4 pieces each")]
    Pieces,
    /// The no-capture limit is too high.
    #[error("the limit is a number from 0 to 10000")]
    Limit,
}

/// Every game is counted at this many moves.
pub(crate) const MOST_MOVES: u16 = 10_000;

impl Variant {
    /// A game with its default options.
    pub const fn new(kind: Kind) -> Self {
        match kind {
            Kind::Seega => Self::sized(kind, 5),
            Kind::Seega3 => Self::sized(kind, 3),
            Kind::MingMang => Self::sized(kind, 17),
        }
    }

    const fn sized(kind: Kind, size: u8) -> Self {
        let (pieces, goal) = match kind {
            Kind::Seega => (size * size / 2, Goal::Capture),
            Kind::Seega3 => (3, Goal::Row),
            Kind::MingMang => (2 * (size - 1), Goal::Capture),
        };
        Self { kind, size, pieces, rules: Rules::Standard, goal, limit: 10 * size as u16 }
    }

    /// Seega.
    ///
    /// # Errors
    /// If `size` is not 5, 7 or 9.
    pub const fn seega(size: u8, rules: Rules, goal: Goal) -> Result<Self, VariantError> {
        match size {
            5 | 7 | 9 => Ok(Self { rules, goal, ..Self::sized(Kind::Seega, size) }),
            _ => Err(VariantError::SeegaSize),
        }
    }

    /// Seega on 3×3.
    ///
    /// # Errors
    /// If `pieces` is not 3 or 4.
    pub const fn seega3(pieces: u8) -> Result<Self, VariantError> {
        match pieces {
            3 | 4 => Ok(Self { pieces, ..Self::new(Kind::Seega3) }),
            _ => Err(VariantError::Pieces),
        }
    }

    /// Ming Mang.
    ///
    /// # Errors
    /// If `size` is not from 4 to 25.
    pub const fn ming_mang(size: u8) -> Result<Self, VariantError> {
        match size {
            4..=25 => Ok(Self::sized(Kind::MingMang, size)),
            _ => Err(VariantError::MingMangSize),
        }
    }

    /// The same game with another [`limit`](Self::limit).
    ///
    /// # Errors
    /// If `limit` is over 10,000.
    pub const fn with_limit(self, limit: u16) -> Result<Self, VariantError> {
        match limit {
            0..=MOST_MOVES => Ok(Self { limit, ..self }),
            _ => Err(VariantError::Limit),
        }
    }

    /// Which game this is.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// The number of files, and of ranks.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// How many pieces each side starts with.
    pub const fn pieces(self) -> u8 {
        self.pieces
    }

    /// Seega's rule set; standard for the other games.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// How the game is won: by a row on 3×3, by capture in Ming Mang.
    pub const fn goal(self) -> Goal {
        self.goal
    }

    /// The game is counted after this many steps without a capture.
    /// Zero switches that off, and counting on repetition too.
    pub const fn limit(self) -> u16 {
        self.limit
    }

    /// The [`limit`](Self::limit) that this board has unless another is chosen.
    pub const fn usual_limit(self) -> u16 {
        Self::sized(self.kind, self.size).limit
    }

    /// Seega's safe centre.
    pub fn centre(self) -> Option<Square> {
        (self.kind == Kind::Seega).then_some(Square::at(self.size / 2, self.size / 2))
    }
}

/// The name and any unusual options: `Seega 7×7 (traditional, no-row)`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        if self.kind != Kind::Seega3 {
            write!(f, " {0}×{0}", self.size)?;
        }
        let usual = Self::sized(self.kind, self.size);
        let unusual = [
            (self.pieces != usual.pieces).then(|| format!("{} pieces", self.pieces)),
            (self.rules != usual.rules).then(|| self.rules.to_string()),
            (self.goal != usual.goal).then(|| self.goal.to_string()),
            (self.limit != usual.limit).then(|| format!("limit {}", self.limit)),
        ];
        let unusual: Vec<_> = unusual.into_iter().flatten().collect();
        if unusual.is_empty() { Ok(()) } else { write!(f, " ({})", unusual.join(", ")) }
    }
}
