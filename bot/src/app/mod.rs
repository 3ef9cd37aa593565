//! The running bot: it gives each request to its feature, and keeps time for all of them.

mod answer;
mod dispatch;
mod events;
mod membership;
mod metrics;
mod sweeper;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use tokio::{sync::mpsc, time::timeout};
use tokio_util::task::TaskTracker;

use self::{membership::Membership, metrics::Metrics};
use crate::{
    chat::{Chat, CommandSpec, Event},
    commands::{Command, Controls, Feature, Services},
    delivery::Delivery,
    features,
    games::{Games, Presence, Resources},
    model::{Clock, Site, Time},
    pool::Pool,
    store::Store,
};

const TIME_TO_PING: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum Unhealthy {
    #[error("not connected to Discord")]
    Gateway,
    #[error("Discord's API is not answering")]
    Api,
    #[error("the database is not taking writes")]
    Database,
}

pub struct App {
    pub resources: Resources,
    pub presence: Arc<Presence>,
    membership: Membership,
    pub services: Arc<Services>,
    features: Vec<Arc<dyn Feature>>,
    commands: Vec<Command>,
    controls: Vec<Controls>,
    events: mpsc::UnboundedSender<(Event, Time)>,
    metrics: Metrics,
}

impl App {
    pub fn new(
        store: Store,
        chat: Arc<dyn Chat>,
        clock: Arc<dyn Clock>,
        site: Option<Site>,
    ) -> anyhow::Result<Arc<Self>> {
        let (features, tasks) = (features::all(), TaskTracker::new());
        let notices = features.iter().flat_map(|feature| feature.notices());
        let delivery =
            Delivery::new(store.clone(), Arc::clone(&chat), Arc::clone(&clock), tasks.clone(), notices, site.is_some());
        let resources =
            Resources { store, chat, clock, delivery: Arc::new(delivery), pool: Arc::new(Pool::new()?), site, tasks };
        let (presence, listeners) = (Arc::default(), features.iter().map(|feature| Arc::clone(feature) as _).collect());
        let games = Games::new(resources.clone(), Arc::clone(&presence), listeners);
        Ok(Arc::new(Self {
            presence,
            membership: Membership::default(),
            services: Arc::new(Services::new(resources.clone(), Arc::new(games))),
            commands: features.iter().flat_map(|feature| feature.commands()).collect(),
            controls: features.iter().flat_map(|feature| feature.controls()).collect(),
            events: events::record(resources.store.clone()),
            metrics: Metrics::default(),
            features,
            resources,
        }))
    }

    pub fn now(&self) -> Time {
        self.resources.clock.now()
    }

    /// Why players cannot move just now, if they cannot.
    pub async fn check_health(&self) -> Result<(), Unhealthy> {
        let store = &self.resources.store;
        if !self.presence.is_complete() {
            Err(Unhealthy::Gateway)
        } else if !matches!(timeout(TIME_TO_PING, store.ping()).await, Ok(Ok(()))) || store.failing_since().is_some() {
            Err(Unhealthy::Database)
        } else if self.services.games.is_api_down() {
            Err(Unhealthy::Api)
        } else {
            Ok(())
        }
    }

    pub fn command_specs(&self) -> Vec<CommandSpec> {
        self.commands.iter().map(|command| command.spec.clone()).collect()
    }
}
