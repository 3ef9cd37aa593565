//! Many games at once, while requests fail and the bot is killed at random moments.
//!
//! `CHAOS_KILLS` sets the number of kills, and `CHAOS_SEED` the players' choices, the failures and the moments.

mod audit;
mod table;

use std::{cell::Cell, time::Duration};

use futures_util::future::join_all;
use tokio::time::sleep;

use self::table::Table;
use crate::standin::{Discord, eventually, until};

const TABLES: u64 = 12;
const FAILING_SHARE: f64 = 0.05;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect("a number"))
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_announced_is_lost_and_nothing_counts_twice() {
    let (kills, seed) = (setting("CHAOS_KILLS", 6), setting("CHAOS_SEED", 1));
    let mut rng = fastrand::Rng::with_seed(seed);
    let discord = Discord::start().await;
    let mut bot = discord.bot().start().await;
    let setup = bot.setup.clone();
    let database = setup.database();
    let mut tables: Vec<_> = (0..TABLES).map(|number| Table::new(&discord, number, rng.fork())).collect();

    discord.fail_randomly(seed, FAILING_SHARE);
    for _ in 0..kills {
        let (steps, enough) = (Cell::new(0), rng.u32(1..60));
        let play = tables.iter_mut().map(async |table| {
            loop {
                table.step(database).await;
                steps.set(steps.get() + 1);
            }
        });
        // Counting steps, and not time, plays as much on a busy machine as on an idle one.
        let kill = async {
            until("some play", || steps.get() >= enough).await;
            sleep(Duration::from_millis(rng.u64(..20))).await;
            bot.kill().await;
        };
        tokio::select! {
            _ = join_all(play) => unreachable!("the players never stop"),
            () = kill => {}
        }
        // Some starts are cut short too.
        if rng.u8(..4) == 0 {
            bot.respawn().await;
            sleep(Duration::from_millis(rng.u64(..100))).await;
        }
        bot.restart().await;
    }

    discord.stop_failing();
    let finish = tables.iter_mut().map(|table| eventually("the game to end", async || table.finish(database).await));
    join_all(finish).await;
    bot.kill().await;

    let moves = audit::moves(&discord, database, &tables).await;
    let rated = audit::ratings(database).await;
    discord.excuse_lateness().assert_no_faults();
    println!("{kills} kills, seed {seed}: {moves:?}, {rated} rated games");
}
