//! The release binary under load, played through the stand-in for Discord. Linux only, since it reads `/proc`.
//!
//! `cargo bench -p custodian-bot --bench load -- [moves | computer | lists | soak [MINUTES]]`
//!
//! The database is SQLite in the temporary folder, or PostgreSQL if `TEST_POSTGRES_URL` is set.
#![allow(clippy::unwrap_used, clippy::cast_precision_loss)]

mod computer;
mod crowd;
mod lists;
mod measure;
mod moves;
mod seed;
mod soak;
#[path = "../../../tests/standin/mod.rs"]
mod standin;

use std::{process::ExitCode, time::Duration};

const SOAK_MINUTES: u64 = 30;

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
            lists::run().await;
        }
        ["moves"] => moves::run().await,
        ["computer"] => computer::run().await,
        ["lists"] => lists::run().await,
        ["soak"] => soak::run(Duration::from_mins(SOAK_MINUTES)).await,
        ["soak", minutes] => soak::run(Duration::from_mins(minutes.parse().expect("a number of minutes"))).await,
        _ => {
            eprintln!("choose moves, computer, lists or soak [MINUTES]");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
