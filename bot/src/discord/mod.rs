//! The only part that knows serenity and Discord's wire formats.

mod gateway;
mod inbound;
mod outbound;
mod registration;
mod rest;
mod session;

pub use self::{gateway::listen, outbound::Discord, rest::Rest};
