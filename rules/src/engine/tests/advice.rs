//! Hints and reviews.

use super::*;
use crate::{
    Kind, Termination,
    engine::{HintReason, hint, review},
};

fn reason(variant: Variant, diagram: &str) -> String {
    hint(&black_to_move(variant, diagram), AMPLE).unwrap().reason.to_string()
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
    assert_eq!(reason(ming_mang(4), "...b/..../..../bww."), "It wins the game.");
    assert_eq!(reason(ming_mang(4), "..../w.../.w../bw.w"), "It is your only choice.");
    assert_eq!(reason(ming_mang(5), "ww..b/w..../...../...../bwww."), "It captures 3 pieces.");
    assert_eq!(reason(Variant::new(Kind::Seega), "w...w/...../...../wb.w./b...b"), "It saves your piece on b2.");

    let block = hint(&played(Variant::new(Kind::Seega3), &["a1", "b2", "c3", "b1"]), AMPLE).unwrap();
    assert_eq!((text(&block.moves).as_str(), block.reason), ("b3", HintReason::StopsWin));
}

#[test]
fn hints_are_legal_and_their_reasons_true() {
    for (seed, variant) in (0..).zip(every_variant()) {
        let whole = random_game(variant, 150, seed);
        for game in (0..whole.plies().len()).step_by(7).map(|moves| whole.rewound(moves)) {
            let hint = hint(&game, Budget::Nodes(300)).unwrap();
            let (side, next) = (game.turn().unwrap(), after(&game, &hint.moves));
            let at_risk: Vec<_> = next.legal_moves().into_iter().flat_map(|mv| next.check(mv).unwrap()).collect();
            let holds = match hint.reason {
                HintReason::Wins => next.outcome().unwrap().winner == Some(side),
                HintReason::Captures(pieces) => next.pieces()[!side] + pieces == game.pieces()[!side],
                HintReason::Saves(square) => game.board().get(square) == Some(side) && !at_risk.contains(&square),
                HintReason::Threatens(square) => next.board().get(square) == Some(!side),
                HintReason::Safe => next.turn() == Some(side) || at_risk.is_empty(),
                HintReason::Opens => next.turn() == Some(!side),
                _ => true,
            };
            assert!(holds, "{variant}, {}: {hint:?}", game.board());
        }
        assert!(whole.outcome().is_none() || hint(&whole, AMPLE).is_none());
    }
}

#[test]
fn a_review_finds_the_blunder_and_ignores_a_resignation() {
    let mut game = black_to_move(ming_mang(6), "bb..bw/....../b....w/.....w/.....w/wbbb.w");
    for turn in ["a4-b4", "f1-e1"] {
        game.play_turn(turn).unwrap();
    }
    game.terminate(Termination::Resigned(Side::White)).unwrap();
    let review = review(&game, AMPLE);
    let blunder = &review.turning_points[0];
    assert_eq!((blunder.ply, blunder.side, text(&blunder.played).as_str()), (0, Side::Black, "a4-b4"));
    assert!(review.advantage[0] > 0.0 && review.advantage[2] < -0.3, "{review:?}");
}

#[test]
fn a_review_agrees_with_its_game_whatever_the_budget() {
    let mut turning_points = 0;
    for (seed, variant) in (0..).zip(every_variant()) {
        for (moves, nodes) in [(0, 1_000), (1, 1_000), (120, 0), (120, 40_000)] {
            let game = random_game(variant, moves, seed);
            let review = review(&game, Budget::Nodes(nodes));
            assert_eq!(review.advantage.len(), game.turns().count() + 1);
            assert!(review.advantage.iter().all(|advantage| advantage.abs() <= 1.0));
            assert!(review.turning_points.len() <= 3 && review.turning_points.is_sorted_by_key(|point| point.ply));
            for point in review.turning_points {
                let (before, turn) = (game.rewound(point.ply), game.turns().nth(point.turn).unwrap());
                assert_eq!(before.turn(), Some(point.side));
                assert_eq!(point.played, turn.iter().map(|ply| ply.mv).collect::<Vec<_>>());
                assert_ne!(after(&before, &point.better).board(), game.rewound(point.ply + turn.len()).board());
                let swing = review.advantage[point.turn] - review.advantage[point.turn + 1];
                assert!((swing.abs() - point.loss).abs() < 1e-6 && (swing > 0.0) == (point.side == Side::Black));
                turning_points += 1;
            }
        }
    }
    assert!(turning_points > 30);
}
