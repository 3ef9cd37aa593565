//! A position that one person works on in private: a lesson or a puzzle.

use custodian_render::Scene;
use custodian_rules::{Game, Move};

use super::story;
use crate::{
    chat::{Look, Message},
    words::{Text, names::stone},
};

/// A picker's panel under what it is for.
pub fn headed(heading: impl IntoIterator<Item = Text>, panel: Message) -> Message {
    Message { lines: heading.into_iter().chain(panel.lines).collect(), ..panel }
}

/// A line for each of the game's turns, from the one that follows so many moves.
pub fn turns_since(game: &Game, moves: usize) -> Vec<Text> {
    let story = story::of_sides(game);
    let turns = game.plies().get(moves..).unwrap_or_default().split_inclusive(|ply| ply.ends_turn);
    turns.filter_map(|turn| Some(story.turn(turn).after(stone(turn.first()?.side)))).collect()
}

/// Has the live board play out the game from after so many moves, a move at a time.
pub fn playing_out(mut message: Message, game: &Game, moves: usize) -> Message {
    if message.look == Look::Page {
        message.stage.playback = (moves + 1..=game.plies().len()).map(|made| Scene::new(&game.rewound(made))).collect();
    }
    message
}

/// The position `after` a wrong turn, with the reply drawn and a warning on what that takes.
pub fn refuted(after: &Game, reply: &[Move]) -> Scene {
    let mut later = after.clone();
    let is_played = !reply.is_empty() && reply.iter().all(|&mv| later.play(mv).is_ok());
    Scene::new(after).suggest(reply).threatened(if is_played { later.last_captures() } else { &[] })
}
