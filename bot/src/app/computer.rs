//! The computer's turns.

use std::{sync::Arc, time::Duration};

use custodian_rules::engine::{self, Budget};

use super::App;
use crate::model::{Player, Table};

/// Under two seconds with storing and drawing.
pub const THINKING_MS: u32 = 1800;
pub const THINKING: Duration = Duration::from_millis(THINKING_MS as u64);

impl App {
    /// Starts the computer thinking, if it is to move.
    pub(super) fn let_computer_move(self: &Arc<Self>, table: &Table, may_attach: bool) {
        if table.mover().and_then(Player::level).is_none() {
            return;
        }
        let (app, table) = (Arc::clone(self), table.clone());
        self.tasks.spawn(async move {
            let game = table.id;
            if let Err(error) = app.play_computer_turns(table, may_attach).await {
                tracing::warn!(%error, %game, "the computer's move was not completed");
            }
        });
    }

    /// A search that is lost is started again by the sweeper. One that is run twice still moves
    /// once, since its move is stored only on the version that it searched.
    async fn play_computer_turns(&self, mut table: Table, may_attach: bool) -> anyhow::Result<()> {
        while let Some(level) = table.mover().and_then(Player::level) {
            let game = table.game.clone();
            let search = move |time| engine::choose_turn(&game, level, Budget::Time(time), fastrand::u64(..));
            let moves = self.pool.run(THINKING, search).await?;

            let mut room = self.enter(table.place.channel).await;
            match room.table(table.id).await? {
                Some(current) if current.version == table.version => table = current,
                _ => return Ok(()),
            }
            table.play(&moves, self.now())?;
            room.save(&mut table).await?;
            drop(room);

            if let Err(error) = self.refresh(&table, may_attach).await {
                tracing::warn!(%error, game = %table.id, "the computer's move was not shown");
            }
        }
        Ok(())
    }
}
