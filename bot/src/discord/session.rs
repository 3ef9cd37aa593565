//! One shard's connection, run by serenity on a runtime of its own.
//!
//! serenity can hang in a handshake, and nothing that it exposes stops its tasks then. Dropping
//! their runtime does.

use std::{
    fmt::Debug,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use async_trait::async_trait;
use futures_util::StreamExt;
use serenity::{
    all::{
        ConnectionStage, Context, EventHandler, GatewayError, GatewayIntents, Http, Interaction, Ready, ResumedEvent,
        ShardId, ShardManager, ShardManagerOptions, UserId,
    },
    prelude::{Mutex, RwLock, TypeMap},
};
use tokio::{
    runtime::{Builder, Handle, Runtime},
    time::Instant,
};
use tracing::{Event, Level, Subscriber, field::Field};
use tracing_subscriber::{filter::Targets, layer, prelude::*};

use super::inbound;
use crate::{app::App, config::Token, model::Shard};

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A working runner goes round its loop at least twice a second.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);
/// Time enough for a handshake on a slow line.
const PATIENCE: Duration = Duration::from_secs(12);
const RUNNER: &str = "serenity::gateway::bridge::shard_runner";

/// Why a session is over.
pub enum End {
    Stalled,
    /// It cannot be resumed. serenity would identify again by itself, heedless of the other shards
    /// and of the daily limit.
    Lost,
    /// Discord says not to come back like this.
    Refused(GatewayError),
}

pub async fn run(app: &Arc<App>, shard: Shard, url: String, token: &Token, bot: UserId) -> anyhow::Result<End> {
    let signs = Arc::new(Signs::default());
    let runtime = OwnRuntime::new(&signs)?;
    let handler = Handler { app: Arc::clone(app), main: Handle::current(), shard, bot };
    // A `Client` would look the gateway up again, and fall back to Discord's if that failed.
    let (manager, mut ended) = runtime.within(|| {
        ShardManager::new(ShardManagerOptions {
            data: Arc::new(RwLock::new(TypeMap::new())),
            event_handlers: vec![Arc::new(handler)],
            raw_event_handlers: Vec::new(),
            shard_index: shard.id,
            shard_init: 1,
            shard_total: shard.count,
            ws_url: Arc::new(Mutex::new(url)),
            // Only holds the token: no request goes through it.
            http: Arc::new(Http::new(token.reveal())),
            intents: GatewayIntents::empty(),
            presence: None,
        })
    });
    manager.initialize()?;
    let end = tokio::select! {
        Some(Err(error)) = ended.next() => End::Refused(error),
        end = watch(app, shard, &manager, &signs) => end,
    };
    app.presence.lost(shard);
    Ok(end)
}

/// Keeps the app's presence true, and returns when serenity is getting nowhere.
async fn watch(app: &App, shard: Shard, manager: &ShardManager, signs: &Signs) -> End {
    let (mut last_pulse, mut last_good) = (Instant::now(), Instant::now());
    let mut was = None;
    while last_good.elapsed() < PATIENCE {
        tokio::time::sleep(LOOK_EVERY).await;
        if let Some(error) = signs.refusal.get() {
            return End::Refused(error.clone());
        }
        if signs.restart.load(Ordering::Relaxed) {
            return End::Lost;
        }
        if signs.pulse.swap(false, Ordering::Relaxed) {
            last_pulse = Instant::now();
        }
        let runners = manager.runners.lock().await;
        let listening = runners.get(&ShardId(shard.id)).filter(|runner| runner.stage == ConnectionStage::Connected);
        let latency = listening.filter(|_| last_pulse.elapsed() < LONGEST_SILENCE).map(|runner| runner.latency);
        match latency {
            None => app.presence.lost(shard),
            // The latency is measured anew at each heartbeat that Discord acknowledges.
            Some(_) if latency != was => app.presence.heard(shard, app.now()),
            Some(_) => {}
        }
        if latency.is_some() {
            last_good = Instant::now();
        }
        was = latency;
    }
    End::Stalled
}

struct Handler {
    app: Arc<App>,
    /// Where commands run, so that they outlive the session.
    main: Handle,
    shard: Shard,
    bot: UserId,
}

impl Handler {
    fn connected(&self) {
        self.app.presence.connected(self.shard, self.app.now());
        let shard = self.shard.id;
        self.main.spawn(async move { tracing::info!(shard, "connected to Discord") });
    }
}

#[async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, _: Ready) {
        self.connected();
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.connected();
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        if let Some(request) = inbound::request(&interaction, self.bot) {
            self.app.tasks.spawn_on(Arc::clone(&self.app).handle(request), &self.main);
        }
    }
}

/// What serenity tells only its log: that the runner is turning, that it wants a new session, and
/// close codes 4010 and 4011. That log also holds tokens, so it ends here and is never printed.
#[derive(Default)]
struct Signs {
    pulse: AtomicBool,
    restart: AtomicBool,
    refusal: OnceLock<GatewayError>,
}

struct Listener(Arc<Signs>);

impl<S: Subscriber> layer::Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: layer::Context<'_, S>) {
        self.0.pulse.store(true, Ordering::Relaxed);
        if *event.metadata().level() != Level::TRACE {
            event.record(&mut |_: &Field, value: &dyn Debug| {
                let said = format!("{value:?}");
                self.0.restart.fetch_or(said.ends_with("Requesting restart"), Ordering::Relaxed);
                for error in [GatewayError::InvalidShardData, GatewayError::OverloadedShard] {
                    if said.contains(&format!("{error:?}")) {
                        self.0.refusal.get_or_init(|| error);
                    }
                }
            });
        }
    }
}

struct OwnRuntime(Option<Runtime>);

impl OwnRuntime {
    fn new(signs: &Arc<Signs>) -> std::io::Result<Self> {
        let listener = Listener(Arc::clone(signs)).with_filter(Targets::new().with_target(RUNNER, Level::TRACE));
        let log = tracing::Dispatch::new(tracing_subscriber::registry().with(listener));
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .thread_name("gateway")
            .on_thread_start(move || std::mem::forget(tracing::dispatcher::set_default(&log)))
            .enable_all()
            .build()?;
        Ok(Self(Some(runtime)))
    }

    /// Tasks that `spawn` starts land on this runtime.
    fn within<T>(&self, spawn: impl FnOnce() -> T) -> T {
        let _entered = self.0.as_ref().map(Runtime::enter);
        spawn()
    }
}

impl Drop for OwnRuntime {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}
