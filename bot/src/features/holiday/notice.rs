//! What an opponent is told, with no ping.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use crate::{
    chat::Message,
    delivery::{Attempt, Notice, Operation},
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

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Operation>> {
        let Some(state) = store.state(self.game).await?.filter(|state| !state.is_finished()) else { return Ok(None) };
        let Some(side) = state.side_of(self.user) else { return Ok(None) };
        let (name, game) = (state.name(side), state.id);
        let news = match self.until {
            Some(until) => say!(holiday_away, name, game, until = until.absolute()),
            None => say!(holiday_back, name, game),
        };
        // The board above still shows the old deadline.
        let deadline = state.clock.deadline().filter(|_| state.game.turn() == Some(side));
        let due = deadline.map(|deadline| say!(turn_now_due, name = state.name(side), when = deadline.relative()));
        Ok(Some(Operation::Post(Message::lines([news.after("🏖️")].into_iter().chain(due)).speaking(state.language))))
    }
}
