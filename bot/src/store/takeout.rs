//! Reading all that belongs to a person or to a server, a little at a time.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::{Column, Row as _};

use super::{Result, Store, db};
use crate::model::{GameId, GuildId, UserId};

const GAMES_AT_ONCE: i64 = 500;

#[derive(Clone, Copy)]
pub enum Owner {
    Person(UserId),
    Server(GuildId),
}

/// A row's values, each with the name of its column.
pub type Cells = Vec<(String, Value)>;

/// Where a reading goes on: the number of a table, and how many of its rows have been read.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Bookmark(usize, i64);

struct Table {
    name: &'static str,
    /// Of the owner `$1`, in a fixed order.
    select: &'static str,
    rows_at_once: i64,
}

macro_rules! table {
    ($name:literal, $columns:literal, $whose:literal, $order:literal, $rows_at_once:literal) => {
        Table {
            name: $name,
            select: concat!(
                "SELECT ",
                $columns,
                " FROM ",
                $name,
                " WHERE ",
                $whose,
                " ORDER BY ",
                $order,
                " LIMIT $2 OFFSET $3"
            ),
            rows_at_once: $rows_at_once,
        }
    };
    ($name:literal, $order:literal) => {
        table!($name, "*", "user_id = $1", $order, 1000)
    };
}

const OF_A_PERSON: &[Table] = &[
    table!("user_settings", "user_id"),
    table!("ratings", "guild_id, kind"),
    table!("past_places", "guild_id, season, kind"),
    table!("lessons_done", "lesson"),
    table!("puzzle_ratings", "user_id"),
    table!("puzzles_rated", "puzzle_id"),
    table!("dailies_solved", "day"),
    table!("dailies_shown", "day"),
    table!("holiday_days", "starts_at"),
    table!("pauses", "game_id, starts_at"),
    table!("bars", "guild_id"),
    table!("entrants", "tournament_id"),
    table!("tournaments", "*", "organiser_id = $1", "id", 1000),
    table!("challenges", "*", "challenger_id = $1 OR opponent_id = $1", "id", 1000),
    table!("taken_challenges", "*", "challenger_id = $1", "game_id", 1000),
    table!("pings", "*", "sender_id = $1 OR target_id = $1", "sent_at", 1000),
    table!("credentials", "purpose, language, expires_at", "user_id = $1", "expires_at", 1000),
    table!("seats", "finished_at, game_id"),
    // One of these can be a file of several megabytes.
    table!("studies", "*", "user_id = $1", "id", 1),
];

const OF_A_SERVER: &[Table] = &[Table {
    name: "ratings",
    select: "SELECT season, kind AS game, name AS player, (rating + 500000) / 1000000 AS rating,
            (deviation + 500000) / 1000000 AS deviation, games
        FROM (SELECT COALESCE((SELECT season FROM ladders WHERE guild_id = $1), 1) AS season, kind, user_id, name,
                rating, deviation, games FROM ratings WHERE guild_id = $1
            UNION ALL SELECT season, kind, user_id, name, rating, deviation, games
                FROM past_places WHERE guild_id = $1 AND user_id IS NOT NULL) r
        ORDER BY season DESC, kind, r.rating DESC, user_id LIMIT $2 OFFSET $3",
    rows_at_once: 5000,
}];

impl Store {
    /// Some of the games that follow this one, finished or not, each with whether it is void.
    pub async fn games_of(&self, owner: Owner, after: GameId) -> Result<Vec<(GameId, bool)>> {
        let query = match owner {
            Owner::Person(user) => db::query_as(
                "SELECT game_id, voided FROM seats WHERE user_id = $1 AND game_id > $2 ORDER BY game_id LIMIT $3",
            )
            .bind(user.0),
            Owner::Server(guild) => {
                db::query_as("SELECT id, voided FROM games WHERE guild_id = $1 AND id > $2 ORDER BY id LIMIT $3")
                    .bind(guild.0)
            }
        };
        let games: Vec<(i64, i64)> = query.bind(after.0).bind(GAMES_AT_ONCE).fetch_all(self.read()).await?;
        Ok(games.into_iter().map(|(game, voided)| (GameId(game), voided != 0)).collect())
    }

    /// Rows with their tables' names, until they hold about `bytes`, and where the rest begin if there are more.
    pub async fn rows_of(
        &self,
        owner: Owner,
        Bookmark(mut number, mut read): Bookmark,
        bytes: usize,
    ) -> Result<(Vec<(&'static str, Cells)>, Option<Bookmark>)> {
        let (tables, id) = match owner {
            Owner::Person(user) => (OF_A_PERSON, user.0),
            Owner::Server(guild) => (OF_A_SERVER, guild.0),
        };
        let (mut rows, mut held) = (Vec::new(), 0);
        while let Some(table) = tables.get(number) {
            let query = db::query(table.select).bind(id).bind(table.rows_at_once).bind(read);
            let found = query.fetch_all(self.read()).await?;
            if found.is_empty() {
                (number, read) = (number + 1, 0);
            }
            for row in &found {
                let cells = cells(row)?;
                held += cells.iter().map(|(column, value)| column.len() + value.to_string().len()).sum::<usize>();
                if held > bytes && !rows.is_empty() {
                    return Ok((rows, Some(Bookmark(number, read))));
                }
                rows.push((table.name, cells));
                read += 1;
            }
        }
        Ok((rows, None))
    }
}

/// Ids are text, since JavaScript and spreadsheets round numbers of their size.
fn cells(row: &db::Row) -> Result<Cells> {
    let cell = |column: &<sqlx::Any as sqlx::Database>::Column| {
        let (name, index) = (column.name(), column.ordinal());
        let value = match row.try_get::<Option<i64>, _>(index) {
            Ok(Some(id)) if name == "id" || name.ends_with("_id") => id.to_string().into(),
            Ok(number) => number.into(),
            Err(_) => row.try_get::<Option<String>, _>(index)?.into(),
        };
        Ok((name.to_owned(), value))
    };
    row.columns().iter().map(cell).collect()
}

#[tokio::test]
async fn every_table_that_names_a_person_is_in_their_export() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&super::Location::Sqlite(folder.path().join("takeout.db"))).await.unwrap();
    let sql = "SELECT DISTINCT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'
        AND c.name IN ('user_id', 'challenger_id', 'opponent_id', 'organiser_id', 'sender_id') ORDER BY m.name";
    let naming: Vec<String> = db::query_scalar(sql).fetch_all(store.read()).await.unwrap();
    let mut exported: Vec<_> = OF_A_PERSON.iter().map(|table| table.name).collect();
    exported.sort_unstable();
    assert_eq!(exported, naming);
}
