//! sqlx's `Any` driver, which runs the same SQL on SQLite and PostgreSQL, with a limit on every wait.
//!
//! Parameters are `$1`, `$2` and so on. Every column is an `i64` or text, so bind nothing else.

mod notify;
mod pools;
mod runner;
#[cfg(test)]
mod tests;
mod tx;

use std::time::Duration;

pub use sqlx::{any::AnyRow as Row, query, query_as, query_scalar};

pub use self::{notify::Notification, runner::Runner, tx::Tx};
pub(super) use self::{
    pools::{POSTGRES_CONNECTIONS, Pools},
    tx::Durability,
};

pub type Query = sqlx::query::Query<'static, sqlx::Any, sqlx::any::AnyArguments>;
pub type QueryScalar<T> = sqlx::query::QueryScalar<'static, sqlx::Any, T, sqlx::any::AnyArguments>;

/// The wait for a connection. With the wait for a lock it leaves over a second of the three that
/// Discord allows for an answer.
const CONNECTION_WAIT: Duration = Duration::from_millis(1200);
const LOCK_WAIT: Duration = Duration::from_millis(600);
const LONGEST_STATEMENT: Duration = Duration::from_secs(10);
const PING_TIMEOUT: Duration = Duration::from_secs(2);

/// A statement that is put together at run time, and so is not worth keeping prepared. It must hold
/// no text that a person wrote.
pub fn query_once(sql: String) -> Query {
    query(sqlx::AssertSqlSafe(sql)).persistent(false)
}

/// A server that vanishes closes no connection. Without a limit, whoever was waiting for it would
/// keep a place in the pool, and perhaps a game's lock, for good.
pub(super) async fn within<T>(limit: Duration, work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(limit, work).await.map_err(|elapsed| sqlx::Error::Io(elapsed.into()))?
}
