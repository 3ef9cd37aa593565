//! When each bucket of shards last identified to Discord, whose limit covers all of a bot's processes.

use std::time::Duration;

use super::{Result, Store, db};
use crate::model::Time;

/// A time so far ahead is not another process's: the host's clock has been set back.
const CLOCK_SET_BACK: Duration = Duration::from_secs(10);

impl Store {
    /// Takes the bucket's next identify, unless the last was less than `spacing` ago.
    pub async fn claim_identify(&self, bucket: u64, now: Time, spacing: Duration) -> Result<bool> {
        let sql = "INSERT INTO counters (name, value) VALUES ($1, $2)
            ON CONFLICT (name) DO UPDATE SET value = $2 WHERE counters.value <= $3 OR counters.value > $4";
        let claim = db::query(sql).bind(format!("identified_at_{bucket}")).bind(now.0);
        Ok(self.change(claim.bind(now.0 - Time::millis(spacing)).bind((now + CLOCK_SET_BACK).0)).await? == 1)
    }

    pub async fn note_identify(&self, bucket: u64, now: Time) -> Result<()> {
        self.claim_identify(bucket, now, Duration::ZERO).await.map(drop)
    }
}
