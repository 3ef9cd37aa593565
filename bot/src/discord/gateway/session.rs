//! One shard's session, from an identify to its end. It keeps the app's presence true.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use serde_json::json;
use serenity::all::{Opcode, ShardId, ShardManager, ShardMessenger};
use tokio::{
    sync::Notify,
    time::{MissedTickBehavior, interval},
};
use url::Url;

use super::watchdog::{End, TICK, Watchdog};
use crate::{
    app::App,
    model::{Shard, Time},
};

pub struct Session {
    pub shard: Shard,
    app: Arc<App>,
    /// Presence changes under this lock, so that a late event cannot undo a loss.
    state: Mutex<State>,
    ready: Notify,
}

struct State {
    watchdog: Watchdog,
    url: String,
    manager: Weak<ShardManager>,
    /// Reaches serenity's runner, once there has been one.
    messenger: Option<ShardMessenger>,
    /// Discord numbers a session's events from 1, and a heartbeat names the last.
    sequence: Option<u64>,
}

pub(super) struct EndOnDrop<'a>(&'a Session);

impl Session {
    pub(super) fn new(app: Arc<App>, shard: Shard, url: String) -> Self {
        let state = State { watchdog: Watchdog::default(), url, manager: Weak::new(), messenger: None, sequence: None };
        Self { shard, app, state: Mutex::new(state), ready: Notify::new() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends the heartbeats that are asked for, until the watchdog gives the session up.
    pub(super) async fn watch(&self) -> End {
        let presence = &self.app.presence;
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            let State { watchdog, manager, messenger, sequence, .. } = &mut *self.state();
            // A runner can begin to busy-loop before anything else on its thread has seen it.
            if messenger.is_none() {
                *messenger = manager.upgrade().and_then(|manager| {
                    Some(manager.runners.try_lock().ok()?.get(&ShardId(self.shard.id))?.runner_tx.clone())
                });
            }
            if let Some(end) = watchdog.tick() {
                return end;
            }
            if watchdog.is_deaf() {
                presence.lost(self.shard);
            }
            if watchdog.is_in_doubt() {
                presence.request_proof(self.shard);
            }
            if let Some(messenger) = messenger
                && watchdog.may_probe()
                && presence.take_proof_request(self.shard)
            {
                watchdog.probed();
                messenger.websocket_message(json!({ "op": Opcode::Heartbeat, "d": sequence }).to_string().into());
            }
        }
    }

    /// READY has come. serenity ignores its address for resuming, so it is given that one when it next dials.
    pub fn ready(&self, resume_url: &str) {
        if Url::parse(resume_url).is_ok_and(|url| matches!(url.scheme(), "ws" | "wss")) {
            resume_url.clone_into(&mut self.state().url);
        }
        self.ready.notify_one();
        self.connected();
    }

    /// READY or RESUMED has come.
    pub fn connected(&self) {
        let mut state = self.state();
        if state.watchdog.connected() {
            self.app.presence.connected(self.shard, self.app.now());
            tracing::info!(shard = self.shard.id, "connected to Discord");
        }
    }

    /// An event of any kind has come from `runner`.
    pub fn received(&self, runner: &ShardMessenger) {
        let mut state = self.state();
        *state.sequence.get_or_insert(0) += 1;
        if state.watchdog.has_ended() {
            // Its handshake has finished after all.
            hang_up(runner);
        }
        self.hear(&mut state);
    }

    /// How long an interaction that is arriving now has waited at Discord, which dates it `made`.
    pub fn age(&self, made: Time) -> Duration {
        self.state().watchdog.age(self.app.now().0 - made.0)
    }

    fn hear(&self, state: &mut State) {
        if state.watchdog.heard() {
            self.app.presence.heard(self.shard, self.app.now());
        }
    }

    pub(super) fn acknowledged(&self) {
        let mut state = self.state();
        state.watchdog.acknowledged();
        self.hear(&mut state);
    }

    pub(super) fn resuming(&self) {
        let mut state = self.state();
        if state.watchdog.resuming() {
            self.app.presence.lost(self.shard);
        }
    }

    pub(super) fn attach(&self, manager: &Arc<ShardManager>) {
        self.state().manager = Arc::downgrade(manager);
    }

    /// serenity's thread is still running its tasks.
    pub(super) fn pulse(&self, runner: Option<&ShardMessenger>) {
        let mut state = self.state();
        state.watchdog.pulse();
        state.messenger = state.messenger.take().or_else(|| runner.cloned());
    }

    pub(super) async fn until_ready(&self) {
        self.ready.notified().await;
    }

    pub(super) fn url(&self) -> String {
        self.state().url.clone()
    }

    pub(super) fn messenger(&self) -> Option<ShardMessenger> {
        self.state().messenger.clone()
    }

    pub(super) fn has_ended(&self) -> bool {
        self.state().watchdog.has_ended()
    }

    pub(super) fn end_on_drop(&self) -> EndOnDrop<'_> {
        EndOnDrop(self)
    }
}

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.watchdog.end();
        state.messenger.iter().for_each(hang_up);
        self.0.app.presence.lost(self.0.shard);
    }
}

/// Closes the socket and sends on it, since a failed send stops a runner in any state. serenity's
/// own shutdown loops for ever on a socket that is closed already.
fn hang_up(runner: &ShardMessenger) {
    runner.shutdown_clean();
    runner.set_activity(None);
}
