//! `/healthz` and `/metrics`.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use tokio::{net::TcpListener, time::timeout};

use crate::app::App;

pub async fn serve(listener: TcpListener, app: Arc<App>) -> std::io::Result<()> {
    axum::serve(listener, Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).with_state(app))
        .await
}

async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    if !app.presence.is_complete() {
        return (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n");
    }
    let store = &app.ground.store;
    match timeout(Duration::from_secs(2), store.ping()).await {
        Ok(Ok(())) if store.failing_since().is_none() => (StatusCode::OK, "ok\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "the database is not taking writes\n"),
    }
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    let text = app.metrics_text().map_err(|_| StatusCode::INTERNAL_SERVER_ERROR);
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
