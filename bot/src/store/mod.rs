//! The database. The same SQL runs on SQLite and PostgreSQL.

mod application;
mod aside;
mod bars;
mod boards;
mod challenges;
mod clocks;
pub mod columns;
mod credentials;
mod damage;
pub mod db;
mod error;
mod files;
mod forget;
mod games;
mod health;
mod holidays;
mod honours;
mod identifies;
mod inspect;
mod leaderboards;
mod link;
mod lists;
mod location;
mod open;
mod outbox;
mod pages;
mod pauses;
mod pings;
#[cfg(test)]
mod plans;
mod postgres_url;
mod ratings;
mod records;
mod registration;
mod rivals;
mod saving;
mod scrub;
mod servers;
mod settings;
pub mod takeout;
#[cfg(test)]
mod tests;
mod transfer;
mod upgrade_copy;
mod uptime;

use std::sync::Arc;

use tokio::{sync::Mutex, time::Instant};

pub use self::db::Notification;
use self::db::{Durability, Pools, Query, Runner};
pub use self::{
    clocks::Alarm,
    db::Tx,
    error::StoreError,
    holidays::DayOff,
    inspect::Contents,
    leaderboards::Leaderboard,
    location::Location,
    outbox::{LEASE, NoticeId, OutboxRow},
    pauses::Among,
    ratings::{Ladder, settle as settle_ratings},
    transfer::Progress,
};

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// A handle on the database. A feature keeps its own SQL, and runs it through [`read`](Self::read)
/// and [`write`](Self::write).
#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    location: Location,
    pools: Pools,
    failures: Arc<health::Failures>,
    next_scrub: Mutex<Instant>,
}

impl Store {
    /// Connects to a database that is already set up.
    async fn connect(location: &Location) -> Result<Self> {
        let pools = Pools::connect(location).await?;
        let next_scrub = Mutex::new(Instant::now());
        Ok(Self(Arc::new(Shared { location: location.clone(), pools, failures: Arc::default(), next_scrub })))
    }

    fn location(&self) -> &Location {
        &self.0.location
    }

    pub fn read(&self) -> Runner<'_> {
        Runner::Pool(&self.0.pools.readers)
    }

    /// Every write is a transaction, so that one which is given up changes nothing.
    pub async fn write(&self) -> Result<Tx> {
        Tx::begin(self, Durability::Synced).await
    }

    /// A write that is not worth a sync of its own. A crash of the machine may lose it, whole.
    pub async fn jot(&self) -> Result<Tx> {
        Tx::begin(self, Durability::Written).await
    }

    /// Writes with one statement, and returns how many rows it changed.
    pub async fn change(&self, statement: Query) -> Result<u64> {
        let mut tx = self.write().await?;
        let changed = statement.execute(tx.run()).await?.rows_affected();
        tx.commit().await?;
        Ok(changed)
    }

    pub async fn close(&self) {
        self.0.pools.close().await;
    }
}
