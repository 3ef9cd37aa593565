use custodian_rules::{BySide, Side};

use super::super::{
    fixture::{Fixture, Mark, Venue},
    format::{FormatOptions, Plan},
    timetable::Series,
    tournament::{Backoff, Entrant, Tournament, TournamentId},
};
use crate::{
    model::{ChannelId, GameId, GuildId, MessageId, Name, Person, Player, Time, UserId},
    store::{
        Result, Store, StoreError, Tx,
        columns::Columns,
        db::{self, Row},
    },
    words::Text,
};

/// The revision is read first, so that it is never newer than the rest.
const PARTS: [&str; 3] = [
    "SELECT * FROM tournaments WHERE id = $1",
    "SELECT e.*, b.user_id AS barred FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
        LEFT JOIN bars b ON b.guild_id = t.guild_id AND b.user_id = e.user_id
    WHERE e.tournament_id = $1 ORDER BY e.seed",
    "SELECT f.*, g.voided, g.set_aside FROM fixtures f LEFT JOIN games g ON g.id = f.game_id
    WHERE f.tournament_id = $1 ORDER BY f.number",
];

pub async fn tournament(store: &Store, id: TournamentId) -> Result<Option<Tournament>> {
    let mut parts: [Vec<Row>; 3] = Default::default();
    for (part, sql) in parts.iter_mut().zip(PARTS) {
        *part = db::query(sql).bind(id.0).fetch_all(store.read()).await?;
    }
    assemble(&parts)
}

/// A tournament that nobody else can change until the commit.
pub async fn locked(tx: &mut Tx, id: TournamentId) -> Result<Option<Tournament>> {
    super::touch(tx, id).await?;
    let mut parts: [Vec<Row>; 3] = Default::default();
    for (part, sql) in parts.iter_mut().zip(PARTS) {
        *part = db::query(sql).bind(id.0).fetch_all(tx.run()).await?;
    }
    assemble(&parts)
}

/// Enough of a tournament to choose it by, and to tell what the person who asks may do with it.
#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Summary {
    pub id: TournamentId,
    pub name: String,
    pub channel: ChannelId,
    pub organiser: Option<UserId>,
    pub created_at: Time,
    pub players: usize,
    pub is_started: bool,
    pub is_over: bool,
    pub is_weekly: bool,
    /// The person who asks has a row in its standings, or will have.
    pub has_entered: bool,
    pub has_left: bool,
}

impl Summary {
    pub fn title(&self) -> Text {
        Text::typed(&self.name)
    }

    /// Whether the person who asks is still in it.
    pub fn is_playing(&self) -> bool {
        self.has_entered && !self.has_left && !self.is_over
    }
}

/// Of server `$1`, for person `$2`.
macro_rules! summaries {
    ($rest:literal) => {
        concat!(
            "SELECT t.id, t.name, t.channel_id, t.organiser_id, t.created_at, t.rounds, t.ending, t.series_id, e.seed, e.departure,
                (SELECT COUNT(*) FROM entrants WHERE tournament_id = t.id) AS players
            FROM tournaments t LEFT JOIN entrants e ON e.tournament_id = t.id AND e.user_id = $2
            WHERE t.guild_id = $1 ",
            $rest
        )
    };
}

/// A server's tournaments: those that are not over, and then the newest.
pub async fn summaries(store: &Store, guild: GuildId, asker: UserId) -> Result<Vec<Summary>> {
    let query = db::query(summaries!("ORDER BY t.ending IS NOT NULL, t.created_at DESC LIMIT 500"));
    query.bind(guild.0).bind(asker.0).fetch_all(store.read()).await?.iter().map(read_summary).collect()
}

/// Nothing if it is another server's.
pub async fn summary(store: &Store, guild: GuildId, asker: UserId, id: TournamentId) -> Result<Option<Summary>> {
    let query = db::query(summaries!("AND t.id = $3")).bind(guild.0).bind(asker.0).bind(id.0);
    query.fetch_optional(store.read()).await?.as_ref().map(read_summary).transpose()
}

fn read_summary(row: &Row) -> Result<Summary> {
    Ok(Summary {
        id: TournamentId(row.int("id")?),
        name: row.parsed("name")?,
        channel: ChannelId(row.int("channel_id")?),
        organiser: row.maybe_int("organiser_id")?.map(UserId),
        created_at: Time(row.int("created_at")?),
        players: count(row, "players")?,
        is_started: row.maybe_int("rounds")?.is_some(),
        is_over: row.maybe_parsed::<String>("ending")?.is_some(),
        is_weekly: row.maybe_int("series_id")?.is_some(),
        has_entered: row.maybe_int("seed")?.is_some(),
        has_left: row.maybe_parsed::<String>("departure")?.is_some(),
    })
}

