//! Running a server: `/moderate`, ratings and seasons, `/holiday` and `/watch`.

mod bars;
mod live;
mod power;
mod standings;
mod voiding;
mod watching;

use serde_json::{Value, json};

use crate::{
    club::Club,
    standin::{Message, Player, permission},
};

const MODERATOR: u64 = 409;

impl Club {
    /// May manage messages and the server.
    fn moderator(&self) -> Player {
        let moderator = self.discord.player(MODERATOR, "Ana").at(self.sam.place());
        moderator.with(permission::MANAGE_MESSAGES | permission::MANAGE_SERVER)
    }

    async fn moderate(&self, tool: &str, options: Value) -> Message {
        self.moderator().confirming(&format!("moderate {tool}"), options).await
    }

    /// A rated game of Seega in which both have moved. Returns the last board.
    async fn rated_game(&self, black: &Player, white: &Player, result: &str) -> Message {
        let card = black.slash("challenge seega", json!({"side": "black"})).await;
        white.click(&card, "Accept").await;
        black.play("a1 a2").await;
        white.play("b1 b2").await;
        self.moderate("adjudicate", json!({"player": black.id(), "result": result})).await
    }

    /// Each rating as `name rating deviation games`, in thousandths.
    async fn ratings_in_full(&self) -> Vec<String> {
        self.select(
            "SELECT name || ' ' || ((rating + 500) / 1000) || ' ' || ((deviation + 500) / 1000) || ' ' || games
            FROM ratings ORDER BY name",
        )
        .await
    }

    async fn run_sql(&self, sql: &str) {
        self.bot.setup.database().query(sql).await;
    }
}

async fn be_forgotten(player: &Player) -> Message {
    let doubt = player.run("forget-me").await;
    player.press(&doubt, doubt.controls().next().unwrap()).await
}
