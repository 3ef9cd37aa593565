use crate::{
    Board, BySide, IllegalMove, Kind, Move, Outcome, Phase, Ply, Reason, Side, Square, Termination, Variant,
    position::{AnyPosition, Position, dispatch},
    referee::{self, Referee},
};

/// A game from its first position to its present one. Only legal moves change it.
///
/// ```
/// use custodian_rules::{Game, Side, Variant};
///
/// let board = "
///     w . . . b
///     . . . . .
///     . . . . .
///     . . . . .
///     b w w w .".parse()?;
/// let mut game = Game::from_position(Variant::ming_mang(5)?, board, Side::Black)?;
/// game.play_turn("e5-e1")?;
/// assert_eq!(game.board(), "
///     w . . . .
///     . . . . .
///     . . . . .
///     . . . . .
///     b b b b b".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    variant: Variant,
    pub(crate) set_up: Option<(Board, Side)>,
    pub(crate) position: AnyPosition,
    pub(crate) referee: Referee,
    plies: Vec<Ply>,
    last_captures: Vec<Square>,
    outcome: Option<Outcome>,
}

/// Why a game cannot start from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The board is not of this size, which the variant has.
    #[error("the board must be {0}×{0}")]
    Size(u8),
    /// This side has no pieces.
    #[error("{} has no pieces", .0.name())]
    NoPieces(Side),
    /// In Seega, neither side could ever capture.
    #[error("neither side has two pieces")]
    TooFewPieces,
    /// The side to move cannot.
    #[error("{} is to move but has no move", .0.name())]
    NoMove(Side),
}

impl Game {
    /// A game at its usual start.
    pub fn new(variant: Variant) -> Self {
        Self::starting(variant, None)
    }

    /// A game that starts after placing, from `board`.
    ///
    /// # Errors
    /// If no game could be played from there.
    pub fn from_position(variant: Variant, board: Board, turn: Side) -> Result<Self, PositionError> {
        if board.size() != variant.size() {
            return Err(PositionError::Size(variant.size()));
        }
        let game = Self::starting(variant, Some((board, turn)));
        let pieces = game.pieces();
        if let Some(side) = Side::BOTH.into_iter().find(|&side| pieces[side] == 0) {
            Err(PositionError::NoPieces(side))
        } else if variant.kind() == Kind::Seega && Side::BOTH.into_iter().all(|side| pieces[side] < 2) {
            Err(PositionError::TooFewPieces)
        } else if game.legal_moves().is_empty() {
            Err(PositionError::NoMove(turn))
        } else {
            Ok(game)
        }
    }

    fn starting(variant: Variant, set_up: Option<(Board, Side)>) -> Self {
        let position = AnyPosition::new(variant, set_up.as_ref().map(|(board, turn)| (board, *turn)));
        let referee = dispatch!(&position, start => Referee::new(variant, start));
        Self { variant, set_up, position, referee, plies: Vec::new(), last_captures: Vec::new(), outcome: None }
    }

    /// The game and its options.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The pieces as they stand.
    pub fn board(&self) -> Board {
        dispatch!(&self.position, position => Board::from_fn(self.variant.size(), |square| position.piece_at(square)))
    }

