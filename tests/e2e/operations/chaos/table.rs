//! A channel whose players keep trying, whatever they are answered.

use custodian_rules::{BySide, Game, Kind, Move, Side, Variant};

use crate::standin::{Database, Discord, Place, Player, challenge, play_random_turn, typed};

/// Few, so that games which end together contend for the same ratings.
const PEOPLE: u64 = 5;

pub struct Table {
    pub place: Place,
    /// With nobody, the computer.
    pub players: BySide<Option<Player>>,
    /// Every turn that was sent, answered or not.
    pub sent: Vec<Vec<Move>>,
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
        let (players, variant) = (BySide::from_fn(person), variant.with_limit(6).unwrap());
        Self { place, players, sent: Vec::new(), discord: discord.clone(), variant, rng }
    }

    /// Does the next thing: a challenge, its acceptance or a turn.
    pub async fn step(&mut self, database: &Database) {
        match database.games(self.place).await.pop().filter(|stored| stored.game.outcome().is_none()) {
            Some(live) => self.take_turn(live.game).await,
            None => self.start_game(database).await,
        }
    }

    /// Takes a step, unless the table has played a game and has none left to finish.
    pub async fn finish(&mut self, database: &Database) -> bool {
        let finished = database.games(self.place).await.last().is_some_and(|stored| stored.game.outcome().is_some());
        if !finished {
            self.step(database).await;
        }
        finished
    }

    async fn take_turn(&mut self, mut game: Game) {
        let Some(mover) = &self.players[game.turn().unwrap()] else {
            return tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        };
        let turn = play_random_turn(&mut game, &mut self.rng);
        self.sent.push(turn.clone());
        mover.try_slash("move", typed(&turn)).await.ok();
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
