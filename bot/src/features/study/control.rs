//! The controls of an analysis board. Each names a whole position, so none depends on an earlier tap.

use serde::{Deserialize, Serialize};

use crate::{
    chat::{Control, ControlId},
    model::{GameId, Gesture},
    views::picker::Subject,
};

/// Something on the shelf: the id of the request that put it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShelfId(pub i64);

/// The game that is studied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Root {
    Game(GameId),
    File(ShelfId),
    /// A puzzle and its solution. The number is the puzzle's id, which is written in hexadecimal.
    Puzzle(u32),
}

/// Moves to step through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Track {
    /// The game up to some point, and then moves that were tried.
    Line(ShelfId),
    #[serde(untagged)]
    Played(Root),
}

/// The position after so many moves from the game's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub Track, pub usize);

/// Tells apart buttons that lead to the same spot, since Discord wants each id to differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    First,
    Back,
    Next,
    Last,
    Game,
    Follow,
    Cancel,
    /// To a turning point of the review.
    Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tap {
    /// In a new message.
    Open(Spot),
    Go(Spot, Way),
    Touch(Spot, Gesture),
    Best(Spot),
    Play(Spot),
    Export(Spot),
    Review(Root),
    /// The review's graph, whose value is a number of turns.
    Graph(Root),
    /// A page of a file's games, counted from 0.
    Page(ShelfId, usize),
    /// The menu of those pages.
    Jump(ShelfId),
    /// The menu of a page's games.
    Choose(ShelfId),
}

impl Control for Tap {
    const PREFIX: &'static str = "study:";
}

impl Subject for Spot {
    fn control(&self, gesture: Gesture) -> ControlId {
        Tap::Touch(*self, gesture).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chat::links::OpenReview, model::Draft};

    #[test]
    fn posted_controls_keep_their_meaning() {
        let (file, corner) = (Root::File(ShelfId(9)), "y25".parse().unwrap());
        let game = Spot(Track::Played(Root::Game(GameId(7))), 12);
        let longest = Spot(Track::Line(ShelfId(i64::MAX)), 10_000);
        for (id, tap) in [
            (r#"study:{"open":[{"game":7},12]}"#, Tap::Open(game)),
            (r#"study:{"go":[[{"file":9},0],"first"]}"#, Tap::Go(Spot(Track::Played(file), 0), Way::First)),
            (r#"study:{"best":[{"game":7},12]}"#, Tap::Best(game)),
            (r#"study:{"play":[{"game":7},12]}"#, Tap::Play(game)),
            (r#"study:{"export":[{"game":7},12]}"#, Tap::Export(game)),
            (r#"study:{"review":{"file":9}}"#, Tap::Review(file)),
            (r#"study:{"page":[9,2]}"#, Tap::Page(ShelfId(9), 2)),
            (r#"study:{"jump":9}"#, Tap::Jump(ShelfId(9))),
            (r#"study:{"choose":9}"#, Tap::Choose(ShelfId(9))),
            (
                r#"study:{"touch":[[{"line":9223372036854775807},10000],{"confirm":{"two":["y25","y25"]}}]}"#,
                Tap::Touch(longest, Gesture::Confirm(Draft::Two(corner, corner))),
            ),
        ] {
            assert_eq!((ControlId::from(tap).as_str(), Tap::read(id)), (id, Some(tap)));
            assert!(id.len() <= 100);
        }
        assert_eq!(ControlId::from(OpenReview { review: GameId(7) }).as_str(), r#"{"review":7}"#);
    }
}
