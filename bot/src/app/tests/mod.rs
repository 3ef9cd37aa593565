//! The app without a socket, on a clock that the tests move.

mod core;
mod costly;
mod daily;
mod damage;
mod deadlines;
mod delivery;
mod fairness;
mod harness;
mod holidays;
mod nuisance;
mod outbox;
mod recorder;
mod resilience;
