use std::time::Duration;

use custodian_render::Theme;
use custodian_rules::{BySide, Game, IllegalMove, Kind, Move, MoveError, Record, Side, Termination};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{
    GameClock, GameId, GuildId, Mover, Offer, OfferKind, Offers, Origin, Pages, Person, Place, Player, RatingChange,
    Terms, Time, UserId, after_moves,
};
use crate::words::{Language, Text, names};

/// Black's first turn in Seega, after which White may swap.
const OPENING_MOVES: usize = 2;
/// After so many moves without a capture, a player who is far ahead is offered a count.
const QUIET_MOVES: usize = 7;
/// If the computer has not moved after this long, its search was lost.
const SEARCH_RETRY: Duration = Duration::from_secs(10);

/// One position of one game. It never comes back, not even after an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version(pub GameId, pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Swap {
    Off,
    Allowed,
    Taken,
}

/// A game with its players, place and clock.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct GameState {
    pub id: GameId,
    /// The stored revision that this was read from.
    pub revision: i64,
    pub version: i64,
    pub origin: Origin,
    /// Where its boards are posted, if anywhere.
    pub place: Option<Place>,
    /// The opponent has taken the game to another channel, where this side has not moved yet and perhaps cannot.
    pub unsettled: Option<Side>,
    pub game: Game,
    pub players: BySide<Player>,
    pub ratings: BySide<Option<RatingChange>>,
    pub rated: bool,
    pub swap: Swap,
    pub coach: bool,
    pub theme: Theme,
    pub language: Language,
    pub offers: Offers,
    pub clock: GameClock,
    pub pages: Pages,
    pub started_at: Time,
    pub finished_at: Option<Time>,
    /// It ended unrated because its channel could no longer be used.
    pub abandoned: bool,
    /// A moderator set the result, so nobody resigned or agreed, whatever the game's ending is called.
    pub adjudicated: bool,
}

impl GameState {
    /// A game about to start. The store gives it its id.
    pub fn new(place: Option<Place>, terms: Terms, players: BySide<Player>, now: Time) -> Self {
        let mut state = Self {
            id: GameId(0),
            revision: 0,
            version: 0,
            origin: Origin::Challenge,
            place,
            unsettled: None,
            game: Game::new(terms.variant),
            players,
            ratings: BySide::default(),
            rated: terms.rated,
            swap: if terms.swap { Swap::Allowed } else { Swap::Off },
            coach: terms.coach,
            theme: terms.theme,
            language: terms.language,
            offers: Offers::default(),
            clock: GameClock::new(terms.time_control, now),
            pages: Pages::default(),
            started_at: now,
            finished_at: None,
            abandoned: false,
            adjudicated: false,
        };
        state.start_clock(now);
        state
    }

    /// A new game, with the challenger on their side or on one drawn by lot.
    pub fn between(challenger: Person, opponent: &Player, place: Option<Place>, terms: Terms, now: Time) -> Self {
        let own = terms.side.unwrap_or(if fastrand::bool() { Side::Black } else { Side::White });
        let challenger = Player::Person(challenger);
        let players = BySide::from_fn(|side| if side == own { challenger.clone() } else { opponent.clone() });
        Self::new(place, terms, players, now)
    }

    /// A new game between the same players on the same sides, which begins after this one's first so many moves.
    pub fn resumed(&self, moves: usize, now: Time) -> Self {
        let terms = Terms { swap: false, ..self.rematch_terms(Side::Black, self.theme, self.language) };
        let fresh = Self::new(self.place, terms, self.players.clone(), now);
        Self { game: self.game.rewound(moves), origin: self.origin, ..fresh }
    }

    /// The terms on which `side` offers a rematch.
    pub fn rematch_terms(&self, side: Side, theme: Theme, language: Language) -> Terms {
        Terms {
            // Whoever did not open last time opens now.
            side: Some(if self.swap == Swap::Taken { side } else { !side }),
            time_control: self.clock.time_control,
            rated: self.rated,
            swap: self.swap != Swap::Off,
            coach: self.coach,
            ..Terms::new(self.game.variant(), theme, language)
        }
    }

    pub fn at(&self) -> Version {
        Version(self.id, self.version)
    }

    pub fn guild(&self) -> Option<GuildId> {
        self.place?.guild
    }

