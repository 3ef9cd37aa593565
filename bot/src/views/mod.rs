//! Everything that the bot says, as pure functions from the model to messages.

pub mod advice;
pub mod board;
pub mod cards;
pub mod explain;
mod grid;
pub mod lessons;
pub mod lists;
pub mod picker;
pub mod settings;
pub mod standings;
pub mod story;
pub mod suggestions;
#[cfg(test)]
mod tests;
pub mod words;
