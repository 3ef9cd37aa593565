use std::{cmp::Reverse, collections::HashMap};

use custodian_rules::{BySide, Game, Side};

use super::{
    super::{
        fixture::{Fixture, Mark},
        tournament::{Departure, Ending, Tournament, TournamentId},
    },
    count_column,
};
use crate::{
    model::{ChannelId, GameId, MessageId, Person, Place, Rating, UserId},
    store::{
        Result, StoreError, Tx,
        columns::{Columns, guild_column, record_column, time_control_column, to_millionths},
        db,
    },
};

/// In one server, counting those that have not started.
pub const MOST_AT_ONCE: usize = 10;

/// Why a server cannot have another tournament.
pub enum NoRoom {
    TooMany,
    NameTaken,
}

pub async fn add(tx: &mut Tx, new: &Tournament) -> Result<Result<(), NoRoom>> {
    tx.take_turn_to_start().await?;
    let names = db::query_scalar("SELECT name FROM tournaments WHERE guild_id = $1 AND ending IS NULL");
    let names: Vec<String> = names.bind(guild_column(new.place.guild)).fetch_all(tx.run()).await?;
    if names.len() >= MOST_AT_ONCE {
        return Ok(Err(NoRoom::TooMany));
    }
    if names.iter().any(|name| name.to_lowercase() == new.name.to_lowercase()) {
        return Ok(Err(NoRoom::NameTaken));
    }
    let insert = db::query(
        "INSERT INTO tournaments (id, revision, guild_id, channel_id, name, organiser_id, record, clock, theme,
            language, both_colours, wished_format, wished_rounds, created_at, wake_at, starts_at, series_id, edition,
            call_offs, owes_next)
        VALUES ($1, 0, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, 0, $14, $15, $16, $17, $18)",
    )
    .bind(new.id.0)
    .bind(guild_column(new.place.guild))
    .bind(new.place.channel.0)
    .bind(new.name.clone())
    .bind(new.organiser.map(|user| user.0))
    .bind(record_column(&Game::new(new.variant)))
    .bind(time_control_column(new.time_control))
    .bind(new.theme.to_string())
    .bind(new.language.to_string())
    .bind(i64::from(new.double))
    .bind(new.format_options.format.map(|format| format.to_string()))
    .bind(new.format_options.rounds.map(count_column))
    .bind(new.created_at.0)
    .bind(new.starts_at.map(|at| at.0))
    .bind(new.series.map(|series| series.id.0))
    .bind(count_column(new.series.map_or(1, |series| series.edition)))
    .bind(count_column(new.series.map_or(0, |series| series.call_offs)))
    .bind(i64::from(new.series.is_some()));
    insert.execute(tx.run()).await?;
    Ok(Ok(()))
}

/// Cancels the other editions of a series that have not started, and lets none repeat.
pub async fn end_series(tx: &mut Tx, series: TournamentId, besides: TournamentId) -> Result<()> {
    let sql = "UPDATE tournaments SET revision = revision + 1, wake_at = 0, card_is_stale = 1, owes_next = 0,
            ending = COALESCE(ending, CASE WHEN format IS NULL THEN $3 END)
        WHERE series_id = $1 AND id <> $2 AND owes_next = 1";
    let update = db::query(sql).bind(series.0).bind(besides.0).bind(Ending::Cancelled.to_string());
    Ok(update.execute(tx.run()).await.map(drop)?)
}

/// After [`save`].
pub async fn note_winners(tx: &mut Tx, id: TournamentId, seeds: &[usize]) -> Result<()> {
    db::query("UPDATE entrants SET won = 0 WHERE tournament_id = $1").bind(id.0).execute(tx.run()).await?;
    for &seed in seeds {
        let update = db::query("UPDATE entrants SET won = 1 WHERE tournament_id = $1 AND seed = $2");
        update.bind(id.0).bind(count_column(seed)).execute(tx.run()).await?;
    }
    Ok(())
}

/// Begins a write that rests on no earlier reading.
pub(super) async fn touch(tx: &mut Tx, id: TournamentId) -> Result<()> {
    let update = db::query("UPDATE tournaments SET revision = revision + 1, wake_at = 0 WHERE id = $1").bind(id.0);
    Ok(update.execute(tx.run()).await.map(drop)?)
}

