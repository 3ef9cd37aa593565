//! What a lesson asks of a turn, as the rules check it.

use custodian_rules::{Game, Move, Ply, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// End on this square.
    Reach(Square),
    /// Capture or flip at least so many.
    Take(usize),
    /// Leave the opponent nothing to take.
    StaySafe,
    /// Place only where a piece can never be captured.
    Shelter,
    /// Have something to take after every reply.
    Fork,
    /// Leave the opponent no win in one move.
    Defend,
    Win,
}

/// Why a turn falls short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The game is over, and not won.
    Ended,
    NotOn(Square),
    TooFew {
        taken: usize,
        wanted: usize,
    },
    /// This reply takes so many.
    Exposed(Move, usize),
    /// A piece on this square could be trapped between those two.
    InTheOpen(Square, [Square; 2]),
    /// This reply leaves nothing to take.
    Parried(Move),
    /// This reply wins.
    Beaten(Move),
    NotWon,
}

impl Miss {
    /// The opponent's move that shows it.
    pub const fn reply(self) -> Option<Move> {
        match self {
            Self::Exposed(reply, _) | Self::Parried(reply) | Self::Beaten(reply) => Some(reply),
            Self::Ended | Self::NotOn(_) | Self::TooFew { .. } | Self::InTheOpen(..) | Self::NotWon => None,
        }
    }
}

/// The game after these moves, if they are legal.
pub fn after(game: &Game, moves: &[Move]) -> Option<Game> {
    let mut after = game.clone();
    moves.iter().all(|&mv| after.play(mv).is_ok()).then_some(after)
}

/// Every way to finish the present turn.
pub fn turns(game: &Game) -> Vec<Vec<Move>> {
    let starting_with = |mv| match after(game, &[mv]) {
        Some(next) if next.plies().last().is_some_and(|ply| !ply.ends_turn) => {
            turns(&next).into_iter().map(|rest| [vec![mv], rest].concat()).collect()
        }
        _ => vec![vec![mv]],
    };
    game.legal_moves().into_iter().flat_map(starting_with).collect()
}

/// Judges the last turn of a game, and gives the first goal that it misses.
pub fn check(goals: &[Goal], game: &Game) -> Result<(), Miss> {
    let turn = game.turns().next_back().unwrap_or_default();
    let learner = turn.first().map_or(Side::Black, |ply| ply.side);
    if game.outcome().is_some() && !has_won(game, learner) {
        return Err(Miss::Ended);
    }
    goals.iter().find_map(|goal| goal.miss(game, turn, learner)).map_or(Ok(()), Err)
}

impl Goal {
    fn miss(self, game: &Game, turn: &[Ply], learner: Side) -> Option<Miss> {
        let mut landings = turn.iter().filter_map(|ply| ply.mv.target());
        let replies = game.legal_moves().into_iter().filter(|_| game.turn() == Some(!learner));
        let mut replies = replies.filter_map(|reply| Some((reply, after(game, &[reply])?)));
        match self {
            Self::Reach(square) => (landings.next_back() != Some(square)).then_some(Miss::NotOn(square)),
            Self::Take(wanted) => {
                let taken = game.last_captures().len();
                (taken < wanted).then_some(Miss::TooFew { taken, wanted })
            }
            Self::StaySafe => {
                let losses = replies.map(|(reply, later)| (reply, later.last_captures().len()));
                let worst = losses.filter(|&(_, lost)| lost > 0).max_by_key(|&(_, lost)| lost);
                worst.map(|(reply, lost)| Miss::Exposed(reply, lost))
            }
            Self::Shelter => landings.find_map(|square| Some(Miss::InTheOpen(square, flanks(game, square)?))),
            Self::Fork => replies.find(|(_, later)| !can_take(later)).map(|(reply, _)| Miss::Parried(reply)),
            Self::Defend => replies.find(|(_, later)| has_won(later, !learner)).map(|(reply, _)| Miss::Beaten(reply)),
            Self::Win => (!has_won(game, learner)).then_some(Miss::NotWon),
        }
    }
}

fn has_won(game: &Game, side: Side) -> bool {
    game.outcome().is_some_and(|outcome| outcome.winner == Some(side))
}

fn can_take(game: &Game) -> bool {
    game.legal_moves().into_iter().any(|mv| game.check(mv).is_ok_and(|taken| !taken.is_empty()))
}

/// Two squares from which a piece on this one could be captured.
fn flanks(game: &Game, square: Square) -> Option<[Square; 2]> {
    let (file, rank, variant) = (square.file(), square.rank(), game.variant());
    let is_inner = |line| (1..variant.size() - 1).contains(&line);
    if variant.centre() == Some(square) {
        None
    } else if is_inner(file) {
        Some([Square::new(file - 1, rank)?, Square::new(file + 1, rank)?])
    } else if is_inner(rank) {
        Some([Square::new(file, rank - 1)?, Square::new(file, rank + 1)?])
    } else {
        None
    }
}
