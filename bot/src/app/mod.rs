//! The running bot: it gives each request to its feature, and keeps time for all of them.

mod answer;
mod dispatch;
mod events;
mod membership;
mod metrics;
mod presence;
mod sweeper;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

use self::{membership::Membership, metrics::Metrics, presence::Presence};
use crate::{
    chat::{Chat, CommandSpec, Event},
    commands::{Command, Controls, Feature, Services},
    delivery::Delivery,
    features,
    games::{Games, Ground},
    model::{Clock, Time},
    pool::Pool,
    store::Store,
};

pub struct App {
    pub ground: Ground,
    pub presence: Presence,
    membership: Membership,
    services: Arc<Services>,
    features: Vec<Arc<dyn Feature>>,
    commands: Vec<Command>,
    controls: Vec<Controls>,
    events: mpsc::UnboundedSender<Event>,
    metrics: Metrics,
}

impl App {
    pub fn new(store: Store, chat: Arc<dyn Chat>, clock: Arc<dyn Clock>) -> anyhow::Result<Arc<Self>> {
        let (features, tasks) = (features::all(), TaskTracker::new());
        let notices = features.iter().flat_map(|feature| feature.notices());
        let delivery = Delivery::new(store.clone(), Arc::clone(&chat), Arc::clone(&clock), tasks.clone(), notices);
        let ground = Ground { store, chat, clock, delivery: Arc::new(delivery), pool: Arc::new(Pool::new()?), tasks };
        let games = Games::new(ground.clone(), features.iter().map(|feature| Arc::clone(feature) as _).collect());
        Ok(Arc::new(Self {
            presence: Presence::default(),
            membership: Membership::default(),
            services: Arc::new(Services::new(ground.clone(), Arc::new(games))),
            commands: features.iter().flat_map(|feature| feature.commands()).collect(),
            controls: features.iter().flat_map(|feature| feature.controls()).collect(),
            events: events::record(ground.clone()),
            metrics: Metrics::default(),
            features,
            ground,
        }))
    }

    pub fn now(&self) -> Time {
        self.ground.clock.now()
    }

    pub fn command_specs(&self) -> Vec<CommandSpec> {
        self.commands.iter().map(|command| command.spec.clone()).collect()
    }
}
