//! The computer's turns.

use std::{sync::Arc, time::Duration};

use custodian_rules::engine::{self, Budget, Level};

use super::{ActError, Games, notices::Remark};
use crate::{
    delivery::Cause,
    model::{Act, ComputerAct, Mistake, Player, Swap, Table},
};

/// Under two seconds with storing and drawing.
pub const THINKING_MS: u32 = 1800;
pub const THINKING: Duration = Duration::from_millis(THINKING_MS as u64);

impl Games {
    /// Starts the computer thinking, if it is to move. A search that is lost is started again by the sweeper.
    pub fn let_computer_move(self: &Arc<Self>, table: Table) {
        self.think(table, false);
    }

    pub(super) fn think(self: &Arc<Self>, table: Table, late: bool) {
        let Some(level) = table.mover().and_then(Player::level) else { return };
        let games = Arc::clone(self);
        self.ground.tasks.spawn(async move {
            let game = table.id;
            match Box::pin(games.play_computer_turn(table, level, late)).await {
                // A search that is run twice still moves once, since its move is meant for one version.
                Ok(()) | Err(ActError::Refused(..)) => {}
                Err(error) => tracing::warn!(%error, %game, "the computer's move was not completed"),
            }
        });
    }

    async fn play_computer_turn(self: &Arc<Self>, table: Table, level: Level, late: bool) -> Result<(), ActError> {
        let (pool, at) = (&self.ground.pool, table.at());
        let queue = if level == Level::TOP { &pool.deep } else { &pool.quick };
        let Some(opponent) = table.people().next() else { return Ok(()) };
        let search = move |time| (coach(&table), choose(&table, level, Budget::Time(time)));
        let (mistake, choice) = queue.run(opponent, THINKING, search).await?;
        let mut change = self.prepare(at, Act::Computer { choice, late }, Cause::Unasked).await?;
        let mut remark = None;
        if let Some((mistake, place)) = mistake.zip(change.table.place) {
            remark = Some(change.entry.owe(place, Remark(at.0, mistake)).await?);
        }
        let mut changed = change.commit().await?;
        changed.others.extend(remark);
        self.deliver(changed);
        Ok(())
    }
}

fn choose(table: &Table, level: Level, budget: Budget) -> ComputerAct {
    let (game, seed) = (&table.game, fastrand::u64(..));
    if table.swap == Swap::Allowed && game.plies().is_empty() {
        return ComputerAct::Play(engine::even_opening(game, level, budget, seed));
    }
    let budget = match budget {
        Budget::Time(time) if table.may_swap() => Budget::Time(time / 2),
        budget => budget,
    };
    if table.may_swap() && engine::should_swap(game, level, budget, seed) {
        return ComputerAct::Swap;
    }
    ComputerAct::Play(engine::choose_turn(game, level, budget, seed))
}

/// What is wrong with the turn that the computer is answering, in a coached game.
fn coach(table: &Table) -> Option<Mistake> {
    let person = table.game.plies().last()?.side;
    let is_coached = table.coach && table.players[person].id().is_some();
    Mistake::in_turn_after(&table.game, table.undo_point(person).filter(|_| is_coached)?)
}
