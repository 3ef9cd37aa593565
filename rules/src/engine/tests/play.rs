//! What holds for any turn that the computer chooses.

use std::{cell::Cell, collections::HashSet, time::Duration};

use super::*;
use crate::{
    Board, Kind, Square, Termination,
    engine::{
        assess,
        budget::Meter,
        eval::{Evaluator, Features, Weights},
        search::Search,
        search::frame::Window,
    },
    position::{Position, dispatch},
};

fn levels() -> impl Iterator<Item = Level> {
    (0..=u8::MAX).filter_map(Level::new)
}

#[test]
fn every_level_finishes_the_turn_legally_in_every_variant() {
    assert_eq!(levels().map(Level::get).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
    for (seed, variant) in (0..).zip(every_variant()) {
        let whole = random_game(variant, 300, seed);
        let length = whole.plies().len();
        for game in [0, 1.min(length - 1), length / 3, length / 2, length - 1].map(|moves| whole.rewound(moves)) {
            for (level, nodes) in levels().flat_map(|level| [(level, 0), (level, 1_000)]) {
                after(&game, &choose_turn(&game, level, Budget::Nodes(nodes), seed));
            }
        }
    }
}

#[test]
fn the_capture_generator_agrees_with_the_rules() {
    for (seed, variant) in (0..).zip(every_variant()) {
        let checked = random_game(variant, 250, seed).try_for_each_position(|game| {
            let taken = |mv| Some((mv, u32::try_from(game.check(mv).ok()?.len()).ok().filter(|&taken| taken > 0)?));
            let expected: HashSet<_> = game.legal_moves().into_iter().filter_map(taken).collect();
            let mut found = HashSet::new();
            dispatch!(&game.position, position => position.for_each_capture(|mv, taken| assert!(found.insert((mv, taken)))));
            if found == expected || game.outcome().is_some() { Ok(()) } else { Err(game.board()) }
        });
        assert_eq!(checked, Ok(()), "{variant}");
    }
}

#[test]
fn every_legal_move_is_a_prospect_once() {
    for (seed, variant) in (0..).zip(every_variant()) {
        let whole = random_game(variant, 200, seed);
        for game in (0..whole.plies().len()).step_by(9).map(|moves| whole.rewound(moves)) {
            let mut found = Vec::new();
            dispatch!(&game.position, position => position.for_each_prospect(|mv, _| found.push(mv)));
            found.sort_unstable_by_key(|&mv| (mv == Move::Stop, mv.origin(), mv.target()));
            assert_eq!(found, game.legal_moves(), "{variant}");
        }
    }
}

#[test]
fn a_position_is_judged_alike_however_it_is_turned() {
    for (seed, variant) in (0..).zip(every_variant()).filter(|(_, variant)| variant.kind() != Kind::Seega3) {
        let (board, last) = (random_game(variant, 110, seed).board(), variant.size() - 1);
        let judge = |turn: fn(u8, u8, u8) -> (u8, u8)| {
            let image = |square: Square| turn(square.file(), square.rank(), last);
            let board =
                Board::from_fn(variant.size(), |square| board.get(Square::at(image(square).0, image(square).1)));
            let game = Game::from_position(variant, board, Side::Black).ok()?;
            let evaluator = Evaluator::new(&game, Level::TOP, Weights::of(variant, Level::TOP), 0);
            Some(dispatch!(&game.position, position => evaluator.judge(position, &game.referee, Window::FULL).score))
        };
        let Some(plain) = judge(|file, rank, _| (file, rank)) else { continue };
        for turned in [judge(|file, rank, _| (rank, file)), judge(|file, rank, last| (last - file, rank))] {
            // Each is misjudged by up to two points.
            assert!((plain - 4..=plain + 4).contains(&turned.unwrap()), "{variant}: {plain:?}, {turned:?}");
        }
    }
}

#[test]
fn a_finished_game_has_no_turn_and_is_assessed_by_its_result() {
    let mut game = Game::new(ming_mang(8));
    game.terminate(Termination::Resigned(Side::Black)).unwrap();
    assert_eq!(best(&game), []);
    assert!(assess(&game, AMPLE) < -0.999);
}

#[test]
fn a_seed_repeats_its_turn_and_other_seeds_vary_it() {
    for game in [Variant::new(Kind::Seega), ming_mang(8)].map(Game::new) {
        let turn = |seed| choose_turn(&game, Level::TOP, Budget::Nodes(3_000), seed);
        assert_eq!(turn(1), turn(1));
        assert!((0..12).map(turn).collect::<HashSet<_>>().len() > 2);
    }
}

#[test]
fn a_proven_or_forced_turn_needs_no_limit() {
    let endless = |game: &Game| choose_turn(game, Level::TOP, Budget::Time(Duration::MAX), 1);
    assert_eq!(text(&endless(&black_to_move(ming_mang(4), "...b/..../..../bww."))), "d4-d1");
    assert_eq!(text(&endless(&black_to_move(ming_mang(4), "..../w.../.w../bw.w"))), "a1-a2");
}

#[test]
fn shares_of_a_budget_add_up_to_no_more_than_it() {
    let mut meter = Meter::start(Budget::Nodes(100));
    let spend = |mut share: Meter| std::iter::from_fn(|| share.tick().ok()).count();
    assert_eq!([3, 2, 1, 1].map(|parts| spend(meter.share(parts))), [33, 33, 34, 0]);
}

#[test]
fn a_search_stops_soon_after_its_clock_runs_out() {
    thread_local!(static READINGS: Cell<u64> = const { Cell::new(0) });
    // Each reading of this clock takes a millisecond.
    let clock = || Duration::from_millis(READINGS.replace(READINGS.get() + 1));
    let game = Game::new(ming_mang(25));
    let mut search =
        Search::strongest(&game, Meter::on(clock, Budget::Time(Duration::from_millis(50))).capped(100_000));
    after(&game, &dispatch!(&game.position, position => search.choose(position)).unwrap().moves);
    assert_eq!(READINGS.get(), 51);
}

#[test]
fn assessment_is_level_at_the_start_and_follows_the_lead() {
    for variant in [ming_mang(8), ming_mang(17)] {
        let advantage = assess(&Game::new(variant), AMPLE);
        assert!(advantage.abs() < 0.15, "{variant}: {advantage}");
    }
    let diagram = "ww.ww/w...w/...../...../b.b.b";
    for variant in [Variant::new(Kind::Seega), ming_mang(5)] {
        for turn in Side::BOTH {
            assert!(assess(&Game::from_position(variant, diagram.parse().unwrap(), turn).unwrap(), AMPLE) < -0.5);
        }
    }
}

#[test]
fn a_high_level_beats_the_lowest() {
    for variant in [Variant::new(Kind::Seega), ming_mang(6)] {
        for (seed, strong) in (0..).zip(Side::BOTH) {
            let mut game = Game::new(variant);
            while let Some(side) = game.turn() {
                let level = if side == strong { Level::TOP } else { Level::new(1).unwrap() };
                game = after(&game, &choose_turn(&game, level, Budget::Nodes(5_000), seed));
            }
            assert_eq!(game.outcome().unwrap().winner, Some(strong), "{variant}");
        }
    }
}
