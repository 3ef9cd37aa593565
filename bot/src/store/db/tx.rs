//! Transactions.

use std::{io, sync::Arc};

use sqlx::{Any, AnyConnection, Transaction, error::ErrorKind};
use tokio::time::Instant;

use super::{LONGEST_STATEMENT, Runner, within};
use crate::store::{Location, Result, Store, StoreError, health::Failures};

/// What a commit waits for.
#[derive(Clone, Copy, Debug)]
pub enum Durability {
    /// It outlives the process. A crash of the machine may lose it, whole.
    Written,
    Synced,
}

/// Dropping it takes back what it did. On SQLite other writers wait meanwhile.
#[derive(Debug)]
pub struct Tx {
    inner: Transaction<'static, Any>,
    /// A statement has failed or was cancelled. SQLite may then have rolled back, and would commit
    /// each later statement by itself.
    is_aborted: bool,
    begun: Instant,
    failures: Arc<Failures>,
}

impl Tx {
    pub(in crate::store) async fn begin(store: &Store, durability: Durability) -> Result<Self> {
        // Each is one trip to the database.
        let sql = match (store.location(), durability) {
            (Location::Sqlite(_), Durability::Written) => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
            (Location::Sqlite(_), Durability::Synced) => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
            (Location::Postgres(_), Durability::Written) => "BEGIN; SET LOCAL synchronous_commit = off",
            (Location::Postgres(_), Durability::Synced) => "BEGIN",
        };
        let (begun, failures) = (Instant::now(), Arc::clone(&store.0.failures));
        let inner = Box::pin(within(LONGEST_STATEMENT, store.0.pools.writers.begin_with(sql))).await;
        Ok(Self { inner: inner.inspect_err(|_| failures.note(begun))?, is_aborted: false, begun, failures })
    }

    pub fn run(&mut self) -> Runner<'_> {
        Runner::Tx(self)
    }

    /// Fails with [`StoreError::Unconfirmed`] unless it is certain that nothing was stored.
    pub async fn commit(self) -> Result<()> {
        if self.is_aborted {
            return Err(aborted().into());
        }
        let is_sqlite = self.is_sqlite();
        let Err(error) = Box::pin(within(LONGEST_STATEMENT, self.inner.commit())).await else { return Ok(()) };
        self.failures.note(self.begun);
        let code = error.as_database_error().and_then(sqlx::error::DatabaseError::code);
        if code.is_some_and(|code| proves_rollback(is_sqlite, &code)) {
            Err(StoreError::Database(error))
        } else {
            Err(StoreError::Unconfirmed(error))
        }
    }

    pub(in crate::store) fn is_sqlite(&self) -> bool {
        self.inner.backend_name() == "SQLite"
    }

    pub(super) async fn statement<'a, T, F>(
        &'a mut self,
        run: impl FnOnce(&'a mut AnyConnection) -> F,
    ) -> sqlx::Result<T>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        if std::mem::replace(&mut self.is_aborted, true) {
            return Err(aborted());
        }
        let done = within(LONGEST_STATEMENT, run(&mut self.inner)).await;
        match &done {
            Ok(_) => self.is_aborted = false,
            // A broken constraint is a lost race. The database itself works.
            Err(sqlx::Error::Database(refusal)) if refusal.kind() != ErrorKind::Other => {}
            Err(_) => self.failures.note(self.begun),
        }
        done
    }
}

fn aborted() -> sqlx::Error {
    io::Error::other("an earlier statement of the transaction failed").into()
}

/// Whether a commit that failed with this code has certainly stored nothing. After a failed sync, or
/// a server's shutdown, the commit may be in the log and come back at the next start.
pub(super) fn proves_rollback(is_sqlite: bool, code: &str) -> bool {
    if is_sqlite {
        // SQLITE_BUSY, SQLITE_FULL and SQLITE_IOERR_WRITE: the commit's frame was not written.
        matches!(code, "5" | "13" | "778")
    } else {
        // The classes "integrity constraint violation" and "transaction rollback", less "completion unknown".
        (code.starts_with("23") || code.starts_with("40")) && code != "40003"
    }
}
