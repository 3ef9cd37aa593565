//! How Discord has been answering lately. A rate-limit proxy queues requests without a word, so their
//! slowness is the only sign.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::Instant;

const SLOW: Duration = Duration::from_secs(1);
/// How long one slow request counts, so that a queue is not refilled the moment that it has drained.
const COOL_DOWN: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Traffic(Mutex<State>);

#[derive(Default)]
struct State {
    /// When each request that is under way was sent, by its number.
    under_way: BTreeMap<u64, Instant>,
    sent: u64,
    last_slow: Option<Instant>,
    last_failure: Option<Instant>,
}

/// A request counts as under way until this is dropped.
pub struct UnderWay<'a>(&'a Traffic, u64);

impl Traffic {
    pub fn begin(&self, now: Instant) -> UnderWay<'_> {
        let mut state = self.state();
        state.sent += 1;
        let number = state.sent;
        state.under_way.insert(number, now);
        UnderWay(self, number)
    }

    pub fn is_congested(&self, now: Instant) -> bool {
        let state = self.state();
        state.last_slow.is_some_and(|at| now < at + COOL_DOWN)
            || state.under_way.first_key_value().is_some_and(|(_, &sent)| now > sent + SLOW)
    }

    pub fn note_failure(&self) {
        self.state().last_failure = Some(Instant::now());
    }

    pub fn last_failure(&self) -> Option<Instant> {
        self.state().last_failure
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for UnderWay<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state();
        if state.under_way.remove(&self.1).is_some_and(|sent| sent.elapsed() > SLOW) {
            state.last_slow = Some(Instant::now());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_request_means_congestion_before_it_is_answered_and_for_a_while_after() {
        let (traffic, now) = (Traffic::default(), Instant::now());
        let quick = traffic.begin(now + COOL_DOWN);
        assert!(!traffic.is_congested(now + COOL_DOWN));
        drop(quick);
        let slow = traffic.begin(now - 2 * SLOW);
        assert!(traffic.is_congested(now));
        drop(slow);
        assert!(traffic.is_congested(now + COOL_DOWN / 2));
        assert!(!traffic.is_congested(Instant::now() + COOL_DOWN));
    }
}
