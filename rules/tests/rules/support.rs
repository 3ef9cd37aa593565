//! Short ways to write games and moves.

use custodian_rules::{Game, Goal, Kind, Move, Rules, Side, Square, Variant};

pub const SEEGA: Variant = Variant::new(Kind::Seega);
pub const SEEGA3: Variant = Variant::new(Kind::Seega3);

/// Black can capture with d2-c2, and then again with c2-c1.
pub const CHAIN: &str = "w...w/...../..b../bw.b./bw...";

pub fn traditional() -> Variant {
    Variant::seega(5, Rules::Traditional, Goal::Capture).unwrap()
}

pub fn ming_mang(size: u8) -> Variant {
    Variant::ming_mang(size).unwrap()
}

/// Black is to move.
pub fn set_up(variant: Variant, board: &str) -> Game {
    Game::from_position(variant, board.parse().unwrap(), Side::Black).unwrap()
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Reads only the plainest notation, and so does not depend on the reader under test.
pub fn mv(text: &str) -> Move {
    match text.split_once('-') {
        Some((from, to)) => Move::Step { from: square(from), to: square(to) },
        None if text == "stop" => Move::Stop,
        None => Move::Place(square(text)),
    }
}

pub fn after(mut game: Game, moves: &str) -> Game {
    for text in moves.split_whitespace() {
        game.play(mv(text)).unwrap();
    }
    game
}
