use custodian_rules::{Side, Square};

use super::Scene;
use crate::{fact::Fact, mark::Mark, status::Status};

impl Scene {
    /// All that the picture shows, in the order to tell it: alt text for any language is made from these.
    ///
    /// ```
    /// use custodian_render::{Fact, Scene};
    /// use custodian_rules::{Game, Phase, Side, Variant};
    ///
    /// let variant = Variant::ming_mang(4)?;
    /// let facts = Scene::new(&Game::new(variant)).facts();
    /// assert_eq!(facts[..2], [Fact::Game(variant), Fact::Turn(Side::Black, Phase::Moving)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn facts(&self) -> Vec<Fact> {
        let status = match self.status {
            Status::Turn(side, phase) => Fact::Turn(side, phase),
            Status::Over(outcome) => Fact::Over(outcome),
        };
        let last_moves = self.last_turn.iter().map(|ply| ply.mv).collect();
        let marked = |mark, squares: Vec<_>| some(squares).map(|squares| Fact::Marked(mark, squares));
        let targets = |capturing| self.targets.iter().filter(|to| to.1 == capturing).map(|to| to.0).collect();

        let mut facts = vec![Fact::Game(self.variant), status];
        facts.extend(self.last_turn.first().map(|ply| Fact::LastTurn(ply.side, last_moves)));
        facts.extend(marked(if self.flips() { Mark::Flipped } else { Mark::Captured }, self.captures.clone()));
        facts.extend(marked(Mark::Deciding, self.row.clone()));
        for side in Side::BOTH {
            facts.extend(some(self.walls[side].clone()).map(|wall| Fact::Barrier(side, wall)));
        }
        facts.extend(marked(Mark::Threatened, self.threatened.clone()));
        facts.extend(marked(Mark::Selected, self.selected.clone()));
        facts.extend(marked(Mark::CapturingTarget, targets(true)));
        facts.extend(marked(Mark::Target, targets(false)));
        facts.extend(some(self.played.clone()).map(Fact::Played));
        facts.extend(some(self.reply.clone()).map(Fact::Reply));
        facts.extend(some(self.suggestion.clone()).map(Fact::Suggested));
        facts.extend(Side::BOTH.map(|side| Fact::Pieces {
            side,
            in_hand: self.in_hand[side],
            on_board: self.pieces[side],
            runs: runs(self.board.pieces(side).collect()),
        }));
        facts
    }
}

fn some<T>(items: Vec<T>) -> Option<Vec<T>> {
    (!items.is_empty()).then_some(items)
}

/// Groups sorted squares: three or more in a line by their ends, and any other by itself.
fn runs(mut squares: Vec<Square>) -> Vec<(Square, Square)> {
    let mut runs = Vec::new();
    while let Some(&first) = squares.first() {
        let along = |(files, ranks): (u8, u8)| -> Vec<Square> {
            let line = (0..).map_while(|step| Square::new(first.file() + files * step, first.rank() + ranks * step));
            line.take_while(|square| squares.binary_search(square).is_ok()).collect()
        };
        let mut run = std::cmp::max_by_key(along((1, 0)), along((0, 1)), Vec::len);
        if let [_, _, .., last] = run[..] {
            runs.push((first, last));
        } else {
            runs.push((first, first));
            run.truncate(1);
        }
        squares.retain(|square| !run.contains(square));
    }
    runs
}
