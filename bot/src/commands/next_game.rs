//! **Next game**: the way to the most urgent of the games that wait for someone.

use super::{Context, Result};
use crate::{
    chat::{Row, Style, links::OpenBoard},
    model::GameId,
    words::say,
};

impl Context {
    /// Nothing if no game waits, other than the one that they are `leaving`.
    pub async fn next_game(&self, leaving: Option<GameId>) -> Result<Option<Row>> {
        let mut waiting = self.store().waiting_games(self.user(), leaving).await?;
        waiting.retain(|game| !game.stranded && (game.place.is_some() || self.has_site()));
        let Some(next) = waiting.first() else { return Ok(None) };
        let label = say!(button_next_game, count = waiting.len());
        Ok(Some(match next.place {
            Some(place) => Row::Link(label, place.address(self.store().board(next.id).await?.map(|it| it.message))),
            None => Row::Buttons(vec![Style::Primary.button(label, OpenBoard(Some(next.id)))]),
        }))
    }
}
