//! What is kept about a solver: a rating, the puzzles that made it, and the days that were solved or shown.

use std::collections::HashSet;

use custodian_rules::puzzle::Puzzle;
use skillratings::glicko2::Glicko2Rating;

use super::{day::Day, post};
use crate::{
    model::{GuildId, Rating, RatingChange, Score, Time, UserId},
    store::{
        Result, Store, Tx,
        columns::{Columns, from_millionths, to_millionths},
        db::{self, Query},
    },
};

/// Below a player's first rating, since most solvers have only just learnt the rules.
const FIRST_RATING: f64 = 1000.0;
/// A puzzle's rating is the engine's estimate, and is trusted only so far.
const PUZZLE_DEVIATION: f64 = 150.0;

/// Whether a puzzle has counted for its solver.
#[derive(Clone, Copy)]
pub enum Counted {
    NotYet,
    /// By the request that is being answered.
    Now(RatingChange),
    Earlier,
}

/// One person, during one request.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub store: &'a Store,
    pub user: UserId,
    pub request: i64,
    pub now: Time,
}

impl Solver<'_> {
    pub async fn rating(self) -> Result<Rating> {
        let query = db::query("SELECT * FROM puzzle_ratings WHERE user_id = $1").bind(self.user.0);
        query.fetch_optional(self.store.read()).await?.map_or_else(|| Ok(self.first_rating()), |row| row.rating())
    }

    /// The ids of the puzzles that have counted.
    pub async fn seen(self) -> Result<HashSet<String>> {
        let query = db::query_scalar("SELECT puzzle_id FROM puzzles_rated WHERE user_id = $1").bind(self.user.0);
        Ok(query.fetch_all(self.store.read()).await?.into_iter().collect())
    }

    pub async fn counted(self, puzzle: &Puzzle) -> Result<Counted> {
        let query = db::query("SELECT * FROM puzzles_rated WHERE user_id = $1 AND puzzle_id = $2");
        Ok(match query.bind(self.user.0).bind(puzzle.id()).fetch_optional(self.store.read()).await? {
            None => Counted::NotYet,
            Some(row) if row.int("interaction_id")? != self.request => Counted::Earlier,
            Some(row) => Counted::Now(RatingChange {
                before: from_millionths(row.int("rating_before")?),
                after: from_millionths(row.int("rating_after")?),
            }),
        })
    }

    /// Rates a puzzle as a game against it, unless it has counted before.
    pub async fn rate(self, puzzle: &Puzzle, score: Score) -> Result<()> {
        let mut tx = self.store.write().await?;
        // The row stays locked, so two puzzles that end at once count one after the other.
        let lock = "INSERT INTO puzzle_ratings (user_id, rating, deviation, volatility, games, rated_at)
            VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (user_id) DO UPDATE SET user_id = $1 RETURNING *";
        let before = self.with_rating(lock, self.first_rating()).fetch_one(tx.run()).await?.rating()?;
        let glicko = Glicko2Rating { rating: puzzle.rating().into(), deviation: PUZZLE_DEVIATION, ..<_>::default() };
        let after = before.after(score, Rating { glicko, ..Rating::new(self.now) }, self.now);
        let once = db::query(
            "INSERT INTO puzzles_rated (user_id, puzzle_id, interaction_id, rating_before, rating_after)
            VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        )
        .bind(self.user.0)
        .bind(puzzle.id())
        .bind(self.request)
        .bind(to_millionths(before.glicko.rating))
        .bind(to_millionths(after.glicko.rating));
        if once.execute(tx.run()).await?.rows_affected() > 0 {
            let update = "UPDATE puzzle_ratings
                SET rating = $2, deviation = $3, volatility = $4, games = $5, rated_at = $6 WHERE user_id = $1";
            self.with_rating(update, after).execute(tx.run()).await?;
        }
        tx.commit().await
    }

    /// The days whose puzzles were solved, latest first.
    pub async fn days(self) -> Result<Vec<Day>> {
        let query = db::query_scalar("SELECT day FROM dailies_solved WHERE user_id = $1 ORDER BY day DESC");
        Ok(query.bind(self.user.0).fetch_all(self.store.read()).await?.into_iter().map(Day).collect())
    }

    /// Counts a day as solved, in this server if in any, unless its solution has been shown.
    pub async fn credit(self, day: Day, guild: Option<GuildId>) -> Result<()> {
        let sql = "INSERT INTO dailies_solved (user_id, day, guild_id) SELECT $1, $2, $3
            WHERE NOT EXISTS (SELECT 1 FROM dailies_shown WHERE user_id = $1 AND day = $2) ON CONFLICT DO NOTHING";
        let insert = db::query(sql).bind(self.user.0).bind(day.0).bind(guild.map(|guild| guild.0));
        let mut tx = self.store.write().await?;
        if let (1.., Some(guild)) = (insert.execute(tx.run()).await?.rows_affected(), guild) {
            post::recount(&mut tx, guild, day, self.now).await?;
        }
        tx.commit().await
    }

    /// The days whose solutions were shown.
    pub async fn shown(self) -> Result<Vec<Day>> {
        let query = db::query_scalar("SELECT day FROM dailies_shown WHERE user_id = $1");
        Ok(query.bind(self.user.0).fetch_all(self.store.read()).await?.into_iter().map(Day).collect())
    }

    pub async fn note_shown(self, day: Day) -> Result<()> {
        let sql = "INSERT INTO dailies_shown (user_id, day) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.store.change(db::query(sql).bind(self.user.0).bind(day.0)).await.map(drop)
    }

    fn first_rating(self) -> Rating {
        Rating { glicko: Glicko2Rating { rating: FIRST_RATING, ..<_>::default() }, ..Rating::new(self.now) }
    }

    fn with_rating(self, sql: &'static str, rating: Rating) -> Query {
        let Glicko2Rating { rating: value, deviation, volatility } = rating.glicko;
        let numbers = [value, deviation, volatility].map(to_millionths).into_iter();
        numbers.chain([rating.games, rating.rated_at.0]).fold(db::query(sql).bind(self.user.0), Query::bind)
    }
}

pub async fn erase(tx: &mut Tx, user: UserId) -> Result<()> {
    for sql in [
        "DELETE FROM puzzle_ratings WHERE user_id = $1",
        "DELETE FROM puzzles_rated WHERE user_id = $1",
        "DELETE FROM dailies_solved WHERE user_id = $1",
        "DELETE FROM dailies_shown WHERE user_id = $1",
    ] {
        db::query(sql).bind(user.0).execute(tx.run()).await?;
    }
    Ok(())
}
