//! A good turn, with a reason that a beginner can check on the board.

use std::fmt;

use super::{
    Budget,
    budget::Meter,
    eval::Features,
    score::Score,
    search::{Choice, Search},
    turn::turns,
};
use crate::{
    Game, Kind, Move, Phase, Side, Square, Variant,
    position::{Position, dispatch},
    referee::Referee,
};

/// A suggested turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// All the remaining moves of the turn.
    pub moves: Vec<Move>,
    /// The plainest thing that they achieve.
    pub reason: HintReason,
}

/// Why a turn is suggested. It prints as a sentence addressed to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintReason {
    /// It wins at once.
    Wins,
    /// It ends the game level.
    Draws,
    /// There is no other.
    Forced,
    /// The opponent could otherwise win on their next turn.
    StopsWin,
    /// It removes or flips this many pieces.
    Captures(u32),
    /// The search found a win against every defence that it tried.
    LeadsToWin,
    /// The piece on this square could be captured, and afterwards cannot.
    Saves(Square),
    /// The piece on this square could not be captured, and afterwards can.
    Threatens(Square),
    /// The opponent has no step and is owed one.
    Opens,
    /// It takes Seega's safe centre.
    Centre,
    /// It takes a corner, where nothing can be enclosed.
    Corner,
    /// It places a piece on the edge.
    Edge,
    /// The opponent has no capture in reply.
    Safe,
    /// Nothing simpler can be said.
    Best,
}

impl fmt::Display for HintReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wins => "It wins the game.",
            Self::Draws => "It ends the game in a draw.",
            Self::Forced => "It is your only choice.",
            Self::StopsWin => "It stops your opponent from winning on their next turn.",
            Self::Captures(1) => "It captures a piece.",
            Self::Captures(pieces) => return write!(f, "It captures {pieces} pieces."),
            Self::LeadsToWin => "The computer sees a way to win from there.",
            Self::Saves(square) => return write!(f, "It saves your piece on {square}."),
            Self::Threatens(square) => return write!(f, "It threatens to capture the piece on {square}."),
            Self::Opens => "Your opponent cannot move, so you must make room, and this looks the best way.",
            Self::Centre => "It takes the centre, where a piece cannot be captured.",
            Self::Corner => "It takes a corner, where a piece cannot be captured.",
            Self::Edge => "It puts a piece on the edge, where it is harder to capture.",
            Self::Safe => "It leaves your opponent nothing to capture.",
            Self::Best => "It leads to the best position that the computer could find.",
        })
    }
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
/// assert_eq!(hint.reason.to_string(), "It captures 2 pieces.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(game: &Game, budget: Budget) -> Option<Hint> {
    game.turn()?;
    let mut search = Search::strongest(game, Meter::start(budget));
    dispatch!(&game.position, position => {
        let choice = search.choose(position)?;
        let reason = explain(game.variant(), position, &mut search.referee, &choice);
        Some(Hint { moves: choice.moves, reason })
    })
}

fn explain<P: Features>(variant: Variant, before: &P, referee: &mut Referee, choice: &Choice) -> HintReason {
    let mover = before.turn();
    let forced = turns(before, referee).len() == 1;
    let opponent_plays_alike = before.phase() == Phase::Moving || before.in_hand(!mover) > 0;
    let was_losing = opponent_plays_alike && wins_at_once(&before.passed(), referee);

    let mut after = *before;
    let effects: Vec<_> = choice.moves.iter().map(|&mv| referee.play(&mut after, mv)).collect();
    let captures = effects.iter().map(|effect| u32::from(effect.captures)).sum();
    match effects.last().and_then(|effect| effect.outcome) {
        Some(outcome) if outcome.winner == Some(mover) => HintReason::Wins,
        _ if forced => HintReason::Forced,
        Some(outcome) if outcome.winner.is_none() => HintReason::Draws,
        Some(_) => HintReason::Best,
        None if captures > 0 => HintReason::Captures(captures),
        None if was_losing && after.turn() != mover && !wins_at_once(&after, referee) => HintReason::StopsWin,
        None if choice.score.is_some_and(|score| score.is_proven() && score > Score::DRAW) => HintReason::LeadsToWin,
        None if before.owes_opening() => HintReason::Opens,
        None if variant.kind() == Kind::Seega3 => HintReason::Best,
        None => explain_quiet(variant, before, &after, &choice.moves),
    }
}

/// The reason for a turn that captures nothing, in a game with captures.
fn explain_quiet<P: Position>(variant: Variant, before: &P, after: &P, turn: &[Move]) -> HintReason {
    let mover = before.turn();
    let destination = |piece| turn.iter().find(|mv| mv.origin() == Some(piece)).and_then(|mv| mv.target());
    let (dangers, old_threats) = (prey(after, !mover), prey(before, mover));
    let saved = prey(before, !mover).into_iter().find(|&piece| !dangers.contains(&destination(piece).unwrap_or(piece)));
    let threatened = prey(after, mover).into_iter().find(|piece| !old_threats.contains(piece));

    let lands = |test: &dyn Fn(Square) -> bool| turn.iter().filter_map(|mv| mv.target()).any(test);
    let edges = |square: Square| {
        [square.file(), square.rank()].into_iter().filter(|&line| line == 0 || line == variant.size() - 1).count()
    };
    let placing = matches!(before.phase(), Phase::Placing { .. });
    match (saved, threatened) {
        (Some(piece), _) => HintReason::Saves(piece),
        (_, Some(piece)) => HintReason::Threatens(piece),
        _ if lands(&|square| Some(square) == variant.centre()) => HintReason::Centre,
        _ if lands(&|square| edges(square) == 2) => HintReason::Corner,
        _ if placing && lands(&|square| edges(square) == 1) => HintReason::Edge,
        _ if after.phase() == Phase::Moving && dangers.is_empty() => HintReason::Safe,
        _ => HintReason::Best,
    }
}

fn wins_at_once(position: &impl Position, referee: &mut Referee) -> bool {
    turns(position, referee).iter().any(|turn| turn.outcome.is_some_and(|end| end.winner == Some(position.turn())))
}

/// The pieces that `hunter` could capture in one turn, were it theirs.
fn prey(position: &impl Position, hunter: Side) -> Vec<Square> {
    let position = if position.turn() == hunter { *position } else { position.passed() };
    let mut squares = Vec::new();
    position.for_each_capture(|mv, _| {
        squares.extend(position.captures(mv));
        let mut next = position;
        if !next.apply(mv).ends_turn {
            squares.extend(prey(&next, hunter));
        }
    });
    squares
}
