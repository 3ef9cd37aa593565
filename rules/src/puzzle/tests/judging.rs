use super::{Definition, moves_since, sample};
use crate::{
    Game, Move,
    puzzle::{JudgeError, Puzzle, Verdict, find},
    tactics::tests::{after, turns},
};

/// Tries every turn from `game` on, and returns how many lines are solved.
fn explore(puzzle: &Puzzle, definition: &Definition, game: &Game) -> usize {
    let played = moves_since(definition.start, game);
    let mut solved = 0;
    for next in turns(game) {
        let verdict = puzzle.judge(&played, &moves_since(game, &next)).unwrap();
        assert_eq!(
            definition.is_forced(&next),
            !matches!(verdict, Verdict::Wrong { .. } | Verdict::Slower),
            "{puzzle} {next:?}"
        );
        match verdict {
            Verdict::Solved { reply } => {
                let end = after(&next, &reply);
                assert!(end.outcome().is_some() || definition.turns_made(&end) == puzzle.turns().into());
                solved += 1;
            }
            Verdict::Right { reply } => solved += explore(puzzle, definition, &after(&next, &reply)),
            Verdict::Slower => assert_eq!(next.outcome(), None),
            Verdict::Wrong { refutation } => {
                assert_eq!(refutation.is_empty(), next.turn() != Some(!puzzle.solver()));
                assert!(!definition.is_forced(&after(&next, &refutation)));
            }
        }
    }
    assert!(definition.is_forced(&after(game, &puzzle.right_turn(&played).unwrap())));
    assert!(definition.is_forced(&after(game, &puzzle.solution_from(&played).unwrap())));
    solved
}

#[test]
fn every_turn_is_judged_by_the_definition() {
    let small = |puzzle: &Puzzle| puzzle.variant().size() + puzzle.turns() <= 8;
    let mut with_later_choices = 0;
    for puzzle in sample(12, small) {
        let start = puzzle.game();
        let definition = Definition { start: &start, task: puzzle.task };
        assert_eq!(definition.right_first_turns(), [puzzle.right_turn(&[]).unwrap()], "{puzzle}");
        with_later_choices += usize::from(explore(puzzle, &definition, &start) > 1);
    }
    assert!(with_later_choices > 0);
}

#[test]
fn the_judge_defends_as_the_solution_does() {
    for puzzle in sample(60, |_| true) {
        let mut played = Vec::new();
        loop {
            let turn = puzzle.right_turn(&played).unwrap();
            let verdict = puzzle.judge(&played, &turn).unwrap();
            let (Verdict::Right { reply } | Verdict::Solved { reply }) = &verdict else { panic!("{puzzle}") };
            played.extend(turn.iter().chain(reply));
            if matches!(verdict, Verdict::Solved { .. }) {
                break;
            }
        }
        assert_eq!(played, puzzle.solution(), "{puzzle}");
    }
}

#[test]
fn moves_that_are_no_attempt_get_no_verdict() {
    let puzzle = sample(1, |puzzle| puzzle.turns() == 2 && puzzle.solution().len() == 3 && puzzle.gain() == Some(1))[0];
    let solution = puzzle.solution();
    for turn in [&[][..], &[Move::Stop], solution] {
        assert_eq!(puzzle.judge(&[], turn), Err(JudgeError::NotATurn));
    }
    for played in [&[Move::Stop], &solution[..1], solution] {
        assert_eq!(puzzle.judge(played, &solution[2..]), Err(JudgeError::OffTheLine));
        assert_eq!(puzzle.right_turn(played), Err(JudgeError::OffTheLine));
    }
}

#[test]
fn a_turn_that_wins_the_game_too_slowly_is_no_mistake() {
    let puzzle = find("df6e3563").unwrap();
    let step = Move::Step { from: "c3".parse().unwrap(), to: "d3".parse().unwrap() };
    assert_eq!(puzzle.judge(&[], &[step]), Ok(Verdict::Slower));
}
