//! A tournament, with its players and its schedule so far.

use custodian_render::Theme;
use custodian_rules::{Kind, Variant};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{
    fixture::{Encounter, Fixture},
    format::{FormatOptions, Plan},
};
use crate::{
    model::{MessageId, Place, Player, Terms, Time, TimeControl, Unrated, UserId},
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
    /// In the order of joining, and from the start by seed. Nobody is added or removed after that.
    pub entrants: Vec<Entrant>,
    pub fixtures: Vec<Fixture>,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: Player,
    pub departure: Option<Departure>,
    pub is_barred: bool,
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

    pub fn end(&mut self, how: Ending) {
        (self.ending, self.backoff, self.card_is_stale) = (Some(how), None, true);
    }
}

#[cfg(test)]
impl Tournament {
    /// About to pair its first round.
    pub fn sample(plan: Plan, double: bool, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        use crate::model::{ChannelId, GuildId, Name, Person};

        let people = (1..).zip(names).map(|(id, name)| Person { id: UserId(id), name: Name::new(name.as_ref()) });
        let entrant = |person| Entrant { player: Player::Person(person), departure: None, is_barred: false };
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
            entrants: people.map(entrant).collect(),
            fixtures: Vec::new(),
        }
    }
}
