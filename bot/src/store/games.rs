//! Games and their seats.

use custodian_rules::{BySide, Side, engine::Level};
use sqlx::any::AnyRow;

use super::{
    Result, Store, StoreError, Tx,
    boards::REPOST_AFTER,
    columns::{Columns, from_millionths, guild_column, on_shard, pace_column, record_column, to_millionths},
    ratings,
};
use crate::model::{
    ChallengeId, ChannelId, GameId, Name, Offer, Person, Player, RatingChange, Schedule, Score, Shard, Table, Time,
    UserId,
};

/// Selects whole tables, from games `g` narrowed by the given clauses.
macro_rules! tables {
    ($clauses:expr) => {
        concat!(
            "SELECT g.id, g.revision, g.version, g.guild_id, g.channel_id, g.record, g.clock, g.rated, g.theme,
                g.offer, g.offered_by, g.started_at, g.finished_at, g.deadline, g.reminded, g.wake_at,
                b.user_id AS b_id, b.name AS b_name, b.level AS b_level,
                b.rating_before AS b_before, b.rating_after AS b_after,
                w.user_id AS w_id, w.name AS w_name, w.level AS w_level,
                w.rating_before AS w_before, w.rating_after AS w_after
            FROM games g
            JOIN seats b ON b.game_id = g.id AND b.side = 'black'
            JOIN seats w ON w.game_id = g.id AND w.side = 'white' ",
            $clauses
        )
    };
}

pub(super) const LIVE_GAME: &str = "SELECT g.id, g.revision FROM seats s JOIN games g ON g.id = s.game_id
    WHERE s.user_id = $1 AND s.live_channel = $2";
pub(super) const LIVE_TABLES: &str =
    tables!("JOIN seats s ON s.game_id = g.id WHERE s.user_id = $1 AND s.live_channel IS NOT NULL");
pub(super) const HISTORY: &str = tables!(
    "JOIN (SELECT game_id FROM seats WHERE user_id = $1 AND finished_at IS NOT NULL
        ORDER BY finished_at DESC, game_id DESC LIMIT $2 OFFSET $3) s ON s.game_id = g.id
    ORDER BY g.finished_at DESC, g.id DESC"
);
pub(super) const WAKING: &str =
    concat!("SELECT id, channel_id FROM games WHERE wake_at <= $3 AND ", on_shard!(), " ORDER BY wake_at LIMIT 200");

impl Store {
    pub async fn table(&self, id: GameId) -> Result<Option<Table>> {
        let row = sqlx::query(tables!("WHERE g.id = $1")).bind(id.0).fetch_optional(self.read()).await?;
        row.as_ref().map(read_table).transpose()
    }

    pub async fn revision(&self, id: GameId) -> Result<Option<i64>> {
        let sql = "SELECT revision FROM games WHERE id = $1";
        Ok(sqlx::query_scalar(sql).bind(id.0).fetch_optional(self.read()).await?)
    }

    /// The id and revision of the game that someone is playing in a channel.
    pub async fn live_game(&self, user: UserId, channel: ChannelId) -> Result<Option<(GameId, i64)>> {
        let found: Option<(i64, i64)> =
            sqlx::query_as(LIVE_GAME).bind(user.0).bind(channel.0).fetch_optional(self.read()).await?;
        Ok(found.map(|(id, revision)| (GameId(id), revision)))
    }

