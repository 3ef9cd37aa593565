//! Random games under the full rules, with every legal move equally likely.

use fastrand::Rng;

use crate::{
    Game, Goal, Move, Phase, Square,
    position::{
        Position, dispatch,
        grid::{Axis, Bits, Grid},
        ming_mang::MingMang,
        narrow,
        plane::{Direction, Plane, Ranks, Word},
        seega::Seega,
        seega3::Seega3,
    },
};

/// Plays an unfinished game to its end, on a copy, and returns how many moves that took.
pub fn playout(game: &Game, rng: &mut Rng) -> u64 {
    let (mut referee, mut played) = (game.referee.clone(), 0);
    dispatch!(&mut { game.position }, position => {
        while let Some(mv) = position.random_move(rng) {
            played += 1;
            if referee.play(position, mv).outcome.is_some() {
                break;
            }
        }
    });
    played
}

trait RandomMove: Position {
    fn random_move(&self, rng: &mut Rng) -> Option<Move>;
}

/// Works for any position, slowly.
fn from_list(position: &impl Position, rng: &mut Rng) -> Option<Move> {
    let mut moves = Vec::new();
    position.for_each_move(|mv| moves.push(mv));
    rng.choice(moves)
}

impl RandomMove for Seega3 {
    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        from_list(self, rng)
    }
}

impl<B: Bits> RandomMove for Seega<B> {
    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        match self.phase() {
            Phase::Placing { .. } => {
                let open = self.placeable();
                open.squares().nth(rng.usize(..open.len() as usize)).map(Move::Place)
            }
            Phase::Moving if self.variant.goal() != Goal::Row => random_step(self.free_pieces(), self.empty(), rng),
            _ => from_list(self, rng),
        }
    }
}

/// Counts the steps in each direction, and spells out only the one that is drawn.
fn random_step<B: Bits>(pieces: Grid<B>, empty: Grid<B>, rng: &mut Rng) -> Option<Move> {
    const OFFSETS: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    let (rank, file) = (Axis::Rank, Axis::File);
    let origins =
        [empty.back(rank), empty.forward(rank), empty.back(file), empty.forward(file)].map(|beside| beside & pieces);
    let mut before = [0; 5];
    (0..4).for_each(|direction| before[direction + 1] = before[direction] + origins[direction].len());
    let drawn = rng.u32(..before[4]);
    let direction = before[1..4].iter().filter(|&&steps| steps <= drawn).count();
    let from = origins[direction].squares().nth((drawn - before[direction]) as usize)?;
    Some(Move::Step { from, to: from.offset(OFFSETS[direction])? })
}

impl<const WORDS: usize, const LANES: usize> RandomMove for MingMang<Ranks<WORDS, LANES>> {
    /// A slide is one empty point and the direction that it comes from. Drawing such pairs until
    /// one is legal is uniform, and much faster than listing hundreds of slides.
    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        std::iter::repeat_with(|| rng.u64(..).to_le_bytes()).find_map(|[file, rank, direction, ..]| {
            let mask = self.size.next_power_of_two() - 1;
            let to = Square::at(file & mask, rank & mask);
            if to.file().max(to.rank()) >= self.size || self.piece_at(to).is_some() {
                return None;
            }
            Some(Move::Step { from: self.slider(to, Direction::ALL[usize::from(direction % 4)])?, to })
        })
    }
}

impl RandomMove for MingMang<Word> {
    /// On a small board a byte is a point and a direction, so eight are drawn and tested without a branch.
    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        const BACK: [i8; 4] = [-1, 1, -8, 8];
        let slides = self.stones[self.turn()].runs(self.empty());
        let point = |byte: u8| Square::at(byte % 8, byte / 8 % 8);
        let is_slide = |byte: u8| slides[usize::from(byte / 64)].has(point(byte));
        let drawn = std::iter::repeat_with(|| rng.u64(..).to_le_bytes()).find_map(|bytes| {
            let legal = bytes.iter().rev().fold(0_u8, |legal, &byte| legal << 1 | u8::from(is_slide(byte)));
            bytes.get(legal.trailing_zeros() as usize).copied()
        })?;
        // The slider is the first point back along the way that is not part of the slide.
        let (direction, to) = (usize::from(drawn / 64), drawn % 64);
        let back = |steps: i8| point(to.wrapping_add_signed(steps * BACK[direction]));
        let passed =
            (1..8).rev().fold(0_u8, |passed, steps| passed << 1 | u8::from(slides[direction].has(back(steps))));
        Some(Move::Step { from: back(1 + narrow(passed.trailing_ones()).cast_signed()), to: point(to) })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::{Kind, Variant};

    #[test]
    fn every_legal_move_is_equally_likely() {
        let (seega, mut rng) = (Variant::new(Kind::Seega), Rng::with_seed(1));
        let ming_mang = |size| Variant::ming_mang(size).unwrap();
        for (variant, moves) in [(seega, 7), (seega, 60), (ming_mang(7), 30), (ming_mang(8), 90), (ming_mang(9), 30)] {
            let mut game = Game::new(variant);
            for _ in 0..moves {
                game.play(rng.choice(game.legal_moves()).unwrap()).unwrap();
            }
            let mut draws: HashMap<_, _> = game.legal_moves().into_iter().map(|mv| (mv, 0)).collect();
            for _ in 0..1000 * draws.len() {
                let mv = dispatch!(&game.position, position => position.random_move(&mut rng));
                *draws.get_mut(&mv.unwrap()).unwrap() += 1;
            }
            assert!(draws.len() > 3 && draws.values().all(|count| (850..1150).contains(count)), "{draws:?}");
        }
    }
}
