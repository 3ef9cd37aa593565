//! What people can do. Each feature holds its own commands, views, SQL and words, and imports no other.

mod holiday;
mod home;
mod lessons;
mod live_board;
mod moderation;
mod playing;
mod puzzles;
mod standings;
mod study;
mod tournaments;
mod watch;

use std::sync::Arc;

use crate::commands::Feature;

pub fn all() -> Vec<Arc<dyn Feature>> {
    vec![
        Arc::new(home::Home),
        Arc::new(playing::Playing),
        Arc::new(live_board::LiveBoard),
        Arc::new(standings::Standings),
        Arc::new(holiday::Holiday),
        Arc::new(watch::Watch),
        Arc::new(lessons::Lessons),
        Arc::new(puzzles::Puzzles),
        Arc::new(study::Study),
        Arc::new(tournaments::Tournaments),
        Arc::new(moderation::Moderation),
    ]
}
