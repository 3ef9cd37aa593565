//! Reading a season's results, and writing the ratings that follow from them.

use custodian_rules::Kind;

use super::recount::{Corrections, History, Played, Seat};
use crate::{
    model::{GameId, GuildId, Rating, RatingChange, Season, Time, UserId},
    store::{
        Result, Store, Tx,
        columns::{Columns, from_millionths, to_millionths},
        db::{self, Row},
    },
};

/// Keeps each statement short.
const AT_ONCE: u16 = 1000;

const PLAYED: &str = "SELECT g.id, g.rated_order, g.finished_at, g.voided,
        b.user_id AS b_id, b.result AS b_result, b.rating_before AS b_before, b.rating_after AS b_after,
        w.user_id AS w_id, w.result AS w_result, w.rating_before AS w_before, w.rating_after AS w_after
    FROM games g
    JOIN seats b ON b.game_id = g.id AND b.side = 'black'
    JOIN seats w ON w.game_id = g.id AND w.side = 'white'
    WHERE g.guild_id = $1 AND g.rated = 1 AND g.id > $4 AND g.season = $3 AND b.kind = $2
        AND COALESCE(b.rating_before, w.rating_before) IS NOT NULL
    ORDER BY g.id LIMIT $5";

pub async fn season_unless_void(store: &Store, game: GameId) -> Result<Option<Season>> {
    let query = db::query_scalar("SELECT season FROM games WHERE id = $1 AND voided = 0").bind(game.0);
    Ok(query.fetch_optional(store.read()).await?.map(Season))
}

pub async fn history(store: &Store, guild: GuildId, kind: Kind, season: Season) -> Result<History> {
    let mut games: Vec<(i64, Played)> = Vec::new();
    loop {
        let after = games.last().map_or(0, |(_, played)| played.game.0);
        let query = db::query(PLAYED).bind(guild.0).bind(kind.to_string()).bind(season.0).bind(after);
        let rows = query.bind(i64::from(AT_ONCE)).fetch_all(store.read()).await?;
        for row in &rows {
            games.push((row.int("rated_order")?, read_played(row)?));
        }
        if rows.len() < AT_ONCE.into() {
            break;
        }
    }
    // Games of format 1 have no order but their times.
    games.sort_by_key(|(order, played)| (*order, played.at));
    let query = db::query_as("SELECT user_id, games FROM ratings WHERE guild_id = $1 AND kind = $2");
    let counted: Vec<(i64, i64)> = query.bind(guild.0).bind(kind.to_string()).fetch_all(store.read()).await?;
    Ok(History {
        games: games.into_iter().map(|(_, played)| played).collect(),
        counted: counted.into_iter().map(|(user, games)| (UserId(user), games)).collect(),
    })
}

fn read_played(row: &Row) -> Result<Played> {
    let seat = |[id, result, before, after]: [&'static str; 4]| -> Result<_> {
        let Some(user) = row.maybe_int(id)? else { return Ok(None) };
        let announced =
            RatingChange { before: from_millionths(row.int(before)?), after: from_millionths(row.int(after)?) };
        Ok(Some(Seat { user: UserId(user), score: row.parsed(result)?, announced }))
    };
    let seats =
        [seat(["b_id", "b_result", "b_before", "b_after"])?, seat(["w_id", "w_result", "w_before", "w_after"])?];
    Ok(Played { game: GameId(row.int("id")?), at: Time(row.int("finished_at")?), is_void: row.flag("voided")?, seats })
}

/// False if it was void already.
pub async fn mark_void(tx: &mut Tx, game: GameId) -> Result<bool> {
    let mark = db::query("UPDATE games SET voided = 1 WHERE id = $1 AND voided = 0").bind(game.0);
    let is_first = mark.execute(tx.run()).await?.rows_affected() > 0;
    db::query("UPDATE seats SET voided = 1 WHERE game_id = $1").bind(game.0).execute(tx.run()).await?;
    tx.reconsider_winners(game).await?;
    Ok(is_first)
}

/// Changes only ratings that exist, so that nobody who has been reset or forgotten meanwhile comes back.
pub async fn correct(tx: &mut Tx, guild: GuildId, kind: Kind, corrections: &Corrections) -> Result<()> {
    let row = |(user, Rating { glicko, games, rated_at }): &(UserId, Rating)| {
        let [rating, deviation, volatility] = [glicko.rating, glicko.deviation, glicko.volatility].map(to_millionths);
        format!("({}, {rating}, {deviation}, {volatility}, {games}, {})", user.0, rated_at.0)
    };
    for batch in corrections.chunks(AT_ONCE.into()) {
        let numbers = batch.iter().map(row).collect::<Vec<_>>().join(", ");
        let sql = format!(
            "WITH fresh (user_id, rating, deviation, volatility, games, rated_at) AS (VALUES {numbers})
            UPDATE ratings SET rating = fresh.rating, deviation = fresh.deviation, volatility = fresh.volatility,
                games = fresh.games, rated_at = fresh.rated_at
            FROM fresh WHERE ratings.user_id = fresh.user_id AND guild_id = $1 AND kind = $2"
        );
        db::query_once(sql).bind(guild.0).bind(kind.to_string()).execute(tx.run()).await?;
    }
    for (user, _) in corrections.iter().filter(|(_, rating)| rating.games == 0) {
        let remove = db::query("DELETE FROM ratings WHERE user_id = $1 AND guild_id = $2 AND kind = $3");
        remove.bind(user.0).bind(guild.0).bind(kind.to_string()).execute(tx.run()).await?;
    }
    Ok(())
}
