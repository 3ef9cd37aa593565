//! Many games at once, in chat and on pages, while Discord is slow and fails, the database goes away, a second process
//! overlaps, and the bot is killed at random moments.
//!
//! `CHAOS_KILLS` sets the number of kills, and `CHAOS_SEED` the players' choices, the failures and the moments.
//! `CHAOS_RUNS` makes so many runs at once, each with those kills, a database of its own and the next seed.

mod audit;
mod table;
mod tournament;

use std::{ops::RangeInclusive, thread, time::Duration};

use futures_util::future::join_all;
use sqlx::Connection;
use tokio::{
    runtime,
    sync::watch,
    time::{sleep, timeout},
};

use self::{audit::Checked, table::Table};
use crate::standin::{Discord, Failure, PATIENCE};

const TABLES: u64 = 12;
const FAILING_SHARE: f64 = 0.05;
const LATENCY: RangeInclusive<Duration> = Duration::from_millis(100)..=Duration::from_millis(300);
const LATE: Duration = Duration::from_millis(2500);
const OUTAGE: Duration = Duration::from_secs(3);

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect("a number"))
}

#[test]
fn nothing_announced_is_lost_and_nothing_counts_twice() {
    let (kills, first, runs) = (setting("CHAOS_KILLS", 6), setting("CHAOS_SEED", 1), setting("CHAOS_RUNS", 1));
    let start = |seed| {
        let work =
            move || runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(run(kills, seed));
        (seed, thread::Builder::new().name(format!("seed {seed}")).spawn(work).unwrap())
    };
    let (mut passed, mut failed) = (Vec::new(), Vec::new());
    for (seed, run) in (first..first + runs).map(start).collect::<Vec<_>>() {
        match run.join() {
            Ok(checked) => passed.push(checked),
            Err(_) => failed.push(seed),
        }
    }
    let sum = |count: fn(&(Checked, usize)) -> usize| passed.iter().map(count).sum::<usize>();
    let [games, turns, boards, rated] =
        [sum(|it| it.0.games), sum(|it| it.0.turns), sum(|it| it.0.boards), sum(|it| it.1)];
    println!(
        "{} of {runs} runs passed, with {} kills: {games} games, {rated} rated, {turns} turns, {boards} boards",
        passed.len(),
        kills * passed.len() as u64,
    );
    assert!(failed.is_empty(), "the seeds {failed:?} failed");
}

/// Returns what was checked, and the number of rated games.
async fn run(kills: u64, seed: u64) -> (Checked, usize) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let discord = Discord::start().await;
    let mut bot = discord.bot().with_live_board().start().await;
    let setup = bot.setup.clone();
    let database = setup.database();
    let mut tables: Vec<_> = (0..TABLES).map(|number| Table::new(&discord, number, rng.fork())).collect();

    discord.fail_randomly(seed, FAILING_SHARE);
    discord.delay_randomly(seed, LATENCY);
    tables.iter_mut().for_each(Table::hear_by_all);
    for round in 0..kills {
        let twin =
            if round % 3 == 1 { Some(discord.bot().sharing(&setup).with_live_board().start().await) } else { None };
        discord.fail_next(2, "callback", Failure::LateAck(LATE));
        let (steps, enough) = (watch::Sender::new(0), rng.u32(1..120));
        let played = async |count| {
            timeout(PATIENCE, steps.subscribe().wait_for(|&steps| steps >= count)).await.expect("some play").unwrap();
        };
        database.keep_connection().await;
        let play = tables.iter_mut().map(async |table| {
            loop {
                table.step(database).await;
                steps.send_modify(|steps| *steps += 1);
            }
        });
        // Counting steps, and not time, plays as much on a busy machine as on an idle one.
        let kill = async {
            if round % 3 == 2 {
                played(enough / 2).await;
                let intruder = database.lock().await;
                sleep(OUTAGE).await;
                intruder.close().await.unwrap();
            }
            played(enough).await;
            // An open connection would spare the next process from recovering SQLite's log.
            database.close_kept_connection().await;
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
        if let Some(mut twin) = twin {
            twin.kill().await;
        }
        database.end_leases().await;
    }

    discord.stop_failing();
    database.keep_connection().await;
    join_all(tables.iter_mut().map(|table| table.finish(database))).await;
    database.until_nothing_owed().await;
    bot.kill().await;

    audit::channels(&discord, database, &tables).await;
    let moves = audit::moves(&discord, database, &tables).await;
    audit::pages(database, &tables).await;
    let rated = audit::ratings(database).await;
    discord.excuse_lateness().assert_no_faults();
    (moves, rated)
}