    pub fn is_in(&self, place: Place) -> bool {
        self.place == Some(place)
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side].id() == Some(user))
    }

    /// The players who are people.
    pub fn people(&self) -> impl Iterator<Item = UserId> + use<> {
        Side::BOTH.map(|side| self.players[side].id()).into_iter().flatten()
    }

    pub fn name(&self, side: Side) -> Text {
        if self.origin == Origin::OneScreen { names::player(side) } else { self.players[side].name() }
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

    /// The side that the coach looks after, if there is a coach.
    pub fn coached_side(&self) -> Option<Side> {
        let is_coached = |&side: &Side| self.players[side].id().is_some() && self.players[!side].level().is_some();
        Side::BOTH.into_iter().find(is_coached).filter(|_| self.coach)
    }

    /// The players who have the game's page in view.
    pub fn people_on_page(&self) -> Vec<UserId> {
        Side::BOTH.into_iter().filter_map(|side| self.pages.viewers[side].and(self.players[side].id())).collect()
    }

    pub fn has_guest(&self) -> bool {
        self.people().any(UserId::is_guest)
    }

    /// A swap is White's first move.
    pub fn both_moved(&self) -> bool {
        self.swap == Swap::Taken
            || Side::BOTH.into_iter().all(|side| self.game.plies().iter().any(|ply| ply.side == side))
    }

    /// Whether a player may still call it off.
    pub fn may_abort(&self) -> bool {
        !self.both_moved() && self.origin.may_abort()
    }

    /// In Seega 3×3 the sides always have equally many pieces.
    pub fn may_count(&self) -> bool {
        self.game.variant().kind() != Kind::Seega3
    }

    /// The person to move, if they are far ahead and nothing has been taken for a while.
    pub fn should_count(&self) -> Option<Side> {
        let side = self.game.turn().filter(|&side| self.players[side].id().is_some() && self.may_count())?;
        let (own, other) = (self.game.pieces()[side], self.game.pieces()[!side]);
        let quiet = self.game.plies().iter().rev().take_while(|ply| ply.captures == 0 && ply.mv.origin().is_some());
        (2 * own >= 3 * other && own >= other + 2 && quiet.count() >= QUIET_MOVES).then_some(side)
    }

    pub fn is_mid_turn(&self) -> bool {
        !self.is_finished() && self.game.plies().last().is_some_and(|ply| !ply.ends_turn)
    }

    pub fn is_stranded_for(&self, side: Side) -> bool {
        self.clock.is_stranded() || self.unsettled == Some(side)
    }

    /// Whether a result changes the players' ratings.
    pub fn counts_for_ratings(&self) -> bool {
        self.rated && self.both_moved() && !self.abandoned
    }

    /// Plays typed moves: all of them, or none.
    pub fn play_text(&mut self, text: &str, now: Time) -> Result<(), MoveError> {
        let mover = self.game.turn();
        self.game.play_turn(text)?;
        self.changed(mover, now);
        Ok(())
    }

    /// Plays chosen moves: all of them, or none.
    pub fn play(&mut self, moves: &[Move], now: Time) -> Result<(), MoveError> {
        let side = self.game.turn();
        self.game = after_moves(&self.game, moves)?;
        self.changed(side, now);
        Ok(())
    }

    /// Follows a change of position, which is a move if it has a `mover`.
    fn changed(&mut self, mover: Option<Side>, now: Time) {
        self.version += 1;
        self.finished_at = self.is_finished().then_some(now);
        self.unsettled.take_if(|side| Some(*side) == mover);
        match mover.filter(|_| !self.is_finished()) {
            Some(mover) => self.offers.after_move(mover),
            None => self.offers.open = None,
        }
        if !self.is_mid_turn() {
            self.offers.made = BySide::default();
            if mover.is_some() { self.clock.press(self.timed_mover(), now) } else { self.start_clock(now) }
        }
    }

    pub fn end(&mut self, how: Termination, now: Time) -> Result<(), IllegalMove> {
        self.game.terminate(how)?;
        self.changed(None, now);
        Ok(())
    }

    pub fn grant(&mut self, offer: Offer, now: Time) -> Result<(), IllegalMove> {
        match offer.kind {
            OfferKind::Draw => self.end(Termination::AgreedDraw, now),
            OfferKind::Count => self.end(Termination::AgreedCount, now),
            OfferKind::Undo if self.is_finished() => Err(IllegalMove::GameOver),
            OfferKind::Undo => {
                self.game = self.game.rewound(self.undo_point(offer.by).unwrap_or(usize::MAX));
                self.changed(None, now);
                Ok(())
            }
        }
    }

    /// How many moves an undo by `side` leaves. After a swap the opening is not theirs to take back.
    pub fn undo_point(&self, side: Side) -> Option<usize> {
        turn_start(&self.game, side).filter(|&moves| self.swap != Swap::Taken || moves >= OPENING_MOVES)
    }

    pub fn may_swap(&self) -> bool {
        self.swap == Swap::Allowed && self.game.plies().len() == OPENING_MOVES && !self.is_finished()
    }

    /// The players change sides, the pieces stay, and the opener is to move again.
    pub fn swap_sides(&mut self, now: Time) {
        self.players = BySide::from_fn(|side| self.players[!side].clone());
        self.pages.viewers = BySide::from_fn(|side| self.pages.viewers[!side]);
        self.swap = Swap::Taken;
        self.unsettled = (self.unsettled == Some(Side::Black)).then_some(Side::White);
        self.changed(None, now);
    }

    /// One side takes a stranded game elsewhere. The clock goes on with the time that it had left.
    pub fn continue_in(&mut self, place: Place, by: Side) {
        (self.place, self.unsettled, self.offers.open) = (Some(place), Some(!by), None);
        self.version += 1;
    }

    pub fn start_clock(&mut self, now: Time) {
        self.clock.start_turn(self.timed_mover(), now);
    }

    /// The player to move, unless that is the computer, which has no clock.
    pub fn timed_mover(&self) -> Option<Mover> {
        let side = self.game.turn().filter(|&side| self.players[side].level().is_none())?;
        let has_had_a_turn = self.game.plies().iter().any(|ply| ply.side == side && ply.ends_turn);
        Some(Mover {
            side,
            player: self.players[side].id(),
            is_first_turn: !has_had_a_turn && self.swap != Swap::Taken,
        })
    }

    /// When the sweeper must next look at it.
    pub fn wake_at(&self, now: Time) -> Option<Time> {
        let is_timed = self.clock.turn.is_some();
        (!self.is_finished())
            .then(|| if is_timed { self.clock.wake_at(now) } else { self.clock.started + SEARCH_RETRY })
    }

    /// The record that players take away.
    pub fn record(&self) -> Record {
        let record = Record::new(self.game.clone())
            .with_tag("Black", &self.players[Side::Black].tag())
            .with_tag("White", &self.players[Side::White].tag())
            .with_tag("Date", &self.started_at.date());
        if self.adjudicated { record.with_tag("Adjudicated", "A moderator set the result") } else { record }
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
