//! `/analyse`, `/review`, their commands in the terminal, and the guard against advice on a live game.

mod analysing;
mod command_line;
mod files;
mod guard;
mod reviews;

use custodian_rules::{Game, Record};
use serde_json::json;

use crate::{
    club::Club,
    standin::{Message, Player},
};

const MING_MANG: &str = "[Game \"mingmang\"]\n[Size \"8\"]\n\n";
/// Eight quiet turns on 8×8.
const TURNS: [&str; 8] = ["b8-b6", "g1-g3", "d8-d7", "e1-e2", "h5-f5", "a4-c4", "f8-f7", "b1-b2"];

fn record(turns: &[&str]) -> String {
    format!("{MING_MANG}{}\n", turns.join(" "))
}

impl Club {
    pub async fn attach(&self, player: &Player, file: impl Into<Vec<u8>>) -> Message {
        player.slash("analyse", json!({"file": self.discord.attachment("game.txt", file)})).await
    }
}

impl Player {
    /// Presses one button after another, each on the answer to the last.
    async fn walk(&self, from: &Message, labels: &[&str]) -> Message {
        let mut message = from.clone();
        for label in labels {
            message = self.click(&message, label).await;
        }
        message
    }

    async fn exported(&self, board: &Message) -> Record {
        Record::from_bytes(&self.click(board, "Export").await.file(".txt").unwrap().bytes).unwrap()
    }

    async fn studied(&self, board: &Message) -> Game {
        self.exported(board).await.into_game()
    }
}
