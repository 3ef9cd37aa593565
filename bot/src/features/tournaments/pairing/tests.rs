use std::collections::BTreeSet;

use fastrand::Rng;

use super::{
    Round, berger, lookahead,
    swiss::{self, Contender, MOST_IMBALANCE},
};

/// The table for seven or eight players at <http://www.mychess.de/index.php?mod=turnierinfo&t_id=jqgm7yyX>.
#[test]
fn berger_tables_are_the_published_ones() {
    let published =
        ["18 27 36 45", "85 64 73 12", "28 31 47 56", "86 75 14 23", "38 42 51 67", "87 16 25 34", "48 53 62 71"];
    let written = |Round { pairs, .. }| {
        pairs.iter().map(|[black, white]| format!("{}{}", black + 1, white + 1)).collect::<Vec<_>>().join(" ")
    };
    for (round, published) in published.into_iter().enumerate() {
        assert_eq!(written(berger::pair(8, round)), published);
        assert_eq!(written(berger::pair(7, round)), published[3..]);
    }
}

#[test]
fn in_every_round_robin_all_meet_once_with_even_colours() {
    for players in 2..=20_usize {
        let mut field = fresh(players);
        for round in 0..players.next_multiple_of(2) - 1 {
            play(&mut field, &berger::pair(players, round), &mut Rng::with_seed(0));
        }
        for player in &field {
            assert_eq!((player.opponents.len(), player.byes), (players - 1, players % 2));
            assert!(imbalance(player).abs() <= 1, "{player:?}");
        }
    }
}

#[test]
fn a_swiss_opens_with_the_top_half_against_the_bottom_half() {
    assert_eq!(
        swiss::pairings(&fresh(9)).next(),
        Some(Round { pairs: vec![[0, 4], [5, 1], [2, 6], [7, 3]], bye: Some(8) })
    );
}

#[test]
fn equal_scores_meet_where_they_can() {
    let mut field = fresh(64);
    for _ in 0..5 {
        let round = swiss::pairings(&field).next().unwrap();
        assert!(round.pairs.iter().all(|&[black, white]| field[black].half_points == field[white].half_points));
        play(&mut field, &round, &mut Rng::with_seed(0));
        // The stronger always wins, so that each group of scores halves.
        for player in &mut field {
            let wins = player.opponents.iter().filter(|&&opponent| player.seed < opponent).count();
            player.half_points = 2 * u16::try_from(wins).unwrap();
        }
    }
}

#[test]
fn a_small_swiss_pairs_whenever_trying_every_way_does_and_rests_the_lowest() {
    let mut dead_ends = 0;
    for (players, seed) in (2..=16).flat_map(|players| (0..40).map(move |seed| (players, seed))) {
        let (mut field, mut rng) = (fresh(players), Rng::with_seed(seed));
        while field.len() > 1 {
            let everyone: Vec<_> = field.iter().collect();
            let fewest = field.iter().map(|player| player.byes).min().unwrap();
            let may_rest = field.iter().filter(|player| player.byes == fewest && can_pair(&without(&everyone, player)));
            let lowest = may_rest.map(|player| player.half_points).min();
            let round = swiss::pairings(&field).next();
            assert_eq!(round.is_some(), lowest.is_some() || can_pair(&everyone), "{field:?}");
            let Some(round) = round else {
                dead_ends += 1;
                break;
            };
            assert_eq!(field.iter().find(|player| Some(player.seed) == round.bye).map(|it| it.half_points), lowest);
            play(&mut field, &round, &mut rng);
            field.retain(|_| rng.u64(..40) >= seed % 8);
        }
    }
    assert!(dead_ends > 100, "only {dead_ends} dead ends were tried");
}

