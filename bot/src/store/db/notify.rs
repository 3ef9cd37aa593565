//! Telling other processes of a commit, with PostgreSQL's `LISTEN` and `NOTIFY`.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use futures_util::{StreamExt, stream, stream::BoxStream};
use sqlx::{Executor, postgres::PgListener};
use tokio::time::timeout;

use super::{LONGEST_STATEMENT, PING_TIMEOUT, Tx, query, within};
use crate::store::{Location, Result, Store};

const CHANNEL: &str = "custodian";
/// After this long without a notification the connection is tested, since a vanished server does not close it.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
const RECONNECTING: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(Duration::from_secs(2))
    .without_max_times();

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notification {
    Payload(String),
    /// Listening has begun, or begun again. Whatever was sent before may have been missed.
    Missed,
}

impl Tx {
    /// Sends a payload of under 8,000 bytes to every process's [`Store::notifications`], this one's
    /// included, if the transaction commits. It does nothing on SQLite.
    pub async fn notify(&mut self, payload: &str) -> Result<()> {
        if !self.is_sqlite() {
            query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(self.run()).await?;
        }
        Ok(())
    }
}

impl Store {
    /// What transactions [notify](Tx::notify) of, in the order of their commits, on a connection of its
    /// own that reconnects by itself. It ends when the store is closed, and on SQLite at once.
    pub fn notifications(&self) -> BoxStream<'static, Notification> {
        let Location::Postgres(url) = self.location() else { return stream::empty().boxed() };
        let url = url.to_string();
        let sessions = stream::repeat(url).filter_map(async |url| (|| listen(&url)).retry(RECONNECTING).await.ok());
        let session = |listener| stream::iter([Notification::Missed]).chain(stream::unfold(listener, receive));
        sessions.flat_map(session).take_until(self.0.pools.readers.close_event()).boxed()
    }
}

async fn listen(url: &str) -> sqlx::Result<PgListener> {
    let mut listener = within(LONGEST_STATEMENT, PgListener::connect(url)).await?;
    // Its own reconnecting has no time limit.
    listener.eager_reconnect(false);
    within(LONGEST_STATEMENT, listener.listen(CHANNEL)).await?;
    Ok(listener)
}

/// None once the connection is lost.
async fn receive(mut listener: PgListener) -> Option<(Notification, PgListener)> {
    loop {
        match timeout(LONGEST_SILENCE, listener.try_recv()).await {
            Ok(received) => return Some((Notification::Payload(received.ok()??.payload().to_owned()), listener)),
            Err(_) => _ = within(PING_TIMEOUT, listener.execute("SELECT 1")).await.ok()?,
        }
    }
}
