//! Small pieces of wording that several views share.

use std::fmt::Display;

use custodian_rules::{Goal, Kind, Move, Side, Variant};

pub const fn stone(side: Side) -> &'static str {
    match side {
        Side::Black => "⚫",
        Side::White => "⚪",
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1 game`, `2 games`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// A move in a sentence: `a5–h5`.
pub fn notation(mv: Move) -> String {
    mv.to_string().replace('-', "–")
}

pub fn turn_notation(moves: &[Move]) -> String {
    moves.iter().map(|&mv| notation(mv)).collect::<Vec<_>>().join(" ")
}

/// `captures 2` or `flips 2`; nothing for a quiet move.
pub fn taking(variant: Variant, pieces: usize) -> Option<String> {
    (pieces > 0).then(|| format!("{} {pieces}", if variant.kind() == Kind::MingMang { "flips" } else { "captures" }))
}

/// How a game is won, in one sentence.
pub fn aim(variant: Variant) -> &'static str {
    match (variant.kind(), variant.goal()) {
        (Kind::Seega3, _) => "Three in a row wins.",
        (Kind::MingMang, _) => {
            "Trap a line of enemy pieces between two of yours to flip it. Flip them all, or leave them no move, to win."
        }
        (_, Goal::Row) => "Five in a row wins; a piece trapped between two enemies is captured.",
        (_, Goal::NoRow) => "Five in a row loses; a piece trapped between two enemies is captured.",
        _ => "Trap an enemy piece between two of yours to capture it, and capture them all to win.",
    }
}
