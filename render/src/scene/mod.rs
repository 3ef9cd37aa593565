mod alt_text;
mod mark;
mod status;
mod text_board;

use custodian_rules::{Board, BySide, Game, Move, Ply, Square, Variant};

pub(crate) use self::{mark::Mark, status::Status};
use crate::{RenderError, Theme, picture};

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
    pub(crate) deciding: Vec<Square>,
    pub(crate) suggestion: Vec<Move>,
    captures: Vec<Square>,
    selected: Vec<Square>,
    targets: Vec<(Square, bool)>,
}

impl Scene {
    /// The game as it stands: its last turn, the piece counts, and whose turn it is or how it ended.
    pub fn new(game: &Game) -> Self {
        Self {
            variant: game.variant(),
            board: game.board(),
            pieces: game.pieces(),
            in_hand: game.in_hand(),
            status: Status::of(game),
            last_turn: game.turns().next_back().unwrap_or_default().to_vec(),
            deciding: game.deciding_squares(),
            suggestion: Vec::new(),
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
        self.suggestion = turn.iter().copied().filter(|&mv| squares_of(mv).all(|square| self.holds(square))).collect();
        self
    }

    /// The picture: opaque, and 600 to 1,000 pixels wide.
    ///
    /// The squares fill the width but for 60 pixels on each side, and start 60 pixels from the top.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self, theme: Theme) -> Result<Vec<u8>, RenderError> {
        picture::png(self, theme)
    }

    fn holds(&self, square: Square) -> bool {
        square.file().max(square.rank()) < self.board.size()
    }
}

fn squares_of(mv: Move) -> impl Iterator<Item = Square> {
    mv.origin().into_iter().chain(mv.target())
}
