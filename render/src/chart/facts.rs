use custodian_rules::Side;

use super::series::{Sample, Subject, extremes};
use crate::cast::{byte, round};

/// An advantage smaller than this is described as level.
const LEVEL: f32 = 0.05;

/// No more markers than this are described, to keep alt text within Discord's limit.
const MOST_DESCRIBED: usize = 10;

/// What a [`Chart`](crate::Chart) shows, to be put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChartFacts {
    /// There are no values.
    Empty,
    /// A player's ratings.
    Rating {
        /// How many games they span.
        games: usize,
        /// The oldest.
        first: i32,
        /// The newest.
        latest: i32,
        /// The lowest.
        lowest: i32,
        /// The highest.
        highest: i32,
    },
    /// The course of a game.
    Advantage {
        /// How many turns it spans.
        turns: usize,
        /// Who was ahead at the end.
        ending: Lead,
        /// The first ten markers.
        markers: Vec<Marker>,
    },
}

/// Who is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// Neither, to speak of.
    Level,
    /// A side, and by how many per cent.
    Ahead(Side, u8),
}

/// A numbered point in the course of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marker {
    /// The number drawn on it.
    pub number: usize,
    /// The turn that it follows.
    pub turn: usize,
    /// Who was ahead then.
    pub lead: Lead,
}

impl ChartFacts {
    pub(super) fn of(subject: &Subject, samples: &[Sample]) -> Self {
        let (Some(&first), Some(&last), Some([low, high])) = (samples.first(), samples.last(), extremes(samples))
        else {
            return Self::Empty;
        };
        match subject {
            Subject::Rating => {
                let [first, latest, lowest, highest] =
                    [first, last, low, high].map(|sample| round(sample.value.round_ties_even()));
                Self::Rating { games: last.after, first, latest, lowest, highest }
            }
            Subject::Advantage { markers } => {
                let marker = |&(number, at): &(_, Sample)| Marker { number, turn: at.after, lead: Lead::of(at.value) };
                let markers = markers.iter().take(MOST_DESCRIBED).map(marker).collect();
                Self::Advantage { turns: last.after, ending: Lead::of(last.value), markers }
            }
        }
    }

    pub(super) fn english(&self) -> String {
        let over = |count: usize, unit| format!("over {count} {unit}{}", if count == 1 { "" } else { "s" });
        match *self {
            Self::Empty => "An empty graph.".to_owned(),
            Self::Rating { games, first, latest, lowest, highest } => {
                let over = over(games, "game");
                format!("Rating {over}: first {first}, latest {latest}, lowest {lowest}, highest {highest}.")
            }
            Self::Advantage { turns, ending, ref markers } => {
                let mut sentences =
                    vec![format!("Advantage {}, ending with {}.", over(turns, "turn"), ending.english())];
                for Marker { number, turn, lead } in markers {
                    sentences.push(format!("Marker {number}, turn {turn}: {}.", lead.english()));
                }
                sentences.join(" ")
            }
        }
    }
}

impl Lead {
    fn of(advantage: f32) -> Self {
        if advantage.abs() < LEVEL {
            return Self::Level;
        }
        let side = if advantage > 0.0 { Side::Black } else { Side::White };
        Self::Ahead(side, byte((advantage.abs() * 100.0).round_ties_even()))
    }

    fn english(self) -> String {
        match self {
            Self::Level => "the sides level".to_owned(),
            Self::Ahead(side, percent) => format!("{} ahead by {percent}%", side.name()),
        }
    }
}
