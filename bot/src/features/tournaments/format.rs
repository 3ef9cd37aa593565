//! Round robin or Swiss, and how many players and rounds each can have.

use strum::{Display, EnumString};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    Swiss,
}

impl Format {
    pub const fn most_players(self) -> usize {
        match self {
            Self::RoundRobin => 20,
            Self::Swiss => 256,
        }
    }
}

/// What is fixed once the players are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub format: Format,
    pub rounds: usize,
}

/// What the organiser asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct FormatOptions {
    pub format: Option<Format>,
    pub rounds: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanError {
    TooFewPlayers,
    /// Somebody would have to meet an opponent twice.
    TooManyRounds {
        wished: usize,
        most: usize,
        players_needed: usize,
    },
}

impl FormatOptions {
    /// With no format asked for, this many players or fewer all meet.
    pub const SMALL_FIELD: usize = 8;
    const FEWEST_USUAL_ROUNDS: usize = 3;

    /// The format, unless it depends on how many join. Only a Swiss has a choice of rounds.
    pub fn certain_format(self) -> Option<Format> {
        self.format.or(self.rounds.map(|_| Format::Swiss))
    }

    pub fn most_players(self) -> usize {
        self.format.unwrap_or(Format::Swiss).most_players()
    }

    pub fn plan(self, players: usize) -> Result<Plan, PlanError> {
        if players < 2 {
            return Err(PlanError::TooFewPlayers);
        }
        let usual = if players <= Self::SMALL_FIELD { Format::RoundRobin } else { Format::Swiss };
        let (format, most) = (self.certain_format().unwrap_or(usual), players.next_multiple_of(2) - 1);
        let enough_for_one_winner = players.next_power_of_two().trailing_zeros() as usize;
        let rounds = match (format, self.rounds) {
            (Format::RoundRobin, _) => most,
            (Format::Swiss, None) => enough_for_one_winner.max(Self::FEWEST_USUAL_ROUNDS).min(most),
            (Format::Swiss, Some(wished)) if wished <= most => wished,
            (Format::Swiss, Some(wished)) => {
                return Err(PlanError::TooManyRounds { wished, most, players_needed: wished | 1 });
            }
        };
        Ok(Plan { format, rounds })
    }
}

#[cfg(test)]
mod tests {
    use super::{Format::*, *};

    #[test]
    fn the_field_decides_what_was_left_open() {
        let plan =
            |format, players| FormatOptions { format, rounds: None }.plan(players).map(|it| (it.format, it.rounds));
        assert_eq!([2, 3, 8].map(|players| plan(None, players)), [1, 3, 7].map(|rounds| Ok((RoundRobin, rounds))));
        assert_eq!([9, 16, 17, 256].map(|players| plan(None, players)), [4, 4, 5, 8].map(|rounds| Ok((Swiss, rounds))));
        assert_eq!([2, 4].map(|players| plan(Some(Swiss), players)), [Ok((Swiss, 1)), Ok((Swiss, 3))]);
        assert_eq!(plan(None, 1), Err(PlanError::TooFewPlayers));
    }

    #[test]
    fn a_refusal_names_the_nearest_rounds_and_players_that_fit() {
        let fits = |rounds, players| FormatOptions { format: None, rounds: Some(rounds) }.plan(players);
        assert_eq!(fits(6, 6), Err(PlanError::TooManyRounds { wished: 6, most: 5, players_needed: 7 }));
        for (rounds, players) in (1..=20).flat_map(|rounds| (2..=24).map(move |players| (rounds, players))) {
            if let Err(PlanError::TooManyRounds { most, players_needed, .. }) = fits(rounds, players) {
                assert!(fits(most, players).is_ok() && fits(most + 1, players).is_err());
                assert!(fits(rounds, players_needed).is_ok() && fits(rounds, players_needed - 1).is_err());
            }
        }
    }
}
