//! Each sentence of a review is read back, and what it claims is replayed with the rules.

use std::collections::BTreeSet;

use custodian_rules::{
    Game, Goal, Kind, Move, Rules, Side, Variant,
    engine::{self, Budget, Level, TurningPoint},
};

use crate::{views::advice, words::Language};

/// How many turns ahead every line can be tried. Longer wins are left to the engine's own tests.
fn reach(game: &Game) -> u32 {
    if game.variant().kind() == Kind::Seega3 { 5 } else { 3 }
}

fn after(game: &Game, turn: &[Move]) -> Game {
    let mut game = game.clone();
    let ends: Vec<_> = turn.iter().map(|&mv| game.play(mv).unwrap().ends_turn).collect();
    assert_eq!(ends.iter().position(|&ends| ends), Some(turn.len() - 1), "{turn:?} is one whole turn");
    game
}

/// The game after each whole turn.
fn successors(game: &Game) -> Vec<Game> {
    let onwards = |mv| {
        let mut next = game.clone();
        if next.play(mv).unwrap().ends_turn { vec![next] } else { successors(&next) }
    };
    game.legal_moves().into_iter().flat_map(onwards).collect()
}

fn taken(game: &Game) -> u32 {
    game.last_captures().len().try_into().unwrap()
}

fn wins_within(game: &Game, side: Side, turns: u32) -> bool {
    match game.turn() {
        None => game.outcome().unwrap().winner == Some(side),
        Some(mover) if mover == side => turns > 0 && successors(game).iter().any(|it| wins_within(it, side, turns - 1)),
        Some(_) => successors(game).iter().all(|next| wins_within(next, side, turns)),
    }
}

/// Checks a sentence, and returns its words without the move and the number.
fn replay(sentence: &str, before: &Game, point: &TurningPoint) -> Option<String> {
    let (played, better, own) = (after(before, &point.played), after(before, &point.better), point.side);
    let is_move =
        |word: &&str| *word == "stop" || word.starts_with(char::is_alphabetic) && word.ends_with(char::is_numeric);
    let (reply, words): (Vec<_>, Vec<_>) =
        sentence.trim_end_matches('.').split([' ', ',']).filter(|word| !word.is_empty()).partition(is_move);
    let count = words.iter().find_map(|word| word.parse().ok()).unwrap_or(1);
    let words: Vec<_> = words.into_iter().filter(|word| word.parse::<u32>().is_err()).collect();
    let claim = words.join(" ").replace("pieces", "piece").replace("flip", "capture");
    let mut replied = played.clone();
    if !reply.is_empty() {
        assert_eq!(played.turn(), Some(!own));
        replied.play_turn(&reply.join(" ")).unwrap();
    }
    if claim.ends_with("turns") && count > reach(before) {
        return None;
    }
    let is_true = match claim.as_str() {
        "It loses the game at once" => played.outcome().unwrap().winner == Some(!own),
        "It ends the game in a draw" => played.outcome().unwrap().winner.is_none(),
        "It misses a win on the spot" | "It misses a forced win within turns" => {
            wins_within(&better, own, count - 1) && !wins_within(&played, own, count)
        }
        "It lets win the game" | "It lets force a win within turns" => {
            wins_within(&replied, !own, count - 1) && !wins_within(&better, !own, count)
        }
        "It lets capture piece" => taken(&replied) == count,
        "It misses a chance to capture piece" => taken(&better) == count && taken(&played) < count,
        "It allows a trap that costs at least piece whatever the answer" => {
            successors(&replied).iter().all(|answered| {
                answered.turn() == Some(!own) && successors(answered).iter().any(|next| taken(next) >= count)
            })
        }
        "It leads to a position that the computer likes less" => point.loss > 0.0,
        _ => panic!("an unknown claim: {sentence}"),
    };
    assert!(is_true, "{sentence} {point:?} in\n{:#}", before.board());
    Some(claim)
}

fn careless_game(variant: Variant, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(variant), fastrand::Rng::with_seed(seed));
    while game.outcome().is_none() {
        let considered = engine::choose_turn(&game, Level::TOP, Budget::Nodes(300), seed);
        game = if rng.u8(..4) == 0 { rng.choice(successors(&game)).unwrap() } else { after(&game, &considered) };
    }
    game
}

#[test]
fn every_worded_claim_is_true_and_no_review_contradicts_itself() {
    let variants = [
        Variant::new(Kind::Seega3),
        Variant::new(Kind::Seega3).with_limit(1).unwrap(),
        Variant::new(Kind::Seega),
        Variant::seega(5, Rules::Traditional, Goal::Capture).unwrap(),
        Variant::ming_mang(4).unwrap(),
        Variant::ming_mang(5).unwrap().with_limit(8).unwrap(),
    ];
    let mut claims = BTreeSet::new();
    for (seed, variant) in (0..100).zip(variants.into_iter().cycle()) {
        let game = careless_game(variant, seed);
        for point in engine::review(&game, Budget::Nodes(60_000)).turning_points {
            let before = game.rewound(point.ply);
            let played = after(&before, &point.played);
            assert!(game.plies().starts_with(played.plies()));
            assert_ne!(after(&before, &point.better).board(), played.board());
            assert!(!wins_within(&played, point.side, reach(&game) - 2), "a slower win: {point:?}");
            assert!(!wins_within(&before, !point.side, reach(&game) - 2), "a lost cause: {point:?}");
            let sentence = advice::cost(variant.kind(), &point.cost).plain(Language::ENGLISH);
            assert!(!sentence.contains(if variant.kind() == Kind::MingMang { "capture" } else { "flip" }));
            claims.extend(replay(&sentence, &before, &point));
        }
    }
    println!("{claims:#?}");
    assert!(claims.len() >= 7, "too few kinds of claim came up: {claims:#?}");
}
