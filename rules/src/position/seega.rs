//! Seega on 5×5, 7×7 and 9×9.

use super::{
    Effect, Phase, Position,
    grid::{Axis, Bits, Grid},
    keys, narrow,
};
use crate::{Board, BySide, Goal, IllegalMove, Move, Outcome, Reason, Rules, Side, Square, Variant};

/// How many pieces in a line make a row.
pub(crate) const ROW: u32 = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Seega<B> {
    pub men: BySide<Grid<B>>,
    pub board: Grid<B>,
    pub centre: Grid<B>,
    pub variant: Variant,
    /// Kept beside `men` because counting bits is slow on processors without an instruction for it.
    pieces: BySide<u32>,
    /// Of the pieces alone.
    key: u64,
    turn: Side,
    /// Pieces in both hands together.
    unplaced: u8,
    chain: Option<Square>,
}

impl<B: Bits> Seega<B> {
    pub fn empty(&self) -> Grid<B> {
        self.board - self.men.occupied()
    }

    fn can_step(&self, side: Side) -> bool {
        (self.men[side].neighbours() & self.empty()).any()
    }

    pub fn placeable(&self) -> Grid<B> {
        match self.variant.rules() {
            Rules::Standard => self.empty(),
            Rules::Traditional => self.empty() - self.centre,
        }
    }

    /// What the mover captures by landing on `to`. The square left behind cannot take part: it
    /// touches `to`, and a helper stands two squares away.
    pub fn victims(&self, to: Square) -> Grid<B> {
        Grid::of(to).facing(self.men[self.turn]) & (self.men[!self.turn] - self.centre)
    }

    /// The empty squares on which a piece of `side` would capture.
    fn landings(&self, side: Side) -> Grid<B> {
        let (own, prey) = (self.men[side], self.men[!side] - self.centre);
        let beyond = |axis| (own.forward(axis) & prey).forward(axis) | (own.back(axis) & prey).back(axis);
        Grid::orthogonally(beyond) & self.empty()
    }

    fn chain_targets(&self, piece: Square) -> impl Iterator<Item = Square> {
        (Grid::of(piece).neighbours() & self.empty()).squares().filter(|&to| self.victims(to).any())
    }

    /// The pieces that may make any step: if an opening is owed, those that give one by leaving.
    #[inline]
    pub fn free_pieces(&self) -> Grid<B> {
        let movable = self.men[self.turn] & self.empty().neighbours();
        let openers = movable & self.men[!self.turn].neighbours();
        if openers.any() && !self.can_step(!self.turn) { openers } else { movable }
    }

    fn wins_by_row(&self, from: Square, to: Square) -> bool {
        self.variant.goal() == Goal::Row && (self.men[self.turn] - Grid::of(from)).rows_through(to, ROW).any()
    }

    #[inline(always)]
    fn row_outcome(&self, to: Square) -> Option<Outcome> {
        let winner = match self.variant.goal() {
            Goal::Capture => return None,
            Goal::Row => self.turn,
            Goal::NoRow => !self.turn,
        };
        self.men[self.turn].rows_through(to, ROW).any().then_some(Outcome::win(winner, Reason::Row))
    }

    fn capture_outcome(&self) -> Option<Outcome> {
        let (fewest, reason) = match self.variant.goal() {
            Goal::Capture => (1, Reason::AllCaptured),
            Goal::Row | Goal::NoRow => (ROW, Reason::FourLeft),
        };
        (self.pieces[!self.turn] < fewest).then_some(Outcome::win(self.turn, reason))
    }

    fn place(&mut self, square: Square) -> Effect {
        self.men[self.turn] = self.men[self.turn] | Grid::of(square);
        self.key ^= keys::piece(self.turn, square);
        self.pieces[self.turn] += 1;
        self.unplaced -= 1;
        let outcome = if self.variant.size() == 5 { self.row_outcome(square) } else { None };
        let ends_turn = self.unplaced.is_multiple_of(2) || outcome.is_some();
        if self.unplaced == 0 && outcome.is_none() {
            return self.begin_stepping_turn(match self.variant.rules() {
                Rules::Standard => Side::Black,
                Rules::Traditional => Side::White,
            });
        }
        if ends_turn {
            self.turn = !self.turn;
        }
        Effect { captures: 0, ends_turn, outcome }
    }

    #[inline(always)]
    fn step(&mut self, from: Square, to: Square) -> Effect {
        let victims = self.victims(to);
        self.men[self.turn] = self.men[self.turn] ^ Grid::of(from) ^ Grid::of(to);
        self.men[!self.turn] = self.men[!self.turn] - victims;
        self.key ^= keys::piece(self.turn, from) ^ keys::piece(self.turn, to);
        let mut outcome = self.row_outcome(to);
        let mut captures = 0_u8;
        if victims.any() {
            for victim in victims.squares() {
                self.key ^= keys::piece(!self.turn, victim);
                captures += 1;
            }
            self.pieces[!self.turn] -= u32::from(captures);
            outcome = outcome.or_else(|| self.capture_outcome());
        }
        let chains = captures > 0 && self.variant.rules() == Rules::Traditional;
        if outcome.is_some() {
            Effect { captures, ends_turn: true, outcome }
        } else if chains && self.chain_targets(to).next().is_some() {
            self.chain = Some(to);
            Effect { captures, ends_turn: false, outcome }
        } else {
            Effect { captures, ..self.begin_stepping_turn(!self.turn) }
        }
    }

    #[inline(always)]
    fn begin_stepping_turn(&mut self, next: Side) -> Effect {
        self.chain = None;
        self.turn = if self.can_step(next) { next } else { !next };
        let counted = self.variant.goal() == Goal::Capture && self.barrier_decides();
        let outcome = counted.then(|| Outcome::counted(self.pieces(), Reason::Barrier));
        Effect { captures: 0, ends_turn: true, outcome }
    }
}

