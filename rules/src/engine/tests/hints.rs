//! Hints, with every reason replayed through the public rules.

use std::{collections::HashSet, mem::discriminant};

use super::*;
use crate::{
    BySide, Kind, Square,
    engine::{Hint, HintReason, hint},
};

fn reason(variant: Variant, diagram: &str) -> HintReason {
    hint(&black_to_move(variant, diagram), AMPLE).unwrap().reason
}

fn played(variant: Variant, turns: &[&str]) -> Game {
    let mut game = Game::new(variant);
    for turn in turns {
        game.play_turn(turn).unwrap();
    }
    game
}

#[test]
fn a_hint_gives_the_plainest_reason() {
    assert_eq!(reason(ming_mang(4), "...b/..../..../bww."), HintReason::Wins);
    assert_eq!(reason(ming_mang(4), "..../w.../.w../bw.w"), HintReason::Forced);
    assert_eq!(reason(ming_mang(5), "ww..b/w..../...../...../bwww."), HintReason::Captures(3));
    assert_eq!(
        reason(Variant::new(Kind::Seega), "w...w/...../...../wb.w./b...b"),
        HintReason::Saves("b2".parse().unwrap())
    );

    let block = hint(&played(Variant::new(Kind::Seega3), &["a1", "b2", "c3", "b1"]), AMPLE).unwrap();
    assert_eq!((text(&block.moves).as_str(), block.reason), ("b3", HintReason::StopsWin));
}

/// The pieces that `hunter` could take in one turn, were it theirs.
fn prey(game: &Game, hunter: Side) -> HashSet<Square> {
    let taken = |next: Game| next.last_captures().to_vec();
    with_turn(game, hunter).iter().flat_map(whole_turns).flat_map(taken).collect()
}

/// The same board with `side` to move, if the pieces are all placed and that side has a move.
fn with_turn(game: &Game, side: Side) -> Option<Game> {
    let placed = game.in_hand() == BySide::default();
    Game::from_position(game.variant(), game.board(), side).ok().filter(|_| placed)
}

fn reason_is_true(game: &Game, hint: &Hint) -> bool {
    let (side, next, last) = (game.turn().unwrap(), after(game, &hint.moves), game.variant().size() - 1);
    let targets = || hint.moves.iter().filter_map(|mv| mv.target());
    let edges = |square: Square| [square.file(), square.rank()].into_iter().filter(|line| line % last == 0).count();
    match hint.reason {
        HintReason::Wins => next.outcome().unwrap().winner == Some(side),
        HintReason::Draws => next.outcome().unwrap().winner.is_none(),
        HintReason::Forced => whole_turns(game).iter().all(|other| other.board() == next.board()),
        HintReason::StopsWin => {
            let needed =
                threatens_to_win(game, !side) || whole_turns(game).iter().any(|other| wins_within(other, !side, 1));
            needed && !wins_within(&next, !side, 1)
        }
        HintReason::Captures(pieces) => pieces > 0 && lost(game, &next, !side) == pieces,
        HintReason::LeadsToWin => (0..8).any(|turns| wins_within(&next, side, turns)),
        HintReason::Saves(square) => {
            let moved = hint.moves.iter().find(|mv| mv.origin() == Some(square)).and_then(|mv| mv.target());
            prey(game, !side).contains(&square) && !prey(&next, !side).contains(&moved.unwrap_or(square))
        }
        HintReason::Threatens(square) => prey(&next, side).contains(&square) && !prey(game, side).contains(&square),
        HintReason::Opens => with_turn(game, !side).is_none() && next.turn() == Some(!side),
        HintReason::Centre => targets().any(|square| Some(square) == game.variant().centre()),
        HintReason::Corner => targets().any(|square| edges(square) == 2),
        HintReason::Edge => hint.moves.iter().any(|&mv| matches!(mv, Move::Place(square) if edges(square) == 1)),
        HintReason::Safe => most_taken(&next, !side) == 0,
        // It is the last resort, so nothing plainer may hold.
        HintReason::Best => next.outcome().map_or(lost(game, &next, !side) == 0, |end| end.winner == Some(!side)),
    }
}

fn threatens_to_win(game: &Game, side: Side) -> bool {
    with_turn(game, side).is_some_and(|passed| wins_within(&passed, side, 1))
}

#[test]
fn hints_are_legal_and_all_fourteen_reasons_true() {
    let mut reasons = HashSet::new();
    for (seed, variant) in (0..).zip(every_variant()) {
        let whole = random_game(variant, 150, seed);
        let stride = if variant.size() > 5 { 13 } else { 1 };
        for game in (0..whole.plies().len()).rev().step_by(stride).map(|moves| whole.rewound(moves)) {
            let hint = hint(&game, Budget::Nodes(400)).unwrap();
            assert!(reason_is_true(&game, &hint), "{variant}, {}: {hint:?}", game.board());
            reasons.insert(discriminant(&hint.reason));
        }
        assert!(whole.outcome().is_none() || hint(&whole, AMPLE).is_none());
    }
    assert_eq!(reasons.len(), 14, "{reasons:?}");
}
