//! What the tags mean.

use std::{fmt::Display, str::FromStr};

use strum::{Display, EnumString};

use super::{RecordError, RecordFault, tags::Tag};
use crate::{Board, Game, Kind, Side, Variant, VariantError, plain_notation};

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
        plain_notation(name).parse().ok()
    }

    pub fn must_be(self, expected: impl Display) -> RecordFault {
        RecordFault::TagValue { tag: self.to_string(), expected: expected.to_string() }
    }
}

pub(super) struct Header {
    known: Vec<(Key, Tag)>,
    pub extra: Vec<(String, String)>,
}

impl Header {
    pub fn new(tags: Vec<Tag>) -> Result<Self, RecordError> {
        let mut header = Self { known: Vec::new(), extra: Vec::new() };
        for tag in tags {
            let Some(key) = Key::named(&tag.name) else {
                header.extra.push((tag.name, tag.value));
                continue;
            };
            // Word processors turn three dots of a Position into one character.
            let value = plain_notation(&tag.value.replace('…', "...")).trim().to_owned();
            match header.get(key) {
                Some(first) if first.value != value => {
                    return Err(RecordFault::RepeatedTag(key.to_string()).on(tag.line));
                }
                Some(_) => {}
                None => header.known.push((key, Tag { value, ..tag })),
            }
        }
        Ok(header)
    }

    pub fn get(&self, key: Key) -> Option<&Tag> {
        self.known.iter().find(|(other, _)| *other == key).map(|(_, tag)| tag)
    }

    /// Lays a fault at a tag's line.
    pub fn blame(&self, key: Key, fault: impl Into<RecordFault>) -> RecordError {
        RecordError { line: self.get(key).map(|tag| tag.line), fault: fault.into() }
    }

    pub fn parse<T: FromStr>(&self, key: Key, expected: impl Display) -> Result<Option<T>, RecordError> {
        let parsed = self.get(key).map(|tag| tag.value.parse()).transpose();
        parsed.map_err(|_| self.blame(key, key.must_be(expected)))
    }

    fn variant(&self) -> Result<Variant, RecordError> {
        let kind = self.parse(Key::Game, "seega, seega3 or mingmang")?.ok_or(RecordFault::NoGame)?;
        let usual = Variant::new(kind);
        let size = self.parse(Key::Size, "a number from 3 to 25")?;
        let rules = self.parse(Key::Rules, "standard or traditional")?;
        let goal = self.parse(Key::Goal, "capture, row or no-row")?;
        let pieces = self.parse(Key::Pieces, "a number of pieces")?;
        let limit = self.parse(Key::Limit, "a number from 0 to 10000")?;
        let files = size.unwrap_or(usual.size());
        let variant = match kind {
            Kind::Seega => Variant::seega(files, rules.unwrap_or_default(), goal.unwrap_or_default()),
            Kind::Seega3 => Variant::seega3(pieces.unwrap_or(usual.pieces())),
            Kind::MingMang => Variant::ming_mang(files),
        }
        .and_then(|variant| variant.with_limit(limit.unwrap_or(variant.limit())))
        .map_err(|error| match error {
            VariantError::SeegaSize | VariantError::MingMangSize => self.blame(Key::Size, error),
            VariantError::Pieces => self.blame(Key::Pieces, error),
            VariantError::Limit => self.blame(Key::Limit, error),
        })?;
        self.agrees(Key::Size, size, &variant.size())?;
        self.agrees(Key::Rules, rules, &variant.rules())?;
        self.agrees(Key::Goal, goal, &variant.goal())?;
        self.agrees(Key::Pieces, pieces, &variant.pieces())?;
        Ok(variant)
    }

    /// Refuses an option that this game does not have, rather than play something else.
    fn agrees<T: PartialEq + Display>(&self, key: Key, given: Option<T>, actual: &T) -> Result<(), RecordError> {
        match given {
            Some(given) if given != *actual => Err(self.blame(key, key.must_be(format!("{actual} in this game")))),
            _ => Ok(()),
        }
    }

    /// The game before its first move.
    pub fn start(&self) -> Result<Game, RecordError> {
        let variant = self.variant()?;
        let turn = self.parse(Key::Turn, "black or white")?.unwrap_or(Side::Black);
        let Some(position) = self.get(Key::Position) else {
            return match turn {
                Side::Black => Ok(Game::new(variant)),
                Side::White => Err(self.blame(Key::Turn, Key::Turn.must_be("black without a Position"))),
            };
        };
        let board: Board = position.value.parse().map_err(|error| self.blame(Key::Position, error))?;
        Game::from_position(variant, board, turn).map_err(|error| self.blame(Key::Position, error))
    }
}
