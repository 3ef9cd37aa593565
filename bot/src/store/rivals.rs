//! What moderation needs to know of tournaments: who competes with whom, and what a bar would cost.

use super::{Result, Store, db};
use crate::model::{GameId, GuildId, UserId};

/// The unfinished tournaments of server `$1` that person `$2` has entered and not left.
macro_rules! playing_in {
    () => {
        " FROM entrants own JOIN tournaments t ON t.id = own.tournament_id
        WHERE t.guild_id = $1 AND own.user_id = $2 AND own.departure IS NULL AND t.ending IS NULL"
    };
}

/// What someone has going in a server's tournaments that have started.
#[derive(Hash)]
pub struct Commitments {
    pub tournaments: Vec<i64>,
    pub games: Vec<GameId>,
}

impl Store {
    /// The name of a tournament that `user` is playing in and `other` has entered.
    pub async fn rivalry_over_player(&self, guild: GuildId, user: UserId, other: UserId) -> Result<Option<String>> {
        let sql = concat!(
            "SELECT t.name",
            playing_in!(),
            " AND EXISTS (SELECT 1 FROM entrants WHERE tournament_id = t.id AND user_id = $3) LIMIT 1"
        );
        Ok(db::query_scalar(sql).bind(guild.0).bind(user.0).bind(other.0).fetch_optional(self.read()).await?)
    }

    /// The name of a tournament that `user` is playing in, and that the game or one of its players belongs to.
    pub async fn rivalry_over_game(&self, guild: GuildId, user: UserId, game: GameId) -> Result<Option<String>> {
        let sql = concat!(
            "SELECT t.name",
            playing_in!(),
            " AND (EXISTS (SELECT 1 FROM fixtures WHERE game_id = $3 AND tournament_id = t.id)
                OR EXISTS (SELECT 1 FROM seats s JOIN entrants e ON e.user_id = s.user_id
                    WHERE s.game_id = $3 AND e.tournament_id = t.id)) LIMIT 1"
        );
        Ok(db::query_scalar(sql).bind(guild.0).bind(user.0).bind(game.0).fetch_optional(self.read()).await?)
    }

    pub async fn commitments(&self, guild: GuildId, user: UserId) -> Result<Commitments> {
        let ids = async |sql: &'static str| {
            db::query_scalar::<_, i64>(sql).bind(guild.0).bind(user.0).fetch_all(self.read()).await
        };
        let games = "SELECT s.game_id FROM seats s JOIN fixtures f ON f.game_id = s.game_id
            WHERE s.guild_id = $1 AND s.user_id = $2 AND s.live_channel IS NOT NULL ORDER BY s.game_id";
        Ok(Commitments {
            tournaments: ids(concat!("SELECT t.id", playing_in!(), " AND t.rounds IS NOT NULL ORDER BY t.id")).await?,
            games: ids(games).await?.into_iter().map(GameId).collect(),
        })
    }
}
