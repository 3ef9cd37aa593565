//! The threads that search and encode, away from those that answer people.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

/// Each search holds a table in memory, so there is a bound even on a large machine.
const MOST_THREADS: usize = 8;
const SHORTEST_SHARE: Duration = Duration::from_millis(15);

pub struct Pool {
    threads: ThreadPool,
    width: u32,
    waiting: Arc<AtomicU32>,
}

impl Pool {
    pub fn new() -> anyhow::Result<Self> {
        let width = std::thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
        let threads = ThreadPoolBuilder::new()
            .num_threads(width)
            .thread_name(|_| "search".into())
            .start_handler(|_| yield_to_other_threads())
            .panic_handler(drop)
            .build()?;
        Ok(Self { threads, width: width.try_into()?, waiting: Arc::default() })
    }

    /// Runs `job` with its share of time: what is left of `allowed` after queueing, divided
    /// among those still waiting. Under load the computer thinks less, and does not answer later.
    pub async fn run<T: Send + 'static>(
        &self,
        allowed: Duration,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let (sender, result) = oneshot::channel();
        let (waiting, width, queued) = (Arc::clone(&self.waiting), self.width, Instant::now());
        waiting.fetch_add(1, Ordering::Relaxed);
        self.threads.spawn_fifo(move || {
            let sharers = waiting.fetch_sub(1, Ordering::Relaxed).div_ceil(width);
            if !sender.is_closed() {
                drop(sender.send(job(share(allowed.saturating_sub(queued.elapsed()), sharers))));
            }
        });
        result.await.map_err(|_| anyhow::anyhow!("a background job panicked"))
    }

    pub fn waiting(&self) -> u32 {
        self.waiting.load(Ordering::Relaxed)
    }
}

fn share(left: Duration, sharers: u32) -> Duration {
    (left / sharers.max(1)).max(SHORTEST_SHARE)
}

/// On Linux a priority belongs to one thread; elsewhere this would slow the whole bot.
fn yield_to_other_threads() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::debug!(%error, "searches keep the normal priority");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_shrinks_with_the_queue_but_never_to_nothing() {
        let second = Duration::from_secs(1);
        assert_eq!(share(second, 1), second);
        assert_eq!(share(second, 25), Duration::from_millis(40));
        assert_eq!(share(Duration::ZERO, 25), SHORTEST_SHARE);
    }

    #[tokio::test]
    async fn the_pool_outlives_a_panicking_job() {
        let pool = Pool::new().unwrap();
        assert!(pool.run(Duration::ZERO, |_| panic!("on purpose")).await.is_err());
        assert_eq!(pool.run(Duration::ZERO, |share| share).await.unwrap(), SHORTEST_SHARE);
    }
}