impl<B: Bits> Position for Seega<B> {
    fn start(variant: Variant) -> Self {
        Self {
            men: BySide::default(),
            board: Grid::board(variant.size()),
            centre: variant.centre().into_iter().collect(),
            variant,
            pieces: BySide::default(),
            key: 0,
            turn: Side::Black,
            unplaced: 2 * variant.pieces(),
            chain: None,
        }
    }

    fn set_up(variant: Variant, board: &Board, turn: Side) -> Self {
        let men: BySide<Grid<B>> = BySide::from_fn(|side| board.pieces(side).collect());
        let (pieces, key) = (BySide::from_fn(|side| men[side].len()), keys::board(|side| men[side].squares()));
        Self { men, pieces, key, turn, unplaced: 0, ..Self::start(variant) }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn phase(&self) -> Phase {
        match self.unplaced {
            0 => self.chain.map_or(Phase::Moving, Phase::Chain),
            unplaced => Phase::Placing { left: 2 - unplaced % 2 },
        }
    }

    #[inline]
    fn piece_at(&self, square: Square) -> Option<Side> {
        self.men.owner(square)
    }

    fn pieces(&self) -> BySide<u32> {
        self.pieces
    }

    fn in_hand(&self, side: Side) -> u8 {
        if self.unplaced == 0 { 0 } else { self.variant.pieces() - narrow(self.pieces[side]) }
    }

    fn key(&self) -> u64 {
        self.key ^ keys::turn(self.turn)
    }

    #[inline(always)]
    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        match self.phase() {
            Phase::Placing { .. } => self.placeable().squares().map(Move::Place).for_each(visit),
            Phase::Chain(from) => {
                self.chain_targets(from).for_each(|to| visit(Move::Step { from, to }));
                visit(Move::Stop);
            }
            Phase::Moving => {
                let (empty, free) = (self.empty(), self.free_pieces());
                let movers = if self.variant.goal() == Goal::Row { self.men[self.turn] } else { free };
                // One loop for each direction ends less often than one for each piece, and ends are hard to predict.
                let mut step = |targets: Grid<B>, origin: fn(Square) -> Square| {
                    for to in (targets & empty).squares() {
                        let from = origin(to);
                        if movers == free || free.has(from) || self.wins_by_row(from, to) {
                            visit(Move::Step { from, to });
                        }
                    }
                };
                step(movers.forward(Axis::Rank), |to| Square::at(to.file() - 1, to.rank()));
                step(movers.back(Axis::Rank), |to| Square::at(to.file() + 1, to.rank()));
                step(movers.forward(Axis::File), |to| Square::at(to.file(), to.rank() - 1));
                step(movers.back(Axis::File), |to| Square::at(to.file(), to.rank() + 1));
            }
        }
    }

    #[inline]
    fn for_each_capture(&self, mut visit: impl FnMut(Move, u32)) {
        if self.unplaced > 0 {
            return;
        }
        let movers = self.chain.map_or_else(|| self.free_pieces(), Grid::of);
        for to in (self.landings(self.turn) & movers.neighbours()).squares() {
            let taken = self.victims(to).few();
            (Grid::of(to).neighbours() & movers).squares().for_each(|from| visit(Move::Step { from, to }, taken));
        }
    }

    fn passed(&self) -> Self {
        Self { turn: !self.turn, chain: None, ..*self }
    }

    #[inline]
    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::Place(square) => {
                self.require_empty(square)?;
                if self.placeable().has(square) { Ok(()) } else { Err(IllegalMove::CentreClosed) }
            }
            Move::Step { from, to } => {
                if !Grid::<B>::of(from).neighbours().has(to) {
                    return Err(IllegalMove::NotAdjacent);
                }
                self.require_empty(to)?;
                match self.chain {
                    Some(piece) if piece != from || !self.victims(to).any() => Err(IllegalMove::MustChain(piece)),
                    None if !self.free_pieces().has(from) && !self.wins_by_row(from, to) => Err(IllegalMove::MustOpen),
                    _ => Ok(()),
                }
            }
            Move::Stop => Ok(()),
        }
    }

    #[inline]
    fn allows(&self, mv: Move) -> bool {
        match (mv, self.phase()) {
            (Move::Place(_), Phase::Placing { .. }) | (Move::Stop, Phase::Chain(_)) => self.check(mv).is_ok(),
            (Move::Step { from, .. }, Phase::Moving | Phase::Chain(_)) => {
                self.men[self.turn].has(from) && self.check(mv).is_ok()
            }
            _ => false,
        }
    }

    fn captures(&self, mv: Move) -> Vec<Square> {
        match mv {
            Move::Step { to, .. } => self.victims(to).squares().collect(),
            Move::Place(_) | Move::Stop => Vec::new(),
        }
    }

    #[inline(always)]
    fn apply(&mut self, mv: Move) -> Effect {
        match mv {
            Move::Place(square) => self.place(square),
            Move::Step { from, to } => self.step(from, to),
            Move::Stop => self.begin_stepping_turn(!self.turn),
        }
    }

    fn barrier(&self, holder: Side) -> Vec<Square> {
        self.wall(holder).squares().collect()
    }

    fn rows_through(&self, side: Side, square: Square) -> Vec<Square> {
        self.men[side].rows_through(square, ROW).squares().collect()
    }

    fn owes_opening(&self) -> bool {
        self.unplaced == 0
            && !self.can_step(!self.turn)
            && (self.free_pieces() & self.men[!self.turn].neighbours()).any()
    }
}
