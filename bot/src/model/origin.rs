//! What started a game, and what follows from that.

use std::time::Duration;

use strum::{Display, EnumString};

use super::{PauseCause, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    Challenge,
    Study,
    Tournament,
    /// Two people share one page. The second has a guest's seat.
    #[strum(serialize = "one-screen")]
    OneScreen,
}

impl Origin {
    /// Whether the game can end without a result before both have moved: by a player's wish, or because one
    /// made no first turn. Otherwise not playing is a forfeit.
    pub fn may_abort(self) -> bool {
        self != Self::Tournament
    }

    /// A tournament's round waits for nobody's holiday, and nor does a fast game.
    pub fn pauses_for_holidays(self, time_control: TimeControl) -> bool {
        self != Self::Tournament && time_control.is_slow()
    }

    /// How long the game waits for a channel that cannot be played in, before it ends without a result.
    pub fn patience(self, time_control: TimeControl, cause: PauseCause) -> Option<Duration> {
        match (self, cause) {
            (Self::Tournament, PauseCause::Deleted) => Some(Duration::ZERO),
            (Self::Tournament, PauseCause::Closed | PauseCause::Unshown) => {
                Some(time_control.base().max(TimeControl::Hour.base()))
            }
            (_, PauseCause::Closed | PauseCause::Unshown | PauseCause::Deleted) => Some(TimeControl::Week.base()),
            _ => None,
        }
    }
}
