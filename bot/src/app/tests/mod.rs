//! The app without a socket, on a clock that the tests move.

mod deadlines;
mod harness;
mod resilience;
