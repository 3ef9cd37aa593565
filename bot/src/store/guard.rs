//! Finding the live games between people that stand at some position.

use super::{Result, Store, db};
use crate::model::{Trail, UserId};

const FINGERPRINTS_AT_ONCE: usize = 500;

/// Takes a list of numbers. `$1` is a person who must be playing, unless `$2` is 0.
pub(super) fn standing_at(fingerprints: &str) -> String {
    format!(
        "SELECT 1 FROM games WHERE (fingerprint IN ({fingerprints}) OR fingerprint_before IN ({fingerprints}))
        AND set_aside = 0 AND ($2 = 0 OR EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND user_id = $1))
        LIMIT 1"
    )
}

impl Store {
    /// Whether advice on these positions would be advice on a game in progress between two people.
    /// Where positions are commonplace, only the asker's own games count.
    pub async fn is_being_played(&self, trail: &Trail, asker: UserId) -> Result<bool> {
        let numbers: Vec<_> = trail.fingerprints.iter().map(|fingerprint| fingerprint.0.to_string()).collect();
        for some in numbers.chunks(FINGERPRINTS_AT_ONCE) {
            let query = db::query_once(standing_at(&some.join(", ")));
            if query.bind(asker.0).bind(i64::from(trail.is_commonplace)).fetch_optional(self.read()).await?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
