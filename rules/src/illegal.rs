use crate::Square;

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The square is not on this board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// A step was tried while pieces are in hand.
    #[error("pieces are still being placed")]
    StillPlacing,
    /// A placement was tried with no piece in hand.
    #[error("there are no pieces to place")]
    NothingToPlace,
    /// The target holds a piece.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// A placement on the centre under traditional rules.
    #[error("the centre stays empty while placing under traditional rules")]
    CentreClosed,
    /// The origin is empty.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The origin holds an enemy piece.
    #[error("the piece on {0} is the opponent's")]
    OpponentsPiece(Square),
    /// The origin and the target are the same.
    #[error("the piece must leave its square")]
    Stationary,
    /// A Seega step that is not to a neighbouring square.
    #[error("a piece steps one square up, down, left or right")]
    NotAdjacent,
    /// A 3×3 step that is not to the next point of a line.
    #[error("a piece steps to the next point along a line")]
    NotAlongLine,
    /// A Ming Mang slide that leaves its rank and its file.
    #[error("a piece slides straight up, down, left or right")]
    NotStraight,
    /// A slide over the piece on this square.
    #[error("the way is blocked on {0}")]
    Blocked(Square),
    /// The opponent has no step, and this one would not give them one.
    #[error("the opponent has no step, so this step must open one")]
    MustOpen,
    /// In a chain, only the piece on this square may move, and only to capture.
    #[error("the piece on {0} must capture again or stop")]
    MustChain(Square),
    /// `stop` outside a chain.
    #[error("there is no capture chain to stop")]
    NothingToStop,
}
