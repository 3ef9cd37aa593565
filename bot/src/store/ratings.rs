//! Ratings and results, per server and per game.

use custodian_rules::{BySide, Side};

use super::{
    Result, Store, Tx,
    columns::{Columns, from_millionths, guild_column, to_millionths},
    db::{self, Query, Row},
};
use crate::model::{GameState, GuildId, Person, Rating, RatingChange, Score, Season, Standing, Tally, Time, UserId};

pub(super) const TALLIES: &str = "SELECT kind, against_computer, result, COUNT(*) AS games FROM seats
    WHERE user_id = $1 AND guild_id = $2 AND voided = 0 AND result IS NOT NULL GROUP BY kind, against_computer, result";
pub(super) const TALLIES_AGAINST: &str = "SELECT kind, against_computer, result, COUNT(*) AS games FROM seats
    WHERE user_id = $1 AND guild_id = $2 AND voided = 0 AND result IS NOT NULL
        AND game_id IN (SELECT game_id FROM seats WHERE user_id = $3)
    GROUP BY kind, against_computer, result";
pub(super) const RATING_HISTORY: &str = "SELECT rating_before FROM seats
    WHERE user_id = $1 AND guild_id = $2 AND kind = $3 AND rating_before IS NOT NULL AND voided = 0
    ORDER BY finished_at DESC, game_id DESC LIMIT $4";

/// A server's ratings as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub season: Season,
    /// How many results, voids, resets and new seasons there have been.
    pub changes: i64,
}

impl Tx {
    /// Counts a change to a server's ratings. Any other waits for this transaction.
    pub async fn change_ladder(&mut self, guild: GuildId) -> Result<Ladder> {
        let sql = "INSERT INTO ladders (guild_id, season, changes) VALUES ($1, 1, 1)
            ON CONFLICT (guild_id) DO UPDATE SET changes = ladders.changes + 1 RETURNING season, changes";
        let (season, changes) = db::query_as(sql).bind(guild.0).fetch_one(self.run()).await?;
        Ok(Ladder { season: Season(season), changes })
    }

    pub async fn reset_ratings(&mut self, user: UserId, guild: GuildId) -> Result<()> {
        let delete = db::query("DELETE FROM ratings WHERE user_id = $1 AND guild_id = $2").bind(user.0).bind(guild.0);
        Ok(delete.execute(self.run()).await.map(drop)?)
    }
}

/// Rates a finished game, if it counts.
pub async fn settle(tx: &mut Tx, state: &GameState, at: Time) -> Result<BySide<Option<RatingChange>>> {
    let seat = |side| Some((side, state.players[side].person()?, Score::of(side, state.game.outcome()?)?));
    let (Some(black), Some(white), true) = (seat(Side::Black), seat(Side::White), state.counts_for_ratings()) else {
        return Ok(BySide::default());
    };
    let Some(guild) = state.guild() else { return Ok(BySide::default()) };
    let ladder = tx.change_ladder(guild).await?;
    let note = db::query("UPDATE games SET season = $2, rated_order = $3 WHERE id = $1").bind(state.id.0);
    note.bind(ladder.season.0).bind(ladder.changes).execute(tx.run()).await?;
    let seats = [black, white];
    let mut before = BySide::from_fn(|_| Rating::new(at));
    for (side, person, _) in seats {
        let lock = "INSERT INTO ratings (user_id, guild_id, kind, name, rating, deviation, volatility, games, rated_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
            ON CONFLICT (user_id, guild_id, kind) DO UPDATE SET name = excluded.name
            RETURNING rating, deviation, volatility, games, rated_at";
        before[side] = bind_rating(lock, state, person, before[side]).fetch_one(tx.run()).await?.rating()?;
    }
    let mut changes = BySide::default();
    for (side, person, score) in seats {
        let after = before[side].after(score, before[!side], at);
        let update =
            "UPDATE ratings SET name = $4, rating = $5, deviation = $6, volatility = $7, games = $8, rated_at = $9
            WHERE user_id = $1 AND guild_id = $2 AND kind = $3";
        bind_rating(update, state, person, after).execute(tx.run()).await?;
        changes[side] = Some(RatingChange { before: before[side].glicko.rating, after: after.glicko.rating });
    }
    Ok(changes)
}

fn bind_rating(sql: &'static str, state: &GameState, person: &Person, rating: Rating) -> Query {
    db::query(sql)
        .bind(person.id.0)
        .bind(guild_column(state.guild()))
        .bind(state.game.variant().kind().to_string())
        .bind(person.name.plain().to_owned())
        .bind(to_millionths(rating.glicko.rating))
        .bind(to_millionths(rating.glicko.deviation))
        .bind(to_millionths(rating.glicko.volatility))
        .bind(rating.games)
        .bind(rating.rated_at.0)
}

fn read_tally(row: &Row) -> Result<Tally> {
    let (kind, score) = (row.parsed("kind")?, row.parsed("result")?);
    Ok(Tally { kind, against_computer: row.flag("against_computer")?, score, games: row.int("games")? })
}

impl Store {
    pub async fn ladder(&self, guild: GuildId) -> Result<Ladder> {
        let query = db::query_as("SELECT season, changes FROM ladders WHERE guild_id = $1").bind(guild.0);
        let (season, changes) = query.fetch_optional(self.read()).await?.unwrap_or((Season::FIRST.0, 0));
        Ok(Ladder { season: Season(season), changes })
    }

    /// How many people have a rating in a server.
    pub async fn count_rated(&self, guild: GuildId) -> Result<i64> {
        let query = db::query_scalar("SELECT COUNT(DISTINCT user_id) FROM ratings WHERE guild_id = $1").bind(guild.0);
        Ok(query.fetch_one(self.read()).await?)
    }

    pub async fn standings(&self, user: UserId, guild: Option<GuildId>, now: Time) -> Result<Vec<Standing>> {
        let query = db::query("SELECT * FROM ratings WHERE user_id = $1 AND guild_id = $2 ORDER BY kind");
        let rows = query.bind(user.0).bind(guild_column(guild)).fetch_all(self.read()).await?;
        rows.iter().map(|row| Ok(Standing { kind: row.parsed("kind")?, rating: row.rating()?.as_of(now) })).collect()
    }

    pub async fn tallies(&self, user: UserId, guild: Option<GuildId>) -> Result<Vec<Tally>> {
        let query = db::query(TALLIES).bind(user.0).bind(guild_column(guild));
        query.fetch_all(self.read()).await?.iter().map(read_tally).collect()
    }

    pub async fn tallies_against(&self, user: UserId, other: UserId, guild: Option<GuildId>) -> Result<Vec<Tally>> {
        let query = db::query(TALLIES_AGAINST).bind(user.0).bind(guild_column(guild)).bind(other.0);
        query.fetch_all(self.read()).await?.iter().map(read_tally).collect()
    }

    /// A rating before and after each of its latest games. Games before a reset or a new season are not its own.
    pub async fn rating_history(&self, user: UserId, guild: Option<GuildId>, of: &Standing) -> Result<Vec<f64>> {
        let query = db::query_scalar(RATING_HISTORY).bind(user.0).bind(guild_column(guild)).bind(of.kind.to_string());
        let earlier = query.bind(of.rating.games.min(200)).fetch_all(self.read()).await?;
        Ok(earlier.into_iter().rev().map(from_millionths).chain([of.rating.glicko.rating]).collect())
    }
}
