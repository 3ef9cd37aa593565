//! Who meets whom. Players are numbers, and nothing here knows of the bot.

pub mod berger;
pub mod lookahead;
mod round;
pub mod swiss;
#[cfg(test)]
mod tests;

pub use self::round::Round;
