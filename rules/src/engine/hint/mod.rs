//! A good turn, with a reason that a beginner can check on the board.

mod explain;
mod reason;

use self::explain::Situation;
pub use self::reason::HintReason;
use super::{Budget, budget::Meter, search::Search};
use crate::{Game, Move, position::dispatch};

/// A suggested turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// All the remaining moves of the turn.
    pub moves: Vec<Move>,
    /// The plainest thing that they achieve.
    pub reason: HintReason,
}

/// The top level's turn and a reason for it; nothing if the game is over.
///
/// ```
/// use custodian_rules::{Game, Kind, Side, Variant};
/// use custodian_rules::engine::{self, Budget};
///
/// let board = "
///     w . b . w
///     b w . w b
///     . . . . .
///     . . . . .
///     w . . . w".parse()?;
/// let game = Game::from_position(Variant::new(Kind::Seega), board, Side::Black)?;
/// let hint = engine::hint(&game, Budget::Nodes(5_000)).ok_or("the game is over")?;
/// assert_eq!(hint.moves[0].to_string(), "c5-c4");
/// assert_eq!(hint.reason, engine::HintReason::Captures(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(game: &Game, budget: Budget) -> Option<Hint> {
    game.turn()?;
    let mut search = Search::strongest(game, Meter::start(budget)).playing(game);
    dispatch!(&game.position, position => {
        // Studied first, so that the search can use the rest of the budget.
        let situation = Situation::new(game.variant(), position, &mut search.referee);
        let choice = search.before_proving(|search| search.choose(position))?;
        let proof = choice.score.and_then(|score| search.prove_win(position, &choice.moves, score));
        let wins = proof.map(|(winner, _)| winner) == game.turn();
        let reason = situation.explain(&choice.moves, wins, &mut search.referee);
        Some(Hint { moves: choice.moves, reason })
    })
}
