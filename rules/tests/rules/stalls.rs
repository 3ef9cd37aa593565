//! Games that go nowhere.

use custodian_rules::{Game, Reason, Side};

use crate::support::{SEEGA, after, ming_mang, mv, set_up};

const SHUFFLE: &str = "b5-b4 d1-d2 b4-b5 d2-d1";

/// Repeats `cycle` to the end of the game, and returns its length, winner and reason.
fn ending(mut game: Game, cycle: &str) -> (usize, Option<Side>, Reason) {
    let mut moves = cycle.split(' ').map(mv).cycle();
    loop {
        game.play(moves.next().unwrap()).unwrap();
        if let Some(outcome) = game.outcome() {
            return (game.plies().len(), outcome.winner, outcome.reason);
        }
    }
}

fn limited(limit: u16) -> Game {
    Game::new(ming_mang(5).with_limit(limit).unwrap())
}

#[test]
fn the_start_is_the_first_of_three_repetitions() {
    assert_eq!(ending(limited(9), SHUFFLE), (8, None, Reason::Repetition));
}

#[test]
fn the_limit_is_tested_before_repetition() {
    assert_eq!(ending(limited(8), SHUFFLE), (8, None, Reason::NoCaptures));
}

#[test]
fn limit_zero_leaves_only_the_longest_game() {
    assert_eq!(limited(0).steps_to_limit(), None);
    assert_eq!(ending(limited(0), SHUFFLE), (10_000, None, Reason::TooLong));
}

#[test]
fn a_ming_mang_position_repeats_across_captures() {
    // Each side in turn flips c3, so the limit of three is never reached.
    let game = set_up(ming_mang(5).with_limit(3).unwrap(), "...../..w../.bw.b/...../..w..");
    assert_eq!(ending(game, "e3-d3 c1-c2 d3-e3 c2-c1"), (8, Some(Side::White), Reason::Repetition));
}

#[test]
fn placements_do_not_count_towards_the_limit() {
    let game = after(Game::new(SEEGA.with_limit(1).unwrap()), "a1 a2 a3 a4");
    assert_eq!((game.outcome(), game.steps_to_limit()), (None, Some(1)));
}
