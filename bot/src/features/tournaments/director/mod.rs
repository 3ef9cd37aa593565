//! Runs tournaments, one small step at a time.
//!
//! The director remembers nothing. It reads a tournament, takes the [`Step`] that is due, and reads
//! again. A step is stored only if nothing has changed meanwhile, so a crash or a second process
//! can delay one but not repeat it.

mod opening;
mod settling;
mod starting;
mod step;

use std::sync::Arc;

use self::step::Step;
use super::{
    bulletin::{Bulletin, News},
    fixture::Fixture,
    format::Plan,
    sql::{self, Lease},
    tournament::{Departure, Tournament},
};
use crate::{
    commands::Services,
    delivery::{Cause, OutboxTx},
    games::{Games, Resources},
    model::{Shard, Time},
    store::StoreError,
};

type Result<T = ()> = anyhow::Result<T>;

/// After so many in a row, a tournament is left to the next sweep.
const MOST_CONFLICTS: usize = 8;

pub async fn sweep(services: &Arc<Services>, shard: Shard) -> std::result::Result<(), StoreError> {
    let resources = &services.resources;
    for lease in Lease::due(&resources.store, shard, resources.clock.now()).await? {
        let director = Director { resources: resources.clone(), games: Arc::clone(&services.games) };
        resources.tasks.spawn(async move {
            if let Err(error) = Box::pin(director.direct(lease)).await {
                tracing::warn!(%error, "a tournament waits");
            }
        });
    }
    Ok(())
}

struct Director {
    resources: Resources,
    games: Arc<Games>,
}

impl Director {
    fn now(&self) -> Time {
        self.resources.clock.now()
    }

    async fn direct(&self, mut lease: Lease) -> Result {
        let store = &self.resources.store;
        let mut conflicts = 0;
        while lease.renew(store, self.now()).await? {
            let Some(tournament) = sql::tournament(store, lease.tournament).await? else { break };
            // A shutdown leaves the rest to the next process.
            let step = if self.resources.tasks.is_closed() || conflicts == MOST_CONFLICTS {
                Step::Rest(Some(self.now()))
            } else {
                Step::due(&tournament, self.now())
            };
            let taken = match step {
                Step::Rest(wake_at) => return Ok(lease.release(store, &tournament, wake_at).await?),
                Step::Withdraw(seed, why) => self.withdraw(tournament, seed, why).await,
                Step::Settle(fixture, marks) => self.settle(&tournament, fixture, marks).await,
                Step::Start => self.start(tournament).await,
                Step::Repeat => self.repeat(tournament).await,
                Step::NoteWinners(seeds) => self.note_winners(&tournament, &seeds).await,
                Step::Advance(plan) => self.advance(tournament, plan).await,
                Step::Open(fixture) => self.open(tournament, fixture).await,
                Step::RenewCard => self.renew_card(tournament).await,
                Step::Erase => self.erase(&tournament).await,
            };
            match taken {
                Err(error) if matches!(error.downcast_ref(), Some(StoreError::Conflict | StoreError::SetAside(_))) => {
                    conflicts += 1;
                }
                Err(error) => return Err(error),
                Ok(()) => conflicts = 0,
            }
        }
        Ok(())
    }

    async fn withdraw(&self, mut tournament: Tournament, seed: usize, why: Departure) -> Result {
        tournament.card_is_stale = true;
        let mut write = self.write(&tournament, &[]).await?;
        if let Some(user) = tournament.player(seed).id() {
            sql::depart(&mut write.tx, &tournament, user, why).await?;
        }
        self.announce(write, &tournament, tournament.plan.map(|_| News::Departure(seed))).await
    }

    async fn advance(&self, mut tournament: Tournament, plan: Plan) -> Result {
        let (stored, results) =
            (tournament.fixtures.len(), (tournament.round > 0).then_some(News::Results(tournament.round)));
        let pairing = tokio::task::spawn_blocking(move || {
            tournament.advance(plan);
            tournament
        });
        let tournament = pairing.await?;
        let mut write = self.write(&tournament, &tournament.fixtures[stored..]).await?;
        sql::note_winners(&mut write.tx, tournament.id, &tournament.winners()).await?;
        let news = tournament.ending.map_or(News::Round(tournament.round), |_| News::End);
        self.announce(write, &tournament, results.into_iter().chain([news])).await
    }

    async fn note_winners(&self, tournament: &Tournament, seeds: &[usize]) -> Result {
        let mut write = self.write(tournament, &[]).await?;
        sql::note_winners(&mut write.tx, tournament.id, seeds).await?;
        Ok(write.commit().await?)
    }

    async fn renew_card(&self, mut tournament: Tournament) -> Result {
        tournament.card_is_stale = false;
        self.announce(self.write(&tournament, &[]).await?, &tournament, tournament.card.map(News::CardChanged)).await
    }

    async fn erase(&self, tournament: &Tournament) -> Result {
        let mut write = self.write(tournament, &[]).await?;
        sql::erase(&mut write.tx, tournament.id).await?;
        Ok(write.commit().await?)
    }

    /// Begins to store a step. Conflicts if the tournament has changed since it was read.
    async fn write(&self, tournament: &Tournament, changed: &[Fixture]) -> Result<OutboxTx> {
        let mut write = self.resources.delivery.begin(Cause::Unasked).await?;
        sql::save(&mut write.tx, tournament).await?;
        for fixture in changed {
            sql::save_fixture(&mut write.tx, tournament.id, fixture).await?;
        }
        Ok(write)
    }

    /// Commits, and waits for one try at telling the news, so that the channel reads in order.
    async fn announce(
        &self,
        mut write: OutboxTx,
        tournament: &Tournament,
        news: impl IntoIterator<Item = News>,
    ) -> Result {
        let mut queued = Vec::new();
        for news in Vec::from_iter(news) {
            queued.push(write.enqueue(tournament.place, Bulletin(tournament.id, news)).await?);
        }
        write.commit().await?;
        for pending in queued {
            Box::pin(Arc::clone(&self.resources.delivery).send(pending)).await;
        }
        Ok(())
    }
}
