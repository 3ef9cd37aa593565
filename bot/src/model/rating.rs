use std::{fmt, time::Duration};

use custodian_rules::{Kind, Outcome, Reason, Side};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};
use strum::{Display, EnumString};

use super::{Name, Time};

/// A result from one player's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Score {
    Win,
    Draw,
    Loss,
}

impl Score {
    /// An aborted game has no score.
    pub fn of(side: Side, outcome: Outcome) -> Option<Self> {
        match outcome.winner {
            Some(winner) if winner == side => Some(Self::Win),
            Some(_) => Some(Self::Loss),
            None => (outcome.reason != Reason::Aborted).then_some(Self::Draw),
        }
    }
}

/// A Glicko-2 rating. It prints with a `?` while provisional.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub games: i64,
    pub rated_at: Time,
}

impl Rating {
    /// A rating grows less certain with each such stretch without a game.
    const IDLE_PERIOD: Duration = Duration::from_hours(7 * 24);
    const PROVISIONAL_DEVIATION: f64 = 110.0;

    pub fn new(now: Time) -> Self {
        Self { glicko: Glicko2Rating::new(), games: 0, rated_at: now }
    }

    /// The rating after one more game.
    pub fn after(self, score: Score, opponent: Self, now: Time) -> Self {
        let outcome = match score {
            Score::Win => Outcomes::WIN,
            Score::Draw => Outcomes::DRAW,
            Score::Loss => Outcomes::LOSS,
        };
        let (glicko, _) = glicko2(&self.aged(now), &opponent.aged(now), &outcome, &Glicko2Config::new());
        Self { glicko, games: self.games + 1, rated_at: now }
    }

    /// The rating as it stands `now`, for showing. One that has been idle for long is provisional again.
    pub fn as_of(self, now: Time) -> Self {
        Self { glicko: self.aged(now), ..self }
    }

    fn aged(self, now: Time) -> Glicko2Rating {
        let idle = now.since(self.rated_at).as_secs() / Self::IDLE_PERIOD.as_secs();
        (0..idle).fold(self.glicko, |glicko, _| decay_deviation(&glicko))
    }

    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > Self::PROVISIONAL_DEVIATION
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}{}", self.glicko.rating, if self.is_provisional() { "?" } else { "" })
    }
}

/// What one game did to a rating. It prints as `1662 (+162)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

impl fmt::Display for RatingChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0} ({:+.0})", self.after, self.after.round() - self.before.round())
    }
}

/// Someone's rating in one game.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub kind: Kind,
    pub rating: Rating,
}

/// A row of a leaderboard.
#[derive(Clone, Debug)]
pub struct Placing {
    pub place: i64,
    /// Nobody, if they have been forgotten since the season ended.
    pub holder: Option<(Name, Rating)>,
}

/// The number of a server's season.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Season(pub i64);

impl Season {
    pub const FIRST: Self = Self(1);
}

/// How many of someone's games ended in one way.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub kind: Kind,
    pub against_computer: bool,
    pub score: Score,
    pub games: i64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_settles_with_play_and_loosens_with_absence() {
        let now = Time(0);
        let new = Rating::new(now);
        assert_eq!(new.after(Score::Win, new, now).to_string(), "1662?");
        assert_eq!(new.after(Score::Loss, new, now).to_string(), "1338?");

        let settled = (0..20).fold(new, |rating, _| rating.after(Score::Draw, rating, now));
        assert_eq!(settled.to_string(), "1500");
        assert!(settled.after(Score::Draw, settled, now + 200 * Rating::IDLE_PERIOD).is_provisional());
    }
}
