//! What a puzzle asks, in words that are the same for everyone.

use custodian_render::{Scene, Theme};
use custodian_rules::{Goal, Kind, Rules, puzzle::Puzzle};

use super::{
    control::{Solve, Source},
    day::Day,
};
use crate::{
    chat::{Look, Message, Style},
    views::story,
    words::{Text, names, say},
};

pub fn daily_post(day: Day, puzzle: &Puzzle, solvers: i64) -> Message {
    let source = Source::Daily(day);
    let lines = [heading(&source, puzzle), goal(puzzle), small_print(puzzle), say!(puzzle_post_private).small()];
    let solvers = (solvers > 0).then(|| say!(puzzle_solvers, count = Text::notation(solvers)).after("✅"));
    Message::lines(lines.into_iter().chain(solvers))
        .buttons([Style::Success.button(say!(button_solve), Solve::opening(source))])
        .board(Scene::new(&puzzle.game()), Look::Drawn(Theme::default()))
}

pub fn heading(source: &Source, puzzle: &Puzzle) -> Text {
    let title = match source {
        Source::Daily(day) => say!(puzzle_daily_title, date = day.date()),
        Source::Shipped(_) => say!(puzzle_title),
    };
    Text::join(" · ", [title.bold(), names::variant(puzzle.variant())]).after("🧩")
}

pub fn goal(puzzle: &Puzzle) -> Text {
    let (side, turns, game) = (puzzle.solver(), puzzle.turns(), puzzle.variant().kind());
    let goal = match puzzle.pieces_to_win() {
        None => say!(puzzle_goal_win),
        Some(count) => say!(puzzle_goal_gain, game, count),
    };
    Text::join(" ", [say!(puzzle_side, side), goal, say!(puzzle_turns, turns)]).after(names::stone(side))
}

/// Every way to succeed, and any unusual rules.
pub fn small_print(puzzle: &Puzzle) -> Text {
    let variant = puzzle.variant();
    let is_seega = variant.kind() == Kind::Seega;
    let notes = [
        puzzle.gain().map(|_| say!(puzzle_reckoning)),
        puzzle.gain().map(|_| say!(puzzle_win_solves)),
        Some(story::aim(variant)),
        (is_seega && variant.goal() != Goal::Capture).then(|| say!(puzzle_four_left)),
        (variant.rules() == Rules::Traditional).then(|| say!(puzzle_chains)),
    ];
    Text::join(" ", notes.into_iter().flatten()).small()
}
