//! Why an attached file is not a record.

use custodian_rules::{Expected, Game, MoveError, Record, RecordError, RecordFault};

use crate::{
    model::Name,
    views::{explain, story},
    words::{Text, say},
};

pub fn too_large() -> Text {
    say!(study_file_too_large, most = Record::MAX_IN_FILE)
}

pub fn unreadable(error: &RecordError) -> Text {
    let game = error.game.as_deref();
    let why = match &error.fault {
        RecordFault::TooLarge | RecordFault::Several(_) => return too_large(),
        RecordFault::Encoding => return say!(study_file_not_text),
        RecordFault::NoGame if error.record.is_none() => return say!(study_file_no_game),
        RecordFault::NoGame => say!(study_fault_no_game),
        RecordFault::MalformedTag => say!(study_fault_malformed_tag),
        RecordFault::RepeatedTag(tag) => say!(study_fault_repeated_tag, tag = quoted(tag)),
        RecordFault::TagValue { tag, expected } => refused_tag(quoted(tag), expected),
        RecordFault::Variant(error) => explain::variant(*error),
        RecordFault::Board(_) => say!(study_fault_board),
        RecordFault::Position(_) => say!(study_fault_position),
        RecordFault::Misplaced(word) => say!(study_fault_misplaced, word = quoted(word)),
        RecordFault::UnclosedComment => say!(study_fault_unclosed_comment),
        RecordFault::Contradiction { .. } => match game.and_then(|game| story::of_sides(game).result()) {
            Some(result) => Text::join(" ", [say!(study_fault_ended), result]),
            None => say!(study_fault_result),
        },
        RecordFault::Move(fault) => refused_move(fault, game),
    };
    let opening = match (error.record, error.line) {
        (Some(number), Some(line)) => say!(study_game_refused_at, number, line),
        (Some(number), None) => say!(study_game_refused, number),
        (None, Some(line)) => say!(study_file_refused_at, line),
        (None, None) => say!(study_file_refused),
    };
    Text::join(" ", [opening, why, say!(study_file_mend)])
}

fn quoted(word: &str) -> Text {
    Text::from(&Name::new(word))
}

fn refused_tag(tag: Text, expected: &Expected) -> Text {
    let any_of = |words: &[&str]| Text::any_of(words.iter().map(Text::code));
    match expected {
        Expected::OneOf(words) => say!(study_fault_tag_words, tag, words = any_of(words)),
        Expected::Number(range) => say!(study_fault_tag_number, tag, least = *range.start(), most = *range.end()),
        Expected::InThisGame(value) => say!(study_fault_tag_fixed, tag, value = Text::code(value)),
        Expected::BlackWithoutPosition => say!(study_fault_tag_turn),
        Expected::ResultBeside(results, _) => say!(study_fault_tag_result, results = any_of(results)),
    }
}

fn refused_move(fault: &MoveError, game: Option<&Game>) -> Text {
    match *fault {
        MoveError::Illegal { mv, why } => {
            let rule = game.map(|game| explain::rule(game, mv, why));
            Text::join(" ", [say!(study_fault_illegal, tried = mv)].into_iter().chain(rule))
        }
        MoveError::NoTarget(square) => say!(study_fault_no_target, square),
        MoveError::Garbled(ref word) => say!(study_fault_garbled, word = quoted(word)),
        // Only a typed turn can be empty, or run on too far.
        MoveError::Empty | MoveError::PastTurn(_) => say!(study_fault_other),
    }
}
