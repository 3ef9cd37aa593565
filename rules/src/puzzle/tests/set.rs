use std::collections::{BTreeSet, HashSet};

use crate::{
    Board, Kind, Side,
    puzzle::{self, ParsePuzzleError, Puzzle, RETIRED, SHIPPED, Theme, all, id, proof::Claim, theme},
};

/// As an earlier release may have stored it.
const STORED: &str = "a245f215 mingmang 6 standard capture bb.b../.w.bbb/..wbb./w..wb./..ww.b/ww..ww black 2 2 1200 trap a6-a5 a1-a2 d5-c5";

#[test]
fn every_shipped_line_reads_and_prints_alike() {
    assert!(all().iter().map(Puzzle::to_string).eq(SHIPPED.lines()));
}

#[test]
fn a_retired_puzzle_is_found_but_not_handed_out() {
    for line in RETIRED.lines() {
        let found = puzzle::find(&line[..8]).unwrap();
        assert!(found.to_string() == line && !all().contains(found), "{line}");
    }
}

#[test]
fn every_puzzle_offers_a_choice_and_a_won_game_has_its_gain() {
    for puzzle in all() {
        let mut game = puzzle.game();
        let claim = Claim::new(&game, puzzle.solver, puzzle.task);
        assert!(game.legal_moves().len() > 1, "{puzzle}");
        for &mv in puzzle.solution() {
            game.play(mv).unwrap();
        }
        assert!(claim.is_to_win() || game.outcome().is_none() || claim.is_gained(game.pieces()), "{puzzle}");
    }
}

#[test]
fn the_set_is_large_and_varied() {
    let count = |test: &dyn Fn(&Puzzle) -> bool| all().iter().filter(|puzzle| test(puzzle)).count();
    assert!(all().len() >= 1000);
    for kind in [Kind::Seega, Kind::MingMang] {
        assert!(count(&|puzzle| puzzle.variant().kind() == kind) >= 300);
        assert!((1..=3).all(|turns| count(&|puzzle| (puzzle.variant().kind(), puzzle.turns()) == (kind, turns)) > 0));
    }
    assert!(count(&|puzzle| puzzle.turns() >= 4) >= 100);
    for theme in Theme::ALL {
        assert!(count(&|puzzle| puzzle.themes().contains(theme)) >= 10, "{theme}");
    }
    let opens_quietly = |puzzle: &Puzzle| puzzle.game().check(puzzle.solution()[0]).unwrap().is_empty();
    assert!(count(&opens_quietly) > all().len() / 2);
}

#[test]
fn ids_and_themes_come_from_the_content_and_no_position_recurs() {
    let mut ids = HashSet::new();
    for puzzle in all() {
        let game = puzzle.game();
        assert_eq!(puzzle.id(), id::of(puzzle.variant().kind(), &game.board(), puzzle.solver()));
        assert_eq!(puzzle.themes(), theme::of(&game, Claim::new(&game, puzzle.solver, puzzle.task), puzzle.solution()));
        assert!(ids.insert(puzzle.id()), "{puzzle}");
        assert_eq!(puzzle::find(puzzle.id()), Some(puzzle));
    }
    assert_eq!(puzzle::find("none"), None);
}

#[test]
fn an_id_survives_turning_reflecting_and_changing_colours() {
    let id = |board: &str, solver| id::of(Kind::MingMang, &board.parse::<Board>().unwrap(), solver);
    let turned = [
        "bw../..../..../....",
        "..wb/..../..../....",
        "..../..../..../bw..",
        "..../..../..../..wb",
        "b.../w.../..../....",
        "...b/...w/..../....",
        "..../..../w.../b...",
        "..../..../...w/...b",
    ];
    let ids = BTreeSet::from(turned.map(|board| id(board, Side::Black)));
    assert_eq!(ids, BTreeSet::from([id("wb../..../..../....", Side::White)]));
    assert!(!ids.contains(&id(turned[0], Side::White)));
}

#[test]
fn a_stored_line_keeps_its_meaning() {
    let stored: Puzzle = STORED.parse().unwrap();
    assert_eq!(stored.id(), id::of(Kind::MingMang, &stored.game().board(), Side::Black));
    assert_eq!((stored.turns(), stored.gain(), stored.pieces_to_win(), stored.rating()), (2, Some(2), Some(1), 1200));
    for (good, bad) in [(" 6 ", " 7 "), ("a6-a5", "a6-a1"), ("trap", "trip"), (" a6-a5 a1-a2 d5-c5", ""), (STORED, "")]
    {
        assert_eq!(STORED.replace(good, bad).parse::<Puzzle>(), Err(ParsePuzzleError));
    }
}

#[test]
fn mining_is_repeatable_and_depends_on_the_seed() {
    let mined = |seed| puzzle::mine(seed).take(2).collect::<Vec<_>>();
    let puzzles = mined(5);
    assert_eq!(puzzles, mined(5));
    assert_ne!(puzzles, mined(6));
}