/// Stores all but its entrants and fixtures. Conflicts if anything has changed since it was read.
pub async fn save(tx: &mut Tx, tournament: &Tournament) -> Result<()> {
    let Tournament { plan, backoff, .. } = *tournament;
    let update = db::query(
        "UPDATE tournaments SET revision = revision + 1, wake_at = 0, card_id = $3, card_is_stale = $4, format = $5,
            rounds = $6, round = $7, hindered_since = $8, retry_at = $9, reported = $10, ending = $11,
            owes_next = $12
        WHERE id = $1 AND revision = $2",
    )
    .bind(tournament.id.0)
    .bind(tournament.revision)
    .bind(tournament.card.map(|card| card.0))
    .bind(i64::from(tournament.card_is_stale))
    .bind(plan.map(|plan| plan.format.to_string()))
    .bind(plan.map(|plan| count_column(plan.rounds)))
    .bind(count_column(tournament.round))
    .bind(backoff.map(|it| it.since.0))
    .bind(backoff.map(|it| it.retry_at.0))
    .bind(i64::from(backoff.is_some_and(|it| it.reported)))
    .bind(tournament.ending.map(|ending| ending.to_string()))
    .bind(i64::from(tournament.series.is_some_and(|series| series.owes_next)));
    if update.execute(tx.run()).await?.rows_affected() == 0 { Err(StoreError::Conflict) } else { Ok(()) }
}

/// Until [`seed`] numbers the entrants, their `seed` is only the order of joining, for which the revision serves.
pub async fn enter(tx: &mut Tx, tournament: &Tournament, person: &Person) -> Result<()> {
    let sql = "INSERT INTO entrants (tournament_id, seed, user_id, name) VALUES ($1, $2, $3, $4)";
    let insert = db::query(sql).bind(tournament.id.0).bind(tournament.revision).bind(person.id.0);
    Ok(insert.bind(person.name.plain().to_owned()).execute(tx.run()).await.map(drop)?)
}

/// Before the start, nothing is kept of them.
pub async fn depart(tx: &mut Tx, tournament: &Tournament, user: UserId, why: Departure) -> Result<()> {
    let of_entrant = |sql| db::query(sql).bind(tournament.id.0).bind(user.0);
    let statement = match tournament.plan {
        None => of_entrant("DELETE FROM entrants WHERE tournament_id = $1 AND user_id = $2"),
        Some(_) => of_entrant("UPDATE entrants SET departure = $3 WHERE tournament_id = $1 AND user_id = $2")
            .bind(why.to_string()),
    };
    Ok(statement.execute(tx.run()).await.map(drop)?)
}

/// Numbers the entrants by their rating in this server and game, and equals by lot.
pub async fn seed(tx: &mut Tx, tournament: &Tournament) -> Result<()> {
    let sql = "SELECT e.user_id, r.rating FROM entrants e JOIN ratings r ON r.user_id = e.user_id
        WHERE e.tournament_id = $1 AND r.guild_id = $2 AND r.kind = $3";
    let query = db::query_as(sql).bind(tournament.id.0).bind(guild_column(tournament.place.guild));
    let rated: Vec<(i64, i64)> = query.bind(tournament.variant.kind().to_string()).fetch_all(tx.run()).await?;
    let ratings: HashMap<_, _> = rated.into_iter().collect();
    let newcomer = to_millionths(Rating::new(tournament.created_at).glicko.rating);
    let mut users: Vec<_> = tournament.entrants.iter().filter_map(|entrant| entrant.player.id()).collect();
    fastrand::shuffle(&mut users);
    users.sort_by_key(|user| Reverse(ratings.get(&user.0).copied().unwrap_or(newcomer)));
    for (seed, user) in (0_i64..).zip(users) {
        let update = db::query("UPDATE entrants SET seed = $3 WHERE tournament_id = $1 AND user_id = $2");
        update.bind(tournament.id.0).bind(user.0).bind(seed).execute(tx.run()).await?;
    }
    Ok(())
}

