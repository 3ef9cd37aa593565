//! A tournament, with its players and its schedule so far.

use custodian_render::Theme;
use custodian_rules::{Kind, Variant};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{
    fixture::{Encounter, Fixture},
    format::{FormatOptions, Plan},
    ranking::{self, Placing},
    timetable::Series,
};
use crate::{
    model::{MessageId, Person, Place, Player, Terms, Time, TimeControl, Unrated, UserId},
    words::{Language, Text},
};

/// The id of the interaction that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentId(pub i64);

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    /// The stored revision that this was read from.
    pub revision: i64,
    pub place: Place,
    pub card: Option<MessageId>,
    pub card_is_stale: bool,
    pub name: String,
    /// Nobody, once they are forgotten.
    pub organiser: Option<UserId>,
    pub variant: Variant,
    pub time_control: TimeControl,
    pub theme: Theme,
    pub language: Language,
    /// Each pairing plays both colours.
    pub double: bool,
    pub format_options: FormatOptions,
    /// None until it starts.
    pub plan: Option<Plan>,
    /// The latest that has been paired, from 1.
    pub round: usize,
    pub backoff: Option<Backoff>,
    pub ending: Option<Ending>,
    pub created_at: Time,
    /// When it starts by itself.
    pub starts_at: Option<Time>,
    pub series: Option<Series>,
    /// In the order of joining, and from the start by seed. Nobody is added or removed after that.
    pub entrants: Vec<Entrant>,
    pub fixtures: Vec<Fixture>,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: Player,
    pub departure: Option<Departure>,
    pub is_barred: bool,
    /// It is stored that they are among the [winners](Tournament::winners).
    pub is_noted_as_winner: bool,
}

impl Entrant {
    pub fn new(person: Person) -> Self {
        Self { player: Player::Person(person), departure: None, is_barred: false, is_noted_as_winner: false }
    }
}

/// Why someone is paired no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Departure {
    Withdrew,
    Barred,
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    Completed,
    TooFewPlayers,
    NoPairing,
    Cancelled,
    ChannelGone,
    /// Too few had joined when it was to start.
    CalledOff,
}

/// Discord has opened no thread for a while.
#[derive(Clone, Copy, Debug)]
pub struct Backoff {
    pub since: Time,
    pub retry_at: Time,
    pub reported: bool,
}

impl Tournament {
    pub fn title(&self) -> Text {
        Text::typed(&self.name)
    }

    pub fn terms(&self) -> Terms {
        Terms {
            time_control: self.time_control,
            rated: Unrated::of(self.variant, self.place.guild).is_none(),
            swap: self.variant.kind() == Kind::Seega && !self.double,
            ..Terms::new(self.variant, self.theme, self.language)
        }
    }

    pub fn seed_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player.id() == Some(user))
    }

    pub fn player(&self, seed: usize) -> &Player {
        self.entrants.get(seed).map_or(&Player::Deleted, |entrant| &entrant.player)
    }

    pub fn is_active(&self, seed: usize) -> bool {
        self.entrants.get(seed).is_some_and(|entrant| entrant.departure.is_none())
    }

    pub fn active(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&seed| self.is_active(seed))
    }

    pub fn unsettled(&self) -> impl Iterator<Item = &Fixture> {
        self.fixtures.iter().filter(|fixture| fixture.marks.is_none())
    }

    /// Each player's fixtures in order, by seed.
    pub fn histories(&self) -> Vec<Vec<Encounter>> {
        let mut histories = vec![Vec::new(); self.entrants.len()];
        for (seed, encounter) in self.fixtures.iter().flat_map(Fixture::encounters) {
            if let Some(history) = histories.get_mut(seed) {
                history.push(encounter);
            }
        }
        histories
    }

    /// Whether it has ended with places that count.
    pub fn is_decided(&self) -> bool {
        matches!(self.ending, Some(Ending::Completed | Ending::TooFewPlayers | Ending::NoPairing))
    }

    /// How many of those who stayed are ahead. Nothing for someone who left, or has no points.
    pub fn podium(&self, placings: &[Placing], own: &Placing) -> Option<usize> {
        let ahead = placings.iter().filter(|other| other.place < own.place && self.is_active(other.seed));
        (own.half_points > 0 && self.is_active(own.seed)).then(|| ahead.count())
    }

    /// Their seeds, in order.
    pub fn winners(&self) -> Vec<usize> {
        let Some(plan) = self.plan.filter(|_| self.is_decided()) else { return Vec::new() };
        let placings = ranking::rank(plan.format, &self.histories());
        let mut winners: Vec<_> =
            placings.iter().filter(|it| self.podium(&placings, it) == Some(0)).map(|it| it.seed).collect();
        winners.sort_unstable();
        winners
    }

    pub fn end(&mut self, how: Ending) {
        (self.ending, self.backoff, self.card_is_stale) = (Some(how), None, true);
    }
}

#[cfg(test)]
impl Tournament {
    /// About to pair its first round.
    pub fn sample(plan: Plan, double: bool, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        use crate::model::{ChannelId, GuildId, Name};

        let people = (1..).zip(names).map(|(id, name)| Person { id: UserId(id), name: Name::new(name.as_ref()) });

        Self {
            id: TournamentId(1),
            revision: 0,
            place: Place { guild: Some(GuildId(1)), channel: ChannelId(1) },
            card: None,
            card_is_stale: false,
            name: "Cup".into(),
            organiser: None,
            variant: Variant::new(Kind::Seega),
            time_control: TimeControl::default(),
            theme: Theme::default(),
            language: Language::ENGLISH,
            double,
            format_options: FormatOptions::default(),
            plan: Some(plan),
            round: 0,
            backoff: None,
            ending: None,
            created_at: Time(0),
            starts_at: None,
            series: None,
            entrants: people.map(Entrant::new).collect(),
            fixtures: Vec::new(),
        }
    }
}
