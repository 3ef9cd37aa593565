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
    standin::{Discord, Duel, Place},
};

/// Enough moves in flight to keep the bot busy.
const IN_FLIGHT: usize = 32;
const FIRST_NEW_CHANNEL: u64 = 10_000_000;
/// Moves without a capture.
const SHORT_LIMIT: u16 = 6;

pub struct Crowd {
    discord: Discord,
    waiting: RefCell<VecDeque<Duel>>,
    /// Each game that ends is replaced by a short one between new people in a new channel.
    pub replaced: Cell<u64>,
}

impl Crowd {
    pub fn new(discord: &Discord, duels: Vec<Duel>) -> Self {
        Self { discord: discord.clone(), waiting: RefCell::new(duels.into()), replaced: Cell::new(0) }
    }

    /// A closed loop: each move is sent when an earlier one has been answered.
    pub async fn flat_out(&self, moves: usize) -> Times {
        let plays = stream::iter(0..moves).map(|_| self.play(Instant::now())).buffer_unordered(IN_FLIGHT);
        plays.collect::<Vec<_>>().await.into_iter().collect()
    }

    /// An open loop: moves fall due at random moments, and are timed from then, however late the bot is.
    pub async fn at_rate(&self, per_second: u32, length: Duration) -> Times {
        let (mut rng, mut due, end) = (fastrand::Rng::with_seed(1), Instant::now(), Instant::now() + length);
        let moments = std::iter::from_fn(|| {
            due += Duration::from_secs_f64(-(1.0 - rng.f64()).ln() / f64::from(per_second));
            (due < end).then_some(due)
        });
        let arrivals = stream::iter(moments).then(async |due| {
            sleep_until(due).await;
            due
        });
        let plays = arrivals.map(|due| self.play(due)).buffer_unordered(usize::MAX);
        plays.collect::<Vec<_>>().await.into_iter().collect()
    }

    /// The time until the move's picture is in the channel.
    async fn play(&self, due: Instant) -> Option<Duration> {
        let mut duel = self.waiting.borrow_mut().pop_front()?;
        let board = duel.try_turn().await.filter(|answer| !answer.is_private() && answer.file(".png").is_some());
        let took = board.map(|_| due.elapsed());
        // After a failure, the players no longer know where the game stands.
        if took.is_none() || duel.game.outcome().is_some() {
            duel = self.short_game(duel.game.variant()).await;
        }
        self.waiting.borrow_mut().push_back(duel);
        took
    }

    async fn short_game(&self, variant: Variant) -> Duel {
        loop {
            let place = Place::channel(FIRST_NEW_CHANNEL + self.replaced.replace(self.replaced.get() + 1));
            let duel = Duel::seat(&self.discord, place, variant.with_limit(SHORT_LIMIT).unwrap());
            if duel.try_begin().await.is_some() {
                return duel;
            }
        }
    }
}
