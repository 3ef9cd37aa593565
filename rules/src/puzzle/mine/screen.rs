//! Decides whether a position makes a puzzle, by the cheapest tests first.

use super::{plan::Order, rating};
use crate::{
    Game, Side,
    puzzle::{
        Puzzle, Task, Theme, id,
        judge::Judge,
        proof::{Claim, Effort, lead_per_piece},
        theme, verify,
    },
    tactics::search::{MOST_PIECES, Search, UNBOUNDED},
};

/// The most that the number of moves may come to, to the power of the turns.
const WIDEST_TREE: usize = 100_000;
const SCOUTING_NODES: u64 = 400_000;
const PROOF_NODES: u64 = 40_000_000;
/// What is spent on looking for a rival first turn that is two turns slower.
const RIVAL_NODES: u64 = 1_000_000;
/// A game that is further from level than this many pieces is decided anyway.
const WIDEST_LEAD: u32 = 2;

/// The puzzle that starts here, if there is a good one that fills the order.
pub(super) fn puzzle_at(played: &Game, Order { variant, turns, theme }: Order) -> Option<Puzzle> {
    let (solver, pieces) = (played.turn()?, played.pieces());
    let decided = pieces[solver].abs_diff(pieces[!solver]) > WIDEST_LEAD * lead_per_piece(variant);
    let choices = played.legal_moves().len();
    if decided || choices < 2 || choices.saturating_pow(turns.into()) > WIDEST_TREE {
        return None;
    }
    // The solver sees no history, so the puzzle has none.
    let game = Game::from_position(variant, played.board(), solver).ok()?;
    let task = scout(&game, solver, turns)?;
    let (claim, effort) = (Claim::new(&game, solver, task), &mut Effort::new(PROOF_NODES));

    let right = verify::only_right_turn(&game, claim, effort).ok()?;
    let quicker = claim.within(turns - 1).holds(&game, effort).ok()?;
    if quicker || (task.gain.is_some() && claim.exceeded().holds(&right.after, effort).ok()?) {
        return None;
    }
    let solution = [right.moves.clone(), Judge::new(claim).play_out(right.after.clone()).ok()?].concat();
    let themes = theme::of(&game, claim, &solution);
    if !needs_thought(&themes, turns) || theme.is_some_and(|theme| !themes.contains(&theme)) {
        return None;
    }
    // `verify` ends with this test, but it turns many positions away for far less than the proofs cost.
    let mut end = game.clone();
    solution.iter().try_for_each(|&mv| end.play(mv).map(drop)).ok()?;
    verify::check_fairness(&game, claim, &right, &end, effort).ok()?;
    if let Ok(Some(_)) = verify::rival(&game, claim.within(turns + 2), &right.moves, &mut Effort::new(RIVAL_NODES)) {
        return None;
    }
    verify::verify_with(&game, task, &solution, effort).ok()?;
    let (board, rating) = (game.board(), rating::of(&game, turns, &right.moves)?);
    Some(Puzzle { id: id::of(variant.kind(), &board, solver), variant, board, solver, task, rating, themes, solution })
}

/// What counting pieces promises in so many turns, if that is more than in fewer.
fn scout(game: &Game, solver: Side, turns: u8) -> Option<Task> {
    let mut search = Search::new(game, solver, SCOUTING_NODES);
    let mut sooner = 0;
    for fewer in 1..turns {
        sooner = search.worth(game, fewer, sooner..2).ok().filter(|&worth| worth < 2)?;
    }
    search.worth(game, turns, sooner..sooner + 1).ok().filter(|&worth| worth > sooner)?;
    let worth = search.worth(game, turns, sooner..UNBOUNDED).ok()?;
    Some(Task { turns, gain: (worth < MOST_PIECES).then(|| worth.unsigned_abs() * lead_per_piece(game.variant())) })
}

/// Whether there is more to it than taking the one piece on offer.
fn needs_thought(themes: &[Theme], turns: u8) -> bool {
    themes.iter().any(|theme| match theme {
        Theme::QuietMove | Theme::BestCapture | Theme::DeclinedCapture | Theme::Sacrifice => true,
        Theme::Barrier | Theme::DoubleCapture | Theme::LongFlip => turns == 1,
        _ => false,
    })
}
