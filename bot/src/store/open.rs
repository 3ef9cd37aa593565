//! Connecting and migrating.

use std::time::Duration;

use sqlx::{
    AnyConnection, Connection, Executor, SqlSafeStr,
    any::install_default_drivers,
    migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator},
};

use super::{Location, Result, Store, StoreError, db::within};

/// In order. A released one is never edited. A table is created after those that it refers to,
/// since an import fills them in that order.
pub(super) const MIGRATIONS: &[(&str, &str)] = &[
    ("initial", include_str!("../../migrations/0001_initial.sql")),
    ("delivery", include_str!("../../migrations/0002_delivery.sql")),
    ("lessons", include_str!("../../migrations/0003_lessons.sql")),
    ("puzzles", include_str!("../../migrations/0004_puzzles.sql")),
    ("study", include_str!("../../migrations/0005_study.sql")),
    ("moderation", include_str!("../../migrations/0006_moderation.sql")),
    ("tournaments", include_str!("../../migrations/0007_tournaments.sql")),
    ("scale", include_str!("../../migrations/0008_scale.sql")),
    ("idle ratings", include_str!("../../migrations/0009_idle_ratings.sql")),
];

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const MIGRATION_TRIES: u32 = 5;

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self> {
        let mut connection = connect(location, "rwc").await?;
        let outdated = applied(&mut connection).await? < MIGRATIONS.len();
        let sqlite = matches!(location, Location::Sqlite(_));
        // SQLite has no lock for migrations: when two processes race, the loser finds them done.
        let mut tries = 1;
        while let Err(error) = prepare(&mut connection, sqlite, outdated).await {
            if !sqlite || tries == MIGRATION_TRIES {
                return Err(error);
            }
            tries += 1;
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        connection.close().await?;
        Self::connect(location).await
    }
}

pub(super) async fn connect(location: &Location, mode: &str) -> Result<AnyConnection> {
    install_default_drivers();
    Ok(within(CONNECT_TIMEOUT, AnyConnection::connect(&location.url(mode))).await?)
}

/// How many migrations have been applied, unless they are not this version's.
pub(super) async fn applied(connection: &mut AnyConnection) -> Result<usize> {
    let exists = match connection.backend_name() {
        "SQLite" => "SELECT COUNT(*) FROM sqlite_master WHERE name = '_sqlx_migrations'",
        _ => "SELECT COUNT(to_regclass('_sqlx_migrations'))",
    };
    if sqlx::query_scalar::<_, i64>(exists).fetch_one(&mut *connection).await? == 0 {
        return Ok(0);
    }
    let applied = connection.list_applied_migrations("_sqlx_migrations").await.map_err(StoreError::Migration)?;
    let ours = migrator();
    for theirs in &applied {
        let own = ours.iter().find(|own| own.version == theirs.version).ok_or(StoreError::TooNew)?;
        if own.checksum != theirs.checksum {
            return Err(StoreError::Migration(MigrateError::VersionMismatch(own.version)));
        }
    }
    Ok(applied.len())
}

async fn prepare(connection: &mut AnyConnection, sqlite: bool, outdated: bool) -> Result<()> {
    if sqlite {
        connection.execute("PRAGMA journal_mode = WAL").await?;
    }
    // Even with nothing to do, the migrator needs a role that may create tables.
    if outdated { migrator().run(connection).await.map_err(StoreError::Migration) } else { Ok(()) }
}

pub(super) fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

/// The tables of a SQLite database, in the order of their creation.
pub(super) async fn tables(connection: &mut AnyConnection) -> Result<Vec<String>> {
    let names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY rowid";
    Ok(sqlx::query_scalar(names).fetch_all(connection).await?)
}

/// The tables that the first few migrations make. A database may hold other programs' too.
pub(super) async fn tables_after(migrations: usize) -> Result<Vec<String>> {
    let mut blank = AnyConnection::connect("sqlite::memory:").await?;
    for &(_, sql) in MIGRATIONS.iter().take(migrations) {
        blank.execute(sql).await?;
    }
    tables(&mut blank).await
}
