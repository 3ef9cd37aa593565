//! `/export all` of a large server, while people play.

use std::time::Duration;

use serde_json::json;
use tokio::time::{Instant, sleep};

use crate::{
    arena::Arena,
    contender::Contender,
    crowd::Crowd,
    measure::{Times, heading, mebibytes, millis, row},
    seed::Seed,
    standin::permission,
};

const STORED: u64 = 52_000;
const LIVE: u64 = 1000;
const RATE: u32 = 50;
const LENGTH: Duration = Duration::from_secs(8);

pub async fn run() {
    let seed = Seed::new(LIVE, STORED);
    let arena = Arena::open(&Contender::Sqlite, &seed).await;
    let crowd = Crowd::new(&arena.discord, seed.duels(&arena.discord));
    let manager = arena.discord.player(1, "Manager").with(permission::MANAGE_SERVER);
    let report = |what: &str, times: &Times| row(&[&what, &times.spread(), &times.failed, &arena.memory("VmHWM")]);
    heading(&["Moves", "Median", "p99", "Longest", "Failed", "Peak memory"]);
    crowd.flat_out(usize::try_from(LIVE).unwrap()).await;
    report("Alone", &crowd.at_rate(RATE, LENGTH).await);

    let export = async {
        sleep(Duration::from_millis(100)).await;
        let (began, mut parts) = (Instant::now(), vec![manager.slash("export", json!({"all": "server"})).await]);
        while let Some(last) = parts.last().filter(|last| last.button("Next").is_some()) {
            parts.push(manager.click(last, "Next").await);
        }
        (parts, began.elapsed())
    };
    let (times, (parts, took)) = tokio::join!(crowd.at_rate(RATE, LENGTH), export);
    report("Beside the export", &times);
    let count = |text: &str| text.split_once("in it: ")?.1.split('.').next()?.parse::<u64>().ok();
    let games: u64 = parts.iter().map(|part| count(&part.content).unwrap()).sum();
    let bytes: usize = parts.iter().flat_map(|part| &part.files).map(|file| file.size).sum();
    println!("\n{games} games in {} parts, {}, in {}.", parts.len(), mebibytes(bytes as u64 / 1024), millis(took));
    arena.close();
}
