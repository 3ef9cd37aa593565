//! A server's players in order, in this season and in those that have ended.

use custodian_rules::Kind;

use super::{
    Result, Store, Tx,
    columns::Columns,
    db::{self, Row},
};
use crate::model::{GuildId, Name, Placing, Season, UserId};

/// 1 for a provisional rating. The index `ratings_leaderboard` is on these very words.
macro_rules! provisional {
    () => {
        "(CASE WHEN deviation > 110000000 THEN 1 ELSE 0 END)"
    };
}

macro_rules! best_first {
    () => {
        concat!(" ORDER BY ", provisional!(), ", rating DESC, user_id")
    };
}

pub(super) const PAGE: &str =
    concat!("SELECT * FROM ratings WHERE guild_id = $1 AND kind = $2", best_first!(), " LIMIT $3 OFFSET $4");
const PAST_PAGE: &str = "SELECT * FROM past_places WHERE guild_id = $1 AND kind = $2 AND season = $5 AND place > $4 ORDER BY place LIMIT $3";
/// The two counts are each one stretch of the index.
const OWN: &str = concat!(
    "SELECT own.*, 1 + (SELECT COUNT(*) FROM ratings WHERE guild_id = $1 AND kind = $2 AND ",
    provisional!(),
    " < own.provisional) + (SELECT COUNT(*) FROM ratings WHERE guild_id = $1 AND kind = $2 AND ",
    provisional!(),
    " = own.provisional AND rating >= own.rating AND (rating > own.rating OR user_id < $3)) AS place
    FROM (SELECT *, ",
    provisional!(),
    " AS provisional FROM ratings WHERE guild_id = $1 AND kind = $2 AND user_id = $3) own"
);
const PAST_OWN: &str = "SELECT * FROM past_places WHERE guild_id = $1 AND kind = $2 AND user_id = $3 AND season = $4";

/// One game's leaderboard in one server.
#[derive(Clone, Copy)]
pub struct Leaderboard {
    pub guild: GuildId,
    pub kind: Kind,
    /// Nothing for the present season.
    pub past: Option<Season>,
}

impl Store {
    pub async fn placings(&self, board: Leaderboard, skip: u32, most: u32) -> Result<Vec<Placing>> {
        let query = db::query(if board.past.is_some() { PAST_PAGE } else { PAGE });
        let query = query.bind(board.guild.0).bind(board.kind.to_string()).bind(i64::from(most)).bind(i64::from(skip));
        let rows =
            board.past.into_iter().fold(query, |query, season| query.bind(season.0)).fetch_all(self.read()).await?;
        (i64::from(skip) + 1..).zip(&rows).map(|(place, row)| read_placing(place, row)).collect()
    }

    pub async fn placing_of(&self, user: UserId, board: Leaderboard) -> Result<Option<Placing>> {
        let query = db::query(if board.past.is_some() { PAST_OWN } else { OWN });
        let query = query.bind(board.guild.0).bind(board.kind.to_string()).bind(user.0);
        let query = board.past.into_iter().fold(query, |query, season| query.bind(season.0));
        query.fetch_optional(self.read()).await?.map(|row| read_placing(row.int("place")?, &row)).transpose()
    }
}

impl Tx {
    /// Archives a server's leaderboards and clears its ratings. Gives the season that has ended, unless it was empty.
    pub async fn end_season(&mut self, guild: GuildId) -> Result<Option<Season>> {
        let season = self.change_ladder(guild).await?.season;
        // Waits for anyone who is being erased, whose name must not be copied.
        let lock = db::query("UPDATE ratings SET games = games WHERE guild_id = $1").bind(guild.0);
        if lock.execute(self.run()).await?.rows_affected() == 0 {
            return Ok(None);
        }
        let archive = concat!(
            "INSERT INTO past_places
                (guild_id, season, kind, place, user_id, name, rating, deviation, volatility, games, rated_at)
            SELECT guild_id, $2, kind, ROW_NUMBER() OVER (PARTITION BY kind",
            best_first!(),
            "), user_id, name, rating, deviation, volatility, games, rated_at FROM ratings WHERE guild_id = $1"
        );
        db::query(archive).bind(guild.0).bind(season.0).execute(self.run()).await?;
        for sql in
            ["DELETE FROM ratings WHERE guild_id = $1", "UPDATE ladders SET season = season + 1 WHERE guild_id = $1"]
        {
            db::query(sql).bind(guild.0).execute(self.run()).await?;
        }
        Ok(Some(season))
    }
}

fn read_placing(place: i64, row: &Row) -> Result<Placing> {
    let holder = match row.maybe_parsed::<String>("name")? {
        Some(name) => Some((Name::new(&name), row.rating()?)),
        None => None,
    };
    Ok(Placing { place, holder })
}

#[cfg(test)]
mod tests {
    use crate::{model::Rating, store::columns::to_millionths};

    #[test]
    fn the_index_knows_when_a_rating_is_provisional() {
        assert!(provisional!().contains(&format!("> {} ", to_millionths(Rating::PROVISIONAL_DEVIATION))));
    }
}
