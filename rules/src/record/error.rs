use std::{fmt, ops::RangeInclusive};

use crate::{Game, MoveError, ParseBoardError, PositionError, Reason, VariantError};

/// Why a record is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordError {
    /// Which record, counted from 1, if the text holds several.
    pub record: Option<usize>,
    /// The line of the whole text, counted from 1, unless no one line is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: RecordFault,
    /// The game as far as its moves could be read, if the fault lies among them or in its result.
    pub game: Option<Box<Game>>,
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.record, self.line) {
            (Some(record), Some(line)) => write!(f, "game {record}, line {line}: {}", self.fault),
            (Some(record), None) => write!(f, "game {record}: {}", self.fault),
            (None, Some(line)) => write!(f, "line {line}: {}", self.fault),
            (None, None) => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for RecordError {}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordFault {
    /// It is over [`Record::MAX_BYTES`](crate::Record::MAX_BYTES), or its file is over the limits for several.
    #[error("a record is at most 1 MiB, and a file of several at most 4 MiB and 10000 records")]
    TooLarge,
    /// The bytes are neither UTF-8 nor UTF-16 with a byte-order mark.
    #[error("this is not UTF-8 text; in your editor, choose Save As and the encoding UTF-8")]
    Encoding,
    /// One record is wanted, and the text holds this many.
    #[error("the text holds {0} records, where one is wanted")]
    Several(usize),
    /// There is no `Game` tag.
    #[error("a record starts with a tag such as [Game \"seega\"]")]
    NoGame,
    /// A tag cannot be read.
    #[error("a tag is written [Name \"value\"]")]
    MalformedTag,
    /// This tag is given twice, with different values.
    #[error("the {0} tag is given twice")]
    RepeatedTag(String),
    /// A tag has a value that it cannot have.
    #[error("{tag} must be {expected}")]
    TagValue {
        /// The tag's name.
        tag: String,
        /// What it may be.
        expected: Expected,
    },
    /// The options make no game.
    #[error(transparent)]
    Variant(#[from] VariantError),
    /// The `Position` is not a board.
    #[error("bad Position: {0}")]
    Board(#[from] ParseBoardError),
    /// No game can start from the `Position`.
    #[error("bad Position: {0}")]
    Position(#[from] PositionError),
    /// A move stands above the tags or after the closing result.
    #[error("\"{0}\" is out of place: moves come after the tags and before the result")]
    Misplaced(String),
    /// A `{` has no `}`.
    #[error("a comment is opened with {{ but never closed")]
    UnclosedComment,
    /// A move is refused.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The `Result` or the `Termination` disagrees with the moves.
    #[error("{claimed} contradicts the game, which {actual}")]
    Contradiction {
        /// What the record says.
        claimed: String,
        /// How the game stands.
        actual: String,
    },
}

/// The values that a tag could have had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    /// One of these words.
    OneOf(&'static [&'static str]),
    /// A number in this range.
    Number(RangeInclusive<u16>),
    /// Only this, since the game has no such option.
    InThisGame(String),
    /// `black`, since there is no `Position`.
    BlackWithoutPosition,
    /// One of these results, which a game that ended in this way needs.
    ResultBeside(&'static [&'static str], Reason),
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let any_of = |words: &[&str]| match words {
            [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            _ => words.concat(),
        };
        match self {
            Self::OneOf(words) => f.write_str(&any_of(words)),
            Self::Number(range) => write!(f, "a number from {} to {}", range.start(), range.end()),
            Self::InThisGame(value) => write!(f, "{value} in this game"),
            Self::BlackWithoutPosition => f.write_str("black without a Position"),
            Self::ResultBeside(results, reason) => write!(f, "{} beside \"{reason}\"", any_of(results)),
        }
    }
}

impl RecordFault {
    pub(super) fn on(self, line: usize) -> RecordError {
        RecordError { line: Some(line), ..self.into() }
    }
}

impl From<RecordFault> for RecordError {
    fn from(fault: RecordFault) -> Self {
        Self { record: None, line: None, fault, game: None }
    }
}
