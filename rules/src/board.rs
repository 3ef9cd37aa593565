use std::{fmt, str::FromStr};

use crate::{Side, Square};

/// The pieces on a square board, with no rules attached.
///
/// It reads and prints ranks from the top, as `b`, `w` and `.`. Ranks are parted by `/`, or by
/// line breaks in a diagram, which `{:#}` prints.
///
/// ```
/// use custodian_rules::{Board, Side};
///
/// let board: Board = "
///     w . w
///     b . .
///     b w b".parse()?;
/// assert_eq!(board.get("a2".parse()?), Some(Side::Black));
/// assert_eq!(board.to_string(), "w.w/b../bwb");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    cells: Box<[Option<Side>]>,
}

fn squares(size: u8) -> impl Iterator<Item = Square> {
    (0..size).flat_map(move |file| (0..size).map(move |rank| Square::at(file, rank)))
}

impl Board {
    pub(crate) fn from_fn(size: u8, piece: impl FnMut(Square) -> Option<Side>) -> Self {
        Self { size, cells: squares(size).map(piece).collect() }
    }

    /// The number of files, and of ranks.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Whose piece stands on `square`; nobody's if it is off the board.
    pub fn get(&self, square: Square) -> Option<Side> {
        let index = usize::from(square.file()) * usize::from(self.size) + usize::from(square.rank());
        if square.rank() < self.size { *self.cells.get(index)? } else { None }
    }

    /// Every square, file by file from `a1`.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        squares(self.size)
    }

    /// The squares of one side's pieces, file by file.
    pub fn pieces(&self, side: Side) -> impl Iterator<Item = Square> {
        self.squares().filter(move |&square| self.get(square) == Some(side))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (between_files, between_ranks) = if f.alternate() { (" ", "\n") } else { ("", "/") };
        let cell = |file, rank| match self.get(Square::at(file, rank)) {
            Some(Side::Black) => "b",
            Some(Side::White) => "w",
            None => ".",
        };
        let line = |rank| (0..self.size).map(|file| cell(file, rank)).collect::<Vec<_>>().join(between_files);
        f.write_str(&(0..self.size).rev().map(line).collect::<Vec<_>>().join(between_ranks))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseBoardError {
    /// A character stands for no piece.
    #[error("{0:?} is not b, w or a dot")]
    Character(char),
    /// The ranks do not make a square of a playable size.
    #[error("a board has 3 to 25 ranks, each with as many squares as there are ranks")]
    Shape,
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let cell = |symbol: char| match symbol.to_ascii_lowercase() {
            'b' => Ok(Some(Side::Black)),
            'w' => Ok(Some(Side::White)),
            '.' => Ok(None),
            _ => Err(ParseBoardError::Character(symbol)),
        };
        let ranks = text
            .trim()
            .rsplit(['/', '\n'])
            .map(|rank| rank.chars().filter(|c| !c.is_whitespace()).map(cell).collect())
            .collect::<Result<Vec<Vec<_>>, _>>()?;
        match u8::try_from(ranks.len()) {
            Ok(size @ 3..=25) if ranks.iter().all(|rank| rank.len() == ranks.len()) => {
                Ok(Self::from_fn(size, |square| ranks[usize::from(square.rank())][usize::from(square.file())]))
            }
            _ => Err(ParseBoardError::Shape),
        }
    }
}
