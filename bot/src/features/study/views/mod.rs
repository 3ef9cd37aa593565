//! The analysis board, the review, a file's games, and why a file is refused.

mod board;
mod games;
mod review;
mod unreadable;

pub use self::{
    board::{best, board, choosing, exported, file_title},
    games::{GAMES_PER_PAGE, Page, games},
    review::review,
    unreadable::{too_large, unreadable},
};
