//! Applies a record's `Termination`, and checks its result against its moves.

use std::str::FromStr;

use super::{Expected, RecordError, RecordFault, header::Header, key::Key, score};
use crate::{
    Game, Reason, Termination,
    lexer::{self, Lexeme, Score, Text, Token},
};

/// A result that the record states, and its line.
pub(super) type StatedResult = (Score, usize);

const TERMINATIONS: &[&str] = &["resigned", "timeout", "agreed-draw", "agreed-count", "aborted", "adjudicated"];
const RESULTS: &[&str] = &["1-0", "0-1", "1/2-1/2", "*"];

/// The value of a `Termination` tag: one of ours, or one of PGN's.
#[derive(Clone, Copy)]
enum Stated {
    Reason(Reason),
    /// By the moves, by resigning or by agreeing to a draw.
    Normal,
    Abandoned,
    /// Something outside the game stopped it, and an arbiter set any result.
    Interrupted,
    Unterminated,
}

impl FromStr for Stated {
    type Err = strum::ParseError;

    fn from_str(value: &str) -> Result<Self, Self::Err> {
        Ok(match value {
            "normal" => Self::Normal,
            "time-forfeit" => Self::Reason(Reason::Timeout),
            "adjudication" => Self::Reason(Reason::Adjudicated),
            "abandoned" => Self::Abandoned,
            "death" | "emergency" | "rules-infraction" => Self::Interrupted,
            "unterminated" => Self::Unterminated,
            ours => Self::Reason(ours.parse()?),
        })
    }
}

impl Stated {
    /// Why the game ended, given its stated `result`. Nothing, if that is left to the moves.
    fn reason(self, result: Score, game: &Game) -> Option<Reason> {
        match (self, result) {
            (Self::Reason(reason), _) => Some(reason),
            (Self::Normal, _) if game.outcome().is_some() => None,
            (Self::Unterminated, _) | (Self::Normal, Score::Open) => None,
            (Self::Normal | Self::Abandoned, Score::Win(_)) => Some(Reason::Resigned),
            (Self::Normal, Score::Draw) => Some(Reason::AgreedDraw),
            (Self::Abandoned | Self::Interrupted, Score::Open) => Some(Reason::Aborted),
            (Self::Abandoned | Self::Interrupted, _) => Some(Reason::Adjudicated),
        }
    }
}

/// Ends the game as its tags say. `closing` is the result after the last move, if there is one.
pub(super) fn conclude(game: &mut Game, header: &Header, closing: Option<StatedResult>) -> Result<(), RecordError> {
    // `*` also stands for a result that the writer did not know.
    let results: Vec<_> = result_tag(header)?.into_iter().chain(closing).filter(|it| it.0 != Score::Open).collect();
    let result = results.first().map_or(Score::Open, |&(result, _)| result);
    let stated = header.parse::<Stated>(Key::Termination, TERMINATIONS)?;
    if let Some(reason) = stated.and_then(|stated| stated.reason(result, game)) {
        let winner = if let Score::Win(side) = result { Some(side) } else { None };
        let needed = match reason {
            Reason::Resigned | Reason::Timeout if winner.is_none() => Some(&RESULTS[..2]),
            Reason::Adjudicated if result == Score::Open => Some(&RESULTS[..3]),
            _ => None,
        };
        if let Some(results) = needed {
            return Err(header.blame(Key::Termination, Key::Result.must_be(Expected::ResultBeside(results, reason))));
        }
        let outcome = Termination::new(reason, winner).and_then(|how| game.terminate(how).ok()).or(game.outcome());
        if outcome.is_none_or(|outcome| outcome.reason != reason) {
            let line = header.get(Key::Termination).map(|tag| tag.line);
            return Err(contradiction(format!("Termination {reason}"), line, game));
        }
    }
    match results.iter().find(|(result, _)| *result != score(game)) {
        Some(&(result, line)) => Err(contradiction(format!("Result {}", result.text()), Some(line), game)),
        None => Ok(()),
    }
}

fn result_tag(header: &Header) -> Result<Option<StatedResult>, RecordError> {
    let Some(tag) = header.get(Key::Result) else { return Ok(None) };
    match lexer::lex(&tag.value, Text::Record)[..] {
        [Lexeme { token: Token::Score(score), .. }] => Ok(Some((score, tag.line))),
        _ => Err(Key::Result.must_be(Expected::OneOf(RESULTS)).on(tag.line)),
    }
}

fn contradiction(claimed: String, line: Option<usize>, game: &Game) -> RecordError {
    let actual = match game.outcome() {
        Some(outcome) => format!("ends {} ({})", score(game).text(), outcome.reason),
        None => "is not over; a tag such as [Termination \"resigned\"] ends it".to_owned(),
    };
    RecordError { line, game: Some(game.clone().into()), ..RecordFault::Contradiction { claimed, actual }.into() }
}
