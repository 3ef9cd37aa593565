//! What the rest of the bot needs to know of who has won tournaments.

use super::{Result, Store, Tx, columns::guild_column, db};
use crate::model::{GameId, GuildId, UserId};

impl Store {
    pub async fn tournaments_won(&self, user: UserId, guild: Option<GuildId>) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
            WHERE e.user_id = $1 AND e.won = 1 AND t.guild_id = $2";
        Ok(db::query_scalar(sql).bind(user.0).bind(guild_column(guild)).fetch_one(self.read()).await?)
    }
}

impl Tx {
    /// Has the winners of a game's tournament, if it has one, worked out again.
    pub async fn reconsider_winners(&mut self, game: GameId) -> Result<()> {
        let sql = "UPDATE tournaments SET revision = revision + 1, wake_at = 0
            WHERE id IN (SELECT tournament_id FROM fixtures WHERE game_id = $1)";
        Ok(db::query(sql).bind(game.0).execute(self.run()).await.map(drop)?)
    }
}