    pub async fn count_live(&self, user: UserId) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM seats WHERE user_id = $1 AND live_channel IS NOT NULL";
        Ok(sqlx::query_scalar(sql).bind(user.0).fetch_one(self.read()).await?)
    }

    pub async fn live_tables(&self, user: UserId) -> Result<Vec<Table>> {
        sqlx::query(LIVE_TABLES).bind(user.0).fetch_all(self.read()).await?.iter().map(read_table).collect()
    }

    /// Someone's finished games, the latest first.
    pub async fn history(&self, user: UserId, skip: u32, most: u32) -> Result<Vec<Table>> {
        let query = sqlx::query(HISTORY).bind(user.0).bind(i64::from(most)).bind(i64::from(skip));
        query.fetch_all(self.read()).await?.iter().map(read_table).collect()
    }

    /// Games in which something may have fallen due, the longest overdue first.
    pub async fn waking(&self, shard: Shard, now: Time) -> Result<Vec<(GameId, ChannelId)>> {
        let query = sqlx::query_as(WAKING).bind(i64::from(shard.count)).bind(i64::from(shard.id)).bind(now.0);
        let due: Vec<(i64, i64)> = query.fetch_all(self.read()).await?;
        Ok(due.into_iter().map(|(id, channel)| (GameId(id), ChannelId(channel))).collect())
    }

    /// Stores a new game and gives it its id, using up the challenge that it comes from.
    pub async fn start(&self, table: &mut Table, challenge: Option<ChallengeId>) -> Result<()> {
        let mut tx = self.write().await?;
        if let Some(challenge) = challenge {
            let used = sqlx::query("DELETE FROM challenges WHERE id = $1").bind(challenge.0).execute(tx.run()).await?;
            if used.rows_affected() == 0 {
                return Err(StoreError::Conflict);
            }
        }
        let next = "UPDATE counters SET value = value + 1 WHERE name = 'games' RETURNING value";
        table.id = GameId(sqlx::query_scalar(next).fetch_one(tx.run()).await?);
        sqlx::query(
            "INSERT INTO games (id, revision, version, guild_id, channel_id, record, clock, rated, theme,
                started_at, deadline, reminded, wake_at, repost_at)
            VALUES ($1, 0, 0, $2, $3, $4, $5, $6, $7, $8, $9, 0, $10, $11)",
        )
        .bind(table.id.0)
        .bind(guild_column(table.place.guild))
        .bind(table.place.channel.0)
        .bind(record_column(&table.game))
        .bind(pace_column(table.pace))
        .bind(i64::from(table.rated))
        .bind(table.theme.to_string())
        .bind(table.started_at.0)
        .bind(table.deadline().map(|time| time.0))
        .bind(table.wake_at().map(|time| time.0))
        .bind((table.started_at + REPOST_AFTER).0)
        .execute(tx.run())
        .await?;
        for side in Side::BOTH {
            let player = &table.players[side];
            sqlx::query(
                "INSERT INTO seats (game_id, side, user_id, name, level, guild_id, kind, live_channel)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            )
            .bind(table.id.0)
            .bind(side.to_string())
            .bind(player.id().map(|id| id.0))
            .bind(player.person().map(|person| person.name.plain().to_owned()))
            .bind(player.level().map(|level| i64::from(level.get())))
            .bind(guild_column(table.place.guild))
            .bind(table.game.variant().kind().to_string())
            .bind(table.place.channel.0)
            .execute(tx.run())
            .await?;
        }
        tx.commit().await
    }

    /// Stores a change, unless the game has changed or ended since it was read. A result and the
    /// ratings that follow from it go in together, and so exactly once.
    pub async fn save(&self, table: &mut Table, now: Time) -> Result<()> {
        let update = sqlx::query(
            "UPDATE games SET revision = revision + 1, version = $3, record = $4, offer = $5, offered_by = $6,
                finished_at = $7, deadline = $8, reminded = $9, wake_at = $10,
                repost_at = CASE WHEN version = $3 THEN repost_at ELSE $11 END
            WHERE id = $1 AND revision = $2 AND finished_at IS NULL",
        )
        .bind(table.id.0)
        .bind(table.revision)
        .bind(table.version)
        .bind(record_column(&table.game))
        .bind(table.offer.map(|offer| offer.kind.to_string()))
        .bind(table.offer.map(|offer| offer.by.to_string()))
        .bind(table.finished_at().map(|time| time.0))
        .bind(table.deadline().map(|time| time.0))
        .bind(i64::from(matches!(table.schedule, Schedule::Person { reminded: true, .. })))
        .bind(table.wake_at().map(|time| time.0))
        .bind((now + REPOST_AFTER).0);
        let mut tx = self.write().await?;
        if update.execute(tx.run()).await?.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        }
        if let Some(at) = table.finished_at() {
            table.ratings = ratings::settle(&mut tx, table, at).await?;
            close_seats(&mut tx, table, at).await?;
        }
        tx.commit().await?;
        table.revision += 1;
        Ok(())
    }
}

async fn close_seats(tx: &mut Tx, table: &Table, at: Time) -> Result<()> {
    for side in Side::BOTH {
        let score = table.game.outcome().and_then(|outcome| Score::of(side, outcome));
        sqlx::query(
            "UPDATE seats SET live_channel = NULL, finished_at = $3, result = $4, rating_before = $5, rating_after = $6
            WHERE game_id = $1 AND side = $2",
        )
        .bind(table.id.0)
        .bind(side.to_string())
        .bind(at.0)
        .bind(score.map(|score| score.to_string()))
        .bind(table.ratings[side].map(|change| to_millionths(change.before)))
        .bind(table.ratings[side].map(|change| to_millionths(change.after)))
        .execute(tx.run())
        .await?;
    }
    Ok(())
}

fn read_table(row: &AnyRow) -> Result<Table> {
    let seats = [
        read_seat(row, ["b_id", "b_name", "b_level", "b_before", "b_after"])?,
        read_seat(row, ["w_id", "w_name", "w_level", "w_before", "w_after"])?,
    ];
    let schedule = match (row.maybe_int("finished_at")?, row.maybe_int("deadline")?) {
        (Some(at), _) => Schedule::Finished { at: Time(at) },
        (None, Some(deadline)) => Schedule::Person { deadline: Time(deadline), reminded: row.flag("reminded")? },
        (None, None) => Schedule::Computer { retry_at: Time(row.int("wake_at")?) },
    };
    Ok(Table {
        id: GameId(row.int("id")?),
        revision: row.int("revision")?,
        version: row.int("version")?,
        place: row.place()?,
        game: row.game()?,
        players: BySide::from_fn(|side| seats[side as usize].0.clone()),
        ratings: BySide::from_fn(|side| seats[side as usize].1),
        pace: row.pace()?,
        rated: row.flag("rated")?,
        theme: row.parsed("theme")?,
        offer: row.maybe_parsed("offer")?.zip(row.maybe_parsed("offered_by")?).map(|(kind, by)| Offer { kind, by }),
        started_at: Time(row.int("started_at")?),
        schedule,
    })
}

fn read_seat(
    row: &AnyRow,
    [id, name, level, before, after]: [&'static str; 5],
) -> Result<(Player, Option<RatingChange>)> {
    let player = match (row.maybe_int(id)?, row.maybe_int(level)?) {
        (Some(id), _) => Player::Person(Person { id: UserId(id), name: Name::new(&row.parsed::<String>(name)?) }),
        (None, Some(number)) => {
            Player::Computer(u8::try_from(number).ok().and_then(Level::new).ok_or(StoreError::Unreadable(level))?)
        }
        (None, None) => Player::Deleted,
    };
    let change = row.maybe_int(before)?.zip(row.maybe_int(after)?);
    Ok((
        player,
        change.map(|(before, after)| RatingChange { before: from_millionths(before), after: from_millionths(after) }),
    ))
}
