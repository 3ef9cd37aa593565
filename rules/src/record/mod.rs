//! Games as text: tags, then moves.

mod ending;
mod error;
mod header;
mod key;
mod read;
mod split;
mod tags;
mod write;

pub use self::error::{Expected, RecordError, RecordFault};
use crate::{Game, Reason, lexer::Score};

/// Beside `resigned` or `agreed-draw`, this tag says that it was a moderator who set the result.
const ADJUDICATED: &str = "Adjudicated";

/// A game with its tags, in the manner of PGN. It parses from text and prints as text.
/// [`read_all`](Self::read_all) reads a file that may hold several.
///
/// ```
/// use custodian_rules::{Reason, Record};
///
/// let record: Record = r#"
///     [Game "seega3"]
///     [Event "Lunch break"]
///
///     1. b2 a1 2. a2 {a threat} c1 3. c2 1-0"#.parse()?;
/// assert_eq!(record.game().board(), "
///     . . .
///     b b b
///     w . w".parse()?);
/// assert_eq!(record.game().outcome().map(|outcome| outcome.reason), Some(Reason::Row));
/// assert_eq!(record.tag("Event"), Some("Lunch break"));
/// assert_eq!(record.to_string().parse::<Record>()?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    /// The tags that say nothing about the game itself.
    extra: Vec<(String, String)>,
}

impl Record {
    /// The size of the largest record that is read.
    pub const MAX_BYTES: usize = 1 << 20;
    /// The size of the largest file of several records that is read.
    pub const MAX_FILE_BYTES: usize = 4 << 20;
    /// The most records in one file.
    pub const MAX_IN_FILE: usize = 10_000;

    /// The record of a game.
    pub fn new(game: Game) -> Self {
        Self::with_extra(game, Vec::new())
    }

    /// Keeps the `Adjudicated` tag and the game's outcome in step, whichever of them was given.
    fn with_extra(game: Game, extra: Vec<(String, String)>) -> Self {
        let mut record = Self { game, extra };
        if record.tag(ADJUDICATED).is_some() {
            record.game.mark_adjudicated();
        } else if record.game.outcome().is_some_and(|outcome| outcome.reason == Reason::Adjudicated) {
            record.extra.push((ADJUDICATED.to_owned(), "A moderator set the result".to_owned()));
        }
        record
    }

    /// Sets a tag such as `Black` or `Date`. Control characters in the value become spaces.
    ///
    /// A name that is not a word, or that the game itself decides (`Size`, `Result`, …), is ignored.
    /// `Adjudicated` makes a resignation or an agreed draw an [adjudication](Reason::Adjudicated).
    #[must_use]
    pub fn with_tag(mut self, name: &str, value: &str) -> Self {
        if tags::is_name(name) && key::Key::named(name).is_none() {
            self.extra.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
            self.extra.push((name.to_owned(), tags::one_line(value)));
        }
        Self::with_extra(self.game, self.extra)
    }

    /// The value of a tag that the game itself does not decide.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.extra.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// The game after its last move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, without the tags.
    pub fn into_game(self) -> Game {
        self.game
    }
}

fn score(game: &Game) -> Score {
    match game.outcome() {
        Some(outcome) if outcome.reason != Reason::Aborted => outcome.winner.map_or(Score::Draw, Score::Win),
        _ => Score::Open,
    }
}
