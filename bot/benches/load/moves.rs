//! Moves a second, their latency and the memory, with 10,000 live games.

use std::time::Duration;

use tokio::time::Instant;

use crate::{
    crowd::Crowd,
    measure::{cpu, heading, memory, millis, row, sync_time},
    seed::{Seeded, bot_with},
};

const LIVE: usize = 10_000;
/// Half of the 300 a second that the bot is meant to manage.
pub const STEADY_RATE: u32 = 150;
pub const STEADY_LENGTH: Duration = Duration::from_secs(20);

pub async fn run() {
    println!("\nA sync takes {} here.", millis(sync_time(&std::env::temp_dir())));
    heading(&["Stored games", "Load", "Moves/s", "CPU a move", "Median", "p99", "Longest", "Failed", "Peak memory"]);
    let mut start_ups = Vec::new();
    for stored in [LIVE, 10 * LIVE] {
        let Seeded { discord, bot, duels, start_up } = bot_with(LIVE, stored).await;
        let crowd = Crowd::new(&discord, duels);
        for (load, rate) in [("flat out, from disk", None), ("flat out, cached", None), ("steady", Some(STEADY_RATE))] {
            let (began, used) = (Instant::now(), cpu(&bot));
            let times = match rate {
                Some(rate) => crowd.at_rate(rate, STEADY_LENGTH).await,
                None => crowd.flat_out(LIVE).await,
            };
            let moves = times.count() as f64;
            let rate = (moves / began.elapsed().as_secs_f64()).round();
            let each = millis(cpu(&bot).saturating_sub(used).div_f64(moves));
            row(&[&stored, &load, &rate, &each, &times.spread(), &times.failed, &memory(&bot, "VmHWM")]);
        }
        discord.excuse_lateness().assert_no_faults();
        start_ups.push(millis(start_up));
    }
    println!("\nStarting, and giving time back to every live game: {}.", start_ups.join(" and "));
}
