//! Erasing a person, or a server that has removed the bot.

use std::{sync::Arc, time::Duration};

use backon::{ConstantBuilder, Retryable};

use super::{ActError, Games};
use crate::{
    delivery::{Cause, PendingNotice},
    model::{Act, GuildId, PlayerAct, UserId, limits},
    store::{Result, StoreError},
};

/// Long enough to undo a removal that was a mistake.
const KEPT_AFTER_REMOVAL: Duration = Duration::from_hours(30 * 24);
/// Enough for each of a person's games to get in the way once.
const MOST_ROUNDS: i64 = 2 * limits::LIVE_GAMES;
const SCRUB_RETRIES: ConstantBuilder = ConstantBuilder::new().with_delay(Duration::from_secs(5)).without_max_times();

impl Games {
    /// Resigns someone's games, and erases them.
    pub async fn erase_person(self: &Arc<Self>, user: UserId) -> Result<()> {
        let mut boards = Vec::new();
        let mut rounds = 0;
        let erased = loop {
            rounds += 1;
            match self.resign_and_erase(user, &mut boards).await {
                // A game began or changed meanwhile; the next round ends it.
                Err(StoreError::Conflict | StoreError::SetAside(_)) if rounds < MOST_ROUNDS => {}
                erased => break erased,
            }
        };
        // They are worded only now, so that they do not bear the name.
        for mut board in boards {
            self.resources.delivery.reword(&mut board);
            self.resources.delivery.send_in_background(board);
        }
        erased?;
        self.scrub().await;
        Ok(())
    }

    async fn resign_and_erase(self: &Arc<Self>, user: UserId, boards: &mut Vec<PendingNotice>) -> Result<()> {
        for summary in self.resources.store.live_games(user).await? {
            match self.act(summary.id, Act::Player(user, PlayerAct::Resign), Cause::Unasked).await {
                Ok(resigned) => boards.extend(resigned.notice),
                Err(ActError::Store(error)) => return Err(error),
                // It has just ended.
                Err(_) => {}
            }
        }
        let mut tx = self.resources.store.write().await?;
        for listener in &self.listeners {
            listener.erase_person(&mut tx, user).await?;
        }
        tx.erase_person(user).await?;
        tx.commit().await
    }

    /// Erases the servers whose time has come, a little at a time, while Discord confirms that each `is_gone`.
    pub async fn erase_removed_servers(&self, is_gone: impl Fn(GuildId) -> bool) -> Result<()> {
        let (store, cutoff) = (&self.resources.store, self.now() - KEPT_AFTER_REMOVAL);
        let mut has_erased = false;
        while let Some((guild, removed_at)) =
            store.removed_servers(cutoff).await?.into_iter().find(|&(guild, _)| is_gone(guild))
        {
            let mut tx = store.write().await?;
            for listener in &self.listeners {
                listener.erase_server(&mut tx, guild).await?;
            }
            let is_empty = !tx.erase_some_games(guild, removed_at).await?;
            if is_empty {
                tx.erase_server(guild).await?;
            }
            tx.commit().await?;
            if is_empty {
                tracing::info!("erased the data of a server that removed the bot");
                has_erased = true;
            }
        }
        if has_erased {
            self.scrub().await;
        }
        Ok(())
    }

    /// Clears what erased rows left in the database's files: now, or as soon as a backup lets go of them.
    async fn scrub(&self) {
        let store = self.resources.store.clone();
        let scrub = move || {
            let store = store.clone();
            async move { store.scrub().await.unwrap_or(false).then_some(()).ok_or(()) }
        };
        if scrub().await.is_err() {
            tokio::spawn(scrub.retry(SCRUB_RETRIES));
        }
    }
}
