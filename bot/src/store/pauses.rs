//! Recording what stops a game's clock.
//!
//! News of a channel, a server or a holiday concerns many games at once. It is stored here, and each game is
//! woken, so that the sweeper takes it through the game core.

use super::{Result, Store, Tx, columns::Columns, db};
use crate::model::{ChannelId, GameId, GameState, GuildId, Pause, PauseCause, Time, Version};

/// Some of the games in progress.
#[derive(Clone, Copy, Debug)]
pub enum Among {
    Game(GameId),
    Channel(ChannelId),
    Server(GuildId),
}

impl Among {
    /// Makes a statement in which `{games}` stands for a test of `id`, and binds `$1`.
    fn query(self, sql: &str) -> db::Query {
        let (test, key) = match self {
            Self::Game(game) => ("id = $1", game.0),
            Self::Channel(channel) => ("id IN (SELECT game_id FROM seats WHERE live_channel = $1)", channel.0),
            Self::Server(server) => ("guild_id = $1", server.0),
        };
        db::query_once(sql.replace("{games}", &format!("{test} AND finished_at IS NULL AND set_aside = 0"))).bind(key)
    }

    /// The games that this cause has stopped, or those that it has not.
    fn paused(self, cause: PauseCause, is_paused: bool) -> db::Query {
        let sql = "SELECT id FROM games WHERE {games} AND $4 =
            (SELECT COUNT(DISTINCT cause) FROM pauses WHERE game_id = games.id AND cause = $2 AND ends_at = $3)";
        self.query(sql).bind(cause.to_string()).bind(Time::NEVER.0).bind(i64::from(is_paused))
    }
}

impl Tx {
    /// Stops the clocks of those games that this cause has not stopped yet.
    pub async fn pause_games(&mut self, among: Among, cause: PauseCause, at: Time) -> Result<()> {
        for game in self.ids(among.paused(cause, false)).await? {
            self.wake(game).await?;
            self.put_pause(game, Pause::new(cause, at, None)).await?;
        }
        Ok(())
    }

    pub async fn resume_games(&mut self, among: Among, cause: PauseCause, at: Time) -> Result<()> {
        for game in self.ids(among.paused(cause, true)).await? {
            self.wake(game).await?;
            let end = db::query("UPDATE pauses SET ends_at = $3 WHERE game_id = $1 AND cause = $2 AND ends_at = $4");
            end.bind(game.0).bind(cause.to_string()).bind(at.0).bind(Time::NEVER.0).execute(self.run()).await?;
        }
        Ok(())
    }

    async fn ids(&mut self, query: db::Query) -> Result<Vec<GameId>> {
        query.fetch_all(self.run()).await?.iter().map(|row| row.int("id").map(GameId)).collect()
    }

    /// Has the sweeper look at a person's turn at once. An act that has not seen the new pause then conflicts,
    /// and is decided again.
    pub(super) async fn wake(&mut self, game: GameId) -> Result<()> {
        let sql =
            "UPDATE games SET revision = revision + 1, wake_at = CASE WHEN deadline IS NULL THEN wake_at ELSE 0 END
            WHERE id = $1 AND wake_at IS NOT NULL";
        Ok(db::query(sql).bind(game.0).execute(self.run()).await.map(drop)?)
    }

    pub(super) async fn put_pause(&mut self, game: GameId, pause: Pause) -> Result<()> {
        let sql = "INSERT INTO pauses (game_id, cause, user_id, starts_at, ends_at) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (game_id, cause, user_id, starts_at) DO UPDATE SET ends_at = $5";
        let put = db::query(sql).bind(game.0).bind(pause.cause.to_string()).bind(pause.player.map_or(0, |user| user.0));
        Ok(put.bind(pause.start.0).bind(pause.end.unwrap_or(Time::NEVER).0).execute(self.run()).await.map(drop)?)
    }

    /// Stores the pauses that an act has begun or ended.
    pub(super) async fn save_pauses(&mut self, before: &GameState, after: &GameState) -> Result<()> {
        if after.is_finished() {
            let delete = db::query("DELETE FROM pauses WHERE game_id = $1").bind(after.id.0);
            return Ok(delete.execute(self.run()).await.map(drop)?);
        }
        // These two are read from the outages and from the outbox.
        let is_own = |pause: &&Pause| !matches!(pause.cause, PauseCause::Downtime | PauseCause::Posting);
        for &pause in after.clock.pauses.iter().filter(is_own).filter(|pause| !before.clock.pauses.contains(pause)) {
            self.put_pause(after.id, pause).await?;
        }
        Ok(())
    }

    /// Notes that a turn's board has only now reached its channel.
    pub async fn note_posting(&mut self, Version(game, version): Version, now: Time) -> Result<()> {
        let sql = "INSERT INTO pauses (game_id, cause, user_id, starts_at, ends_at)
            SELECT id, 'posting', 0, turn_started_at, $3 FROM games WHERE id = $1 AND version = $2 AND deadline IS NOT NULL
                AND turn_started_at < $3
            ON CONFLICT DO NOTHING";
        Ok(db::query(sql).bind(game.0).bind(version).bind(now.0).execute(self.run()).await.map(drop)?)
    }
}

impl Store {
    /// As [`Tx::pause_games`]. Most news is of places that hold no game, and costs no write.
    pub async fn pause_games(&self, among: Among, cause: PauseCause, at: Time) -> Result<()> {
        if among.paused(cause, false).fetch_optional(self.read()).await?.is_none() {
            return Ok(());
        }
        let mut tx = self.write().await?;
        tx.pause_games(among, cause, at).await?;
        tx.commit().await
    }

    pub async fn resume_games(&self, among: Among, cause: PauseCause, at: Time) -> Result<()> {
        if among.paused(cause, true).fetch_optional(self.read()).await?.is_none() {
            return Ok(());
        }
        let mut tx = self.write().await?;
        tx.resume_games(among, cause, at).await?;
        tx.commit().await
    }

    /// Deletes the pauses and outages that ended before every turn that they could touch.
    pub async fn prune_pauses(&self, now: Time) -> Result<()> {
        let oldest = "SELECT COALESCE(MIN(turn_started_at), $1) FROM games WHERE wake_at IS NOT NULL";
        let oldest: i64 = db::query_scalar(oldest).bind(now.0).fetch_one(self.read()).await?;
        let mut tx = self.jot().await?;
        let past = "DELETE FROM pauses WHERE ends_at <= (SELECT turn_started_at FROM games WHERE id = pauses.game_id)";
        db::query(past).execute(tx.run()).await?;
        db::query("DELETE FROM outages WHERE ends_at <= $1").bind(oldest).execute(tx.run()).await?;
        tx.commit().await
    }
}
