//! A channel whose players keep trying, whatever they are answered.

use std::sync::Arc;

use custodian_rules::{BySide, Kind, Move, Side, Variant};
use serde_json::{Value, json};

use super::audit::position_on;
use crate::standin::{Database, Discord, Page, Place, Player, Stored, challenge, eventually, play_random_turn, typed};

/// Few, so that games which end together contend for the same ratings.
const PEOPLE: u64 = 5;

pub struct Table {
    pub place: Place,
    /// With nobody, the computer.
    pub players: BySide<Option<Player>>,
    /// Every turn that was sent, answered or not.
    pub sent: Vec<Vec<Move>>,
    /// What pages showed after each move made on them.
    pub seen_on_pages: Vec<(i64, Arc<Value>)>,
    /// Each with its game.
    pages: BySide<Option<(i64, Page)>>,
    discord: Discord,
    variant: Variant,
    rng: fastrand::Rng,
}

impl Table {
    pub fn new(discord: &Discord, number: u64, rng: fastrand::Rng) -> Self {
        let place = Place::channel(300 + number);
        let person = |side| {
            let id = 401 + (number + side as u64) % PEOPLE;
            (side == Side::Black || number % 4 != 3).then(|| discord.player(id, &format!("Player {id}")).at(place))
        };
        let variant = match number % 3 {
            0 => Variant::new(Kind::Seega3),
            1 => Variant::new(Kind::Seega),
            _ => Variant::ming_mang(4).unwrap(),
        };
        let (players, variant) = (BySide::from_fn(person), variant.with_limit(20).unwrap());
        Self {
            place,
            players,
            sent: Vec::new(),
            seen_on_pages: Vec::new(),
            pages: BySide::default(),
            discord: discord.clone(),
            variant,
            rng,
        }
    }

    /// Does the next thing: a challenge, its acceptance or a turn.
    pub async fn step(&mut self, database: &Database) {
        match database.games(self.place).await.pop().filter(|stored| stored.game.outcome().is_none()) {
            // Half of the tables wait to be shown their turn, as people do. The rest need not be.
            Some(live) if self.is_patient() && !self.shows(live.id, live.version) => pause().await,
            Some(live) => self.take_turn(live).await,
            None => self.start_game(database).await,
        }
    }

    pub fn is_patient(&self) -> bool {
        self.place.id.is_multiple_of(2) && !self.uses_page(Side::Black)
    }

    /// From now on, every process that is running gets this table's interactions.
    pub fn hear_by_all(&mut self) {
        self.players = BySide::from_fn(|side| self.players[side].as_ref().map(Player::heard_by_all));
    }

    fn shows(&self, game: i64, version: usize) -> bool {
        self.discord.newest(self.place, |message| position_on(message) == Some((game, Some(version)))).is_some()
    }

    /// Goes on until the table has played a game and has none left to finish.
    pub async fn finish(&mut self, database: &Database) {
        let place = self.place;
        let latest =
            async || database.games(place).await.pop().map(|it| (it.id, it.version, it.game.outcome().is_some()));
        loop {
            let before = latest().await;
            if before.is_some_and(|(.., is_over)| is_over) {
                return;
            }
            let progress = async || {
                self.step(database).await;
                latest().await != before
            };
            eventually(&format!("channel {} to go on from {before:?}", place.id), progress).await;
        }
    }

    async fn take_turn(&mut self, live: Stored) {
        let (mut game, side) = (live.game.clone(), live.game.turn().unwrap());
        let Some(mover) = &self.players[side] else {
            return pause().await;
        };
        let turn = play_random_turn(&mut game, &mut self.rng);
        self.sent.push(turn.clone());
        let (mover, options) = (mover.clone(), typed(&turn));
        if !self.uses_page(side) {
            return drop(mover.try_slash("move", options).await);
        }
        if self.pages[side].as_ref().is_none_or(|page| page.0 != live.id) {
            self.pages[side] = async { Some((live.id, mover.try_visit().await?.try_open().await?)) }.await;
        }
        if let Some((_, page)) = &mut self.pages[side] {
            let (action, version) = (json!({"play": options["move"]}), live.version as u64);
            let answer = page.act_at(version, action).await;
            self.seen_on_pages.push((live.id, page.game()));
            self.pages[side].take_if(|_| answer.is_none_or(|answer| answer["type"] != "done"));
        }
    }

    /// At one table in three both play on the page, and at another only Black.
    fn uses_page(&self, side: Side) -> bool {
        matches!((self.place.id / 4 % 3, side), (1, _) | (2, Side::Black))
    }

    async fn start_game(&self, database: &Database) {
        let open = format!("SELECT COALESCE(MAX(id), -1) FROM challenges WHERE channel_id = {}", self.place.id);
        let open = database.number(&open).await.to_string();
        let card = self.discord.newest(self.place, |message| {
            message.button("Accept").is_some_and(|button| button.custom_id.as_ref().unwrap().contains(&open))
        });
        let white = &self.players[Side::White];
        if let (Some(card), Some(white)) = (card, white) {
            white.try_click(&card, "Accept").await.ok();
        } else {
            let (command, options) =
                challenge(self.variant, white.as_ref().map_or(("level", 1), |it| ("opponent", it.id())));
            self.players[Side::Black].as_ref().unwrap().try_slash(&command, options).await.ok();
        }
    }
}

async fn pause() {
    tokio::time::sleep(std::time::Duration::from_millis(100)).await;
}
