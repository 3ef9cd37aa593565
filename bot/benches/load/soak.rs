//! Memory over a long run, while games end and others begin.

use std::time::Duration;

use crate::{
    crowd::Crowd,
    measure::{heading, memory, row},
    seed::{Seeded, bot_with},
};

/// Few enough that each is played to its end within minutes.
const LIVE: usize = 100;
const MOVES_A_SECOND: u32 = 60;
const SAMPLES: u32 = 10;

pub async fn run(length: Duration) {
    let Seeded { discord, bot, duels, .. } = bot_with(LIVE, LIVE).await;
    let crowd = Crowd::new(&discord, duels);
    heading(&["Minutes", "Moves", "Games ended", "Median", "p99", "Longest", "Failed", "Memory"]);
    let mut moves = 0;
    for sample in 1..=SAMPLES {
        let times = crowd.at_rate(MOVES_A_SECOND, length / SAMPLES).await;
        moves += times.count();
        let minutes = format!("{:.1}", (length * sample / SAMPLES).as_secs_f64() / 60.0);
        row(&[&minutes, &moves, &crowd.replaced.get(), &times.spread(), &times.failed, &memory(&bot, "VmRSS")]);
    }
    discord.excuse_lateness().assert_no_faults();
}
