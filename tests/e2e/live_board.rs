//! The live board's HTTP and socket, with no browser.

mod access;
mod browser;
mod guests;
mod limits;
mod local;
mod panels;
mod playing;

use serde_json::{Value, json};

use crate::standin::{Bot, Discord, Message, Page, Place, Player, eventually, until};

/// Sam, as Black, and Kim at Ming Mang 8×8 in the lobby, with nothing played yet.
struct Match {
    discord: Discord,
    bot: Bot,
    sam: Player,
    kim: Player,
}

impl Match {
    async fn start(clock: &str) -> Self {
        let discord = Discord::start().await;
        let bot = discord.bot().with_live_board().start().await;
        // Clocks stand until the bot has first noted that Discord can be reached.
        let noted = "SELECT COUNT(*) FROM shards WHERE shard_count > 0";
        eventually("the first note", async || bot.setup.database().number(noted).await > 0).await;
        let (sam, kim) = (discord.player(401, "Sam"), discord.player(402, "Kim"));
        let card = sam.slash("challenge mingmang", json!({"size": 8, "side": "black", "clock": clock})).await;
        kim.click(&card, "Accept").await;
        Self { discord, bot, sam, kim }
    }

    /// Both players' pages, once the game knows of them.
    async fn pages(&self) -> [Page; 2] {
        let pages = [self.sam.visit().await.open().await, self.kim.visit().await.open().await];
        pages[0].until(|view| view["black"]["onPage"] == true && view["white"]["onPage"] == true).await;
        pages
    }

    async fn board_with(&self, words: &str) -> Message {
        until(words, || self.discord.board(Place::LOBBY).filter(|board| board.content.contains(words))).await
    }

    fn pings(&self, player: &Player) -> usize {
        self.discord.history(Place::LOBBY).iter().filter(|message| message.pinged.contains(&player.id())).count()
    }
}

#[track_caller]
fn assert_says(event: &Value, kind: &str, words: &str) {
    assert!(event["type"] == kind && event["text"].as_str().unwrap().contains(words), "{event}");
}

/// That a panel, or its refusal, holds these words.
#[track_caller]
fn assert_reads(answer: &Value, words: &str) {
    let lines = answer["lines"].as_array().into_iter().flatten().chain([&answer["why"]]);
    let spans = lines.filter_map(|line| line["spans"].as_array()).flatten();
    let text: String = spans.filter_map(|span| span["text"].as_str().or(span["bold"].as_str())).collect();
    assert!(text.contains(words), "{words:?} is not in {answer}");
}
