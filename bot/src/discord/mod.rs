//! The only part that knows serenity and Discord's API.

mod application;
pub mod fallback;
mod gateway;
mod handler;
pub mod interaction;
mod messages;
mod outbound;
mod registration;
mod rest;
mod scopes;
mod sight;
#[cfg(test)]
mod tests;

use std::time::Duration;

use backon::ExponentialBuilder;
use serde_json::Value;

pub use self::{application::Discord, gateway::listen, rest::Rest};

const LONGEST_BACKOFF: Duration = Duration::from_mins(1);
/// For what the bot cannot do without: waits double from a second, and never run out.
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new().with_max_delay(LONGEST_BACKOFF).without_max_times();

/// The flag of a message that only one person sees.
const EPHEMERAL: u64 = 1 << 6;

/// Discord writes ids and permissions as strings, and sometimes as numbers.
fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

fn id<Id: From<u64>>(value: &Value) -> Option<Id> {
    number(value).map(Id::from)
}

/// The items of a list that may be absent.
fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn has_flag(message: &Value, flag: u64) -> bool {
    number(&message["flags"]).is_some_and(|flags| flags & flag != 0)
}
