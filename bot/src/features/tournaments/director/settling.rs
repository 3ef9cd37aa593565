//! Ending the games that would otherwise keep a round waiting.

use custodian_rules::{BySide, Side};

use super::{
    super::{
        bulletin::{Bulletin, News},
        fixture::{Fixture, Mark, present_side},
        sql,
        tournament::{Ending, Tournament},
    },
    Director, Result,
};
use crate::{
    delivery::Cause,
    games::ActError,
    model::{Act, DirectorAct, GameState},
    store::StoreError,
};

impl Director {
    /// A game in progress is resigned for whoever forfeits it, or else called off. A cancelled tournament's goes
    /// on, so that cancelling saves nobody from a rated loss.
    pub(super) async fn settle(&self, tournament: &Tournament, mut fixture: Fixture, marks: BySide<Mark>) -> Result {
        let winner = Side::BOTH.into_iter().find(|&side| marks[side] == Mark::ForfeitWin);
        if let Some(game) = fixture.game.filter(|_| !fixture.is_set_aside)
            && let Some(state) = self.games.get(game).await?.filter(|state| !state.is_finished())
        {
            let act = match (tournament.ending, winner) {
                (Some(Ending::Cancelled), _) => DirectorAct::Release,
                (_, Some(winner)) => DirectorAct::Forfeit(present_side(&state, !winner)),
                (_, None) => DirectorAct::Abort,
            };
            return self.step_in(tournament, fixture, &state, act).await;
        }
        fixture.marks = Some(marks);
        let news = (fixture.game.is_none() && winner.is_some()).then_some(News::Walkover(fixture.number));
        self.announce(self.write(tournament, &[fixture]).await?, tournament, news).await
    }

    /// Acts on a game, and tells its thread why.
    async fn step_in(&self, tournament: &Tournament, fixture: Fixture, state: &GameState, act: DirectorAct) -> Result {
        let mut change = match self.games.prepare(state.at(), Act::Director(act), Cause::Unasked).await {
            // The game has moved on, so the step is decided again.
            Err(ActError::Refused(..)) => return Err(StoreError::Conflict.into()),
            Err(ActError::Store(error)) => return Err(error.into()),
            prepared => prepared?,
        };
        let mut news = News::Stopped(fixture.number);
        if let DirectorAct::Release = act {
            let released = Fixture { game: None, marks: Some(Mark::no_result()), ..fixture };
            sql::save(&mut change.write.tx, tournament).await?;
            sql::save_fixture(&mut change.write.tx, tournament.id, &released).await?;
            news = News::PlaysOn;
        }
        let why = change.write.enqueue(state.place.unwrap_or(tournament.place), Bulletin(tournament.id, news)).await?;
        let mut changed = change.commit().await?;
        changed.others.push(why);
        self.games.deliver(changed);
        Ok(())
    }
}
