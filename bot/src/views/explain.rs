//! Why a move is refused, and what would work instead.

use std::cmp::Reverse;

use custodian_rules::{Game, IllegalMove, Move, MoveError, Phase, Square, VariantError};

use crate::{
    model::Draft,
    words::{Text, say},
};

/// How many squares a sentence names.
const LISTED: usize = 6;

/// A fault in typed text.
pub fn typed(game: &Game, text: &str, error: &MoveError) -> Text {
    match error {
        MoveError::Garbled(word) => then(say!(move_garbled, word = Text::typed(word)), example(game)),
        MoveError::PastTurn(word) => say!(move_past_turn, word = Text::typed(word)),
        MoveError::Empty | MoveError::NoTarget(_) | MoveError::Illegal { .. } => match after_good_start(game, text) {
            Some(later) => then(chosen(&later, error), say!(move_nothing_played)),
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
pub fn chosen(game: &Game, error: &MoveError) -> Text {
    match error {
        MoveError::NoTarget(piece) if Draft::One(*piece).leads_on(game) => then(say!(move_where), reach(game, *piece)),
        MoveError::NoTarget(piece) if game.board().get(*piece).is_none() => then(square(game, *piece), example(game)),
        MoveError::NoTarget(piece) => square(game, *piece),
        MoveError::Illegal { mv, why } => illegal(game, *mv, *why),
        MoveError::Empty | MoveError::Garbled(_) | MoveError::PastTurn(_) => then(say!(move_none), example(game)),
    }
}

/// Why a choice cannot begin with this square.
pub fn square(game: &Game, square: Square) -> Text {
    let placing = matches!(game.phase(), Some(Phase::Placing { .. }));
    let attempt = if placing { Move::Place(square) } else { Move::Step { from: square, to: square } };
    match (game.check(attempt), game.phase()) {
        (_, Some(Phase::Chain(piece))) => illegal(game, attempt, IllegalMove::MustChain(piece)),
        (Err(IllegalMove::Stationary), _) if game.owes_opening() => illegal(game, attempt, IllegalMove::MustOpen),
        (Err(IllegalMove::Stationary) | Ok(_), _) => then(say!(move_hemmed_in, square), movable(game)),
        (Err(why), _) => illegal(game, attempt, why),
    }
}

/// The rule that a move breaks, in one sentence.
pub fn rule(game: &Game, tried: Move, why: IllegalMove) -> Text {
    match why {
        IllegalMove::OffBoard(square) => {
            let last = game.variant().size() - 1;
            say!(illegal_off_board, square, corner = Square::new(last, last).unwrap_or(square))
        }
        IllegalMove::Occupied(square) if tried.origin().is_none() => say!(illegal_taken, square),
        IllegalMove::Occupied(square) | IllegalMove::Blocked(square) => {
            say!(illegal_blocked, tried, square, own = game.board().get(square) == game.turn())
        }
        IllegalMove::CentreClosed => say!(illegal_centre_closed),
        IllegalMove::NoPiece(square) => say!(illegal_no_piece, square),
        IllegalMove::OpponentsPiece(square) => say!(illegal_opponents_piece, square),
        IllegalMove::MustOpen => say!(illegal_must_open),
        IllegalMove::MustChain(_) => say!(illegal_must_chain),
        IllegalMove::StillPlacing => say!(illegal_still_placing, tried),
        IllegalMove::NothingToPlace => say!(illegal_nothing_to_place, tried),
        IllegalMove::Stationary => say!(illegal_stationary, tried),
        IllegalMove::NotAdjacent => say!(illegal_not_adjacent, tried),
        IllegalMove::NotAlongLine => say!(illegal_not_along_line, tried),
        IllegalMove::NotStraight => say!(illegal_not_straight, tried),
        IllegalMove::NothingToStop => say!(illegal_nothing_to_stop),
        IllegalMove::GameOver => say!(illegal_game_over),
    }
}

fn illegal(game: &Game, mv: Move, why: IllegalMove) -> Text {
    let instead = match (why, mv.origin()) {
        (IllegalMove::OffBoard(_) | IllegalMove::CentreClosed | IllegalMove::GameOver, _)
        | (IllegalMove::Occupied(_), None) => return rule(game, mv, why),
        (IllegalMove::NoPiece(_) | IllegalMove::OpponentsPiece(_) | IllegalMove::MustOpen, _) => movable(game),
        (IllegalMove::StillPlacing, _) => example(game),
        (IllegalMove::MustChain(piece), _) | (_, Some(piece)) => reach(game, piece),
        (_, None) => example(game),
    };
    then(rule(game, mv, why), instead)
}

/// Why some options make no game.
pub fn variant(error: VariantError) -> Text {
    match error {
        VariantError::SeegaSize => say!(bad_seega_size),
        VariantError::MingMangSize => say!(bad_mingmang_size),
        VariantError::Pieces => say!(bad_pieces),
        VariantError::Limit => say!(bad_limit),
    }
}

fn then(first: Text, second: Text) -> Text {
    Text::join(" ", [first, second])
}

fn reach(game: &Game, piece: Square) -> Text {
    let mut targets = Draft::One(piece).squares(game);
    if targets.is_empty() {
        return movable(game);
    }
    if targets.len() <= LISTED {
        return say!(move_can_reach, piece, squares = Text::any_of(targets));
    }
    let direction = |to: &Square| (to.file().cmp(&piece.file()), to.rank().cmp(&piece.rank()));
    let distance = |to: &Square| to.file().abs_diff(piece.file()) + to.rank().abs_diff(piece.rank());
    targets.sort_by_key(|to| (direction(to), Reverse(distance(to))));
    targets.dedup_by_key(|to| direction(to));
    say!(move_can_slide, piece, squares = Text::any_of(targets))
}

fn movable(game: &Game) -> Text {
    let mut pieces = Draft::Empty.squares(game);
    let count = pieces.len().saturating_sub(LISTED);
    pieces.truncate(LISTED);
    if count == 0 {
        say!(move_movable, squares = Text::any_of(pieces))
    } else {
        say!(move_movable_and_more, squares = Text::series(pieces), count)
    }
}

pub fn example(game: &Game) -> Text {
    let moves = if let Some(Phase::Placing { left }) = game.phase() { left } else { 1 };
    let turn: Vec<_> = game.legal_moves().iter().take(moves.into()).map(ToString::to_string).collect();
    say!(move_example, turn = Text::code(turn.join(" ")))
}
