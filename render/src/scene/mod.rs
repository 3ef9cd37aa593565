mod alt_text;
mod barrier;
mod facts;
mod marks;
mod text_board;

use custodian_rules::{Board, BySide, Game, Move, Ply, Reason, Square, Variant};

use crate::status::Status;

/// One position and the marks on it, ready to be shown as a picture or in words.
///
/// Squares and moves that are off the board are ignored.
///
/// ```
/// use custodian_render::{Scene, Theme};
/// use custodian_rules::{Game, Variant};
///
/// let game = Game::new(Variant::ming_mang(4)?);
/// let scene = Scene::new(&game).select("b4".parse()?).targets(&[("b3".parse()?, false), ("b2".parse()?, false)]);
/// let png = scene.png(Theme::Dark)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) variant: Variant,
    pub(crate) board: Board,
    pub(crate) pieces: BySide<u32>,
    pub(crate) in_hand: BySide<u8>,
    pub(crate) status: Status,
    pub(crate) last_turn: Vec<Ply>,
    /// The row that ended the game.
    pub(crate) row: Vec<Square>,
    walls: BySide<Vec<Square>>,
    pub(crate) wordless: bool,
    pub(crate) suggestion: Vec<Move>,
    pub(crate) played: Vec<Move>,
    pub(crate) reply: Vec<Move>,
    threatened: Vec<Square>,
    captures: Vec<Square>,
    selected: Vec<Square>,
    targets: Vec<(Square, bool)>,
}

impl Scene {
    /// The game as it stands: its last turn, the piece counts, and whose turn it is or how it ended.
    pub fn new(game: &Game) -> Self {
        let ends_in_row = game.outcome().is_some_and(|outcome| outcome.reason == Reason::Row);
        Self {
            variant: game.variant(),
            board: game.board(),
            pieces: game.pieces(),
            in_hand: game.in_hand(),
            status: Status::of(game),
            last_turn: game.turns().next_back().unwrap_or_default().to_vec(),
            row: if ends_in_row { game.deciding_squares() } else { Vec::new() },
            walls: BySide::from_fn(|side| game.barrier(side)),
            wordless: false,
            suggestion: Vec::new(),
            played: Vec::new(),
            reply: Vec::new(),
            threatened: Vec::new(),
            captures: game.last_captures().to_vec(),
            selected: Vec::new(),
            targets: Vec::new(),
        }
    }

    /// Highlights a chosen piece, or a square chosen for placing. Each call adds one.
    #[must_use]
    pub fn select(mut self, square: Square) -> Self {
        if self.holds(square) && !self.selected.contains(&square) {
            self.selected.push(square);
        }
        self
    }

    /// Marks where the chosen piece may go: with a dot, or with a star where `true` says that it captures.
    #[must_use]
    pub fn targets(mut self, targets: &[(Square, bool)]) -> Self {
        self.targets = targets.iter().copied().filter(|&(square, _)| self.holds(square)).collect();
        self
    }

    /// Shows a hinted or better turn, with broken rings and hollow arrows.
    #[must_use]
    pub fn suggest(mut self, turn: &[Move]) -> Self {
        self.suggestion = self.on_board(turn);
        self
    }

    /// Shows the turn that was played from this position, in dots, so that a review can
    /// set it beside a [suggestion](Self::suggest).
    #[must_use]
    pub fn played(mut self, turn: &[Move]) -> Self {
        self.played = self.on_board(turn);
        self
    }

    /// Shows the reply that punishes the [played](Self::played) turn, if there is one, with solid arrows. The
    /// last turn is no longer shown, since it would look the same.
    #[must_use]
    pub fn reply(mut self, turn: &[Move]) -> Self {
        self.reply = self.on_board(turn);
        self.last_turn.clear();
        self.captures.clear();
        self
    }

    /// Puts a warning sign on pieces that could be captured. Empty squares are ignored.
    #[must_use]
    pub fn threatened(mut self, pieces: &[Square]) -> Self {
        let occupied = |square: &Square| self.board.get(*square).is_some();
        self.threatened = self.board.squares().filter(occupied).filter(|square| pieces.contains(square)).collect();
        self
    }

    /// Draws the status bar with symbols instead of English. Coordinates and numerals stay.
    #[must_use]
    pub const fn wordless(mut self) -> Self {
        self.wordless = true;
        self
    }

    /// The pieces that it shows.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    fn on_board(&self, turn: &[Move]) -> Vec<Move> {
        turn.iter().copied().filter(|&mv| squares_of(mv).all(|square| self.holds(square))).collect()
    }

    fn holds(&self, square: Square) -> bool {
        square.file().max(square.rank()) < self.board.size()
    }
}

fn squares_of(mv: Move) -> impl Iterator<Item = Square> {
    mv.origin().into_iter().chain(mv.target())
}
