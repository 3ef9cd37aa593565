//! Random games of every variant.

use custodian_rules::{Board, Game, Goal, Rules, Side, Termination, Variant};
use fastrand::Rng;
use proptest::{option, prelude::*, sample::select, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn ming_mang() -> impl Strategy<Value = Variant> {
    prop_oneof![4..=8u8, 4..=25u8].prop_map(crate::support::ming_mang)
}

pub fn variant() -> impl Strategy<Value = Variant> {
    let rules = select(&[Rules::Standard, Rules::Traditional]);
    let seega = (select(&[5, 7, 9]), rules, select(&[Goal::Capture, Goal::Row, Goal::NoRow]));
    let usual = prop_oneof![
        3 => seega.prop_map(|(size, rules, goal)| Variant::seega(size, rules, goal).unwrap()),
        1 => (3..=4u8).prop_map(|pieces| Variant::seega3(pieces).unwrap()),
        2 => ming_mang(),
    ];
    (usual, option::of(prop_oneof![Just(0), 1..200u16]))
        .prop_map(|(variant, limit)| variant.with_limit(limit.unwrap_or(variant.limit())).unwrap())
}

/// A game in progress or finished, from the usual start or from a random board.
pub fn game_of(variant: impl Strategy<Value = Variant>) -> impl Strategy<Value = Game> {
    (variant, any::<bool>(), 0..200usize, any::<u64>()).prop_map(|(variant, scattered, moves, seed)| {
        let mut rng = Rng::with_seed(seed);
        let mut game = if scattered { scatter(variant, &mut rng) } else { Game::new(variant) };
        for _ in 0..moves {
            let Some(mv) = rng.choice(game.legal_moves()) else { break };
            game.play(mv).unwrap();
        }
        game
    })
}

pub fn game() -> impl Strategy<Value = Game> {
    game_of(variant())
}

pub fn termination() -> impl Strategy<Value = Termination> {
    let side = || select(&Side::BOTH);
    prop_oneof![
        select(&[Termination::AgreedDraw, Termination::AgreedCount, Termination::Aborted]),
        side().prop_map(Termination::Resigned),
        side().prop_map(Termination::Timeout),
        option::of(side()).prop_map(Termination::Adjudicated),
    ]
}

/// The board that has `piece(file, rank)` on each square.
pub fn board(size: u8, mut piece: impl FnMut(u8, u8) -> Option<Side>) -> Board {
    let symbol = |piece: Option<Side>| piece.map_or('.', |side| if side == Side::Black { 'b' } else { 'w' });
    let ranks = (0..size).rev().map(|rank| (0..size).map(|file| symbol(piece(file, rank))).collect::<String>());
    ranks.collect::<Vec<_>>().join("/").parse().unwrap()
}

fn scatter(variant: Variant, rng: &mut Rng) -> Game {
    loop {
        let density = rng.f32();
        let board = board(variant.size(), |_, _| rng.choice(Side::BOTH).filter(|_| rng.f32() < density));
        if let Ok(game) = Game::from_position(variant, board, rng.choice(Side::BOTH).unwrap()) {
            return game;
        }
    }
}
