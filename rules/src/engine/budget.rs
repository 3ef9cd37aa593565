//! How much a search may do, and how much it has done.

use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// An upper bound on the work of one call. The call may finish sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Positions searched. The answer is the same on every run.
    Nodes(u64),
    /// Time on the wall clock.
    Time(Duration),
}

/// Ends an [analysis](super::analyse) early, from any thread. Its clones are the same handle.
#[derive(Clone, Debug, Default)]
pub struct StopHandle(Arc<AtomicBool>);

impl StopHandle {
    /// Makes every search that holds this handle, now or later, return what it has.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The time since some fixed moment.
pub(super) type Clock = fn() -> Duration;

fn wall_clock() -> Duration {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed()
}

/// Reading the clock costs about as much as a node, so it is read only this often.
const NODES_PER_READING: u64 = 64;

/// Counts nodes and watches the clock until a budget runs out.
#[derive(Clone)]
pub(super) struct Meter {
    clock: Clock,
    deadline: Option<Duration>,
    stop: Option<StopHandle>,
    most_nodes: u64,
    nodes: u64,
}

/// The budget ran out.
pub(super) struct Spent;

impl Meter {
    pub fn start(budget: Budget) -> Self {
        Self::on(wall_clock, budget)
    }

    pub fn on(clock: Clock, budget: Budget) -> Self {
        let (deadline, most_nodes) = match budget {
            Budget::Nodes(nodes) => (None, nodes),
            Budget::Time(time) => (Some(clock().saturating_add(time)), u64::MAX),
        };
        Self { clock, deadline, stop: None, most_nodes, nodes: 0 }
    }

    pub fn capped(self, nodes: u64) -> Self {
        Self { most_nodes: self.most_nodes.min(nodes), ..self }
    }

    pub fn stopped_by(self, stop: &StopHandle) -> Self {
        Self { stop: Some(stop.clone()), ..self }
    }

    /// What each of `threads` may do: they run for the same time, but share the nodes.
    pub fn per_thread(self, threads: usize) -> Self {
        Self { most_nodes: self.most_nodes / threads as u64, ..self }
    }

    /// Pays for one node.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.most_nodes {
            return Err(Spent);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_READING) && self.is_interrupted() {
            self.most_nodes = self.nodes;
        }
        Ok(())
    }

    /// Roughly how many more nodes there is room for.
    pub fn nodes_left(&self) -> u64 {
        let by_time = self.time_left().and_then(|time| u64::try_from(time.as_micros() * 2).ok());
        (self.most_nodes - self.nodes).min(by_time.unwrap_or(u64::MAX))
    }

    /// Sets aside one of `parts` equal parts of what is left.
    pub fn share(&mut self, parts: usize) -> Self {
        self.shares(1, u32::try_from(parts).unwrap_or(u32::MAX))
    }

    /// Sets aside `taken` of `parts` equal parts of what is left.
    pub fn shares(&mut self, taken: u32, parts: u32) -> Self {
        let time = self.time_left().map(|time| time / parts * taken);
        let left = if time == Some(Duration::ZERO) { 0 } else { self.most_nodes - self.nodes };
        let most_nodes = left / u64::from(parts) * u64::from(taken);
        self.nodes += most_nodes;
        let deadline = time.map(|time| (self.clock)().saturating_add(time));
        Self { deadline, most_nodes, nodes: 0, ..self.clone() }
    }

    /// Takes back what one of its shares did not use.
    pub fn refund(&mut self, share: &Self) {
        self.nodes -= share.most_nodes - share.nodes;
    }

    #[cold]
    fn is_interrupted(&self) -> bool {
        self.time_left() == Some(Duration::ZERO) || self.stop.as_ref().is_some_and(StopHandle::is_stopped)
    }

    fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_sub((self.clock)()))
    }
}
