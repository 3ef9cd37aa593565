//! Why a move is refused, and what would work instead.

use std::cmp::Reverse;

use custodian_rules::{Game, IllegalMove, Move, MoveError, Phase, Square};

use super::words::{count, list, notation};
use crate::model::Draft;

/// How many squares a sentence names.
const LISTED: usize = 6;

/// A fault in typed text. `quote` makes the player's own words safe to show.
pub fn typed(game: &Game, text: &str, error: &MoveError, quote: fn(&str) -> String) -> String {
    match error {
        MoveError::Garbled(word) => format!("I can't read “{}” as a move. {}", quote(word), example(game)),
        MoveError::PastTurn(word) => {
            format!("Your turn is over before “{}”, so nothing was played. Send one turn at a time.", quote(word))
        }
        _ => match after_good_start(game, text) {
            Some(later) => format!("{} Nothing was played.", chosen(&later, error)),
            None => chosen(game, error),
        },
    }
}

/// The position in which the fault lies, if good moves of the same turn come before it.
fn after_good_start(game: &Game, text: &str) -> Option<Game> {
    let mut later = game.clone();
    let mut ends = text.char_indices().rev().filter(|(_, typed)| !typed.is_numeric());
    ends.any(|(at, _)| later.play_turn(&text[..at]).is_ok()).then_some(later)
}

/// A fault in moves that were understood.
pub fn chosen(game: &Game, error: &MoveError) -> String {
    match error {
        MoveError::NoTarget(piece) if Draft::One(*piece).leads_on(game) => {
            format!("Where to? {}", reach(game, *piece))
        }
        MoveError::NoTarget(piece) => square(game, *piece),
        MoveError::Illegal { mv, why } => illegal(game, *mv, *why),
        _ => format!("That isn't a move. {}", example(game)),
    }
}

/// Why a choice cannot begin with this square.
pub fn square(game: &Game, square: Square) -> String {
    let placing = matches!(game.phase(), Some(Phase::Placing { .. }));
    let attempt = if placing { Move::Place(square) } else { Move::Step { from: square, to: square } };
    match (game.check(attempt), game.phase()) {
        (_, Some(Phase::Chain(piece))) => illegal(game, attempt, IllegalMove::MustChain(piece)),
        (Err(IllegalMove::Stationary), _) if game.owes_opening() => illegal(game, attempt, IllegalMove::MustOpen),
        (Err(IllegalMove::Stationary) | Ok(_), _) => format!("Your piece on {square} is hemmed in. {}", movable(game)),
        (Err(why), _) => illegal(game, attempt, why),
    }
}

fn illegal(game: &Game, mv: Move, why: IllegalMove) -> String {
    let whose = |square| if game.board().get(square) == game.turn() { "your piece" } else { "your opponent's piece" };
    let (tried, size) = (notation(mv), game.variant().size());
    let instead = mv.origin().map_or_else(|| example(game), |piece| reach(game, piece));
    match why {
        IllegalMove::OffBoard(square) => {
            let corner = Square::new(size - 1, size - 1).unwrap_or(square);
            format!("{square} is off the board, which runs from a1 to {corner}.")
        }
        IllegalMove::Occupied(square) if mv.origin().is_none() => format!("{square} is taken. Choose an empty square."),
        IllegalMove::Occupied(square) | IllegalMove::Blocked(square) => {
            format!("{tried} is blocked by {} on {square}. {instead}", whose(square))
        }
        IllegalMove::CentreClosed => {
            "Under traditional rules the centre stays empty while placing. Choose another square.".into()
        }
        IllegalMove::NoPiece(square) => format!("There's no piece on {square}. {}", movable(game)),
        IllegalMove::OpponentsPiece(square) => format!("The piece on {square} is your opponent's. {}", movable(game)),
        IllegalMove::MustOpen => format!("Your opponent has no step, so you must open one for them. {}", movable(game)),
        IllegalMove::MustChain(piece) => {
            format!("You can only capture again with the same piece, or `stop`. {}", reach(game, piece))
        }
        _ => format!("{tried} won't work: {why}. {instead}"),
    }
}

fn squares(game: &Game, draft: Draft) -> Vec<Square> {
    draft.options(game).into_iter().map(|(square, _)| square).collect()
}

fn reach(game: &Game, piece: Square) -> String {
    let mut targets = squares(game, Draft::One(piece));
    if targets.is_empty() {
        return movable(game);
    }
    if targets.len() <= LISTED {
        return format!("{piece} can reach {}.", list(targets, "or"));
    }
    let direction = |to: &Square| (to.file().cmp(&piece.file()), to.rank().cmp(&piece.rank()));
    let distance = |to: &Square| to.file().abs_diff(piece.file()) + to.rank().abs_diff(piece.rank());
    targets.sort_by_key(|to| (direction(to), Reverse(distance(to))));
    targets.dedup_by_key(|to| direction(to));
    format!("{piece} can slide as far as {}.", list(targets, "or"))
}

fn movable(game: &Game) -> String {
    let pieces = squares(game, Draft::Empty);
    let more = (pieces.len() > LISTED).then(|| count(pieces.len() - LISTED, "other"));
    format!("You can move {}.", list(pieces.iter().take(LISTED).map(ToString::to_string).chain(more), "or"))
}

pub fn example(game: &Game) -> String {
    let moves = if let Some(Phase::Placing { left }) = game.phase() { left } else { 1 };
    let turn: Vec<_> = game.legal_moves().iter().take(moves.into()).map(ToString::to_string).collect();
    format!("For example, `{}` would work.", turn.join(" "))
}