/// Whether the outbox still holds a notice of this kind for a channel.
pub async fn is_queued(store: &Store, channel: ChannelId, kind: &'static str) -> Result<bool> {
    let query = db::query("SELECT 1 FROM owed WHERE channel_id = $1 AND kind = $2 LIMIT 1").bind(channel.0);
    Ok(query.bind(kind).fetch_optional(store.read()).await?.is_some())
}

pub async fn is_void(store: &Store, game: GameId) -> Result<bool> {
    let query = db::query("SELECT 1 FROM games WHERE id = $1 AND voided = 1").bind(game.0);
    Ok(query.fetch_optional(store.read()).await?.is_some())
}

fn assemble([head, entrants, fixtures]: &[Vec<Row>; 3]) -> Result<Option<Tournament>> {
    let Some(row) = head.first() else { return Ok(None) };
    let (round, reported) = (count(row, "round")?, row.flag("reported")?);
    let mut fixtures = fixtures.iter().map(read_fixture).collect::<Result<Vec<_>>>()?;
    // A round may have been paired between two of the statements.
    fixtures.retain(|fixture| fixture.round <= round);
    let hindered = row.maybe_int("hindered_since")?.map(Time).zip(row.maybe_int("retry_at")?.map(Time));
    Ok(Some(Tournament {
        id: TournamentId(row.int("id")?),
        revision: row.int("revision")?,
        place: row.place()?,
        card: row.maybe_int("card_id")?.map(MessageId),
        card_is_stale: row.flag("card_is_stale")?,
        name: row.parsed("name")?,
        organiser: row.maybe_int("organiser_id")?.map(UserId),
        variant: row.game()?.variant(),
        time_control: row.time_control()?,
        theme: row.parsed("theme")?,
        language: row.language().unwrap_or_default(),
        double: row.flag("both_colours")?,
        format_options: FormatOptions {
            format: row.maybe_parsed("wished_format")?,
            rounds: maybe_count(row, "wished_rounds")?,
        },
        plan: row
            .maybe_parsed("format")?
            .zip(maybe_count(row, "rounds")?)
            .map(|(format, rounds)| Plan { format, rounds }),
        round,
        backoff: hindered.map(|(since, retry_at)| Backoff { since, retry_at, reported }),
        ending: row.maybe_parsed("ending")?,
        created_at: Time(row.int("created_at")?),
        starts_at: row.maybe_int("starts_at")?.map(Time),
        series: row.maybe_int("series_id")?.map(|id| read_series(row, TournamentId(id))).transpose()?,
        entrants: entrants.iter().map(read_entrant).collect::<Result<_>>()?,
        fixtures,
    }))
}

fn read_series(row: &Row, id: TournamentId) -> Result<Series> {
    Ok(Series {
        id,
        edition: count(row, "edition")?,
        call_offs: count(row, "call_offs")?,
        owes_next: row.flag("owes_next")?,
    })
}

fn read_entrant(row: &Row) -> Result<Entrant> {
    let person = row.maybe_int("user_id")?.zip(row.maybe_parsed::<String>("name")?);
    let person = person.map(|(id, name)| Person { id: UserId(id), name: Name::new(&name) });
    Ok(Entrant {
        player: person.map_or(Player::Deleted, Player::Person),
        departure: row.maybe_parsed("departure")?,
        is_barred: row.maybe_int("barred")?.is_some(),
        is_noted_as_winner: row.flag("won")?,
    })
}

fn read_fixture(row: &Row) -> Result<Fixture> {
    let is = |column| row.maybe_int(column).map(|flag| flag == Some(1));
    let marks = row.maybe_parsed::<Mark>("black_mark")?.zip(row.maybe_parsed("white_mark")?);
    let marks = marks.map(|(black, white)| BySide::from_fn(|side| if side == Side::Black { black } else { white }));
    Ok(Fixture {
        number: count(row, "number")?,
        round: count(row, "round")?,
        black: count(row, "black")?,
        white: maybe_count(row, "white")?,
        marks: if is("voided")? { Some(Mark::no_result()) } else { marks },
        venue: Venue {
            called: row.flag("called")?,
            call: row.maybe_int("call_id")?.map(MessageId),
            failures: count(row, "failures")?,
            thread: row.maybe_int("thread_id")?.map(ChannelId),
            forfeit_at: row.maybe_int("forfeit_at")?.map(Time),
        },
        game: row.maybe_int("game_id")?.map(GameId),
        is_set_aside: is("set_aside")?,
    })
}

fn maybe_count(row: &Row, column: &'static str) -> Result<Option<usize>> {
    row.maybe_int(column)?.map(|count| count.try_into().map_err(|_| StoreError::Unreadable(column))).transpose()
}

pub(super) fn count(row: &Row, column: &'static str) -> Result<usize> {
    maybe_count(row, column)?.ok_or(StoreError::Unreadable(column))
}
