//! The release binary under load, played through the stand-in for Discord. Linux only, since it reads `/proc`.
//!
//! `cargo bench --bench load -- [moves | tapped | export | computer | written | lists [GAMES] | soak [MINUTES] | pages | idle [MINUTES]]`
//!
//! | Variable | Effect |
//! |---|---|
//! | `CUSTODIAN_BIN` | Measures this binary in place of the one just built |
//! | `CUSTODIAN_OLD_BIN` | Measures another build beside it |
//! | `TEST_POSTGRES_URL` | `moves` and `written` measure PostgreSQL too, and `soak` uses it |
//! | `TMPDIR` | Where SQLite's files go. It must be on a real disk |
#![allow(clippy::unwrap_used, clippy::cast_precision_loss)]

mod arena;
mod baseline;
mod computer;
mod contender;
mod crowd;
mod export;
mod lists;
mod measure;
mod moves;
mod pages;
mod seed;
mod soak;
mod solo;
#[path = "../../../tests/standin/mod.rs"]
mod standin;
mod tapped;
mod venues;
mod written;

use std::{process::ExitCode, time::Duration};

const SOAK_MINUTES: u64 = 60;
const IDLE_MINUTES: u64 = 30;
const STORED_GAMES: [u64; 2] = [100_000, 1_000_000];

/// One thread, so that the players and the stand-in never take more than one core.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    match arguments.iter().map(String::as_str).filter(|&argument| argument != "--bench").collect::<Vec<_>>()[..] {
        [] => {
            moves::run().await;
            computer::run().await;
            written::run().await;
            lists::run(&STORED_GAMES).await;
        }
        ["moves"] => moves::run().await,
        ["tapped"] => tapped::run().await,
        ["export"] => export::run().await,
        ["computer"] => computer::run().await,
        ["written"] => written::run().await,
        ["lists"] => lists::run(&STORED_GAMES).await,
        ["lists", stored] => lists::run(&[stored.parse().expect("a number of games")]).await,
        ["pages"] => pages::run().await,
        ["idle"] => pages::idle(Duration::from_mins(IDLE_MINUTES)).await,
        ["idle", minutes] => pages::idle(Duration::from_mins(minutes.parse().expect("a number of minutes"))).await,
        [baseline::ARGUMENT] => tokio::task::spawn_blocking(baseline::serve).await.unwrap(),
        ["soak"] => soak::run(Duration::from_mins(SOAK_MINUTES)).await,
        ["soak", minutes] => soak::run(Duration::from_mins(minutes.parse().expect("a number of minutes"))).await,
        _ => {
            eprintln!(
                "choose moves, tapped, export, computer, written, lists [GAMES], soak [MINUTES], pages or idle [MINUTES]"
            );
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