/// Adds or changes it, after [`save`].
pub async fn save_fixture(tx: &mut Tx, id: TournamentId, fixture: &Fixture) -> Result<()> {
    let mark = |side| fixture.marks.map(|marks| marks[side].to_string());
    let upsert = db::query(
        "INSERT INTO fixtures (tournament_id, number, round, black, white, black_mark, white_mark,
            called, call_id, failures, game_id, forfeit_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
        ON CONFLICT (tournament_id, number) DO UPDATE SET black_mark = $6, white_mark = $7,
            called = $8, call_id = $9, failures = $10, game_id = $11, forfeit_at = $12",
    )
    .bind(id.0)
    .bind(count_column(fixture.number))
    .bind(count_column(fixture.round))
    .bind(count_column(fixture.black))
    .bind(fixture.white.map(count_column))
    .bind(mark(Side::Black))
    .bind(mark(Side::White))
    .bind(i64::from(fixture.venue.called))
    .bind(fixture.venue.call.map(|call| call.0))
    .bind(count_column(fixture.venue.failures))
    .bind(fixture.game.map(|game| game.0))
    .bind(fixture.venue.forfeit_at.map(|at| at.0));
    Ok(upsert.execute(tx.run()).await.map(drop)?)
}

/// Settles a game's fixture, unless it is settled. Returns its tournament, the fixture's number and that
/// tournament's channel.
pub async fn mark_game(tx: &mut Tx, game: GameId, marks: BySide<Mark>) -> Result<Option<(TournamentId, usize, Place)>> {
    let owner = "SELECT t.id, f.number, t.guild_id, t.channel_id
        FROM fixtures f JOIN tournaments t ON t.id = f.tournament_id WHERE f.game_id = $1";
    let Some(row) = db::query(owner).bind(game.0).fetch_optional(tx.run()).await? else { return Ok(None) };
    let id = TournamentId(row.int("id")?);
    touch(tx, id).await?;
    let sql = "UPDATE fixtures SET black_mark = $2, white_mark = $3 WHERE game_id = $1 AND black_mark IS NULL";
    let [black, white] = Side::BOTH.map(|side| marks[side].to_string());
    db::query(sql).bind(game.0).bind(black).bind(white).execute(tx.run()).await?;
    Ok(Some((id, super::count(&row, "number")?, row.place()?)))
}

pub async fn note_card(tx: &mut Tx, id: TournamentId, card: MessageId) -> Result<()> {
    touch(tx, id).await?;
    let update = db::query("UPDATE tournaments SET card_id = $2 WHERE id = $1").bind(id.0).bind(card.0);
    Ok(update.execute(tx.run()).await.map(drop)?)
}

/// Notes the first message that names a fixture's players. With none, another is to be posted.
pub async fn note_call(tx: &mut Tx, id: TournamentId, fixture: usize, call: Option<MessageId>) -> Result<()> {
    touch(tx, id).await?;
    let sql =
        "UPDATE fixtures SET call_id = $3, called = $4 WHERE tournament_id = $1 AND number = $2 AND call_id IS NULL";
    let update = db::query(sql).bind(id.0).bind(count_column(fixture)).bind(call.map(|call| call.0));
    Ok(update.bind(i64::from(call.is_some())).execute(tx.run()).await.map(drop)?)
}

pub async fn note_thread(tx: &mut Tx, id: TournamentId, fixture: usize, thread: ChannelId) -> Result<()> {
    touch(tx, id).await?;
    let unhinder = "UPDATE tournaments SET hindered_since = NULL, retry_at = NULL, reported = 0 WHERE id = $1";
    db::query(unhinder).bind(id.0).execute(tx.run()).await?;
    let sql = "UPDATE fixtures SET thread_id = $3 WHERE tournament_id = $1 AND number = $2 AND thread_id IS NULL";
    Ok(db::query(sql).bind(id.0).bind(count_column(fixture)).bind(thread.0).execute(tx.run()).await.map(drop)?)
}

pub async fn note_channel_gone(tx: &mut Tx, id: TournamentId) -> Result<()> {
    touch(tx, id).await?;
    let update = db::query("UPDATE tournaments SET ending = $2 WHERE id = $1 AND ending IS NULL").bind(id.0);
    Ok(update.bind(Ending::ChannelGone.to_string()).execute(tx.run()).await.map(drop)?)
}
