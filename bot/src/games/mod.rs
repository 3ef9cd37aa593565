//! The game core. A game starts with [`Games::start`], and every act on it goes through [`Games::prepare`], whoever
//! asks and by whichever door. [`Games::act`] prepares and commits in one.

mod act;
mod board;
mod cache;
mod challenges;
mod change;
mod computer;
mod consent;
mod decide;
mod erasing;
pub mod guard;
mod notices;
mod page_hosts;
mod presence;
mod refresh;
mod start;
mod sweeping;
mod updates;
mod uptime;

use std::sync::{Arc, atomic::AtomicU64};

use async_trait::async_trait;
use dashmap::DashSet;
use tokio_util::task::TaskTracker;

pub use self::{
    act::ActError,
    challenges::Ping,
    change::{Change, Changed},
    computer::{THINKING, THINKING_MS},
    notices::{ClosedCard, OfferAnswer, notice_kinds},
    presence::Presence,
    start::StartError,
    updates::Update,
};
use self::{cache::Cache, refresh::Schedule, updates::Updates, uptime::Uptime};
use crate::{
    chat::Chat,
    delivery::Delivery,
    model::{Clock, GameId, GameState, GuildId, Site, Time, UserId},
    pool::Pool,
    store::{Result, Store, Tx},
};

/// A feature that keeps something about games, people or servers. Each call is part of the
/// transaction that makes the change, so both happen or neither.
#[async_trait]
pub trait Listener: Send + Sync {
    /// Called once for each game, however it ends, after its ratings are settled.
    async fn game_ended(&self, _: &mut Tx, _: &GameState) -> Result<()> {
        Ok(())
    }

    async fn erase_person(&self, _: &mut Tx, _: UserId) -> Result<()> {
        Ok(())
    }

    async fn erase_server(&self, _: &mut Tx, _: GuildId) -> Result<()> {
        Ok(())
    }
}

/// What every part of the running bot stands on.
#[derive(Clone)]
pub struct Resources {
    pub store: Store,
    pub chat: Arc<dyn Chat>,
    pub clock: Arc<dyn Clock>,
    pub delivery: Arc<Delivery>,
    pub pool: Arc<Pool>,
    /// Where the live board is, if it is on.
    pub site: Option<Site>,
    /// The work that a shutdown waits for.
    pub tasks: TaskTracker,
}

pub struct Games {
    resources: Resources,
    listeners: Vec<Arc<dyn Listener>>,
    cache: Cache,
    updates: Updates,
    presence: Arc<Presence>,
    uptime: Uptime,
    refreshes: Schedule,
    /// Games that the sweeper is at work on.
    waking: DashSet<GameId>,
    pub writes: AtomicU64,
    pub endings: AtomicU64,
    /// Those of players and spectators, in this process.
    pub open_pages: AtomicU64,
}

impl Games {
    pub fn new(resources: Resources, presence: Arc<Presence>, listeners: Vec<Arc<dyn Listener>>) -> Self {
        let (cache, updates, uptime, refreshes, waking, writes, endings, open_pages) = <_>::default();
        Self { resources, listeners, cache, updates, presence, uptime, refreshes, waking, writes, endings, open_pages }
    }

    fn now(&self) -> Time {
        self.resources.clock.now()
    }
}
