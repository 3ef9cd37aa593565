//! One scheduled game, and what each player gets from it.

use custodian_rules::{BySide, Reason, Side};
use strum::{Display, EnumString};

use crate::model::{ChannelId, GameId, GameState, MessageId, Score, Swap, Time};

/// A player's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    Win,
    Draw,
    Loss,
    /// Also a Swiss bye.
    ForfeitWin,
    ForfeitLoss,
    /// Time ran out before their first move.
    Absent,
    /// The game was called off or voided, or it was their round to rest.
    NoResult,
}

impl Mark {
    pub const fn half_points(self) -> u16 {
        match self {
            Self::Win | Self::ForfeitWin => 2,
            Self::Draw => 1,
            Self::Loss | Self::ForfeitLoss | Self::Absent | Self::NoResult => 0,
        }
    }

    pub fn no_result() -> BySide<Self> {
        BySide::from_fn(|_| Self::NoResult)
    }

    /// What a finished game gives the players who began it as Black and as White.
    pub fn of(state: &GameState) -> BySide<Self> {
        let Some(outcome) = state.game.outcome().filter(|_| !state.abandoned) else {
            return Self::no_result();
        };
        let has_acted = |side| state.swap == Swap::Taken || state.game.plies().iter().any(|ply| ply.side == side);
        let is_forfeit = !state.adjudicated && outcome.winner.is_some_and(|winner| !has_acted(!winner));
        BySide::from_fn(|began| match (Score::of(present_side(state, began), outcome), is_forfeit) {
            (None, _) => Self::NoResult,
            (Some(Score::Draw), _) => Self::Draw,
            (Some(Score::Win), false) => Self::Win,
            (Some(Score::Loss), false) => Self::Loss,
            (Some(Score::Win), true) => Self::ForfeitWin,
            (Some(Score::Loss), true) if outcome.reason == Reason::Timeout => Self::Absent,
            (Some(Score::Loss), true) => Self::ForfeitLoss,
        })
    }
}

/// The side of the player who began a game on this one.
pub fn present_side(state: &GameState, began: Side) -> Side {
    if state.swap == Swap::Taken { !began } else { began }
}

/// A scheduled game, or a bye. Players are given by seed.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// Its place among all of the tournament's.
    pub number: usize,
    pub round: usize,
    pub black: usize,
    /// None for a bye.
    pub white: Option<usize>,
    /// By the sides that the players began with. None until it is settled.
    pub marks: Option<BySide<Mark>>,
    pub venue: Venue,
    pub game: Option<GameId>,
    /// Its game's record cannot be read, and no clock will end it.
    pub is_set_aside: bool,
}

/// How far a game has come on the way to its thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct Venue {
    /// The message that names the players is queued or posted. The thread starts from it.
    pub called: bool,
    pub call: Option<MessageId>,
    pub failures: usize,
    pub thread: Option<ChannelId>,
    /// Whoever still keeps it out of the channel with another game then loses it.
    pub forfeit_at: Option<Time>,
}

/// A fixture as one of its players sees it.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    pub round: usize,
    pub opponent: Option<usize>,
    pub side: Side,
    pub mark: Option<Mark>,
}

impl Encounter {
    pub fn half_points(&self) -> u16 {
        self.mark.map_or(0, Mark::half_points)
    }
}

impl Fixture {
    pub fn player(&self, side: Side) -> Option<usize> {
        if side == Side::Black { Some(self.black) } else { self.white }
    }

    /// Each of its players, and how they see it.
    pub fn encounters(&self) -> impl Iterator<Item = (usize, Encounter)> {
        Side::BOTH.into_iter().filter_map(|side| {
            let mark = self.marks.map(|marks| marks[side]);
            Some((self.player(side)?, Encounter { round: self.round, opponent: self.player(!side), side, mark }))
        })
    }
}

#[cfg(test)]
mod tests {
    use custodian_render::Theme;
    use custodian_rules::{Kind, Termination, Variant};

    use super::{Mark::*, *};
    use crate::{
        model::{Player, Terms},
        words::Language,
    };

    #[test]
    fn results_follow_the_players_and_tell_who_never_moved() {
        let marks = |turns: &[&str], swaps, abandoned, how| {
            let terms = Terms::new(Variant::new(Kind::Seega), Theme::default(), Language::ENGLISH);
            let mut state =
                GameState { abandoned, ..GameState::new(None, terms, BySide::from_fn(|_| Player::Deleted), Time(0)) };
            for turn in turns {
                state.play_text(turn, Time(0)).unwrap();
            }
            if swaps {
                state.swap_sides(Time(0));
            }
            state.end(how, Time(0)).unwrap();
            Side::BOTH.map(|side| Mark::of(&state)[side])
        };
        let [black_late, white_late] = Side::BOTH.map(Termination::Timeout);
        assert_eq!(marks(&[], false, false, black_late), [Absent, ForfeitWin]);
        assert_eq!(marks(&["a1 a2"], false, false, white_late), [ForfeitWin, Absent]);
        assert_eq!(marks(&["a1 a2"], true, false, white_late), [Loss, Win], "the opener is White by now");
        assert_eq!(marks(&["a1 a2", "b1 b2"], false, false, black_late), [Loss, Win]);
        assert_eq!(marks(&[], false, true, black_late), [NoResult, NoResult], "nobody could have moved");
        assert_eq!(marks(&[], false, false, Termination::Resigned(Side::White)), [ForfeitWin, ForfeitLoss]);
        assert_eq!(marks(&[], false, false, Termination::AgreedDraw), [Draw, Draw]);
        assert_eq!(marks(&["a1 a2"], false, false, Termination::Aborted), [NoResult, NoResult]);
    }
}
