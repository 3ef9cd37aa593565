//! Everything that happens because time passes. Deadlines live in the database, and this looks
//! for those that are due, so a restart loses none.

use std::{collections::HashMap, sync::Arc, time::Duration};

use tokio::time::MissedTickBehavior;

use super::{App, presence::Link};
use crate::{
    model::{Shard, Time},
    store::Result,
};

const TICK: Duration = Duration::from_secs(1);
const BETWEEN_TIDYINGS: Duration = Duration::from_mins(1);
/// With longer between two sweeps, the process was frozen or the host's clock has jumped. Either
/// way, players did not have that time.
const LONGEST_GAP: Duration = Duration::from_secs(4);

/// The links whose time the database has accounted for, and when each was last swept.
pub(super) type Ledger = HashMap<Shard, (Link, Time)>;

impl App {
    pub async fn sweep_for_ever(self: Arc<Self>) {
        let sweeping = async {
            let mut ledger = Ledger::new();
            let mut ticks = tokio::time::interval(TICK);
            ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
            loop {
                ticks.tick().await;
                self.sweep(&mut ledger).await;
            }
        };
        let tidying = async {
            loop {
                if let Err(error) = self.tidy().await {
                    tracing::warn!(%error, "old rows stay for now");
                }
                // Erasing a server waits for a shard's list, and for its link, which is up a moment later.
                tokio::time::timeout(BETWEEN_TIDYINGS, self.membership.listed.notified()).await.ok();
                tokio::time::sleep(TICK).await;
            }
        };
        tokio::join!(sweeping, tidying);
    }

    /// Lets go of what memory and the database no longer need.
    pub(super) async fn tidy(&self) -> Result<()> {
        let (ground, now) = (&self.ground, self.now());
        self.services.games.evict_idle();
        self.services.allowances.evict_idle(now);
        ground.delivery.evict_stale();
        ground.pool.evict_idle();
        ground.store.delete_expired_upgrade_copies(now);
        ground.store.forget_handled(now).await?;
        ground.store.forget_old_pings(now).await?;
        for feature in &self.features {
            feature.tidy(&self.services).await?;
        }
        let is_gone = |server| self.presence.links().iter().any(|&(shard, _)| self.membership.lacks(shard, server));
        self.services.games.erase_removed_servers(is_gone).await
    }

    pub(super) async fn sweep(&self, ledger: &mut Ledger) {
        for (shard, link) in self.presence.links() {
            // A failure leaves the shard out of the ledger. Players could not move either, so
            // the next sweep gives them that time back.
            let (accounted, now) = (ledger.remove(&shard), self.now());
            match self.sweep_shard(shard, link, accounted, now).await {
                Ok(()) => drop(ledger.insert(shard, (link, now))),
                Err(error) => tracing::warn!(%error, shard = shard.id, "clocks are paused until the database works"),
            }
            for feature in &self.features {
                if let Err(error) = feature.sweep(&self.services, shard).await {
                    tracing::warn!(%error, shard = shard.id, "a feature's timed work waits");
                }
            }
        }
    }

    async fn sweep_shard(&self, shard: Shard, link: Link, accounted: Option<(Link, Time)>, now: Time) -> Result<()> {
        let (store, heard) = (&self.ground.store, link.heard.min(now));
        let gap = accounted.map(|(_, swept)| now.since(swept)).filter(|&gap| gap > LONGEST_GAP);
        match accounted.filter(|_| gap.is_none()) {
            Some((accounted, _)) if accounted == link => {}
            Some((accounted, _)) if accounted.since == link.since => store.note_heard(shard, heard).await?,
            _ => {
                let seconds = store.give_time_back(shard, link.since, now).await?.as_secs();
                if gap.is_some() {
                    tracing::warn!(
                        shard = shard.id,
                        seconds,
                        "the process stood still or the clock jumped; time is given back"
                    );
                } else if seconds > 0 {
                    tracing::info!(shard = shard.id, seconds, "time without Discord or the database is given back");
                }
            }
        }
        self.services.games.sweep(shard, now, heard).await?;
        self.ground.delivery.sweep(shard).await
    }
}
