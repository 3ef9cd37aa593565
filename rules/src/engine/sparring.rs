//! Opponents that play only not to lose, which an engine must be able to break down.

use std::cmp::Reverse;

use fastrand::Rng;

use super::turn::{Turn, turns};
use crate::{Game, Move, Square, position::Position};

/// A way to wait. Each looks one move ahead, and leaves the opponent as little to take as it can.
///
/// The engine is tuned against the first three only, so that the others can tell whether it has learnt the kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Waiting {
    /// Undoes its last move, or else makes the shortest.
    Shuffler,
    /// Makes a short slide to beside its own stones, and never undoes its last.
    Huddler,
    /// Makes any move at all.
    Drifter,
    /// Keeps as many stones as it can on the edge, by the shortest slide that does not undo its last.
    Edger,
    /// Keeps its stones in one tight block.
    Packer,
    /// Like the huddler, but it declines a capture that can be answered with a larger one.
    Miser,
    /// Plays the opponent's move turned half round, and shuffles when that would be unsound.
    Mirror,
}

impl Waiting {
    pub(super) fn turn(self, game: &Game, position: &impl Position, rng: &mut Rng) -> Option<Vec<Move>> {
        if self == Self::Mirror
            && let Some(image) = mirrored(game, position)
        {
            return Some(vec![image]);
        }
        let own = game.plies().iter().rfind(|ply| ply.side == position.turn());
        let undo = own.and_then(|ply| Some(Move::Step { from: ply.mv.target()?, to: ply.mv.origin()? }));
        let preference = |turn: &Turn| {
            let (left, taken) = (leaves(position, &turn.moves), turn.captures);
            let taken = if self == Self::Miser && left > taken { 0 } else { taken };
            let style = turn.moves.first().map(|&mv| self.style(game, position, mv, Some(mv) == undo));
            (taken, Reverse(left), style, rng.u64(..))
        };
        Some(turns(position, &mut game.referee.clone()).into_iter().max_by_key(preference)?.moves)
    }

    /// How well a move suits it: the greater, the better.
    fn style(self, game: &Game, position: &impl Position, mv: Move, undoes: bool) -> [i32; 3] {
        let Move::Step { from, to } = mv else { return [0; 3] };
        let size = game.variant().size();
        let friends = |square: Square| {
            let around = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(|step| square.offset(step));
            let is_friend = |near: Square| {
                near != from && near.file().max(near.rank()) < size && position.piece_at(near) == game.turn()
            };
            around.map(|near| i32::from(is_friend(near))).sum::<i32>()
        };
        let on_edge =
            |square: Square| i32::from([square.file(), square.rank()].iter().any(|line| line % (size - 1) == 0));
        let shortness = -i32::from(from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank()));
        let is_new = i32::from(!undoes);
        match self {
            Self::Shuffler | Self::Mirror => [-is_new, shortness, 0],
            Self::Huddler | Self::Miser => [is_new, friends(to).min(1), shortness],
            Self::Drifter => [0; 3],
            Self::Edger => [is_new, on_edge(to) - on_edge(from), shortness],
            Self::Packer => [is_new, friends(to) - friends(from), shortness],
        }
    }
}

/// The opponent's last move turned half round, if it keeps the board symmetric or there is nothing to take or to leave.
fn mirrored(game: &Game, position: &impl Position) -> Option<Move> {
    let size = game.variant().size();
    let turned = |square: Square| Square::at(size - 1 - square.file(), size - 1 - square.rank());
    let last = game.plies().last()?.mv;
    let image = Move::Step { from: turned(last.origin()?), to: turned(last.target()?) };
    game.check(image).ok()?;
    let mut next = *position;
    next.apply(image);
    let mut squares = (0..size).flat_map(|file| (0..size).map(move |rank| Square::at(file, rank)));
    let is_symmetric = squares.all(|square| next.piece_at(square) == next.piece_at(turned(square)).map(|side| !side));
    (is_symmetric || (position.largest_capture() == 0 && leaves(position, &[image]) == 0)).then_some(image)
}

/// The most that the opponent could take with one move after `turn`.
fn leaves(position: &impl Position, turn: &[Move]) -> u32 {
    let mut next = *position;
    for &mv in turn {
        next.apply(mv);
    }
    if next.turn() == position.turn() { 0 } else { next.largest_capture() }
}
