//! The connections, and how each is set up.

use std::time::Duration;

use futures_util::TryFutureExt;
use sqlx::{
    AnyPool, AssertSqlSafe, ConnectOptions, Connection, Executor,
    any::{AnyConnectOptions, AnyPoolOptions},
};

use super::{CONNECTION_WAIT, LOCK_WAIT, PING_TIMEOUT, within};
use crate::store::Location;

pub const POSTGRES_CONNECTIONS: u32 = 10;
const SQLITE_READERS: u32 = 6;
/// A connection that answered this recently is used without a round trip to test it.
const FRESH: Duration = Duration::from_millis(20);

/// On PostgreSQL these are the same pool. SQLite allows one writer, so writers queue in order for one
/// connection instead of polling the file's lock.
pub struct Pools {
    pub readers: AnyPool,
    pub writers: AnyPool,
}

impl Pools {
    /// The database must exist.
    pub async fn connect(location: &Location) -> sqlx::Result<Self> {
        let address = location.url().parse::<AnyConnectOptions>()?.disable_statement_logging();
        Ok(match location {
            Location::Sqlite(_) => Self {
                writers: sqlite(1, 2000).connect_with(address.clone()).await?,
                // Every write empties the readers' caches, so large ones would only take memory.
                readers: sqlite(SQLITE_READERS, 256).connect_lazy_with(address),
            },
            Location::Postgres(_) => {
                let pool = postgres().connect_lazy_with(address);
                Self { readers: pool.clone(), writers: pool }
            }
        })
    }

    /// SQLite's writer goes last, and takes the write-ahead log with it.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// Moves wait while the log is copied into the file. A log of 32 MB, not the usual 4, makes that rare, and a game's
/// page is then copied once for several moves.
fn sqlite(connections: u32, cache_kibibytes: u32) -> AnyPoolOptions {
    let settings = format!(
        "PRAGMA busy_timeout = {}; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;
        PRAGMA cache_size = -{cache_kibibytes}; PRAGMA wal_autocheckpoint = 8000; PRAGMA journal_size_limit = 40000000",
        LOCK_WAIT.as_millis()
    );
    pool(connections, settings).idle_timeout(None).max_lifetime(None)
}

fn postgres() -> AnyPoolOptions {
    let settings =
        format!("SET lock_timeout = {}; SET idle_in_transaction_session_timeout = 30000", LOCK_WAIT.as_millis());
    pool(POSTGRES_CONNECTIONS, settings)
        .min_connections(1)
        .before_acquire(|connection, about| {
            Box::pin(
                async move { if about.idle_for < FRESH { Ok(true) } else { connection.ping().await.map(|()| true) } },
            )
        })
        // sqlx checks a returned connection itself, but would wait for a vanished server for ever.
        .after_release(|connection, _| Box::pin(within(PING_TIMEOUT, connection.ping()).map_ok(|()| true)))
}

fn pool(connections: u32, settings: String) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(CONNECTION_WAIT)
        .test_before_acquire(false)
        .after_connect(move |connection, _| Box::pin(connection.execute(AssertSqlSafe(settings.clone())).map_ok(drop)))
}
