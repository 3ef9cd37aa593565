//! Everything that happens because time passes. Deadlines live in the database, and these loops look for those
//! that are due, so a restart loses none.

use std::{sync::Arc, time::Duration};

use super::App;
use crate::store::Result;

const TICK: Duration = Duration::from_secs(1);
const BETWEEN_PAGE_SWEEPS: Duration = Duration::from_secs(10);
const BETWEEN_TIDYINGS: Duration = Duration::from_mins(1);

/// Runs some work for ever, with the pause that it asks for after each round.
async fn repeat<F: Future<Output = Duration>>(work: impl Fn() -> F) {
    loop {
        let pause = work().await;
        tokio::time::sleep(pause).await;
    }
}

impl App {
    pub async fn sweep_for_ever(self: Arc<Self>) {
        let games = &self.services.games;
        let tidy = || async {
            if let Err(error) = self.tidy().await {
                tracing::warn!(%error, "old rows stay for now");
            }
            // Erasing a server waits for a shard's list, and for its link, which is up a moment later.
            tokio::time::timeout(BETWEEN_TIDYINGS, self.membership.listed.notified()).await.ok();
            TICK
        };
        let close_pages = || async {
            // Waiting first gives pages time to come back after a restart.
            tokio::time::sleep(BETWEEN_PAGE_SWEEPS).await;
            if let Err(error) = games.close_lapsed_pages().await {
                tracing::debug!(%error, "the pages of a stopped process wait for the next sweep");
            }
            Duration::ZERO
        };
        tokio::join!(
            repeat(close_pages),
            repeat(|| games.sweep_host()),
            repeat(|| games.sweep_shards()),
            repeat(|| self.sweep_channels()),
            repeat(tidy),
            Arc::clone(games).follow_updates(),
        );
    }

    /// Expires challenges, sends what the outbox holds and does the features' timed work, for the shards that
    /// are connected.
    pub(super) async fn sweep_channels(&self) -> Duration {
        let warn = |error| tracing::warn!(%error, "timed work waits for the database");
        for (shard, _) in self.presence.links() {
            self.services.games.expire_challenges(shard).await.unwrap_or_else(warn);
            self.resources.delivery.sweep(shard).await.unwrap_or_else(warn);
            for feature in &self.features {
                feature.sweep(&self.services, shard).await.unwrap_or_else(warn);
            }
        }
        TICK
    }

    /// Lets go of what memory and the database no longer need.
    pub(super) async fn tidy(&self) -> Result<()> {
        let (resources, now) = (&self.resources, self.now());
        self.services.games.evict_idle();
        self.services.allowances.evict_idle(now);
        self.services.selections.evict_idle(now);
        resources.delivery.evict_stale();
        resources.pool.evict_idle();
        resources.store.delete_expired_upgrade_copies(now);
        resources.store.forget_handled(now).await?;
        resources.store.forget_old_pings(now).await?;
        resources.store.forget_expired_credentials(now).await?;
        resources.store.prune_pauses(now).await?;
        for feature in &self.features {
            feature.tidy(&self.services).await?;
        }
        let is_gone = |server| self.presence.links().iter().any(|&(shard, _)| self.membership.lacks(shard, server));
        self.services.games.erase_removed_servers(is_gone).await
    }
}
