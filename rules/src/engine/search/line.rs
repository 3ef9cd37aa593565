//! The play that the search expects, read back from its table.

use super::Search;
use crate::{Move, position::Position};

impl Search<'_> {
    /// `turn`, and up to `more` whole turns that should follow it.
    pub fn line(&mut self, position: &impl Position, turn: &[Move], more: usize) -> Vec<Vec<Move>> {
        let mut line = vec![turn.to_vec()];
        self.following(position, turn, |search, (next, effect)| {
            if effect.outcome.is_none()
                && more > 0
                && let Some(reply) = search.expected_turn(next)
            {
                line.extend(search.line(next, &reply, more - 1));
            }
        });
        line
    }

    fn expected_turn(&mut self, position: &impl Position) -> Option<Vec<Move>> {
        let remembered = self.table.get(self.key(position)).and_then(|entry| entry.best);
        let mv = self.winning_move(position).or_else(|| remembered.filter(|&mv| position.allows(mv)))?;
        let rest =
            self.trying(
                position,
                mv,
                |search, (next, effect)| {
                    if effect.ends_turn { Some(Vec::new()) } else { search.expected_turn(next) }
                },
            )?;
        Some([vec![mv], rest].concat())
    }

    /// A game's last move is often found past the search's depth, where nothing is stored.
    fn winning_move(&mut self, position: &impl Position) -> Option<Move> {
        let mut winning = None;
        position.for_each_move(|mv| {
            let winner = self.trying(position, mv, |_, (_, effect)| effect.outcome?.winner);
            winning = winning.or((winner == Some(position.turn())).then_some(mv));
        });
        winning
    }
}
