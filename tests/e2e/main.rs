//! The real binary, played through a stand-in for Discord.
#![allow(clippy::unwrap_used)]

mod operations;
#[path = "../standin/mod.rs"]
mod standin;

mod archive;
mod club;
mod command_line;
mod computer;
mod endings;
mod finding;
mod languages;
mod lessons;
mod live_board;
mod moderation;
mod places;
mod puzzle_set;
mod puzzles;
mod refusals;
mod settings;
mod study;
mod takeout;
mod tapping;
mod tournaments;
mod typing;

mod standin_checks;
