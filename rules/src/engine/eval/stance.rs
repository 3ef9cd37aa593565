//! How a player who wants to win judges differently from an onlooker.

use super::Term;
use crate::{Game, Side, position::Position};

/// A count this near is in sight even straight after a capture.
const NEAR_COUNT: u16 = 16;
/// A level game counts as stalled once this much of the way to a count has gone, in percent. Pressing any sooner
/// costs games against a strong opponent.
const PATIENCE: i32 = 40;
/// The pressure that each further percent adds, and the most that it reaches.
const IMPATIENCE: i32 = 20;
const MOST_PRESSURE: i32 = 300;
/// With this many times the opponent's stones, a player hunts the rest down rather than waiting for the count.
/// Hunting takes risks, which a smaller lead cannot afford.
const HUNTING_ODDS: u32 = 2;
/// The most that a hunter's pressure reaches. It is never none, so that a capture is made at once.
const HUNTING_PRESSURE: i32 = 60;

#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub side: Side,
    /// How many more pieces they have than the opponent.
    pub lead: i32,
    /// The most points that a turn earns for closing in. It grows while the opponent only waits.
    pub pressure: i32,
    /// Whether being behind in pieces must be judged worse than a draw, however good the position.
    /// Losing a piece restarts the count, so otherwise one would be given up just to play on.
    pub thrifty: bool,
}

impl Stance {
    /// The stance of the player to move, unless they are ahead and not hunting: walls and counts then suit them.
    pub fn of(game: &Game, presses: bool) -> Option<Self> {
        let (side, pieces) = (game.turn()?, game.pieces());
        let draw_in_sight = game.referee.quiet() >= 2 || game.referee.moves_left() < NEAR_COUNT;
        let level = pieces[side] == pieces[!side];
        let lead = pieces[side].cast_signed() - pieces[!side].cast_signed();
        let (limit, usual) = (game.variant().limit(), game.variant().usual_limit());
        let span = if limit == 0 { usual } else { limit.min(usual) };
        let quiet = 100 * i32::from(game.referee.quiet()) / i32::from(span);
        let impatience = IMPATIENCE * (quiet - PATIENCE);
        let pressure = match lead {
            _ if !presses => 0,
            0 => impatience.clamp(0, MOST_PRESSURE),
            _ if pieces[side] >= HUNTING_ODDS * pieces[!side] => impatience.clamp(1, HUNTING_PRESSURE),
            _ => 0,
        };
        (lead <= 0 || pressure > 0).then_some(Self { side, lead, pressure, thrifty: level && draw_in_sight })
    }

    pub const fn hunts(self) -> bool {
        self.lead > 0
    }

    /// What a term of one side's counts for, given its `weight` to an onlooker.
    pub fn weighs(self, side: Side, term: Term, weight: i32) -> i32 {
        use Term::{Approached, Edge, Exposed, Forked, Mobility, Overloaded, Pinned, Siege, Tension, Threatened};

        let (own, hunts) = (side == self.side, self.hunts());
        let percent = match term {
            Siege | Tension if !own => 0,
            _ if !hunts => 100,
            // A hunter hems the quarry in, and cares more for its weaknesses than for their own comfort.
            Siege => 1000,
            Tension => 0,
            Exposed | Pinned | Approached | Forked | Threatened | Overloaded if !own => 200,
            Exposed | Pinned | Approached | Forked | Mobility | Edge if own => 30,
            _ => 100,
        };
        weight * percent / 100
    }

    pub fn has_fallen_behind(self, position: &impl Position) -> bool {
        self.thrifty && position.pieces()[self.side] < position.pieces()[!self.side]
    }
}
