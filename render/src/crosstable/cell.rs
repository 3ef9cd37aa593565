use custodian_rules::Side;

/// What a player got from one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Drawn as `1`.
    Win,
    /// Drawn as `½`.
    Draw,
    /// Drawn as `0`.
    Loss,
    /// Drawn as `+`.
    ForfeitWin,
    /// Drawn as `−`.
    ForfeitLoss,
    /// Struck out, and drawn as `⊘`.
    Void,
    /// Not begun or not finished, and drawn as `…`.
    Unplayed,
}

/// A player's games against one opponent, or in one round. It has room for two scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// No game, as after withdrawing.
    Blank,
    /// The games against the column's player.
    Scores(Vec<Score>),
    /// The games of the column's round.
    Paired {
        /// The number of the opponent's row.
        opponent: u16,
        /// What the row's own player had, in the first game if there are two.
        side: Side,
        /// What they got.
        scores: Vec<Score>,
    },
    /// A round with no opponent, and what it counts as.
    Bye(Vec<Score>),
}

impl Cell {
    pub(super) fn scores(&self) -> &[Score] {
        match self {
            Self::Blank => &[],
            Self::Scores(scores) | Self::Paired { scores, .. } | Self::Bye(scores) => scores,
        }
    }
}

/// One player's line of a [`Crosstable`](crate::Crosstable).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// One for each column. Any missing from the end are blank.
    pub cells: Vec<Cell>,
    /// Twice their points: 5 is drawn as `2½`.
    pub half_points: u16,
}
