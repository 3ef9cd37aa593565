//! Timings, all in this thread's processor time.

use std::{hint::black_box, time::Duration};

use custodian_rules::{
    Game, Variant,
    engine::{
        self, Budget, Level,
        bench::{self, thread_clock},
    },
};
use fastrand::Rng;

use crate::Fallible;

pub fn playouts(variant: Variant) {
    let (game, mut rng) = (Game::new(variant), Rng::with_seed(1));
    let (mut moves, mut games) = (0, 0);
    let start = thread_clock();
    let elapsed = || thread_clock().saturating_sub(start);
    while elapsed() < Duration::from_secs(2) {
        moves += (0..100).map(|_| u128::from(bench::playout(&game, &mut rng))).sum::<u128>();
        games += 100;
    }
    println!("{variant}: {} moves a second, {} a game", moves * 1000 / elapsed().as_millis(), moves / games);
}

/// Uses a random game with no limit, which in Ming Mang can run to 10,000 moves.
pub fn deadline(variant: Variant, budget: Budget) -> Fallible {
    const POSITIONS: usize = 20;
    let (mut game, mut rng) = (Game::new(variant.with_limit(0)?), Rng::with_seed(1));
    while let Some(mv) = rng.choice(game.legal_moves()) {
        game.play(mv)?;
    }
    let moves = game.plies().len();
    let positions: Vec<_> = (0..POSITIONS).map(|index| game.rewound(index * moves / POSITIONS)).collect();
    println!("choose_turn: {:.1?}", longest(&positions, |game| engine::choose_turn(game, Level::TOP, budget, 1)));
    println!("assess: {:.1?}", longest(&positions, |game| engine::assess(game, budget)));
    println!("hint: {:.1?}", longest(&positions, |game| engine::hint(game, budget)));
    println!("review of {moves} moves: {:.1?}", longest(&[game], |game| engine::review(game, budget)));
    Ok(())
}

fn longest<T>(games: &[Game], call: impl Fn(&Game) -> T) -> Duration {
    let time = |game| {
        let start = thread_clock();
        black_box(call(game));
        thread_clock().saturating_sub(start)
    };
    games.iter().map(time).max().unwrap_or_default()
}
