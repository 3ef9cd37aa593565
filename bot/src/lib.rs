//! Custodian: a Discord bot for Seega and Ming Mang, and its command line.
//!
//! ```text
//! Discord ─▶ discord ─▶ app ─▶ commands ─▶ views      plain values: chat, model
//!    ▲          │        │         │
//!    └──────────┘        └─────────┴─▶ store
//! ```
//!
//! The rules and the pictures are the `custodian-rules` and `custodian-render` crates.

mod app;
mod chat;
mod cli;
mod commands;
mod config;
mod discord;
mod model;
mod store;
mod views;

pub use cli::main;
