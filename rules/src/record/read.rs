//! From a file's bytes to its records, with every move replayed.

use std::{borrow::Cow, str::FromStr};

use super::{
    Record, RecordError, RecordFault, ending,
    header::Header,
    split::{self, Section},
};
use crate::{
    Game, Move, Phase,
    lexer::{self, Lexeme, Score, Text, Token},
    notation::Reader,
};

impl Record {
    /// Reads a file of one record: UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// # Errors
    /// If the bytes are not the record of one legal game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        decode(bytes)?.parse()
    }

    /// Reads a file of one record or more, such as a tournament's export.
    ///
    /// ```
    /// use custodian_rules::Record;
    ///
    /// let records = Record::read_all(b"[Game \"seega3\"] b2 a1 \n\n [Game \"seega\"] c3")?;
    /// assert_eq!(records.iter().map(|record| record.game().plies().len()).collect::<Vec<_>>(), [2, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If any of them is not the record of a legal game. The error says which.
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Self>, RecordError> {
        let text = plain_lines(&decode(bytes)?)?;
        let sections = sections(&text)?;
        let is_several = sections.len() > 1;
        let read = |(number, section): (usize, Result<_, _>)| {
            section.and_then(read).map_err(|error| RecordError { record: is_several.then_some(number), ..error })
        };
        (1..).zip(sections).map(read).collect()
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let text = plain_lines(text)?;
        match <[_; 1]>::try_from(sections(&text)?) {
            Ok([only]) => read(only?),
            Err(several) => Err(RecordFault::Several(several.len()).into()),
        }
    }
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, RecordFault> {
    if bytes.len() > Record::MAX_FILE_BYTES {
        return Err(RecordFault::TooLarge);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 without its mark can pass for UTF-8, but no text holds a zero.
    if is_malformed || text.contains('\0') { Err(RecordFault::Encoding) } else { Ok(text) }
}

/// The text with every line ending in `\n`.
fn plain_lines(text: &str) -> Result<String, RecordFault> {
    if text.len() > Record::MAX_FILE_BYTES {
        return Err(RecordFault::TooLarge);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// At least one. The last may be an error.
fn sections(text: &str) -> Result<Vec<Result<Section<'_>, RecordError>>, RecordFault> {
    let sections: Vec<_> = split::sections(text).take(Record::MAX_IN_FILE + 1).collect();
    let is_too_large = match sections[..] {
        [Err(RecordError { line: None, .. })] => text.len() > Record::MAX_BYTES,
        _ => sections.len() > Record::MAX_IN_FILE,
    };
    if is_too_large { Err(RecordFault::TooLarge) } else { Ok(sections) }
}

fn read(Section { tags, moves, bytes }: Section<'_>) -> Result<Record, RecordError> {
    if bytes > Record::MAX_BYTES {
        return Err(RecordFault::TooLarge.into());
    }
    let header = Header::new(tags)?;
    let mut game = header.start()?;
    let closing = match replay(&mut game, moves.text) {
        Ok(closing) => closing.map(|(score, at)| (score, moves.line_of(at))),
        Err((at, fault)) => return Err(RecordError { game: Some(game.into()), ..fault.on(moves.line_of(at)) }),
    };
    ending::conclude(&mut game, &header, closing)?;
    Ok(Record::with_extra(game, header.extra))
}

/// Plays the moves, and returns any closing result. Places in `text` are byte offsets.
fn replay(game: &mut Game, text: &str) -> Result<Option<(Score, usize)>, (usize, RecordFault)> {
    let mut lexemes = lexer::lex(text, Text::Record);
    // A variation stands in for a move, so it cannot come before the first.
    let mut has_moved = false;
    lexemes.retain(|lexeme| {
        has_moved |= matches!(lexeme.token, Token::Square(_));
        !(matches!(lexeme.token, Token::MoveNumber | Token::Comment) || lexeme.token == Token::Variation && has_moved)
    });
    let end = lexemes.iter().position(|lexeme| matches!(lexeme.token, Token::Score(_) | Token::UnclosedComment));
    let (moves, tail) = lexemes.split_at(end.unwrap_or(lexemes.len()));
    let mut reader = Reader::new(text, moves);
    while let Some(at) = reader.next_at() {
        if reader.skip_aside(game) {
            continue;
        }
        let played = reader.read(game).and_then(|mv| {
            if follows_unwritten_stop(game, mv) {
                game.play_read(Move::Stop)?;
            }
            game.play_read(mv)
        });
        played.map_err(|error| (at, error.into()))?;
    }
    match *tail {
        [] => Ok(None),
        [Lexeme { token: Token::Score(score), at }] => Ok(Some((score, at))),
        [Lexeme { token: Token::UnclosedComment, at }] | [_, Lexeme { token: Token::UnclosedComment, at }] => {
            Err((at, RecordFault::UnclosedComment))
        }
        [Lexeme { at, .. }] | [_, Lexeme { at, .. }, ..] => Err((at, RecordFault::Misplaced(lexer::word_at(text, at)))),
    }
}

fn follows_unwritten_stop(game: &Game, mv: Move) -> bool {
    matches!(game.phase(), Some(Phase::Chain(_)))
        && mv.origin().and_then(|from| game.board().get(from)).is_some_and(|owner| Some(!owner) == game.turn())
}
