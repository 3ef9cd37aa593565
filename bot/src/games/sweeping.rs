//! Finding the games in which something has fallen due: a reminder, a flag, a pause to look at again, or a
//! search that was lost.

use std::{sync::Arc, time::Duration};

use super::{ActError, Games, decide::needs_check, guard, uptime::between_confirmations};
use crate::{
    chat::ChannelAccess,
    delivery::Cause,
    model::{Act, Finding, GameState, PauseCause, Place, Player, Service, Sweep, Time, UserId},
    store::{Alarm, Result},
};

const TICK: Duration = Duration::from_secs(1);
/// While something is due and waits for proof that its player could have moved.
const QUICK_TICK: Duration = Duration::from_millis(50);
/// Each may ask Discord about its channel.
const MOST_AT_ONCE: usize = 32;

impl Games {
    /// Sweeps the games that have no channel, and returns how soon to do so again.
    pub async fn sweep_host(self: &Arc<Self>) -> Duration {
        self.note_awake(self.now());
        self.sweep_or_pause(Service::Host).await
    }

    /// Likewise for the games of this process's shards. It may wait for Discord, so it is a loop of its own.
    pub async fn sweep_shards(self: &Arc<Self>) -> Duration {
        let mut pause = TICK;
        for (shard, _) in self.presence.links() {
            pause = pause.min(self.sweep_or_pause(Service::Shard(shard)).await);
        }
        pause
    }

    async fn sweep_or_pause(self: &Arc<Self>, service: Service) -> Duration {
        self.sweep(service).await.unwrap_or_else(|error| {
            tracing::warn!(%error, "clocks are paused until the database works");
            self.note_database_failed();
            TICK
        })
    }

    async fn sweep(self: &Arc<Self>, service: Service) -> Result<Duration> {
        let (store, now) = (&self.resources.store, self.now());
        let alarms = store.alarms(service, now + TICK).await?;
        let (due, coming) = alarms.split_at(alarms.partition_point(|alarm| alarm.at <= now));
        let is_live = store.has_live_clocks(service).await?;
        let routine = now - between_confirmations(is_live);
        let wanted = due.last().map_or(routine, |alarm| alarm.at.max(routine));
        // Heartbeats are rationed, so a routine one must not use up the one that a flag is about to need.
        let may_ask = !due.is_empty() || coming.is_empty();
        if let Service::Shard(shard) = service {
            if may_ask && self.presence.link(shard).is_some_and(|link| link.heard < wanted) {
                self.presence.request_proof(shard);
            }
            self.ping_api(wanted).await;
        }
        let Some(confirmed) = self.confirm(service, wanted, !due.is_empty()).await? else { return Ok(TICK) };
        for &alarm in due.iter().filter(|alarm| alarm.at <= confirmed) {
            self.wake_in_background(alarm, confirmed);
        }
        let is_waiting = !due.is_empty() || (is_live && may_ask && confirmed < wanted);
        Ok(if is_waiting { QUICK_TICK } else { coming.first().map_or(TICK, |alarm| alarm.at.since(self.now())) })
    }

    fn wake_in_background(self: &Arc<Self>, alarm: Alarm, confirmed: Time) {
        if self.waking.len() >= MOST_AT_ONCE || !self.waking.insert(alarm.game) {
            return;
        }
        let games = Arc::clone(self);
        self.resources.tasks.spawn(async move {
            if let Err(error) = Box::pin(games.wake(alarm, confirmed)).await {
                tracing::debug!(%error, game = %alarm.game, "a game waits for the next sweep");
            }
            games.waking.remove(&alarm.game);
        });
    }

    async fn wake(self: &Arc<Self>, Alarm { game, revision, .. }: Alarm, confirmed: Time) -> Result<(), ActError> {
        let Some(state) = self.get(game).await?.filter(|state| state.revision == revision) else { return Ok(()) };
        let found = if needs_check(&state, confirmed) { Some(self.check_mover(&state).await?) } else { None };
        self.deliver(self.act(game, Act::Sweeper(Sweep { revision, confirmed, found }), Cause::Unasked).await?);
        Ok(())
    }

    async fn check_mover(&self, state: &GameState) -> Result<Finding> {
        if guard::mirrored_by(&self.resources.store, state).await?.is_some() {
            return Ok(Finding::Blocked(PauseCause::Advice));
        }
        Ok(match state.place.zip(state.mover().and_then(Player::person)) {
            // They have had the page in view for the whole turn, and needed no channel.
            Some(_) if state.pages.unpinged => Finding::Clear,
            Some((place, person)) => self.check_channel(place, person.id).await,
            None => Finding::Clear,
        })
    }

    /// Asks Discord whether someone can play in a channel.
    pub async fn check_channel(&self, place: Place, user: UserId) -> Finding {
        match self.resources.chat.access(place, user).await {
            Ok(ChannelAccess::Open) => Finding::Clear,
            Ok(ChannelAccess::Unknown) => Finding::Unknown,
            Ok(ChannelAccess::Closed) => Finding::Blocked(PauseCause::Closed),
            Ok(ChannelAccess::Deleted) => Finding::Blocked(PauseCause::Deleted),
            Err(_) => Finding::Blocked(PauseCause::Unreachable),
        }
    }
}
