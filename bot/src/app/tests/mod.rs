//! The app without a socket, on a clock that the tests move.

mod costly;
mod daily;
mod damage;
mod deadlines;
mod delivery;
mod harness;
mod holidays;
mod nuisance;
mod outbox;
mod resilience;