    /// Who is to move; nobody once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.outcome.is_none().then(|| dispatch!(&self.position, position => position.turn()))
    }

    /// What the player to move is about to do; nothing once the game is over.
    pub fn phase(&self) -> Option<Phase> {
        self.outcome.is_none().then(|| dispatch!(&self.position, position => position.phase()))
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How many pieces each side has on the board.
    pub fn pieces(&self) -> BySide<u32> {
        dispatch!(&self.position, position => position.pieces())
    }

    /// How many pieces each side has yet to place.
    pub fn in_hand(&self) -> BySide<u8> {
        dispatch!(&self.position, position => BySide::from_fn(|side| position.in_hand(side)))
    }

    /// Every move so far.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The moves so far, a turn at a time. The last turn may be half made.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Ply]> {
        self.plies.split_inclusive(|ply| ply.ends_turn)
    }

    /// The squares whose pieces the last of [`turns`](Self::turns) removed or flipped.
    pub fn last_captures(&self) -> &[Square] {
        &self.last_captures
    }

    /// Whether the player to move must give a step to an opponent who has none.
    pub fn owes_opening(&self) -> bool {
        self.outcome.is_none() && dispatch!(&self.position, position => position.owes_opening())
    }

    /// How many more steps without a capture end the game, if there is a limit.
    pub fn steps_to_limit(&self) -> Option<u16> {
        let limit = self.variant.limit();
        (limit > 0).then(|| limit.saturating_sub(self.referee.quiet()))
    }

    /// The row or the barrier that ended the game; otherwise nothing.
    pub fn deciding_squares(&self) -> Vec<Square> {
        let last = self.plies.last().and_then(|ply| Some((ply.side, ply.mv.target()?)));
        if let (Some(Reason::Row), Some((side, to))) = (self.outcome.map(|outcome| outcome.reason), last) {
            return dispatch!(&self.position, position => position.rows_through(side, to));
        }
        let mut walls = Side::BOTH.map(|side| self.barrier(side)).concat();
        walls.sort_by_key(|square| (square.rank(), square.file()));
        walls
    }

    /// The wall of `holder`, if a barrier ended the game and that side has one; otherwise nothing.
    pub fn barrier(&self, holder: Side) -> Vec<Square> {
        match self.outcome.map(|outcome| outcome.reason) {
            Some(Reason::Barrier) => dispatch!(&self.position, position => position.barrier(holder)),
            _ => Vec::new(),
        }
    }

    /// The [legal moves](Self::legal_moves) that would end the game by repetition now.
    pub fn repeating_moves(&self) -> Vec<Move> {
        let mut moves = self.legal_moves();
        moves.retain(|&mv| {
            let outcome = dispatch!(&self.position, position => self.referee.foresee(*position, mv));
            outcome.is_some_and(|outcome| outcome.reason == Reason::Repetition)
        });
        moves
    }

    /// Every legal move, ordered by origin and then by target, with `stop` last.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.outcome.is_none() {
            dispatch!(&self.position, position => position.for_each_move(|mv| moves.push(mv)));
        }
        moves.sort_unstable_by_key(|&mv| (mv == Move::Stop, mv.origin(), mv.target()));
        moves
    }

    /// Checks a move without playing it, and returns the pieces that it would remove or flip.
    ///
    /// ```
    /// use custodian_rules::{Game, IllegalMove, Kind, Move, Side, Variant};
    ///
    /// let board = "
    ///     w . b . w
    ///     b w . w b
    ///     . . w . .
    ///     . . b . .
    ///     . . . . w".parse()?;
    /// let game = Game::from_position(Variant::new(Kind::Seega), board, Side::Black)?;
    /// let (from, to) = ("c5".parse()?, "c4".parse()?);
    /// // The piece on c3 is enclosed too, but the centre is safe.
    /// assert_eq!(game.check(Move::Step { from, to })?, ["b4".parse()?, "d4".parse()?]);
    /// assert_eq!(game.check(Move::Step { from: to, to: from }), Err(IllegalMove::NoPiece(to)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn check(&self, mv: Move) -> Result<Vec<Square>, IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        dispatch!(&self.position, position => {
            referee::check(position, self.variant.size(), mv).map(|()| position.captures(mv))
        })
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Ply, IllegalMove> {
        let captured = self.check(mv)?;
        if self.plies.last().is_some_and(|ply| ply.ends_turn) {
            self.last_captures.clear();
        }
        self.last_captures.extend(captured);
        let (side, effect) =
            dispatch!(&mut self.position, position => (position.turn(), self.referee.play(position, mv)));
        let ply = Ply { side, mv, captures: effect.captures, ends_turn: effect.ends_turn };
        self.plies.push(ply);
        self.outcome = effect.outcome;
        Ok(ply)
    }

    /// Ends the game by a decision, not by a move.
    ///
    /// # Errors
    /// If it has ended already.
    pub fn terminate(&mut self, how: Termination) -> Result<Outcome, IllegalMove> {
        match self.outcome {
            Some(_) => Err(IllegalMove::GameOver),
            None => Ok(*self.outcome.insert(how.outcome(self.pieces()))),
        }
    }

    /// Records write an adjudication as a resignation or an agreed draw. This turns it back.
    pub(crate) fn mark_adjudicated(&mut self) {
        if let Some(Outcome { reason: reason @ (Reason::Resigned | Reason::AgreedDraw), .. }) = &mut self.outcome {
            *reason = Reason::Adjudicated;
        }
    }

    /// The game as it stood after its first `moves` moves, before any [`Termination`].
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = Self::starting(self.variant, self.set_up.clone());
        self.plies.iter().take(moves).for_each(|&ply| game.replay(ply));
        game
    }

    /// Shows `visit` the game at its start and after each move, the last time as it stands now.
    ///
    /// # Errors
    /// The first error from `visit`.
    pub fn try_for_each_position<E>(&self, mut visit: impl FnMut(&Self) -> Result<(), E>) -> Result<(), E> {
        let mut game = self.rewound(0);
        for &ply in &self.plies {
            visit(&game)?;
            game.replay(ply);
        }
        visit(self)
    }

    fn replay(&mut self, ply: Ply) {
        let replayed = self.play(ply.mv);
        debug_assert_eq!(replayed, Ok(ply));
    }
}

/// Games are equal if they have the same variant, start, moves and outcome.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.variant, &self.set_up, &self.plies, self.outcome)
            == (other.variant, &other.set_up, &other.plies, other.outcome)
    }
}

impl Eq for Game {}
