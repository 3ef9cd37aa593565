//! The clocks as one page should show them.

use std::time::Duration;

use custodian_rules::Side;
use serde::Serialize;

use crate::model::{GameState, Time};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Clocks {
    /// Milliseconds. A side that has no clock just now has none.
    black: Option<i64>,
    white: Option<i64>,
    running: Option<String>,
}

impl Clocks {
    /// A move sent as the page reaches zero arrives `lag` after that was reckoned here, so it is taken off.
    pub fn of(state: &GameState, now: Time, lag: Duration) -> Self {
        let mut clock = state.clock.clone();
        // Nothing tells the page when a board has been posted, so it counts as if it had been already.
        clock.assume_posted();
        let mover = clock.turn.map(|turn| turn.mover.side);
        let (left, deadline) = (clock.left(now), clock.deadline());
        let time = |side: Side| {
            if mover == Some(side) {
                Some(deadline.map_or(left, |deadline| left.min(deadline.since(now + lag))))
            } else {
                state.players[side].id().filter(|_| clock.time_control.is_live()).map(|_| clock.banks[side])
            }
        };
        let [black, white] = Side::BOTH.map(|side| time(side).map(Time::millis));
        let is_running = deadline.is_some() && clock.holiday_until().is_none_or(|back| back <= now);
        Self { black, white, running: mover.filter(|_| is_running).map(|side| side.to_string()) }
    }
}
