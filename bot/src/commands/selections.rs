//! What players have just selected on a grid. A quick second tap comes from buttons that do not know of the
//! first one yet.

use std::time::Duration;

use dashmap::DashMap;

use crate::model::{Draft, GameId, Time, Version};

/// How long a selection may take to reach the player's screen.
const IN_FLIGHT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Selections(DashMap<GameId, (Version, Draft, Time)>);

impl Selections {
    pub fn note(&self, at: Version, draft: Draft, now: Time) {
        self.0.insert(at.0, (at, draft, now));
    }

    /// A selection so new that the player may have tapped again before seeing it.
    pub fn in_flight(&self, at: Version, now: Time) -> Option<Draft> {
        let (version, draft, since) = *self.0.get(&at.0)?;
        (version == at && now.since(since) < IN_FLIGHT).then_some(draft)
    }

    pub fn evict_idle(&self, now: Time) {
        self.0.retain(|_, (_, _, since)| now.since(*since) < IN_FLIGHT);
    }
}
