//! The real binary, played through a stand-in for Discord.
#![allow(clippy::unwrap_used)]

mod operations;
#[path = "../standin/mod.rs"]
mod standin;
mod standin_checks;
