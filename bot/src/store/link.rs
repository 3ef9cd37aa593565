//! Whether the way to a PostgreSQL server is one that the bot can work over.

use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection, Executor, Row};

use super::{
    Location, Result, StoreError,
    db::{self, POSTGRES_CONNECTIONS, within},
    open::connect,
};

/// A command makes dozens of round trips within Discord's three seconds, some of them while it holds a lock.
pub(super) const LONGEST_ROUND_TRIP: Duration = Duration::from_millis(10);
/// The pool, and the one that listens for notifications.
pub(super) const CONNECTIONS: u32 = POSTGRES_CONNECTIONS + 1;
/// A pooler that has no connection left makes its client wait, and says nothing.
const PATIENCE: Duration = Duration::from_secs(5);

/// Refuses a pooler that shares a session among clients, which loses settings, locks, prepared statements
/// and `LISTEN`. It must come before any statement is prepared.
pub(super) async fn check_sessions(location: &Location, first: &mut AnyConnection) -> Result<()> {
    let mut second = another(location).await?;
    // Twice in a row, for a pooler that takes its sessions in turn.
    let (before, again) = (session(first).await?, session(first).await?);
    let other = session(&mut second).await?;
    second.close().await?;
    if before == again && before != other { Ok(()) } else { Err(StoreError::SharedSessions) }
}

pub(super) async fn check_distance(connection: &mut AnyConnection) -> Result<()> {
    // The least of several, since a busy moment is not distance.
    let mut least = Duration::MAX;
    for _ in 0..10 {
        let sent = Instant::now();
        session(connection).await?;
        least = least.min(sent.elapsed());
    }
    if least <= LONGEST_ROUND_TRIP { Ok(()) } else { Err(StoreError::TooFar(least)) }
}

/// Opens as many connections as a process may, less those that a running bot has open.
pub(super) async fn check_connections(location: &Location, first: &mut AnyConnection) -> Result<()> {
    let open = "SELECT COUNT(*) FROM pg_stat_activity WHERE usename = session_user AND datname = current_database()";
    let open: i64 = db::query_scalar(open).fetch_one(first).await?;
    let mut held = Vec::new();
    for _ in open..CONNECTIONS.into() {
        held.push(another(location).await?);
    }
    for connection in held {
        connection.close().await?;
    }
    Ok(())
}

async fn another(location: &Location) -> Result<AnyConnection> {
    let opening = async {
        let mut connection = connect(location).await?;
        session(&mut connection).await.map(|_| connection)
    };
    opening.await.map_err(|cause| StoreError::TooFewConnections(Box::new(cause)))
}

async fn session(connection: &mut AnyConnection) -> Result<i64> {
    Ok(within(PATIENCE, connection.fetch_one("SELECT CAST(pg_backend_pid() AS BIGINT)")).await?.try_get(0)?)
}
