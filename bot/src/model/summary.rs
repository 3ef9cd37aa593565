use custodian_rules::{Side, Variant};

use super::{GameId, Place, Player, RatingChange, Score, Time};

/// What a list shows of one person's game. It is read without replaying the moves.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Summary {
    pub id: GameId,
    pub place: Option<Place>,
    pub variant: Variant,
    pub side: Side,
    pub opponent: Player,
    pub on_turn: bool,
    /// None if no clock is running.
    pub deadline: Option<Time>,
    pub stranded: bool,
    /// The opponent has taken it to a channel where this person has not moved yet.
    pub unsettled: bool,
    pub finished_at: Option<Time>,
    /// None while it goes on, and if it was aborted.
    pub score: Option<Score>,
    pub rating: Option<RatingChange>,
    pub voided: bool,
}

impl Summary {
    /// The least is the game that most needs its player.
    pub fn urgency(&self) -> (bool, Time, GameId) {
        (!self.on_turn, self.deadline.unwrap_or(Time::NEVER), self.id)
    }
}
