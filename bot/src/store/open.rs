//! Connecting and migrating.

use std::{io::ErrorKind, time::Duration};

use backon::{ConstantBuilder, Retryable};
use sqlx::{
    AnyConnection, Connection, Executor, SqlSafeStr,
    any::install_default_drivers,
    migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator},
};

use super::{Location, Result, Store, StoreError, db::within, files, link, scrub, upgrade_copy};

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
    ("clocks", include_str!("../../migrations/0010_clocks.sql")),
    ("live board", include_str!("../../migrations/0011_live_board.sql")),
    ("clubs", include_str!("../../migrations/0012_clubs.sql")),
];

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// SQLite has no lock for migrations: when two processes race, the loser tries again and finds them done.
const MIGRATION_RETRIES: ConstantBuilder =
    ConstantBuilder::new().with_delay(Duration::from_millis(100)).with_max_times(4);

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self> {
        if let Location::Sqlite(file) = location {
            // Closing a file that is in use would drop this process's locks on it.
            if !file.exists() {
                files::create_private(file)?;
            }
            files::make_private(file);
        }
        let mut connection = connect(location).await?;
        match location {
            Location::Sqlite(file) => {
                if (1..MIGRATIONS.len()).contains(&applied(&mut connection).await?) {
                    upgrade_copy::keep(file).await.map_err(|cause| StoreError::NoCopy(Box::new(cause)))?;
                }
                migrate_file(location).await?;
                if let Err(error) = scrub::scrub(&mut connection, i64::MAX).await {
                    tracing::warn!(%error, "what erased rows left behind stays until the next start");
                }
            }
            Location::Postgres(_) => {
                link::check_sessions(location, &mut connection).await?;
                if let Err(error) = link::check_distance(&mut connection).await {
                    tracing::warn!(%error, "the database is too far away");
                }
                migrate(&mut connection).await?;
            }
        }
        connection.close().await?;
        Self::connect(location).await
    }
}

pub(super) async fn connect(location: &Location) -> Result<AnyConnection> {
    install_default_drivers();
    within(CONNECT_TIMEOUT, AnyConnection::connect(&location.url())).await.map_err(|error| match &error {
        sqlx::Error::Tls(_) => StoreError::Unverified(error),
        // How rustls refuses a certificate.
        sqlx::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => StoreError::Unverified(error),
        _ => error.into(),
    })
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

pub(super) async fn migrate_file(location: &Location) -> Result<()> {
    let attempt = || async {
        let mut connection = connect(location).await?;
        let is_outdated = (1..MIGRATIONS.len()).contains(&applied(&mut connection).await?);
        connection.execute("PRAGMA journal_mode = WAL").await?;
        if is_outdated {
            // Format 1 did not overwrite what it deleted, and a migration does not either.
            connection.execute(scrub::REQUEST_VACUUM).await?;
        }
        migrate(&mut connection).await?;
        Ok(connection.close().await?)
    };
    attempt.retry(MIGRATION_RETRIES).await
}

async fn migrate(connection: &mut AnyConnection) -> Result<()> {
    let (from, to) = (applied(connection).await?, MIGRATIONS.len());
    // Even with nothing to do, the migrator needs a role that may create tables.
    if from == to {
        return Ok(());
    }
    if from > 0 {
        tracing::info!("migrating the database from schema {from} to {to}; older versions will refuse it");
    }
    migrator().run(connection).await.map_err(StoreError::Migration)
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