#[test]
fn every_larger_swiss_keeps_the_rules() {
    for players in (17..=40).chain([63, 64, 127, 255, 256]) {
        let (mut field, mut rng) = (fresh(players), Rng::with_seed(players as u64));
        for later in (0..if players == 256 { 20 } else { 4 }).rev() {
            let round = lookahead::pair(&field, later, false).unwrap();
            play(&mut field, &round, &mut rng);
            field.retain(|_| rng.u8(..50) > 0);
        }
    }
}

/// Every number of rounds that **Start** accepts for this many players.
fn accepted_rounds(players: usize) -> std::ops::RangeInclusive<usize> {
    1..=(players.next_multiple_of(2) - 1).min(20)
}

#[test]
fn with_nobody_leaving_every_accepted_round_is_played_within_the_rules() {
    let small = (2..=10).flat_map(|players| accepted_rounds(players).flat_map(move |rounds| [(players, rounds); 12]));
    let longest = (11..=24).chain([33, 42]).map(|players| (players, *accepted_rounds(players).end()));
    for (seed, (players, rounds)) in (0..).zip(small.chain(longest)) {
        let (mut field, mut rng) = (fresh(players), Rng::with_seed(seed));
        for later in (0..rounds).rev() {
            let round = lookahead::pair(&field, later, false);
            play(
                &mut field,
                &round.unwrap_or_else(|| panic!("{players} players, {rounds} rounds, seed {seed}")),
                &mut rng,
            );
        }
    }
}

/// From there, the look-ahead keeps one whatever the results. Fields with more room need none.
#[test]
fn every_tight_field_has_a_play_out_to_start_with() {
    for players in 2..=40_usize {
        for rounds in accepted_rounds(players).filter(|&rounds| rounds >= players.div_ceil(2)) {
            for double in [false, true] {
                assert!(lookahead::play_out(&fresh(players), rounds, double).is_some(), "{players} in {rounds}");
            }
        }
    }
}

fn fresh(players: usize) -> Vec<Contender> {
    (0..players).map(|seed| Contender { seed, ..Contender::default() }).collect()
}

fn imbalance(player: &Contender) -> i32 {
    player.colours.iter().sum()
}

/// Checks a round against the rules, and gives its games random results.
fn play(field: &mut [Contender], round: &Round, rng: &mut Rng) {
    let seated: Vec<_> = round.pairs.iter().flatten().copied().chain(round.bye).collect();
    assert_eq!(seated.len(), field.len());
    assert_eq!(BTreeSet::from_iter(seated), field.iter().map(|player| player.seed).collect());
    let fewest_byes = field.iter().map(|player| player.byes).min();
    for &[black, white] in &round.pairs {
        let score = rng.u16(0..=2);
        for (seed, opponent, colour, score) in
            [(black, white, swiss::BLACK, score), (white, black, swiss::WHITE, 2 - score)]
        {
            let player = field.iter_mut().find(|player| player.seed == seed).unwrap();
            assert!(!player.opponents.contains(&opponent), "{player:?} meets {opponent} again");
            player.meet(opponent, Some(colour), score);
            assert!(imbalance(player).abs() <= MOST_IMBALANCE, "{player:?}");
        }
    }
    if let Some(resting) = field.iter_mut().find(|player| Some(player.seed) == round.bye) {
        assert_eq!(Some(resting.byes), fewest_byes);
        resting.rest(2);
    }
}

fn without<'a>(field: &[&'a Contender], one: &Contender) -> Vec<&'a Contender> {
    field.iter().copied().filter(|player| player.seed != one.seed).collect()
}

/// Tries every way.
fn can_pair(field: &[&Contender]) -> bool {
    let [first, others @ ..] = field else { return true };
    let fits = |black, white| imbalance(black) < MOST_IMBALANCE && imbalance(white) > -MOST_IMBALANCE;
    let may_meet = |other| (fits(first, other) || fits(other, first)) && !first.opponents.contains(&other.seed);
    field.len().is_multiple_of(2) && others.iter().any(|&other| may_meet(other) && can_pair(&without(others, other)))
}
