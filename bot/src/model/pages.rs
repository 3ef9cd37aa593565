//! What a game knows of its players' pages on the live board.

use std::time::Duration;

use custodian_rules::BySide;

use super::{HostId, Time};

/// A player who has the game's page in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    /// The process that serves the page.
    pub host: HostId,
    /// The time from the server to the page and back.
    pub lag: Duration,
}

impl Viewer {
    /// Each of their turns starts this much later. It is never zero, which tells such a turn from one that waits
    /// for its board in chat.
    pub fn forgiven(self) -> Duration {
        self.lag.clamp(Duration::from_millis(1), Duration::from_secs(1))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pages {
    pub viewers: BySide<Option<Viewer>>,
    /// The turn began with its player on the page, so they get its ping if they leave.
    pub unpinged: bool,
    /// When the channel's board was last due to catch up with moves made on the page.
    pub refresh_at: Option<Time>,
}

/// What a player's page does by itself.
#[derive(Clone, Copy, Debug)]
pub enum PageAct {
    /// It has come into view, or its lag has changed.
    Arrive(Viewer),
    /// This process no longer has it in view.
    Leave(HostId),
}
