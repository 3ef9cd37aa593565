//! Many games, which take their turns in rotation.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    time::Duration,
};

use custodian_rules::Variant;
use futures_util::{StreamExt, stream};
use tokio::time::{Instant, sleep_until};

use crate::{
    measure::Times,
    standin::{Discord, Duel},
    venues::Venues,
};

/// Enough moves in flight to keep the bot busy.
const IN_FLIGHT: usize = 32;

pub struct Crowd {
    pub venues: Venues,
    waiting: RefCell<VecDeque<Duel>>,
    /// Each game that ends is replaced by a short one between new people in a new channel.
    pub replaced: Cell<u64>,
    /// Challenges that did not lead to a board.
    pub false_starts: Cell<u64>,
    /// The latest game to be played to its end, for whoever wants to study it.
    pub finished: Cell<Option<Duel>>,
}

impl Crowd {
    pub fn new(discord: &Discord, duels: Vec<Duel>) -> Self {
        Self {
            venues: Venues::new(discord),
            waiting: RefCell::new(duels.into()),
            replaced: Cell::new(0),
            false_starts: Cell::new(0),
            finished: Cell::new(None),
        }
    }

    /// A closed loop: each move is sent when an earlier one has been answered.
    pub async fn flat_out(&self, moves: usize) -> Times {
        let plays = stream::iter(0..moves).map(|_| self.play(Instant::now())).buffer_unordered(IN_FLIGHT);
        plays.collect::<Vec<_>>().await.into_iter().collect()
    }

    /// An open loop: moves fall due at random moments, and are timed from then, however late the bot is.
    pub async fn at_rate(&self, per_second: u32, length: Duration) -> Times {
        at_rate(per_second, length, async |due| self.play(due).await).await.into_iter().collect()
    }

    /// The time until the move's picture is in the channel.
    async fn play(&self, due: Instant) -> Option<Duration> {
        let mut duel = self.waiting.borrow_mut().pop_front()?;
        let board = duel.try_turn().await.filter(|answer| !answer.is_private() && answer.file(".png").is_some());
        let took = board.map(|_| due.elapsed());
        // After a failure, the players no longer know where the game stands.
        if took.is_none() || duel.game.outcome().is_some() {
            let next = self.short_game_after(&duel).await;
            self.venues.leave(&duel);
            self.finished.set(took.and(Some(std::mem::replace(&mut duel, next))));
        }
        self.waiting.borrow_mut().push_back(duel);
        took
    }

    async fn short_game_after(&self, last: &Duel) -> Duel {
        self.replaced.update(|count| count + 1);
        loop {
            let duel = self.venues.seat(last.place(), shortened(last.game.variant(), self.replaced.get()));
            if duel.try_begin().await.is_some() {
                return duel;
            }
            self.false_starts.update(|count| count + 1);
        }
    }
}

/// Starts some work at random moments, however late the earlier is, and tells it when it fell due.
pub async fn at_rate<T>(per_second: u32, length: Duration, work: impl AsyncFn(Instant) -> T) -> Vec<T> {
    let (mut rng, mut due, end) = (fastrand::Rng::with_seed(1), Instant::now(), Instant::now() + length);
    let moments = std::iter::from_fn(|| {
        due += Duration::from_secs_f64(-(1.0 - rng.f64()).ln() / f64::from(per_second));
        (due < end).then_some(due)
    });
    let arrivals = stream::iter(moments).then(async |due| {
        sleep_until(due).await;
        due
    });
    arrivals.map(|due| work(due)).buffer_unordered(usize::MAX).collect().await
}

/// A game that is counted after 2 to 41 moves without a capture, according to its number.
pub fn shortened(variant: Variant, number: u64) -> Variant {
    variant.with_limit(2 + u16::try_from(number % 40).unwrap()).unwrap()
}
