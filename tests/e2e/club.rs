//! Two players and a bot, and the checks that many tests share.

use custodian_rules::{Game, Record, Side};
use image::Pixel;
use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use crate::standin::{Bot, Discord, Message, Place, Player, eventually, until};

/// Black wins on 3×3.
pub const QUICK_WIN: &[&str] = &["b2", "a1", "a2", "c1", "c2"];

pub struct Club {
    pub discord: Discord,
    pub bot: Bot,
    /// Plays Black.
    pub sam: Player,
    pub kim: Player,
    pub bystander: Player,
}

impl Club {
    pub async fn open() -> Self {
        Self::on(Discord::start().await).await
    }

    pub async fn on(discord: Discord) -> Self {
        let [sam, kim, bystander] =
            [(401, "Sam"), (402, "Kim"), (403, "Lee")].map(|(id, name)| discord.player(id, name));
        Self { bot: discord.bot().start().await, discord, sam, kim, bystander }
    }

    pub fn go(&mut self, place: Place) {
        for player in [&mut self.sam, &mut self.kim, &mut self.bystander] {
            *player = player.at(place);
        }
    }

    pub async fn challenge(&self, game: &str, mut options: Value) -> Message {
        options["opponent"] = self.kim.id().into();
        options["side"] = "black".into();
        self.sam.slash(&format!("challenge {game}"), options).await
    }

    /// Returns the answer to Accept.
    pub async fn start(&self, game: &str, options: Value) -> Message {
        self.kim.click(&self.challenge(game, options).await, "Accept").await
    }

    /// Types turns for Sam and Kim alternately, and returns the last board.
    pub async fn alternate(&self, turns: &[&str]) -> Message {
        let mut boards = Vec::new();
        for (turn, player) in turns.iter().zip([&self.sam, &self.kim].into_iter().cycle()) {
            let board = player.play(turn).await;
            assert!(!board.is_private(), "{board}");
            boards.push(board);
        }
        boards.pop().unwrap()
    }

    pub async fn quick_game(&self) -> Message {
        self.start("seega3", json!({})).await;
        self.alternate(QUICK_WIN).await
    }

    /// Kim resigns a game of Seega in which both have moved. Unlike 3×3, that can be rated.
    pub async fn quick_seega(&self, options: Value) -> Message {
        self.start("seega", options).await;
        self.alternate(&["a1 a2", "b1 b2"]).await;
        self.kim.click(&self.kim.run("resign").await, "Resign").await
    }

    pub fn player(&self, side: Side) -> &Player {
        if side == Side::Black { &self.sam } else { &self.kim }
    }

    pub async fn until_one_board(&self) {
        let boards =
            || self.discord.visible(self.sam.place()).iter().filter(|message| !message.files.is_empty()).count();
        until("the channel to hold one board", || boards() == 1).await;
    }

    pub async fn until_said(&self, words: &str) -> Message {
        let said =
            || self.discord.history(self.sam.place()).into_iter().rfind(|message| message.content.contains(words));
        until(words, said).await
    }

    /// Puts every deadline long in the past.
    pub async fn run_out_the_clocks(&self) {
        self.bot.setup.database().until_nothing_owed().await;
        let sql = "UPDATE games SET deadline = 1, wake_at = 1, revision = revision + 1 WHERE deadline IS NOT NULL";
        sqlx::query(sql).execute(&mut self.bot.setup.database().connect().await).await.unwrap();
    }

    /// Waits until the bot has stopped a clock.
    pub async fn until_paused(&self) {
        let sql = format!("SELECT COUNT(*) FROM pauses WHERE ends_at = {}", i64::MAX);
        eventually("a pause", async || self.bot.setup.database().number(&sql).await > 0).await;
    }

    /// One text column of a query.
    pub async fn select(&self, sql: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut self.bot.setup.database().connect().await).await.unwrap()
    }

    pub async fn stored_game(&self) -> Game {
        self.bot.setup.database().games_where("id = (SELECT MAX(id) FROM games)").await.remove(0).game
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.discord.assert_no_faults();
        }
    }
}

impl Player {
    pub async fn play(&self, text: &str) -> Message {
        self.slash("move", json!({ "move": text })).await
    }

    /// Runs a command, and presses **Confirm** if it asks.
    pub async fn confirming(&self, command: &str, options: Value) -> Message {
        let answer = self.slash(command, options).await;
        if answer.button("Confirm").is_some() { self.click(&answer, "Confirm").await } else { answer }
    }

    pub async fn run(&self, command: &str) -> Message {
        self.slash(command, json!({})).await
    }
}

pub fn game(record: &str) -> Game {
    record.parse::<Record>().unwrap().into_game()
}

#[track_caller]
pub fn assert_private(message: &Message, words: &str) {
    assert!(message.is_private() && message.content.contains(words), "expected a private {words:?}, got {message}");
}

#[track_caller]
pub fn assert_public(message: &Message, words: &str) {
    assert!(!message.is_private() && message.content.contains(words), "expected a public {words:?}, got {message}");
}

/// Reads the position back from the middle of each square of a picture in the natural theme.
#[track_caller]
pub fn assert_pixels(png: &[u8], game: &Game) {
    const MARGIN: u32 = 60;
    let picture = image::load_from_memory(png).unwrap().into_rgb8();
    let board = game.board();
    let size = u32::from(board.size());
    let cell = (picture.width() - 2 * MARGIN) / size;
    for square in board.squares() {
        let [x, y] =
            [square.file().into(), size - 1 - u32::from(square.rank())].map(|at| MARGIN + at * cell + cell / 2);
        let seen = match picture.get_pixel(x, y).to_luma().0[0] {
            0..70 => Some(Side::Black),
            220.. => Some(Side::White),
            _ => None,
        };
        assert_eq!(seen, board.get(square), "{square} of {board}");
    }
}

#[track_caller]
pub fn assert_shows(message: &Message, game: &Game) {
    assert_pixels(&message.file(".png").unwrap_or_else(|| panic!("no picture on {message}")).bytes, game);
}

/// A seeded game of random moves that `suits`.
pub fn random_game(tags: &str, suits: impl Fn(&Game) -> bool) -> Game {
    let play = |seed| {
        let (mut game, mut rng) = (game(tags), fastrand::Rng::with_seed(seed));
        while let Some(mv) = rng.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
        game
    };
    (0..10_000).map(play).find(suits).unwrap()
}

/// A message as a snapshot, without the times in it.
pub fn timeless(message: &Message) -> String {
    let text = message.to_string();
    let mut parts = text.split("<t:");
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |text, part| text + "<time" + &part[part.find('>').unwrap()..])
}
