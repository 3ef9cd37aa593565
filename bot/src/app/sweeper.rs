//! Everything that happens because time passes. Deadlines live in the database, and this looks
//! for those that are due, so a restart loses none.

use std::{collections::HashMap, sync::Arc, time::Duration};

use custodian_rules::Termination;
use tokio::time::MissedTickBehavior;

use super::{App, presence::Link};
use crate::{
    model::{ChannelId, Due, GameId, Player, Schedule, Shard, Table, Time},
    store::StoreError,
    views,
};

const TICK: Duration = Duration::from_secs(1);
const TICKS_BETWEEN_EVICTIONS: u64 = 60;

/// The links whose time the database has accounted for.
pub(super) type Ledger = HashMap<Shard, Link>;

impl App {
    pub async fn sweep_for_ever(self: Arc<Self>) {
        let mut ledger = Ledger::new();
        let mut ticks = tokio::time::interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        for tick in 0.. {
            ticks.tick().await;
            self.sweep(&mut ledger).await;
            if tick % TICKS_BETWEEN_EVICTIONS == 0 {
                self.evict();
            }
        }
    }

    pub(super) fn evict(&self) {
        self.tables.evict_idle(self.now());
        self.limits.evict_idle(self.now());
        self.receipts.evict_stale();
    }

    pub(super) async fn sweep(self: &Arc<Self>, ledger: &mut Ledger) {
        for (shard, link) in self.presence.links() {
            // A failure leaves the shard out of the ledger. Players could not move either, so
            // the next sweep gives them that time back.
            let accounted = ledger.remove(&shard);
            match self.sweep_shard(shard, link, accounted).await {
                Ok(()) => drop(ledger.insert(shard, link)),
                Err(error) => tracing::warn!(%error, shard = shard.id, "clocks are paused until the database works"),
            }
        }
    }

    async fn sweep_shard(
        self: &Arc<Self>,
        shard: Shard,
        link: Link,
        accounted: Option<Link>,
    ) -> Result<(), StoreError> {
        let now = self.now();
        match accounted {
            Some(accounted) if accounted == link => {}
            Some(accounted) if accounted.since == link.since => self.store.note_heard(shard, link.heard).await?,
            _ => self.store.give_time_back(shard, link.since, now).await?,
        }
        for (game, channel) in self.store.waking(shard, now).await? {
            match self.wake(game, channel, link.heard).await {
                Err(error @ StoreError::Unreadable(_)) => tracing::error!(%error, %game, "a game is damaged"),
                Err(StoreError::Conflict) => {}
                woken => woken?,
            }
        }
        for challenge in self.store.expired(shard, now).await? {
            match (self.store.remove_challenge(challenge.id).await, challenge.card) {
                (Ok(()), Some(card)) => self.tell(move |app| async move {
                    app.rewrite(challenge.place.channel, card, &views::cards::expired(&challenge)).await;
                    Ok(())
                }),
                (Err(StoreError::Conflict), _) => {}
                (removed, _) => removed?,
            }
        }
        for game in self.store.unshown(shard, now).await? {
            self.announce_in_background(game);
        }
        Ok(())
    }

    /// Stores what has fallen due before telling anyone, so that it is told at most once.
    async fn wake(self: &Arc<Self>, game: GameId, channel: ChannelId, heard: Time) -> Result<(), StoreError> {
        let now = self.now();
        let mut room = self.enter(channel).await;
        let Some(mut table) = room.table(game).await? else { return Ok(()) };
        let (due, early) = (table.due(now, heard), table.wake_at().is_some_and(|wake_at| wake_at > now));
        match (due, &mut table.schedule) {
            (Some(Due::Timeout(side)), _) => {
                table.end(Termination::Timeout(side), now).map_err(|_| StoreError::Conflict)?;
            }
            (Some(Due::Reminder), Schedule::Person { reminded, .. }) => *reminded = true,
            (Some(Due::Search), _) => table.start_clock(now),
            // Woken early, because time was given back: saving corrects the alarm.
            _ if early => {}
            _ => return Ok(()),
        }
        room.save(&mut table).await?;
        match due {
            Some(Due::Timeout(_)) => self.announce_in_background(game),
            Some(Due::Reminder) => self.tell(move |app| async move { app.remind(&table).await }),
            Some(Due::Search) => self.let_computer_move(&table, true),
            None => {}
        }
        Ok(())
    }

    async fn remind(&self, table: &Table) -> anyhow::Result<()> {
        if let Some(user) = table.mover().and_then(Player::id)
            && self.store.user_settings(user).await?.reminders
        {
            self.chat.post(table.place.channel, views::cards::reminder(table, user).prepare(false)).await?;
        }
        Ok(())
    }

    pub fn announce_in_background(self: &Arc<Self>, game: GameId) {
        self.tell(move |app| async move { app.announce(game).await });
    }

    /// Posts in the background, so that a slow or closed channel delays no other game.
    fn tell<Told>(self: &Arc<Self>, post: impl FnOnce(Arc<Self>) -> Told)
    where
        Told: Future<Output = anyhow::Result<()>> + Send + 'static,
    {
        let told = post(Arc::clone(self));
        self.tasks.spawn(async move {
            if let Err(error) = told.await {
                tracing::info!(%error, "a channel could not be told");
            }
        });
    }
}
