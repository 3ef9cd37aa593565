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

use crate::{Fallible, arguments, remote::Remote};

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

/// Positions searched in a second by this build's `player` and by `other`, which take turns at the same undecided positions.
pub fn search(game: &str, player: &str, other: &str) -> Fallible {
    const NODES: u32 = 100_000;
    const POSITIONS: u32 = 300;
    const DECIDED: f32 = 0.7;
    let (variant, own, nodes) = (arguments::variant(game)?, std::env::current_exe()?, NODES.to_string());
    let mut builds =
        [Remote::start(&own.to_string_lossy(), Some(player), game, &nodes)?, Remote::start(other, None, game, &nodes)?];
    let (mut game, mut rng, mut searched) = (Game::new(variant), Rng::with_seed(1), 0);
    while searched < POSITIONS {
        if engine::assess(&game, Budget::Nodes(2 * u64::from(NODES))).abs() > DECIDED || game.outcome().is_some() {
            game = Game::new(variant);
        }
        // A forced turn is not searched.
        if game.legal_moves().len() > 1 {
            builds.iter_mut().try_for_each(|build| build.play_turn(&mut game.clone(), 1))?;
            searched += 1;
        }
        let turn = engine::choose_turn(&game, Level::TOP, Budget::Nodes(2_000), rng.u64(..));
        turn.into_iter().try_for_each(|mv| game.play(mv).map(drop))?;
    }
    let rate = |build: &Remote| build.processor_time().map(|time| f64::from(NODES * POSITIONS) / time.as_secs_f64());
    let (own, other) = (rate(&builds[0])?, rate(&builds[1])?);
    println!("{variant}: {own:.0} positions a second against {other:.0}, {:.2} times", own / other);
    Ok(())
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
