use strum::{Display, EnumString};

use super::{Expected, RecordFault};
use crate::typed::plain_text;

/// A tag that describes the game itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(ascii_case_insensitive)]
pub(super) enum Key {
    Game,
    Size,
    Rules,
    Goal,
    Pieces,
    Limit,
    Position,
    Turn,
    Result,
    Termination,
}

impl Key {
    /// The key that a tag's name stands for, however it was typed.
    pub fn named(name: &str) -> Option<Self> {
        plain_text(name).parse().ok()
    }

    pub fn must_be(self, expected: Expected) -> RecordFault {
        RecordFault::TagValue { tag: self.to_string(), expected }
    }
}
