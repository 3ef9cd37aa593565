//! The threads that search and encode, away from those that answer people.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use dashmap::DashMap;
use rayon_core::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};

use crate::model::UserId;

/// Each search holds a table in memory, so there is a bound even on a large machine.
const MOST_THREADS: usize = 4;
const SHORTEST_SHARE: Duration = Duration::from_millis(15);

/// Each kind of work has threads of its own, so that none waits behind a slower kind.
pub struct Pool {
    /// Milliseconds each: the lower levels' replies, the coach, a puzzle's judge, standings.
    pub quick: Lane,
    /// Replies that use all the time that they are given.
    pub deep: Lane,
    /// Hints and **Best**: searches of about a second, which someone is waiting for.
    pub advice: Lane,
    /// Replays, a tournament's export and a season's recount.
    pub bulk: Lane,
    /// Reviews, which search every turn of a game.
    pub study: Lane,
}

impl Pool {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self {
            quick: Lane::new(2)?,
            deep: Lane::new(17)?,
            advice: Lane::new(17)?,
            bulk: Lane::new(17)?,
            study: Lane::new(19)?,
        })
    }

    fn lanes(&self) -> [&Lane; 5] {
        [&self.quick, &self.deep, &self.advice, &self.bulk, &self.study]
    }

    pub fn waiting(&self) -> u32 {
        self.lanes().iter().map(|lane| lane.waiting.load(Ordering::Relaxed)).sum()
    }

    pub fn evict_idle(&self) {
        for lane in self.lanes() {
            lane.places.retain(|_, place| Arc::strong_count(place) > 1);
        }
    }
}

pub struct Lane {
    threads: ThreadPool,
    width: u32,
    waiting: Arc<AtomicU32>,
    /// A person has one place in the queue, however many jobs they ask for.
    places: DashMap<UserId, Arc<Mutex<()>>>,
    loading: Mutex<()>,
}

impl Lane {
    fn new(niceness: i32) -> anyhow::Result<Self> {
        let width = std::thread::available_parallelism().map_or(1, NonZero::get).clamp(2, MOST_THREADS);
        let threads = ThreadPoolBuilder::new()
            .num_threads(width)
            .thread_name(|_| "search".into())
            .start_handler(move |_| yield_to_other_threads(niceness))
            .panic_handler(drop)
            .build()?;
        Ok(Self {
            threads,
            width: width.try_into()?,
            waiting: Arc::default(),
            places: DashMap::new(),
            loading: Mutex::new(()),
        })
    }

    /// Runs someone's `job` with its share of time: what is left of `allowed` after queueing, divided
    /// among those still waiting. Under load the computer thinks less, and does not answer later.
    pub async fn run<T: Send + 'static>(
        &self,
        whose: UserId,
        allowed: Duration,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let (waiting, width, queued) = (Arc::clone(&self.waiting), self.width, Instant::now());
        let place = self.place(whose).await;
        let (sender, result) = oneshot::channel();
        waiting.fetch_add(1, Ordering::Relaxed);
        self.threads.spawn_fifo(move || {
            let sharers = waiting.fetch_sub(1, Ordering::Relaxed).div_ceil(width);
            if !sender.is_closed() {
                drop(sender.send(job(share(allowed.saturating_sub(queued.elapsed()), sharers))));
            }
            drop(place);
        });
        result.await.map_err(|_| anyhow::anyhow!("a background job panicked"))
    }

    /// Awaits a large read from the database. A lane does one at a time, which leaves connections and
    /// the runtime's threads free for moves.
    pub async fn load<T>(&self, whose: UserId, read: impl Future<Output = T>) -> T {
        let _place = self.place(whose).await;
        let _loading = self.loading.lock().await;
        read.await
    }

    async fn place(&self, whose: UserId) -> OwnedMutexGuard<()> {
        let place = Arc::clone(&self.places.entry(whose).or_default());
        place.lock_owned().await
    }
}

fn share(left: Duration, sharers: u32) -> Duration {
    (left / sharers.max(1)).max(SHORTEST_SHARE)
}

/// On Linux a priority belongs to one thread; elsewhere this would slow the whole bot.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn yield_to_other_threads(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(niceness) {
        tracing::debug!(%error, "searches keep the normal priority");
    }
}

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use futures_util::future::join_all;

    use super::*;

    const NOW: Duration = Duration::ZERO;

    #[test]
    fn a_share_shrinks_with_the_queue_but_never_to_nothing() {
        let second = Duration::from_secs(1);
        assert_eq!(share(second, 1), second);
        assert_eq!(share(second, 25), Duration::from_millis(40));
        assert_eq!(share(Duration::ZERO, 25), SHORTEST_SHARE);
    }

    #[tokio::test]
    async fn the_pool_outlives_a_panicking_job() {
        let lane = Pool::new().unwrap().quick;
        assert!(lane.run(UserId(1), NOW, |_| panic!("on purpose")).await.is_err());
        assert_eq!(lane.run(UserId(1), NOW, |share| share).await.unwrap(), SHORTEST_SHARE);
    }

    /// The stuck jobs end only after the other has run, so this hangs if that waits for them.
    async fn overtakes(stuck_in: &Lane, owners: impl Iterator<Item = i64>, other: &Lane) -> bool {
        let gate = Arc::new(RwLock::new(()));
        let (release, released) = std::sync::mpsc::channel::<()>();
        let (shut, is_shut) = oneshot::channel();
        let keeper = Arc::clone(&gate);
        std::thread::spawn(move || (keeper.write(), shut.send(()), released.recv()).2);
        is_shut.await.unwrap();
        let stuck = owners.map(|owner| {
            let gate = Arc::clone(&gate);
            stuck_in.run(UserId(owner), NOW, move |_| gate.read().is_ok())
        });
        let passing = other.run(UserId(0), NOW, move |_| release.send(()).is_ok());
        let both = async { tokio::join!(biased; join_all(stuck), passing) };
        tokio::time::timeout(Duration::from_mins(1), both).await.is_ok()
    }

    #[tokio::test]
    async fn replies_hints_and_replays_pass_any_number_of_reviews() {
        let pool = Pool::new().unwrap();
        for lane in [&pool.quick, &pool.advice, &pool.bulk] {
            assert!(overtakes(&pool.study, 0..20, lane).await);
        }
    }

    #[tokio::test]
    async fn large_reads_go_one_at_a_time_and_nobody_waits_for_all_of_anothers() {
        let (lane, log) = (Pool::new().unwrap().quick, std::sync::Mutex::new(Vec::new()));
        let read = async |whose| {
            log.lock().unwrap().push(whose);
            tokio::task::yield_now().await;
            log.lock().unwrap().push(whose);
        };
        join_all([1, 1, 1, 2].map(|whose| lane.load(UserId(whose), read(whose)))).await;
        assert_eq!(*log.lock().unwrap(), [1, 1, 2, 2, 1, 1, 1, 1]);
    }

    #[tokio::test]
    async fn one_person_cannot_fill_a_lane() {
        let pool = Pool::new().unwrap();
        assert!(overtakes(&pool.study, std::iter::repeat_n(1, 20), &pool.study).await);
    }
}
