use std::time::Duration;

use custodian_render::Theme;
use custodian_rules::{BySide, Game, IllegalMove, Move, MoveError, Record, Side, Termination, engine::Level};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{GameId, Name, Pace, Person, Place, RatingChange, Terms, Time, UserId, as_text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Person),
    Computer(Level),
    /// Someone who used `/forget-me`.
    Deleted,
}

impl Player {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) | Self::Deleted => None,
        }
    }

    pub fn id(&self) -> Option<UserId> {
        self.person().map(|person| person.id)
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Person(_) | Self::Deleted => None,
        }
    }

    pub fn name(&self) -> Name {
        match self {
            Self::Person(person) => person.name.clone(),
            Self::Computer(level) => Name::new(&format!("Computer (level {})", level.get())),
            Self::Deleted => Name::new("Deleted player"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Count,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    #[serde(with = "as_text")]
    pub by: Side,
}

/// One position of one game. It never comes back, not even after an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version(pub GameId, pub i64);

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schedule {
    Person {
        deadline: Time,
        reminded: bool,
    },
    /// If the computer has not moved by `retry_at`, its search was lost.
    Computer {
        retry_at: Time,
    },
    Finished {
        at: Time,
    },
}

/// What the passing of time asks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Reminder,
    Timeout(Side),
    Search,
}

/// A game with its players, place and clock.
#[derive(Clone, Debug)]
pub struct Table {
    pub id: GameId,
    /// The stored revision that this was read from.
    pub revision: i64,
    pub version: i64,
    pub place: Place,
    pub game: Game,
    pub players: BySide<Player>,
    pub ratings: BySide<Option<RatingChange>>,
    pub pace: Pace,
    pub rated: bool,
    pub theme: Theme,
    pub offer: Option<Offer>,
    pub started_at: Time,
    pub schedule: Schedule,
}

impl Table {
    pub const SEARCH_RETRY: Duration = Duration::from_secs(10);

    /// A game about to start. The store gives it its id.
    pub fn new(place: Place, terms: Terms, players: BySide<Player>, now: Time) -> Self {
        let mut table = Self {
            id: GameId(0),
            revision: 0,
            version: 0,
            place,
            game: Game::new(terms.variant),
            players,
            ratings: BySide::default(),
            pace: terms.pace,
            rated: terms.rated,
            theme: terms.theme,
            offer: None,
            started_at: now,
            schedule: Schedule::Finished { at: now },
        };
        table.start_clock(now);
        table
    }

    pub fn at(&self) -> Version {
        Version(self.id, self.version)
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side].id() == Some(user))
    }

    pub fn name(&self, side: Side) -> Name {
        self.players[side].name()
    }

    pub fn mover(&self) -> Option<&Player> {
        self.game.turn().map(|side| &self.players[side])
    }

    pub fn is_finished(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn has_computer(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.players[side].level().is_some())
    }

    pub fn both_moved(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.game.plies().iter().any(|ply| ply.side == side))
    }

    pub fn is_mid_turn(&self) -> bool {
        !self.is_finished() && self.game.plies().last().is_some_and(|ply| !ply.ends_turn)
    }

    /// Plays typed moves: all of them, or none.
    pub fn play_text(&mut self, text: &str, now: Time) -> Result<(), MoveError> {
        self.game.play_turn(text)?;
        self.moved(now);
        Ok(())
    }

    /// Plays chosen moves as if typed, so that they too cannot run past the turn.
    pub fn play(&mut self, moves: &[Move], now: Time) -> Result<(), MoveError> {
        self.play_text(&moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "), now)
    }

    fn moved(&mut self, now: Time) {
        self.version += 1;
        self.offer = None;
        if !self.is_mid_turn() {
            self.start_clock(now);
        }
    }

    pub fn end(&mut self, how: Termination, now: Time) -> Result<(), IllegalMove> {
        self.game.terminate(how)?;
        self.moved(now);
        Ok(())
    }

    pub fn grant(&mut self, offer: Offer, now: Time) -> Result<(), IllegalMove> {
        match offer.kind {
            OfferKind::Draw => self.end(Termination::AgreedDraw, now),
            OfferKind::Count => self.end(Termination::AgreedCount, now),
            OfferKind::Undo if self.is_finished() => Err(IllegalMove::GameOver),
            OfferKind::Undo => {
                self.game = self.game.rewound(turn_start(&self.game, offer.by).unwrap_or(usize::MAX));
                self.moved(now);
                Ok(())
            }
        }
    }

    pub fn start_clock(&mut self, now: Time) {
        self.schedule = match self.mover() {
            None => Schedule::Finished { at: now },
            Some(Player::Computer(_)) => Schedule::Computer { retry_at: now + Self::SEARCH_RETRY },
            Some(_) => Schedule::Person { deadline: now + self.pace.turn(), reminded: false },
        };
    }

    pub fn deadline(&self) -> Option<Time> {
        match self.schedule {
            Schedule::Person { deadline, .. } => Some(deadline),
            Schedule::Computer { .. } | Schedule::Finished { .. } => None,
        }
    }

    pub fn finished_at(&self) -> Option<Time> {
        match self.schedule {
            Schedule::Finished { at } => Some(at),
            Schedule::Person { .. } | Schedule::Computer { .. } => None,
        }
    }

    /// When something next falls due.
    pub fn wake_at(&self) -> Option<Time> {
        match self.schedule {
            Schedule::Person { deadline, reminded: false } => Some(deadline - self.pace.warning()),
            Schedule::Person { deadline, reminded: true } => Some(deadline),
            Schedule::Computer { retry_at } => Some(retry_at),
            Schedule::Finished { .. } => None,
        }
    }

    /// A timeout needs more than `now`: the bot must have `heard` from Discord since the
    /// deadline, or the player may have been trying to move in vain.
    pub fn due(&self, now: Time, heard: Time) -> Option<Due> {
        self.wake_at().filter(|&wake_at| wake_at <= now)?;
        match self.schedule {
            Schedule::Person { deadline, .. } if deadline <= heard => self.game.turn().map(Due::Timeout),
            Schedule::Person { reminded: false, .. } => Some(Due::Reminder),
            Schedule::Computer { .. } => Some(Due::Search),
            Schedule::Person { .. } | Schedule::Finished { .. } => None,
        }
    }

    /// The record that players take away.
    pub fn record(&self) -> Record {
        Record::new(self.game.clone())
            .with_tag("Black", self.name(Side::Black).plain())
            .with_tag("White", self.name(Side::White).plain())
            .with_tag("Date", &self.started_at.date())
    }
}

/// How many moves are left if `side` takes back its last turn, and any reply.
pub fn turn_start(game: &Game, side: Side) -> Option<usize> {
    let mut left = game.plies().len();
    game.turns().rev().find_map(|turn| {
        left -= turn.len();
        turn.iter().any(|ply| ply.side == side).then_some(left)
    })
}
