//! Connecting and migrating.

use std::time::Duration;

use futures_util::TryFutureExt;
use sqlx::{
    AnyConnection, AnyPool, Connection, Executor, SqlSafeStr,
    any::{AnyPoolOptions, install_default_drivers},
    migrate::{Migration, MigrationType, Migrator},
};

use super::{Location, Result, Store, StoreError, statements::within};

/// In order. A released one is never edited.
const MIGRATIONS: [(&str, &str); 1] = [("initial", include_str!("../../migrations/0001_initial.sql"))];

/// The wait for a connection. With the wait for a lock, below, it leaves over a second of the three
/// that Discord allows for an answer.
const WAIT: Duration = Duration::from_millis(1200);
const SQLITE_SETTINGS: &str =
    "PRAGMA busy_timeout = 600; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8000000";
const POSTGRES_SETTINGS: &str = "SET lock_timeout = 600; SET idle_in_transaction_session_timeout = 30000";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const PING_TIMEOUT: Duration = Duration::from_secs(2);
const MIGRATION_TRIES: u32 = 5;

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self> {
        let mut connection = connect(location, "rwc").await?;
        refuse_newer(&mut connection).await?;
        let sqlite = matches!(location, Location::Sqlite(_));
        // SQLite has no lock for migrations: when two processes race, the loser finds them done.
        let mut tries = 1;
        while let Err(error) = migrate(&mut connection, sqlite).await {
            if !sqlite || tries == MIGRATION_TRIES {
                return Err(error);
            }
            tries += 1;
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        connection.close().await?;
        Ok(if sqlite {
            Self { readers: pool(location, 4)?, writers: pool(location, 1)?, sqlite }
        } else {
            let pool = pool(location, 10)?;
            Self { readers: pool.clone(), writers: pool, sqlite }
        })
    }

    /// Checks a database without changing it, and counts its games; none if it is still empty.
    pub async fn inspect(location: &Location) -> Result<Option<i64>> {
        let mut connection = connect(location, "rw").await?;
        if refuse_newer(&mut connection).await? == 0 {
            return Ok(None);
        }
        if let Location::Sqlite(_) = location {
            let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await?;
            if verdict != "ok" {
                return Err(StoreError::Unreadable("file"));
            }
        }
        let games = sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut connection).await?;
        connection.close().await?;
        Ok(Some(games))
    }
}

pub(super) async fn connect(location: &Location, mode: &str) -> Result<AnyConnection> {
    install_default_drivers();
    Ok(within(CONNECT_TIMEOUT, AnyConnection::connect(&location.url(mode))).await?)
}

/// Returns how many migrations have been applied, unless that is more than this version has.
async fn refuse_newer(connection: &mut AnyConnection) -> Result<usize> {
    let exists = match connection.backend_name() {
        "SQLite" => "SELECT COUNT(*) FROM sqlite_master WHERE name = '_sqlx_migrations'",
        _ => "SELECT COUNT(to_regclass('_sqlx_migrations'))",
    };
    if sqlx::query_scalar::<_, i64>(exists).fetch_one(&mut *connection).await? == 0 {
        return Ok(0);
    }
    let latest = "SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations";
    let latest: i64 = sqlx::query_scalar(latest).fetch_one(connection).await?;
    usize::try_from(latest).ok().filter(|&latest| latest <= MIGRATIONS.len()).ok_or(StoreError::TooNew)
}

async fn migrate(connection: &mut AnyConnection, sqlite: bool) -> Result<()> {
    if sqlite {
        connection.execute("PRAGMA journal_mode = WAL").await?;
    }
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect()).run(connection).await.map_err(StoreError::Migration)
}

fn pool(location: &Location, connections: u32) -> Result<AnyPool> {
    let sqlite = matches!(location, Location::Sqlite(_));
    let settings = if sqlite { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
    let mut options = AnyPoolOptions::new()
        .min_connections(1)
        .max_connections(connections)
        .acquire_timeout(WAIT)
        .test_before_acquire(!sqlite)
        .after_connect(move |connection, _| Box::pin(async move { connection.execute(settings).await.map(drop) }));
    if !sqlite {
        // sqlx checks a returned connection itself, but would wait for a vanished server for ever.
        options =
            options.after_release(|connection, _| Box::pin(within(PING_TIMEOUT, connection.ping()).map_ok(|()| true)));
    }
    Ok(options.connect_lazy(&location.url("rw"))?)
}
