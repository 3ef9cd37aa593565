//! Seeded games, shared by the tests, the benchmark and the example.

use custodian_rules::{Game, Move, Variant};

/// Plays at random until the game is over or has `moves` moves. The last one captures if it can.
pub fn playout(variant: Variant, seed: u64, moves: usize) -> Game {
    let (mut game, mut random) = (Game::new(variant), fastrand::Rng::with_seed(seed));
    for left in (0..moves).rev() {
        let legal = game.legal_moves();
        let captures = |&mv: &Move| game.check(mv).is_ok_and(|captured| !captured.is_empty());
        let capture = if left == 0 { legal.iter().copied().find(captures) } else { None };
        let Some(mv) = capture.or_else(|| random.choice(legal)) else { break };
        game.play(mv).expect("the move is legal");
    }
    game
}
