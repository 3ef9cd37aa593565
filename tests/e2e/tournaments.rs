//! Tournaments, from the card to the winner.

pub mod cup;
mod leaving;
mod power;
mod refusals;
mod threads;
mod timetable;
mod whole;
