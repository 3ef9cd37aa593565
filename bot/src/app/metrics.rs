//! What `/metrics` reports.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::{ConstCounter, Counter},
        family::Family,
        gauge::ConstGauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use strum::IntoStaticStr;
use tokio::time::timeout;

use super::{App, TIME_TO_PING};

/// How an interaction went.
#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Done,
    Refused,
    Failed,
    /// Discord did not take the answer.
    Undelivered,
}

pub struct Metrics {
    interactions: Family<[(&'static str, &'static str); 1], Counter>,
    answer_seconds: Histogram,
    unreadable: Counter,
    stale: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            interactions: Family::default(),
            answer_seconds: Histogram::new(exponential_buckets(0.005, 2.0, 10)),
            unreadable: Counter::default(),
            stale: Counter::default(),
        }
    }
}

impl Metrics {
    pub fn answered(&self, outcome: Outcome, took: Duration) {
        self.interactions.get_or_create(&[("outcome", outcome.into())]).inc();
        self.answer_seconds.observe(took.as_secs_f64());
    }
}

impl App {
    pub fn count_unreadable(&self) {
        self.metrics.unreadable.inc();
    }

    pub fn count_stale(&self) {
        self.metrics.stale.inc();
    }

    pub async fn metrics_text(&self) -> Result<String, std::fmt::Error> {
        let census = timeout(TIME_TO_PING, self.resources.store.census()).await;
        let gauge = |value: usize| ConstGauge::new(value as u64);
        let counter = |count: &AtomicU64| ConstCounter::new(count.load(Ordering::Relaxed));
        let (metrics, games) = (&self.metrics, &self.services.games);
        let mut registry = Registry::with_prefix("custodian");
        registry.register("interactions", "Commands, taps and completions", metrics.interactions.clone());
        registry.register("answer_seconds", "From an interaction to its first answer", metrics.answer_seconds.clone());
        registry.register("interactions_unreadable", "Those that lacked a needed field", metrics.unreadable.clone());
        registry.register("interactions_stale", "Those replayed too late, and not run", metrics.stale.clone());
        registry.register("game_writes", "Moves and other changes stored", counter(&games.writes));
        registry.register("games_finished", "Games that ended", counter(&games.endings));
        // The other figures matter most when the database is away, so they do not depend on it.
        if let Ok(Ok((live, players))) = census {
            registry.register("games_live", "Games in progress, in all processes", ConstGauge::new(live));
            registry.register("players_live", "People with a game in progress", ConstGauge::new(players));
        }
        let pages = ConstGauge::new(games.open_pages.load(Ordering::Relaxed));
        registry.register("pages_open", "Players' and spectators' live boards", pages);
        registry.register("shards_connected", "Shards that are listening", gauge(self.presence.links().len()));
        registry.register("channels_cached", "Channels in the working set", gauge(games.channels_cached()));
        registry.register(
            "searches_waiting",
            "Jobs queued for a search thread",
            ConstGauge::new(self.resources.pool.waiting()),
        );
        let mut text = String::new();
        encode(&mut text, &registry)?;
        Ok(text)
    }
}
