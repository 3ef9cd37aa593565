use custodian_rules::{Kind, Side, Square};

use super::{Scene, squares_of};
use crate::mark::Mark;

impl Scene {
    /// Every mark, lowest first. Arrows tell the rest of a played or suggested step.
    pub(crate) fn marks(&self) -> Vec<(Mark, Square)> {
        let is_empty = |square: &Square| self.board.get(*square).is_none();
        let last_moves = self.last_turn.iter().map(|ply| ply.mv);
        let captures = self.captures.iter().copied();
        let deciding = [&self.row[..], &self.walls[Side::Black], &self.walls[Side::White]].concat();

        let mut marks = Vec::new();
        // A chain may land where it began or where it captured, and the piece then hides both.
        marks
            .extend(last_moves.clone().filter_map(|mv| mv.origin().filter(is_empty)).map(|from| (Mark::Vacated, from)));
        marks.extend(last_moves.filter_map(|mv| {
            let to = mv.target().filter(|to| !is_empty(to))?;
            match mv.origin() {
                None => Some((Mark::Placed, to)),
                // Its ring would hide that the piece is one of those that decided the game.
                Some(_) if deciding.contains(&to) => None,
                Some(_) => Some((Mark::Moved, to)),
            }
        }));
        if self.flips() {
            marks.extend(captures.map(|square| (Mark::Flipped, square)));
        } else {
            marks.extend(captures.filter(is_empty).map(|square| (Mark::Captured, square)));
        }
        marks.extend(deciding.iter().map(|&square| (Mark::Deciding, square)));
        marks.extend(self.threatened.iter().map(|&square| (Mark::Threatened, square)));
        for (mark, turn) in [(Mark::Played, &self.played), (Mark::Reply, &self.reply)] {
            let placed = turn.iter().filter(|mv| mv.origin().is_none()).filter_map(|mv| mv.target());
            marks.extend(placed.map(|square| (mark, square)));
        }
        let starts = self.suggestion.iter().filter_map(|&mv| squares_of(mv).next());
        marks.extend(starts.map(|square| (Mark::Suggested, square)));
        for &(square, captures) in &self.targets {
            marks.push((if captures { Mark::CapturingTarget } else { Mark::Target }, square));
        }
        marks.extend(self.selected.iter().map(|&square| (Mark::Selected, square)));
        marks.sort_unstable();
        marks.dedup();
        marks
    }

    /// Whether captured pieces change sides instead of leaving the board.
    pub(super) fn flips(&self) -> bool {
        self.variant.kind() == Kind::MingMang
    }
}
