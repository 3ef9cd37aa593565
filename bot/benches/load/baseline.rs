//! What the live board is measured against: a bare axum socket that makes one synced SQLite write, and forwards the
//! message. It is a process of its own, as the bot is.

use std::{process::Stdio, sync::Arc};

use axum::{
    Router,
    extract::{
        Path, State,
        ws::{Message, WebSocket, WebSocketUpgrade},
    },
    routing::get,
    serve::ListenerExt,
};
use dashmap::DashMap;
use sqlx::{Executor, SqlitePool, sqlite::SqlitePoolOptions};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    net::TcpListener,
    process::{Child, Command},
    sync::mpsc,
};

pub const ARGUMENT: &str = "serve-baseline";

/// Seats `2n` and `2n + 1` play each other.
type Seats = DashMap<i64, mpsc::UnboundedSender<Message>>;

/// Returns the process and its address.
pub async fn spawn(folder: &std::path::Path) -> (Child, String) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--bench", ARGUMENT]).current_dir(folder).stdout(Stdio::piped()).kill_on_drop(true);
    let mut child = command.spawn().unwrap();
    let address = BufReader::new(child.stdout.take().unwrap()).lines().next_line().await.unwrap().unwrap();
    (child, address)
}

#[tokio::main]
pub async fn serve() {
    let pool = SqlitePoolOptions::new().max_connections(1).test_before_acquire(false);
    let pool = pool.connect("sqlite://baseline.db?mode=rwc").await.unwrap();
    let setup =
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE games (id INTEGER PRIMARY KEY, last TEXT)";
    pool.execute(setup).await.unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    let open =
        async |State(shared): State<Arc<(SqlitePool, Seats)>>, Path(seat): Path<i64>, upgrade: WebSocketUpgrade| {
            upgrade.read_buffer_size(1024).on_upgrade(async move |socket| {
                forward(socket, seat, &shared.0, &shared.1).await;
            })
        };
    let router = Router::new().route("/{seat}/socket", get(open)).with_state(Arc::new((pool, Seats::new())));
    axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), router).await.unwrap();
}

async fn forward(mut socket: WebSocket, seat: i64, pool: &SqlitePool, seats: &Seats) -> Option<()> {
    let (sender, mut inbox) = mpsc::unbounded_channel();
    seats.insert(seat, sender);
    loop {
        tokio::select! {
            message = inbox.recv() => socket.send(message?).await.ok()?,
            message = socket.recv() => {
                let message = message?.ok()?;
                let write = sqlx::query("INSERT OR REPLACE INTO games VALUES ($1, $2)").bind(seat / 2);
                write.bind(message.to_text().ok()?.to_owned()).execute(pool).await.unwrap();
                seats.get(&(seat ^ 1))?.send(message).ok()?;
            }
        }
    }
}
