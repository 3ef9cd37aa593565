//! A server's players in order, in this season and in those that have ended.

use custodian_rules::Kind;

use super::{
    Result, Store, Tx,
    columns::{Columns, to_millionths},
    db::{self, Row},
};
use crate::model::{GuildId, Name, Placing, Season, Time, UserId};

/// 1 for a rating that is provisional at the time `$3`, as `Rating::as_of` has it: each idle week adds
/// (173.7178 × volatility)² to the square of the deviation, whose limit is 110. Columns hold millionths.
macro_rules! provisional {
    () => {
        "(CASE WHEN CAST(deviation AS DOUBLE PRECISION) * deviation
            + CAST(volatility AS DOUBLE PRECISION) * volatility * 30177.87403684 * (($3 - rated_at) / 604800000)
            > 1.21e16 THEN 1 ELSE 0 END)"
    };
}

/// A stretch of the established ratings or of the provisional ones, in the order of the index.
pub(super) const PAGE: &str = concat!(
    "SELECT * FROM ratings WHERE guild_id = $1 AND kind = $2 AND ",
    provisional!(),
    " = $4 ORDER BY rating DESC, user_id LIMIT $5 OFFSET $6"
);
pub(super) const AHEAD: &str = concat!(
    "SELECT COUNT(*) AS ahead FROM ratings WHERE guild_id = $1 AND kind = $2 AND (",
    provisional!(),
    ", -rating, user_id) < ($4, $5, $6)"
);
const OWN: &str = "SELECT * FROM ratings WHERE guild_id = $1 AND kind = $2 AND user_id = $3";
const PAST_PAGE: &str = "SELECT * FROM past_places
    WHERE guild_id = $1 AND kind = $2 AND season = $3 AND place > $4 ORDER BY place LIMIT $5";
const PAST_OWN: &str = "SELECT * FROM past_places WHERE guild_id = $1 AND kind = $2 AND season = $3 AND user_id = $4";

/// One game's leaderboard in one server.
#[derive(Clone, Copy)]
pub struct Leaderboard {
    pub guild: GuildId,
    pub kind: Kind,
    /// Nothing for the present season.
    pub past: Option<Season>,
    pub now: Time,
}

impl Leaderboard {
    fn query(self, sql: &'static str) -> db::Query {
        db::query(sql).bind(self.guild.0).bind(self.kind.to_string())
    }
}

impl Store {
    /// Established ratings come first, and then provisional ones.
    pub async fn placings(&self, board: Leaderboard, skip: u32, most: u32) -> Result<Vec<Placing>> {
        let (skip, most) = (i64::from(skip), i64::from(most));
        if let Some(season) = board.past {
            let query = board.query(PAST_PAGE).bind(season.0).bind(skip).bind(most);
            return query.fetch_all(self.read()).await?.iter().map(read_past).collect();
        }
        let page = |provisional: bool, skip: i64| {
            board.query(PAGE).bind(board.now.0).bind(i64::from(provisional)).bind(most).bind(skip)
        };
        let mut rows = page(false, skip).fetch_all(self.read()).await?;
        if i64::try_from(rows.len()) != Ok(most) {
            let established = self.count_ahead(board, true, i64::MAX, UserId(0)).await?;
            rows.extend(page(true, (skip - established).max(0)).fetch_all(self.read()).await?);
        }
        (skip + 1..=skip + most).zip(&rows).map(|(place, row)| read_placing(place, row, Some(board.now))).collect()
    }

    pub async fn placing_of(&self, user: UserId, board: Leaderboard) -> Result<Option<Placing>> {
        if let Some(season) = board.past {
            let query = board.query(PAST_OWN).bind(season.0).bind(user.0);
            return query.fetch_optional(self.read()).await?.as_ref().map(read_past).transpose();
        }
        let Some(row) = board.query(OWN).bind(user.0).fetch_optional(self.read()).await? else { return Ok(None) };
        let rating = row.rating()?.as_of(board.now);
        let ahead = self.count_ahead(board, rating.is_provisional(), to_millionths(rating.glicko.rating), user).await?;
        read_placing(ahead + 1, &row, Some(board.now)).map(Some)
    }

