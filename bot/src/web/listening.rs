//! Accepting connections. axum's own loop has no limits, and would let idle ones use up the process's files.

use std::{sync::Arc, time::Duration};

use axum::{Router, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, time::timeout};

use super::limits::Limits;

const TIME_FOR_HEADERS: Duration = Duration::from_secs(5);
/// Unless it has become a socket by then.
const LONGEST_CONNECTION: Duration = Duration::from_secs(30);

pub async fn accept(mut listener: TcpListener, router: Router, limits: &Limits) {
    while let Ok(permit) = Arc::clone(&limits.connections).acquire_owned().await {
        let (stream, _) = Listener::accept(&mut listener).await;
        // Otherwise a move can wait for the acknowledgement of the message before it.
        stream.set_nodelay(true).ok();
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(TIME_FOR_HEADERS)
            .max_buf_size(32 << 10)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()))
            .with_upgrades();
        tokio::spawn(async move {
            timeout(LONGEST_CONNECTION, connection).await.ok();
            drop(permit);
        });
    }
}
