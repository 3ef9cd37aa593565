//! Custodian: a Discord bot for Seega and Ming Mang, and its command line.
//!
//! Each module imports only those declared above it here, which a test checks. The rules and the
//! pictures are the `custodian-rules` and `custodian-render` crates.

mod words;

mod model;

mod chat;

mod views;

mod store;

mod config;

mod pool;

mod delivery;

mod games;

mod commands;

mod features;

mod web;

mod app;

mod discord;

mod cli;

#[cfg(any(test, feature = "fuzz"))]
#[doc(hidden)]
pub mod fuzz;

#[cfg(test)]
mod layers;

pub use cli::main;