    async fn count_ahead(&self, board: Leaderboard, provisional: bool, millionths: i64, user: UserId) -> Result<i64> {
        let query = board.query(AHEAD).bind(board.now.0).bind(i64::from(provisional)).bind(-millionths).bind(user.0);
        query.fetch_one(self.read()).await?.int("ahead")
    }
}

impl Tx {
    /// Archives a server's leaderboards and clears its ratings. Gives the season that has ended, unless it was empty.
    pub async fn end_season(&mut self, guild: GuildId, now: Time) -> Result<Option<Season>> {
        let season = self.change_ladder(guild).await?.season;
        // Waits for anyone who is being erased, whose name must not be copied.
        let lock = db::query("UPDATE ratings SET games = games WHERE guild_id = $1").bind(guild.0);
        if lock.execute(self.run()).await?.rows_affected() == 0 {
            return Ok(None);
        }
        let archive = concat!(
            "INSERT INTO past_places
                (guild_id, season, kind, place, user_id, name, rating, deviation, volatility, games, rated_at, ended_at)
            SELECT guild_id, $2, kind, ROW_NUMBER() OVER (PARTITION BY kind ORDER BY ",
            provisional!(),
            ", rating DESC, user_id), user_id, name, rating, deviation, volatility, games, rated_at, $3
            FROM ratings WHERE guild_id = $1"
        );
        db::query(archive).bind(guild.0).bind(season.0).bind(now.0).execute(self.run()).await?;
        for sql in
            ["DELETE FROM ratings WHERE guild_id = $1", "UPDATE ladders SET season = season + 1 WHERE guild_id = $1"]
        {
            db::query(sql).bind(guild.0).execute(self.run()).await?;
        }
        Ok(Some(season))
    }
}

fn read_past(row: &Row) -> Result<Placing> {
    read_placing(row.int("place")?, row, row.maybe_int("ended_at")?.map(Time))
}

fn read_placing(place: i64, row: &Row, as_of: Option<Time>) -> Result<Placing> {
    let Some(name) = row.maybe_parsed::<String>("name")? else { return Ok(Placing { place, holder: None }) };
    let rating = row.rating()?;
    Ok(Placing { place, holder: Some((Name::new(&name), rating.as_of(as_of.unwrap_or(rating.rated_at)))) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Location;

    /// SQL decides the order and Rust the marks, so they have to agree on what is provisional.
    #[tokio::test]
    async fn idle_ratings_rank_with_the_provisional_on_every_page_and_in_the_archive() {
        const PLAYERS: u32 = 200;
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Location::Sqlite(folder.path().join("ratings.db"))).await.unwrap();
        let (mut rng, now) = (fastrand::Rng::with_seed(1), Time(1_800_000_000_000));
        let row = |user| {
            let (rating, deviation) = (rng.i64(1490..1510) * 1_000_000, rng.i64(40_000_000..120_000_000));
            let (volatility, rated_at) = (rng.i64(50_000..70_000), now.0 - rng.i64(0..60_000_000_000));
            format!("({user}, 1, 'seega', '{user}', {rating}, {deviation}, {volatility}, 40, {rated_at})")
        };
        let rows = (1..=PLAYERS).map(row).collect::<Vec<_>>().join(", ");
        store.change(db::query_once(format!("INSERT INTO ratings VALUES {rows}"))).await.unwrap();

        let present = Leaderboard { guild: GuildId(1), kind: Kind::Seega, past: None, now };
        let archived = Leaderboard { past: Some(Season::FIRST), now: Time(2 * now.0), ..present };
        for board in [present, archived] {
            let mut order = Vec::new();
            for skip in (0..PLAYERS).step_by(15) {
                for Placing { place, holder } in store.placings(board, skip, 15).await.unwrap() {
                    let (name, rating) = holder.unwrap();
                    let user = UserId(name.plain().parse().unwrap());
                    assert_eq!(store.placing_of(user, board).await.unwrap().unwrap().place, place);
                    order.push((rating.is_provisional(), -to_millionths(rating.glicko.rating), user));
                }
            }
            assert!(order.len() == PLAYERS as usize && order.is_sorted_by(|a, b| a < b), "{order:?}");
            let established = order.iter().filter(|(provisional, ..)| !provisional).count();
            assert!((50..130).contains(&established), "{established}");
            let mut tx = store.write().await.unwrap();
            tx.end_season(board.guild, now).await.unwrap();
            tx.commit().await.unwrap();
        }
    }
}
