//! What the tags mean.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use super::{Expected, RecordError, RecordFault, key::Key, tags::Tag};
use crate::{Board, Game, Kind, Side, Variant, VariantError, read_number, typed::plain_text};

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
            let value = plain_text(&tag.value.replace('…', "...")).trim().to_owned();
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
        RecordError { line: self.get(key).map(|tag| tag.line), ..RecordError::from(fault.into()) }
    }

    /// A word, however its parts are joined: `Ming Mang` is `mingmang`, and `no row` is `no-row`.
    pub fn parse<T: FromStr>(&self, key: Key, words: &'static [&'static str]) -> Result<Option<T>, RecordError> {
        self.read(key, Expected::OneOf(words), |value| {
            let parts: Vec<_> = value.split([' ', '-', '_']).filter(|part| !part.is_empty()).collect();
            ["-", ""].into_iter().find_map(|joint| parts.join(joint).parse().ok())
        })
    }

    fn number<T: TryFrom<u64>>(&self, key: Key, range: RangeInclusive<u16>) -> Result<Option<T>, RecordError> {
        self.read(key, Expected::Number(range), |value| read_number(value)?.try_into().ok())
    }

    fn read<T>(&self, key: Key, expected: Expected, read: fn(&str) -> Option<T>) -> Result<Option<T>, RecordError> {
        self.get(key).map(|tag| read(&tag.value).ok_or_else(|| self.blame(key, key.must_be(expected)))).transpose()
    }

    fn variant(&self) -> Result<Variant, RecordError> {
        let kind = self.parse(Key::Game, &["seega", "seega3", "mingmang"])?.ok_or(RecordFault::NoGame)?;
        let usual = Variant::new(kind);
        let size = self.number(Key::Size, 3..=25)?;
        let rules = self.parse(Key::Rules, &["standard", "traditional"])?;
        let goal = self.parse(Key::Goal, &["capture", "row", "no-row"])?;
        let pieces = self.number(Key::Pieces, 3..=48)?;
        let limit = self.number(Key::Limit, 0..=10_000)?;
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
            Some(given) if given != *actual => {
                Err(self.blame(key, key.must_be(Expected::InThisGame(actual.to_string()))))
            }
            _ => Ok(()),
        }
    }

    /// The game before its first move.
    pub fn start(&self) -> Result<Game, RecordError> {
        let variant = self.variant()?;
        let turn = self.parse(Key::Turn, &["black", "white"])?.unwrap_or(Side::Black);
        let Some(position) = self.get(Key::Position) else {
            return match turn {
                Side::Black => Ok(Game::new(variant)),
                Side::White => Err(self.blame(Key::Turn, Key::Turn.must_be(Expected::BlackWithoutPosition))),
            };
        };
        let board: Board = position.value.parse().map_err(|error| self.blame(Key::Position, error))?;
        Game::from_position(variant, board, turn).map_err(|error| self.blame(Key::Position, error))
    }
}
