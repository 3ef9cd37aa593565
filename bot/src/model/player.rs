use custodian_rules::engine::Level;

use super::{Person, UserId};
use crate::words::{Language, Text, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Person),
    /// Someone who was invited by link, and plays only on the live board.
    Guest(UserId),
    Computer(Level),
    /// Someone who used `/forget-me`.
    Deleted,
}

impl Player {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Guest(_) | Self::Computer(_) | Self::Deleted => None,
        }
    }

    pub fn id(&self) -> Option<UserId> {
        if let Self::Guest(id) = self { Some(*id) } else { self.person().map(|person| person.id) }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Person(_) | Self::Guest(_) | Self::Deleted => None,
        }
    }

    pub fn name(&self) -> Text {
        match self {
            // Someone who has played only on the page has never told the bot a name.
            Self::Person(person) if person.name.plain().is_empty() => say!(unnamed_player),
            Self::Person(person) => Text::from(&person.name),
            Self::Computer(level) => say!(computer, level = level.get()),
            Self::Guest(_) => say!(guest),
            Self::Deleted => say!(deleted_player),
        }
    }

    /// The name in a record, which is never translated.
    pub fn tag(&self) -> String {
        self.name().plain(Language::ENGLISH)
    }
}
