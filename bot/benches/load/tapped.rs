//! Tapped turns as a host meets them: under Discord's rate limits and delays, with the bot's usual pacing.

use std::{cell::RefCell, collections::VecDeque, time::Duration};

use custodian_rules::{Game, Kind, Variant};
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::time::{Instant, sleep};

use crate::{
    arena::Arena,
    contender::Contender,
    crowd::at_rate,
    measure::{Times, heading, millis, row},
    seed::Seed,
    standin::{Discord, Duel, Message, play_random_turn},
};

const GAMES: usize = 2000;
const RATES: [u32; 4] = [10, 25, 50, 100];
const LENGTH: Duration = Duration::from_secs(15);
const BETWEEN_LOOKS: Duration = Duration::from_millis(5);
const PATIENCE: Duration = Duration::from_secs(10);

pub async fn run() {
    let seed = Seed::of(vec![Game::new(Variant::new(Kind::Seega)); GAMES]);
    let arena = Arena::open(&Contender::Paced, &seed).await;
    let discord = &arena.discord;
    let show = async |duel: Duel| (duel.mover().slash("board", json!({})).await, duel);
    let tables: RefCell<VecDeque<_>> =
        RefCell::new(stream::iter(seed.duels(discord)).map(show).buffered(8).collect().await);
    arena.settle().await;
    discord.enforce_rate_limits();
    discord.delay_randomly(1, Duration::from_millis(50)..=Duration::from_millis(150));
    heading(&["Turns/s", "Turns", "CPU a turn", "Median", "p99", "Longest", "Failed", "Global 429s"]);
    for rate in RATES {
        let cpu = arena.cpu();
        let one = async |_| {
            let (board, mut duel) = tables.borrow_mut().pop_front()?;
            let (board, took) = tap_turn(discord, &mut duel, &board).await?;
            tables.borrow_mut().push_back((board, duel));
            Some(took)
        };
        let times: Times = at_rate(rate, LENGTH, one).await.into_iter().collect();
        let each = millis(arena.cpu().saturating_sub(cpu).div_f64(times.count().max(1) as f64));
        row(&[&rate, &times.count(), &each, &times.spread(), &times.failed, &discord.refused_by_global_limit()]);
    }
    arena.close();
}

/// Places two pieces, and gives the next board with the time that it took to come after the second tap.
async fn tap_turn(discord: &Discord, duel: &mut Duel, board: &Message) -> Option<(Message, Duration)> {
    let (player, mut rng) = (duel.mover().clone(), fastrand::Rng::with_seed(board.id));
    let [first, second] = play_random_turn(&mut duel.game, &mut rng)[..] else { return None };
    let selected = player.try_click(board, &first.to_string()).await.ok()?;
    let (second, tapped) = (second.to_string(), Instant::now());
    let next = async {
        while tapped.elapsed() < PATIENCE {
            sleep(BETWEEN_LOOKS).await;
            if let Some(next) = discord.newest(player.place(), |it| it.id > board.id && it.file(".png").is_some()) {
                return Some((next, tapped.elapsed()));
            }
        }
        None
    };
    tokio::join!(player.try_click(&selected, &second), next).1
}
