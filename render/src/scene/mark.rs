use custodian_rules::{Kind, Square};

use super::{Scene, squares_of};

/// Something to point out about a square. Where marks meet, later ones matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Vacated,
    Captured,
    Moved,
    Deciding,
    Placed,
    Flipped,
    /// Where a suggested step ends.
    SuggestedTarget,
    /// The piece to move, or the square to place on.
    Suggested,
    Target,
    CapturingTarget,
    Selected,
}

impl Scene {
    /// Every mark, lowest first.
    pub(crate) fn marks(&self) -> Vec<(Mark, Square)> {
        let is_empty = |square: &Square| self.board.get(*square).is_none();
        let played = self.last_turn.iter().map(|ply| ply.mv);
        let captures = self.captures.iter().copied();

        let mut marks = Vec::new();
        // A chain may land where it began or where it captured, and the piece then hides both.
        marks.extend(played.clone().filter_map(|mv| mv.origin().filter(is_empty)).map(|from| (Mark::Vacated, from)));
        marks.extend(played.filter_map(|mv| {
            let to = mv.target().filter(|to| !is_empty(to))?;
            match mv.origin() {
                None => Some((Mark::Placed, to)),
                // Its ring would hide that the piece is one of those that decided the game.
                Some(_) if self.deciding.contains(&to) => None,
                Some(_) => Some((Mark::Moved, to)),
            }
        }));
        if self.flips() {
            marks.extend(captures.map(|square| (Mark::Flipped, square)));
        } else {
            marks.extend(captures.filter(is_empty).map(|square| (Mark::Captured, square)));
        }
        marks.extend(self.deciding.iter().map(|&square| (Mark::Deciding, square)));
        for &mv in &self.suggestion {
            marks.extend([Mark::Suggested, Mark::SuggestedTarget].into_iter().zip(squares_of(mv)));
        }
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
