//! What an opponent is told, with no ping.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use crate::{
    chat::Message,
    delivery::{Attempt, Letter, Notice},
    model::{GameId, Time, UserId},
    store::{Result, Store},
    words::say,
};

/// A player has gone on holiday `until` then, or has come back early.
#[derive(Serialize, Deserialize)]
pub struct Absence {
    pub game: GameId,
    pub user: UserId,
    pub until: Option<Time>,
}

#[async_trait]
impl Notice for Absence {
    fn kind() -> &'static str {
        "absence"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Letter>> {
        let Some(table) = store.table(self.game).await?.filter(|table| !table.is_finished()) else { return Ok(None) };
        let Some(side) = table.side_of(self.user) else { return Ok(None) };
        let (name, game) = (table.name(side), table.id);
        let news = match self.until {
            Some(until) => say!(holiday_away, name, game, until = until.absolute()),
            None => say!(holiday_back, name, game),
        };
        // The board above still shows the old deadline.
        let deadline = table.clock.deadline().filter(|_| table.game.turn() == Some(side));
        let due = deadline.map(|deadline| say!(turn_now_due, name = table.name(side), when = deadline.relative()));
        Ok(Some(Letter::Post(Message::lines([news.after("🏖️")].into_iter().chain(due)).speaking(table.language))))
    }
}
