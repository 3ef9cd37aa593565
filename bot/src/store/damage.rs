//! Games whose rows cannot be read. They are kept as they are, out of everyone's way.

use super::{
    Result, Store, StoreError,
    columns::record_column,
    db,
    games::{STATE, read_state},
};
use crate::model::{GameId, GameState, Pause, PauseCause, Time};

const NOTED_AT_ONCE: usize = 200;

impl Store {
    /// Stops a game's clock and frees its players, who are told at their next command.
    pub(super) async fn set_aside(&self, game: GameId, why: &StoreError) -> Result<()> {
        let known = db::query("SELECT 1 FROM games WHERE id = $1 AND set_aside = 1").bind(game.0);
        if known.fetch_optional(self.read()).await?.is_some() {
            return Ok(());
        }
        let mut tx = self.write().await?;
        let sql = "UPDATE games SET set_aside = 1, wake_at = NULL, revision = revision + 1
            WHERE id = $1 AND set_aside = 0";
        let is_first = db::query(sql).bind(game.0).execute(tx.run()).await?.rows_affected() > 0;
        let sql = "UPDATE seats SET live_channel = NULL, untold = CASE WHEN user_id IS NULL THEN 0 ELSE 1 END
            WHERE game_id = $1 AND live_channel IS NOT NULL";
        db::query(sql).bind(game.0).execute(tx.run()).await?;
        tx.commit().await?;
        if is_first {
            tracing::error!(error = %why, %game, "a game is set aside; mend its row and restart to bring it back");
        }
        Ok(())
    }

    /// Brings back the games set aside that can be read again, notes whose turn it is in live games of
    /// format 1, and has the searches that a stop cut short started again at once.
    pub async fn mend(&self, now: Time) -> Result<()> {
        let ids = async |sql: &'static str| db::query_scalar::<_, i64>(sql).fetch_all(self.read()).await;
        for id in ids("SELECT id FROM games WHERE set_aside = 1").await? {
            let row = db::query(STATE).bind(id).fetch_optional(self.read()).await?;
            if let Some(state) = row.and_then(|row| read_state(&row).ok()) {
                match self.bring_back(&state, now).await {
                    Ok(()) => tracing::info!(game = id, "a game that was set aside is back"),
                    // One of its players has another game in that channel by now.
                    Err(StoreError::Conflict) => {}
                    failed => failed?,
                }
            }
        }
        for batch in ids("SELECT id FROM games WHERE wake_at IS NOT NULL AND turn IS NULL ORDER BY id")
            .await?
            .chunks(NOTED_AT_ONCE)
        {
            self.note_turns(batch).await?;
        }
        self.change(db::query("UPDATE games SET wake_at = 0 WHERE wake_at > 0 AND deadline IS NULL")).await.map(drop)
    }

    async fn note_turns(&self, games: &[i64]) -> Result<()> {
        let mut notes = Vec::new();
        for &id in games {
            let state = match self.state(GameId(id)).await {
                Ok(Some(state)) => state,
                Ok(None) | Err(StoreError::SetAside(_)) => continue,
                Err(error) => return Err(error),
            };
            let note = db::query("UPDATE games SET turn = $3 WHERE id = $1 AND version = $2");
            notes.push(note.bind(id).bind(state.version).bind(state.game.turn().map(|side| side.to_string())));
        }
        let mut tx = self.jot().await?;
        for note in notes {
            note.execute(tx.run()).await?;
        }
        tx.commit().await
    }

    async fn bring_back(&self, state: &GameState, now: Time) -> Result<()> {
        let (id, mut tx) = (state.id.0, self.write().await?);
        // Lists read only the start of a record, so one that was mended by hand gets its tags in the usual order.
        let rewrite = db::query("UPDATE games SET record = $2 WHERE id = $1 AND parts = 0").bind(id);
        rewrite.bind(record_column(&state.game)).execute(tx.run()).await?;
        let sql = "UPDATE games SET set_aside = 0, revision = revision + 1, wake_at = CASE WHEN finished_at IS NULL THEN 0 END
            WHERE id = $1 RETURNING turn_started_at";
        let started = db::query_scalar(sql).bind(id).fetch_one(tx.run()).await?;
        // Nobody knows since when it could not be played, so the turn starts afresh.
        tx.put_pause(state.id, Pause::new(PauseCause::Downtime, Time(started), Some(now))).await?;
        let sql = "UPDATE seats SET untold = 0, live_channel = (SELECT COALESCE(NULLIF(channel_id, 0), -id) FROM games WHERE id = $1)
            WHERE game_id = $1 AND finished_at IS NULL";
        db::query(sql).bind(id).execute(tx.run()).await?;
        tx.commit().await
    }
}
