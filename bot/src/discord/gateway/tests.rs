//! A session against the least gateway that serenity accepts.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::{
    Router,
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    routing::any,
};
use serde_json::{Value, json};
use tokio::{
    net::TcpListener,
    runtime::Handle,
    time::{sleep, timeout},
};

use super::{Clients, End, Handler, Session, watchdog::TICK};
use crate::{
    app::App,
    discord::{Discord, Rest},
    model::{Shard, SystemClock},
    store::{Location, Store},
};

const SHARD: Shard = Shard { id: 0, count: 1 };

/// Acknowledges only a heartbeat that names the last event.
async fn converse(mut socket: WebSocket, is_deaf: Arc<AtomicBool>) {
    let ready = json!({
        "v": 10, "user": {"id": "1", "username": "Custodian"}, "guilds": [], "session_id": "s",
        "resume_gateway_url": "", "application": {"id": "1", "flags": 0},
    });
    let mut replies = vec![json!({"op": 10, "d": {"heartbeat_interval": 3_600_000}})];
    loop {
        for reply in replies {
            socket.send(Message::text(reply.to_string())).await.unwrap();
        }
        let Some(Ok(Message::Text(text))) = socket.recv().await else { return };
        let heard: Value = serde_json::from_str(&text).unwrap();
        replies = if heard["op"] == 2 {
            vec![json!({"op": 0, "s": 1, "t": "READY", "d": ready}), json!({"op": 0, "s": 2, "t": "NEW", "d": {}})]
        } else if heard == json!({"op": 1, "d": 2}) && !is_deaf.load(Relaxed) {
            vec![json!({"op": 11})]
        } else {
            Vec::new()
        };
    }
}

#[tokio::test]
async fn a_proof_is_heard_and_a_missing_one_loses_the_link() {
    let is_deaf = Arc::new(AtomicBool::new(false));
    let shared = Arc::clone(&is_deaf);
    let routes = Router::new()
        .route("/", any(async move |upgrade: WebSocketUpgrade| upgrade.on_upgrade(|it| converse(it, shared))))
        .fallback(async || r#"{"id": "1", "name": "Custodian"}"#);
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(axum::serve(listener, routes).into_future());

    let rest = Rest::with_secret("token", Some(&format!("http://{address}").parse().unwrap())).unwrap();
    let discord = Arc::new(Discord::sign_in(rest).await.unwrap());
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Sqlite(folder.path().join("test.db"))).await.unwrap();
    let app = App::new(store, Arc::clone(&discord) as _, Arc::new(SystemClock), None).unwrap();
    let session = Arc::new(Session::new(Arc::clone(&app), SHARD, format!("ws://{address}/")));
    let (runtime, clients) = (Handle::current(), Clients::new("token").unwrap());
    let handler =
        Handler { app: Arc::clone(&app), discord, session: Arc::clone(&session), command_scope: None, runtime };

    let sweeper = async {
        session.until_ready().await;
        for _ in 0..2 {
            sleep(TICK * 2).await;
            let asked = app.now();
            app.presence.request_proof(SHARD);
            while !app.presence.links().iter().any(|(_, link)| link.heard > asked) {
                sleep(TICK).await;
            }
        }
        is_deaf.store(true, Relaxed);
        app.presence.request_proof(SHARD);
        while app.presence.is_complete() {
            sleep(TICK).await;
        }
    };
    tokio::select! {
        end = clients.run(handler) => panic!("serenity gave up: {end:?}"),
        // A busy machine looks like a stall, after which the session ends as soon as the link is lost.
        end = session.watch() => assert!(is_deaf.load(Relaxed) && matches!(end, End::Closed), "{end:?}"),
        proved = timeout(Duration::from_mins(1), sweeper) => proved.unwrap(),
    }
}
