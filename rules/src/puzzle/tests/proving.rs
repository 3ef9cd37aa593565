use std::{collections::HashSet, mem::discriminant};

use super::{Definition, moves_since, sample};
use crate::{
    Game, Goal, Kind, Phase, Record, Rules, Side, Variant,
    puzzle::{Flaw, Task, find, verify},
    tactics::tests::{after, random_turns},
};

const TAKE_ONE: Task = Task { turns: 1, gain: Some(1) };
const WIN_NOW: Task = Task { turns: 1, gain: None };

fn verify_text(start: &Game, task: Task, turn: &str) -> Result<(), Flaw> {
    let mut game = start.clone();
    game.play_turn(turn).unwrap();
    verify(start, task, &moves_since(start, &game))
}

#[test]
fn a_seeded_sample_of_the_set_is_proved() {
    for turns in 1..=5 {
        for puzzle in sample(if turns < 3 { 20 } else { 4 }, |puzzle| puzzle.turns() == turns) {
            assert_eq!(verify(&puzzle.game(), puzzle.task, puzzle.solution()), Ok(()), "{puzzle}");
        }
    }
}

#[test]
fn positions_from_random_games_get_the_flaws_that_the_definition_gives() {
    let variants = [Rules::Standard, Rules::Traditional].map(|rules| Variant::seega(5, rules, Goal::Capture).unwrap());
    let games = (0..12).flat_map(|seed| variants.map(|variant| random_turns(variant, seed, 40))).flatten();
    let mut seen = HashSet::new();
    for (start, _) in games.filter(|(game, _)| game.phase() == Some(Phase::Moving)) {
        let right = |turns| Definition { start: &start, task: Task { turns, ..TAKE_ONE } }.right_first_turns();
        let (now, later) = (right(1), right(2));
        let verdict = verify(&start, TAKE_ONE, now.first().map_or(&[], Vec::as_slice));
        match &verdict {
            Ok(()) => assert!(now.len() == 1 && later == now),
            Err(Flaw::Unsolvable) => assert!(now.is_empty()),
            Err(Flaw::TwoSolutions(one, other)) => assert_eq!([one, other], [&now[0], &now[1]]),
            Err(Flaw::SlowerSolution(other)) => assert!(now.len() == 1 && *other != now[0] && later.contains(other)),
            Err(Flaw::GainIsLost) => assert!(now.len() == 1 && !later.contains(&now[0])),
            Err(Flaw::WinWithoutGain) => assert_eq!(now.len(), 1),
            Err(Flaw::NoChoice) => assert_eq!(start.legal_moves().len(), 1),
            Err(Flaw::OtherWin(other)) => assert!(now.len() == 1 && *other != now[0]),
            Err(flaw) => panic!("{flaw} in {start:?}"),
        }
        seen.insert(verdict.map_err(|flaw| discriminant(&flaw)));
    }
    assert!(seen.len() >= 5);
}

#[test]
fn spoiled_puzzles_are_refused() {
    for puzzle in sample(10, |puzzle| puzzle.turns() == 2 && puzzle.gain().is_some() && puzzle.variant().size() == 5) {
        let (game, task, solution) = (puzzle.game(), puzzle.task, puzzle.solution());
        let first = puzzle.right_turn(&[]).unwrap();
        assert_eq!(verify(&game, Task { turns: 1, ..task }, &first), Err(Flaw::Unsolvable));
        assert_eq!(
            verify(&game, Task { gain: task.gain.map(|gain| gain + 1), ..task }, solution),
            Err(Flaw::Unsolvable)
        );
        for absurd in [Task { turns: 0, ..task }, Task { turns: 200, ..task }, Task { gain: Some(0), ..task }] {
            assert_eq!(verify(&game, absurd, solution), Err(Flaw::Task));
        }
        for spoiled in [&[], &first[..], &solution[1..], &[solution, solution].concat()] {
            assert_eq!(verify(&game, task, spoiled), Err(Flaw::Solution), "{puzzle} {spoiled:?}");
        }
    }
}

#[test]
fn unfair_puzzles_are_refused() {
    let flaw = |id| {
        let puzzle = find(id).unwrap();
        verify(&puzzle.game(), puzzle.task, puzzle.solution()).unwrap_err().to_string()
    };
    assert_eq!(flaw("0b005a70"), Flaw::WinWithoutGain.to_string());
    assert!(flaw("df6e3563").ends_with(" wins the game too"));
    assert_eq!(flaw("1cc2221e"), Flaw::NoChoice.to_string());
}

#[test]
fn a_win_by_the_no_capture_count_is_refused() {
    let variant = Variant::new(Kind::Seega).with_limit(1).unwrap();
    let game = Game::from_position(variant, "wwwww/bbbbb/bbbbw/bbbbw/bbbb.".parse().unwrap(), Side::Black).unwrap();
    assert_eq!(verify_text(&game, WIN_NOW, "d1-e1"), Err(Flaw::RestsOnStall));
}

#[test]
fn a_win_by_a_repetition_that_the_solver_cannot_see_is_refused() {
    let record: Record = r#"[Game "mingmang"] [Size "4"] [Position "b..b/..../..../w..b"] [Turn "white"]
        a1-b1 a4-a3 b1-a1 a3-a4 a1-b1 a4-a3 b1-a1"#
        .parse()
        .unwrap();
    assert_eq!(verify_text(record.game(), WIN_NOW, "a3-a4"), Err(Flaw::RestsOnStall));
}

#[test]
fn two_placements_in_either_order_are_one_turn() {
    let record: Record = r#"[Game "seega"] [Goal "row"] a1 b1 a5 b5 c1 a3 c5 c3"#.parse().unwrap();
    let game = record.game();
    assert_eq!([verify_text(game, WIN_NOW, "d1 e1"), verify_text(game, WIN_NOW, "e1 d1")], [Ok(()), Ok(())]);
    let half_made = after(game, &game.legal_moves()[..1]);
    assert_eq!(verify(&half_made, WIN_NOW, &[]), Err(Flaw::NoTurnToMake));
}

#[test]
fn a_chain_with_another_stop_is_another_turn() {
    let variant = Variant::seega(5, Rules::Traditional, Goal::Capture).unwrap();
    let game = Game::from_position(variant, "w...w/...../..b../bw.b./bw...".parse().unwrap(), Side::Black).unwrap();
    let flaw = verify_text(&game, TAKE_ONE, "d2-c2 stop").unwrap_err();
    assert!(matches!(flaw, Flaw::TwoSolutions(one, other) if one[0] == other[0]));
}
