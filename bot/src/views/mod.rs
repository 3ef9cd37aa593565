//! The messages of challenges, games and the pages round them, as pure functions of plain values.

pub mod advice;
pub mod board;
pub mod cards;
pub mod explain;
pub mod grid;
pub mod lists;
pub mod panels;
pub mod picker;
pub mod practice;
pub mod refusals;
pub mod rules;
pub mod settings;
pub mod spreadsheet;
pub mod story;
pub mod suggestions;
#[cfg(test)]
mod tests;
