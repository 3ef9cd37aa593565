//! serenity's `Client`: one for each session, so that a shard starts afresh without the others.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use anyhow::Result;
use serenity::all::{
    Client, ClientBuilder, ConnectionStage, GatewayIntents, HttpBuilder, ShardId, ShardManager, ShardRunnerInfo,
};
use tokio::{
    runtime::{Builder, Handle},
    sync::Mutex as AsyncMutex,
    time::sleep,
};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    Session,
    watchdog::{End, TICK},
};
use crate::discord::handler::Handler;

pub struct Clients {
    token: String,
    http: reqwest::Client,
    thread: Mutex<Weak<Thread>>,
}

/// The thread that all clients share. It stops with the last of them, and with it any handshake that hangs.
///
/// serenity spawns a task for each event, and only a single thread runs those in order. It also
/// busy-loops on a closed socket, which must not hold up the bot's own workers.
struct Thread {
    runtime: Handle,
    _stop: DropGuard,
}

impl Clients {
    pub fn new(token: &str) -> Result<Self> {
        let http = reqwest::Client::builder().use_rustls_tls().build()?;
        Ok(Self { token: token.to_owned(), http, thread: Mutex::default() })
    }

    /// Runs a client until serenity gives its session up. Dropping the future ends the session too.
    pub async fn run(&self, handler: Handler) -> Result<End> {
        let (thread, session) = (self.thread()?, Arc::clone(&handler.session));
        let _end = session.end_on_drop();
        // Every request goes through `Rest`. With an empty origin, serenity can make none of its own.
        let http = HttpBuilder::new(&self.token).client(self.http.clone()).proxy("").ratelimiter_disabled(true);
        let builder = ClientBuilder::new_with_http(http.build(), GatewayIntents::GUILDS)
            .event_handler(handler.clone())
            .raw_event_handler(handler);
        let started = Arc::clone(&session);
        thread.runtime.spawn(async move { start(builder.await?, &started).await }).await?
    }

    fn thread(&self) -> Result<Arc<Thread>> {
        let mut shared = self.thread.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(thread) = shared.upgrade() {
            return Ok(thread);
        }
        let stop = CancellationToken::new();
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let thread = Arc::new(Thread { runtime: runtime.handle().clone(), _stop: stop.clone().drop_guard() });
        std::thread::Builder::new().name("gateway".into()).spawn(move || runtime.block_on(stop.cancelled()))?;
        *shared = Arc::downgrade(&thread);
        Ok(thread)
    }
}

async fn start(mut client: Client, session: &Session) -> Result<End> {
    let (shard, manager, url) = (session.shard, Arc::clone(&client.shard_manager), Arc::clone(&client.ws_url));
    session.attach(&manager);
    // serenity has fallen back to Discord's own address.
    url.lock().await.clear();
    // A runner that gives up would otherwise stay listed for five seconds, waiting for itself to stop.
    manager.shutdown_finished(ShardId(shard.id));
    let end = tokio::select! {
        biased;
        end = observe(&manager, &url, session) => end,
        stopped = client.start_shard(shard.id, shard.count) => match stopped {
            Ok(()) => End::Lost,
            Err(serenity::Error::Gateway(error)) => End::Fatal(error),
            Err(error) => return Err(error.into()),
        },
    };
    if let Some(runner_tx) = session.messenger() {
        // `shutdown_all` stops the manager's own task only if a runner is listed.
        let runner = ShardRunnerInfo { latency: None, runner_tx, stage: ConnectionStage::Disconnected };
        manager.runners.lock().await.insert(ShardId(shard.id), runner);
        tokio::spawn(async move { manager.shutdown_all().await });
    }
    Ok(end)
}

/// Tells the session what no event does: heartbeat ACKs, the start of a resume, and the runner's end.
///
/// serenity locks `url` each time that it dials. Holding the lock, and letting go for an instant at
/// each tick, shows when it does and chooses where it goes. It may dial once to identify, and again
/// only to resume, since a second identify has to wait its turn with the other shards.
async fn observe(manager: &ShardManager, url: &AsyncMutex<String>, session: &Session) -> End {
    let mut held = url.lock().await;
    let (mut has_dialled, mut last_latency) = (false, None);
    while !session.has_ended() {
        sleep(TICK).await;
        let runners = manager.runners.lock().await;
        let runner = runners.get(&ShardId(session.shard.id));
        if runner.is_none() && session.messenger().is_some() {
            break;
        }
        session.pulse(runner.map(|runner| &runner.runner_tx));
        // The latency is measured afresh at each ACK.
        let latency = runner.and_then(|runner| runner.latency);
        if latency.is_some() && latency != last_latency {
            session.acknowledged();
        }
        last_latency = latency;

        let is_running = runner.is_some();
        drop(runners);
        if is_running || !has_dialled {
            *held = session.url();
        }
        drop(held);
        let free = url.try_lock().ok();
        let is_dialling = free.is_none();
        if is_dialling && is_running {
            session.resuming();
        }
        held = if let Some(free) = free { free } else { url.lock().await };
        held.clear();
        if is_dialling && !is_running && has_dialled {
            return End::Unreachable;
        }
        has_dialled |= is_dialling;
    }
    End::Lost
}
