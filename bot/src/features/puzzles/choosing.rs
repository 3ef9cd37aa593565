//! Which puzzle comes next.

use std::collections::{HashMap, HashSet};

use custodian_rules::{Goal, Rules, puzzle::Puzzle};
use fastrand::Rng;

use super::day::Day;

/// A puzzle is drawn from so many of the nearest, so that one that is skipped seldom returns at once.
const NEAREST: usize = 20;
/// The most turns in each of someone's first puzzles.
const FIRST_LENGTHS: [u8; 5] = [1, 1, 2, 2, 2];
/// So many puzzles come before any with a rule that no lesson teaches.
const BEFORE_OTHER_RULES: usize = 30;

fn is_taught(puzzle: &Puzzle) -> bool {
    let variant = puzzle.variant();
    variant.rules() == Rules::Standard && variant.goal() == Goal::Capture
}

/// One near a rating. A newcomer's is short, and has the rules of the lessons. Those that were `seen` return only when no other is left.
pub fn near<'a>(
    rating: f64,
    pool: impl Iterator<Item = &'a Puzzle>,
    seen: &HashSet<String>,
    rng: &mut Rng,
) -> Option<&'a Puzzle> {
    let (old, new): (Vec<_>, Vec<_>) = pool.partition(|puzzle| seen.contains(puzzle.id()));
    let mut pool = if new.is_empty() { old } else { new };
    let is_too_long = |puzzle: &Puzzle| FIRST_LENGTHS.get(seen.len()).is_some_and(|&most| puzzle.turns() > most);
    let is_too_soon = |puzzle: &Puzzle| is_too_long(puzzle) || (seen.len() < BEFORE_OTHER_RULES && !is_taught(puzzle));
    let distance = |puzzle: &Puzzle| (f64::from(puzzle.rating()) - rating).abs();
    rng.shuffle(&mut pool);
    pool.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
    if !pool.iter().all(|puzzle| is_too_soon(puzzle)) {
        pool.retain(|puzzle| !is_too_soon(puzzle));
    }
    pool.truncate(NEAREST);
    rng.choice(pool)
}

/// One that has never been the daily puzzle, or else the one that was so longest ago. It may be anyone's first,
/// so it has the rules of the lessons.
pub fn daily<'a>(pool: &'a [Puzzle], last_used: &HashMap<String, Day>, rng: &mut Rng) -> Option<&'a Puzzle> {
    pool.iter()
        .filter(|puzzle| is_taught(puzzle))
        .min_by_key(|puzzle| (last_used.get(puzzle.id()).map(|day| day.0), rng.u32(..)))
}

#[cfg(test)]
mod tests {
    use custodian_rules::puzzle;

    use super::*;

    #[test]
    fn no_daily_returns_until_all_have_been_used() {
        let (mut pool, other): (Vec<_>, Vec<_>) = puzzle::all().iter().cloned().partition(is_taught);
        pool.splice(30.., other);
        let (pool, mut last_used, mut rng) = (&pool, HashMap::new(), Rng::with_seed(1));
        for day in 0..90 {
            let earlier = last_used.insert(daily(pool, &last_used, &mut rng).unwrap().id().to_owned(), Day(day));
            assert_eq!(earlier, (day >= 30).then_some(Day(day - 30)));
        }
    }

    #[test]
    fn a_newcomer_meets_only_rules_that_the_lessons_teach() {
        let (mut seen, mut rng) = (HashSet::new(), Rng::with_seed(1));
        let mut next = || {
            let puzzle = near(1000.0, puzzle::all().iter(), &seen, &mut rng).unwrap();
            seen.insert(puzzle.id().to_owned());
            is_taught(puzzle)
        };
        assert!((0..BEFORE_OTHER_RULES).all(|_| next()));
        assert!(!(0..100).all(|_| next()));
    }

    #[test]
    fn a_stronger_solver_gets_harder_puzzles_and_none_twice_while_others_are_left() {
        let (pool, mut seen, mut rng) = (&puzzle::all()[..60], HashSet::new(), Rng::with_seed(1));
        let mut any_near = |rating| near(rating, puzzle::all().iter(), &seen, &mut rng).unwrap().rating();
        let (easy, hard) = (any_near(0.0), any_near(4000.0));
        assert!(easy < hard);
        for _ in pool {
            assert!(seen.insert(near(1200.0, pool.iter(), &seen, &mut rng).unwrap().id().to_owned()));
        }
        assert!(near(1200.0, pool.iter(), &seen, &mut rng).is_some());
    }
}
