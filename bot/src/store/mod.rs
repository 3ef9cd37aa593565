//! The database. The same SQL runs on SQLite and PostgreSQL.

mod boards;
mod challenges;
mod columns;
mod forget;
mod games;
mod location;
mod open;
mod ratings;
mod settings;
mod transfer;
mod uptime;

use sqlx::{Any, AnyPool, Transaction};

pub use self::{
    location::Location,
    ratings::{Standing, Tally},
};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("someone else changed it first")]
    Conflict,
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("{0}")]
    Migration(sqlx::migrate::MigrateError),
    #[error("it was made by a newer version of Custodian, and has been left untouched; upgrade to open it")]
    TooNew,
    #[error("the stored {0} cannot be read")]
    Unreadable(&'static str),
    #[error("it already holds games or settings")]
    NotEmpty,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(refusal) if refusal.is_unique_violation() => Self::Conflict,
            _ => Self::Database(error),
        }
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;
type Tx = Transaction<'static, Any>;

pub struct Store {
    readers: AnyPool,
    /// For SQLite one connection, so that writers queue here instead of polling the file's lock.
    writers: AnyPool,
    sqlite: bool,
}

impl Store {
    /// Every write is a transaction, so that one which is given up changes nothing.
    async fn write(&self) -> Result<Tx> {
        Ok(self.writers.begin_with(if self.sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" }).await?)
    }

    /// Runs one statement, and returns how many rows it changed.
    async fn change(&self, statement: sqlx::query::Query<'_, Any, sqlx::any::AnyArguments>) -> Result<u64> {
        let mut tx = self.write().await?;
        let changed = statement.execute(&mut *tx).await?.rows_affected();
        tx.commit().await?;
        Ok(changed)
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT value FROM counters").fetch_all(&self.readers).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
