//! Two people who play random legal turns.

use custodian_rules::{BySide, Game, Kind, Move, Side, Variant};
use serde_json::{Value, json};

use super::{Discord, Message, Place, Player};

pub struct Duel {
    pub players: BySide<Player>,
    /// The game as the players believe it to be.
    pub game: Game,
    rng: fastrand::Rng,
}

impl Duel {
    /// Two people who play nowhere else, as yet without a game.
    pub fn seat(discord: &Discord, place: Place, variant: Variant) -> Self {
        let person = |side: Side| discord.player(1000 + 2 * place.id + side as u64, &format!("{side} {}", place.id));
        let players = BySide::from_fn(|side| person(side).at(place));
        Self { players, game: Game::new(variant), rng: fastrand::Rng::with_seed(place.id) }
    }

    /// A game of Ming Mang, long enough for any test, which Black is about to open.
    pub async fn start(discord: &Discord, place: Place) -> Self {
        let duel = Self::seat(discord, place, Variant::ming_mang(8).unwrap());
        duel.try_begin().await.expect("a first board");
        duel
    }

    /// Starts the game by challenge, unless the bot fails to.
    pub async fn try_begin(&self) -> Option<Message> {
        let (command, options) = challenge(self.game.variant(), ("opponent", self.players[Side::White].id()));
        let card = self.players[Side::Black].try_slash(&command, options).await.ok()?;
        let board = self.players[Side::White].try_press(&card, card.button("Accept")?).await.ok()?;
        (!board.is_private()).then_some(board)
    }

    pub fn place(&self) -> Place {
        self.players[Side::Black].place()
    }

    pub fn mover(&self) -> &Player {
        &self.players[self.game.turn().expect("the game goes on")]
    }

    /// The options of a `/move`, and the game after it.
    pub fn choose(&mut self) -> (Value, Game) {
        let mut after = self.game.clone();
        (typed(&play_random_turn(&mut after, &mut self.rng)), after)
    }

    /// Tries a turn, which counts if it is answered in public.
    pub async fn try_turn(&mut self) -> Option<Message> {
        let (options, after) = self.choose();
        let answer = self.mover().try_slash("move", options).await.ok()?;
        if !answer.is_private() {
            self.game = after;
        }
        Some(answer)
    }

    /// Plays a turn, and returns its board.
    pub async fn turn(&mut self) -> Message {
        let board = self.try_turn().await.expect("an answer to the move");
        assert!(!board.is_private(), "{board}");
        board
    }
}

/// The command and options that challenge an `opponent` or a `level`, taking Black.
pub fn challenge(variant: Variant, (whom, number): (&str, u64)) -> (String, Value) {
    let mut options = json!({whom: number, "side": "black", "limit": variant.limit()});
    if variant.kind() != Kind::Seega3 {
        options["size"] = variant.size().into();
    }
    (format!("challenge {}", variant.kind()), options)
}

pub fn play_random_turn(game: &mut Game, rng: &mut fastrand::Rng) -> Vec<Move> {
    let mut turn = Vec::new();
    loop {
        let mv = rng.choice(game.legal_moves()).expect("the game goes on");
        turn.push(mv);
        if game.play(mv).unwrap().ends_turn {
            return turn;
        }
    }
}

/// The options of the `/move` that plays a turn.
pub fn typed(turn: &[Move]) -> Value {
    json!({"move": turn.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")})
}
