use custodian_render::Scene;
use custodian_rules::{Game, Move, MoveError, Phase, Square};
use serde::{Deserialize, Serialize};

use super::as_text;

/// What a player has chosen so far, on the way to a move. The grid, the picker and
/// autocomplete all walk the same steps, so they offer the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Draft {
    Empty,
    /// A piece, or a square to place on.
    One(#[serde(with = "as_text")] Square),
    /// A step, or two placements.
    Two(#[serde(with = "as_text")] Square, #[serde(with = "as_text")] Square),
    Stop,
}

/// What a control of the grid or the picker does to a draft. It is part of posted controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    /// A square of the grid, after what was selected before.
    Tap(Draft, #[serde(with = "as_text")] Square),
    /// The menu of this number, which adds the chosen square.
    Pick(Draft, usize),
    /// Goes to this draft.
    Show(Draft),
    Confirm(Draft),
    /// Confirms, and switches previews off.
    Always(Draft),
    /// Whole moves, chosen on the live board, which come as the control's value.
    Moves,
}

/// Whether the choices on offer point out which of them capture. That is advice, so a rated game
/// and a task to be solved go without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureMarks {
    Shown,
    Hidden,
}

impl CaptureMarks {
    pub const fn in_game(is_rated: bool) -> Self {
        if is_rated { Self::Hidden } else { Self::Shown }
    }
}

impl Draft {
    /// Whether the player to move in `game` has lost it `after` their choice.
    pub fn loses(game: &Game, after: &Game) -> bool {
        after.outcome().and_then(|outcome| outcome.winner).is_some_and(|winner| Some(!winner) == game.turn())
    }

    /// Where a choice begins: in a chain, the piece is given.
    pub fn start(game: &Game) -> Self {
        match game.phase() {
            Some(Phase::Chain(piece)) => Self::One(piece),
            _ => Self::Empty,
        }
    }

    pub fn and(self, square: Square) -> Self {
        match self {
            Self::One(first) | Self::Two(first, _) => Self::Two(first, square),
            Self::Empty | Self::Stop => Self::One(square),
        }
    }

    /// What a tap on the grid makes of this.
    pub fn tapped(self, square: Square, game: &Game) -> Self {
        let is_own = game.board().get(square) == game.turn();
        match (self, game.phase()) {
            (_, Some(Phase::Chain(piece))) if square == piece => Self::Stop,
            (_, Some(Phase::Chain(piece))) => Self::Two(piece, square),
            (Self::One(first), _) if first == square => Self::Empty,
            (_, Some(Phase::Moving)) if is_own => Self::One(square),
            _ => self.and(square),
        }
    }

    /// With its destination, if it is a piece that has only one.
    pub fn completed(self, game: &Game) -> Self {
        match (self, game.phase(), &self.squares(game)[..]) {
            (Self::One(piece), Some(Phase::Moving), &[only]) => Self::Two(piece, only),
            _ => self,
        }
    }

    /// One step back, unless this is the start.
    pub fn back(self, game: &Game) -> Option<Self> {
        match self {
            _ if self == Self::start(game) => None,
            Self::Two(first, _) if Self::One(first).completed(game) != self => Some(Self::One(first)),
            _ => Some(Self::start(game)),
        }
    }

    /// The moves that this stands for, once nothing is left to choose. They may be illegal.
    pub fn moves(self, game: &Game) -> Option<Vec<Move>> {
        let placing = matches!(game.phase()?, Phase::Placing { .. });
        match self {
            Self::One(square) if placing && ends_turn(game, Move::Place(square)) => Some(vec![Move::Place(square)]),
            Self::Two(first, second) if placing => Some(vec![Move::Place(first), Move::Place(second)]),
            Self::Two(from, to) => Some(vec![Move::Step { from, to }]),
            Self::Stop => Some(vec![Move::Stop]),
            Self::Empty | Self::One(_) => None,
        }
    }

    /// The squares that may be chosen next, each with the most pieces that it leads to capturing.
    /// Where marks are hidden that is always 0, so that no view can mark or sort by it.
    pub fn options(self, game: &Game, marks: CaptureMarks) -> Vec<(Square, usize)> {
        let mut options: Vec<(Square, usize)> = Vec::new();
        if self.moves(game).is_some() {
            return options;
        }
        for mv in game.legal_moves() {
            let next = match (self, mv) {
                (Self::Empty, _) => mv.origin().or(mv.target()),
                (Self::One(first), Move::Place(second)) => (first != second).then_some(second),
                (Self::One(piece), Move::Step { from, to }) => (piece == from).then_some(to),
                _ => None,
            };
            let Some(square) = next else { continue };
            let captures = match marks {
                CaptureMarks::Shown => game.check(mv).map_or(0, |captured| captured.len()),
                CaptureMarks::Hidden => 0,
            };
            match options.last_mut() {
                Some((last, most)) if *last == square => *most = captures.max(*most),
                _ => options.push((square, captures)),
            }
        }
        options
    }

    /// The squares that may be chosen next.
    pub fn squares(self, game: &Game) -> Vec<Square> {
        self.options(game, CaptureMarks::Hidden).into_iter().map(|(square, _)| square).collect()
    }

    /// Whether there is more to choose, and a legal move at the end of it.
    pub fn leads_on(self, game: &Game) -> bool {
        match self {
            Self::One(first) => Self::Empty.squares(game).contains(&first) && self.moves(game).is_none(),
            _ => self == Self::Empty,
        }
    }

    /// The position with this choice marked on it.
    pub fn scene(self, game: &Game, marks: CaptureMarks) -> Scene {
        let scene = Scene::new(game);
        match (self, game.phase()) {
            (Self::One(square), Some(Phase::Placing { .. })) => scene.select(square),
            (Self::One(piece), _) => {
                let targets: Vec<_> =
                    self.options(game, marks).into_iter().map(|(to, captures)| (to, captures > 0)).collect();
                scene.select(piece).targets(&targets)
            }
            _ => scene,
        }
    }
}

/// The game after some moves, which may not run past the turn.
pub fn after_moves(game: &Game, moves: &[Move]) -> Result<Game, MoveError> {
    let (mut after, mut is_over) = (game.clone(), false);
    for &mv in moves {
        if is_over {
            return Err(MoveError::PastTurn(mv.to_string()));
        }
        is_over = after.play(mv).map_err(|why| MoveError::Illegal { mv, why })?.ends_turn;
    }
    if moves.is_empty() { Err(MoveError::Empty) } else { Ok(after) }
}

fn ends_turn(game: &Game, mv: Move) -> bool {
    game.clone().play(mv).is_ok_and(|ply| ply.ends_turn)
}
