//! A stand-in for Discord on loopback, through which tests play against the real binary.
//!
//! It keeps what players would see, refuses what Discord would refuse, and lists as a [`Fault`] each
//! refusal that a correct bot never earns.
//!
//! ```ignore
//! let discord = Discord::start().await;
//! let _bot = discord.bot().start().await;
//! let (sam, kim) = (discord.player(401, "Sam"), discord.player(402, "Kim"));
//! let card = sam.slash("challenge seega", json!({"opponent": kim.id()})).await;
//! kim.click(&card, "Accept").await;
//! until("a board", || discord.board(Place::LOBBY)).await;
//! discord.assert_no_faults();
//! ```
#![allow(dead_code, clippy::unwrap_used, reason = "each target uses a part, and panics fail tests")]

mod bot;
mod channels;
mod commands;
mod database;
mod discord;
mod duel;
mod gateway;
mod interactions;
mod invocation;
mod limits;
mod membership;
mod message;
mod outages;
mod page;
mod place;
mod player;
mod posting;
mod ration;
mod refusal;
mod rest;
mod roles;
mod server;
mod trouble;
mod uploads;
mod wait;
mod wire;
mod world;

#[allow(unused_imports, reason = "each target uses a part")]
pub use self::{
    bot::{Bot, Output, Setup, binary},
    database::{Database, Stored},
    discord::Discord,
    duel::{Duel, challenge, play_random_turn, typed},
    message::{Choice, Control, File, Message},
    page::{Page, Socket, Visitor},
    place::{Place, permission},
    player::{Player, Unanswered},
    refusal::Fault,
    roles::Holder,
    trouble::Failure,
    wait::{PATIENCE, eventually, until},
    world::{Counts, Logged},
};

/// The id of the application, and of its bot user.
pub const BOT_ID: u64 = 100;

/// The only bot token that is accepted.
pub const TOKEN: &str = "MTAw.Gstand.in-token-0123456789abcdefghijklmnopq";

fn is_bot_token(token: &str) -> bool {
    token.strip_prefix("Bot ").unwrap_or(token) == TOKEN
}

/// The items of a JSON array that may be absent.
fn items(array: &serde_json::Value) -> &[serde_json::Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string that may be absent.
fn text(string: &serde_json::Value) -> &str {
    string.as_str().unwrap_or_default()
}

/// Discord takes ids and permissions as numbers or as strings.
fn number(value: &serde_json::Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
