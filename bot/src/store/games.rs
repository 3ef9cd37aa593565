//! Reading games.

use custodian_rules::{BySide, Side, Variant, engine::Level};

use super::{
    Result, Store, StoreError, Tx,
    clocks::{pauses_column, read_clock, read_turn},
    columns::{Columns, from_millionths},
    db::{self, Row},
    pages::read_pages,
    records::{self, earlier_moves},
};
use crate::model::{ChannelId, GameId, GameState, Name, Offer, Offers, Person, Player, RatingChange, Time, UserId};

/// The rules that records are replayed by. A change that would replay a stored game differently
/// raises this, and keeps the old rules for the old games.
pub(super) const RULES_VERSION: i64 = 1;

pub(super) const STATE: &str = concat!(
    "SELECT g.*, ",
    earlier_moves!(),
    ", ",
    pauses_column!(),
    ",
        b.user_id AS b_id, b.name AS b_name, b.level AS b_level, b.rating_before AS b_before, b.rating_after AS b_after,
        w.user_id AS w_id, w.name AS w_name, w.level AS w_level, w.rating_before AS w_before, w.rating_after AS w_after
    FROM games g
    JOIN seats b ON b.game_id = g.id AND b.side = 'black'
    JOIN seats w ON w.game_id = g.id AND w.side = 'white'
    WHERE g.id = $1"
);
pub(super) const LIVE_GAME: &str = "SELECT game_id FROM seats WHERE user_id = $1 AND live_channel = $2";
pub(super) const AGAINST_PEOPLE: &str =
    "SELECT s.game_id, SUBSTR(g.record, 1, 120) FROM seats s JOIN games g ON g.id = s.game_id
    WHERE s.user_id = $1 AND s.live_channel IS NOT NULL AND s.kind = $2 AND s.against_computer = 0";
const COUNT_LIVE: &str = "SELECT COUNT(*) FROM seats WHERE user_id = $1 AND live_channel IS NOT NULL";

impl Store {
    /// A game that cannot be read is set aside, and gives [`StoreError::SetAside`].
    pub async fn state(&self, id: GameId) -> Result<Option<GameState>> {
        let Some(row) = db::query(STATE).bind(id.0).fetch_optional(self.read()).await? else { return Ok(None) };
        if !row.flag("set_aside")? {
            match read_state(&row) {
                Ok(state) => return Ok(Some(state)),
                Err(error) => self.set_aside(id, &error).await?,
            }
        }
        Err(StoreError::SetAside(id))
    }

    /// The game that someone is playing in a channel.
    pub async fn live_game(&self, user: UserId, channel: ChannelId) -> Result<Option<GameId>> {
        Ok(db::query_scalar(LIVE_GAME).bind(user.0).bind(channel.0).fetch_optional(self.read()).await?.map(GameId))
    }

    /// Someone's games in progress against people, of this variant's kind and size.
    pub async fn live_against_people(&self, user: UserId, like: Variant) -> Result<Vec<GameId>> {
        let query = db::query_as(AGAINST_PEOPLE).bind(user.0).bind(like.kind().to_string());
        let games: Vec<(i64, String)> = query.fetch_all(self.read()).await?;
        let is_alike = |head: &str| records::variant_of(head).is_some_and(|variant| variant.size() == like.size());
        Ok(games.into_iter().filter(|(_, head)| is_alike(head)).map(|(game, _)| GameId(game)).collect())
    }

    /// The latest game to start in a channel, or the latest of those that have `finished`.
    pub async fn latest_in(&self, channel: ChannelId, finished: bool) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE channel_id = $1 AND ($2 = 0 OR finished_at IS NOT NULL)
            ORDER BY id DESC LIMIT 1";
        let query = db::query_scalar(sql).bind(channel.0).bind(i64::from(finished));
        Ok(query.fetch_optional(self.read()).await?.map(GameId))
    }

    pub async fn count_live(&self, user: UserId) -> Result<i64> {
        Ok(db::query_scalar(COUNT_LIVE).bind(user.0).fetch_one(self.read()).await?)
    }
}

impl Store {
    /// How many games are in progress, and how many people are playing them.
    pub async fn census(&self) -> Result<(i64, i64)> {
        let sql = "SELECT COUNT(DISTINCT g.id) AS games, COUNT(DISTINCT s.user_id) AS players
            FROM games g JOIN seats s ON s.game_id = g.id WHERE g.finished_at IS NULL";
        let row = db::query(sql).fetch_one(self.read()).await?;
        Ok((row.int("games")?, row.int("players")?))
    }
}

impl Tx {
    pub async fn count_live(&mut self, user: UserId) -> Result<i64> {
        Ok(db::query_scalar(COUNT_LIVE).bind(user.0).fetch_one(self.run()).await?)
    }
}

pub(super) fn read_state(row: &Row) -> Result<GameState> {
    if row.int("rules_version")? != RULES_VERSION {
        return Err(StoreError::Unreadable("rules_version"));
    }
    let players = [read_player(row, ["b_id", "b_name", "b_level"])?, read_player(row, ["w_id", "w_name", "w_level"])?];
    let ratings = [read_change(row, ["b_before", "b_after"])?, read_change(row, ["w_before", "w_after"])?];
    let finished_at = row.maybe_int("finished_at")?.map(Time);
    let (game, version) = (records::read(row)?, row.int("version")?);
    if game.outcome().is_some() != finished_at.is_some() {
        return Err(StoreError::Unreadable("record"));
    }
    let made = [row.int("black_offers")?, row.int("white_offers")?];
    let offers = Offers {
        open: row.maybe_parsed("offer")?.zip(row.maybe_parsed("offered_by")?).map(|(kind, by)| Offer { kind, by }),
        since: row.maybe_int("offered_at")?.unwrap_or(version),
        made: BySide::from_fn(|side: Side| u8::try_from(made[side as usize]).unwrap_or(0)),
    };
    let mut state = GameState {
        id: GameId(row.int("id")?),
        revision: row.int("revision")?,
        version,
        origin: row.parsed("origin")?,
        place: row.maybe_place()?,
        unsettled: row.maybe_parsed("unsettled")?,
        game,
        players: BySide::from_fn(|side| players[side as usize].clone()),
        ratings: BySide::from_fn(|side| ratings[side as usize]),
        rated: row.flag("rated")?,
        swap: row.parsed("swap")?,
        coach: row.flag("coach")?,
        theme: row.parsed("theme")?,
        language: row.language().unwrap_or_default(),
        offers,
        started_at: Time(row.int("started_at")?),
        clock: read_clock(row)?,
        pages: read_pages(row)?,
        finished_at,
        abandoned: row.flag("abandoned")?,
        adjudicated: row.flag("adjudicated")?,
    };
    state.clock.turn = read_turn(row, state.timed_mover())?;
    Ok(state)
}

pub(super) fn read_player(row: &Row, [id, name, level]: [&'static str; 3]) -> Result<Player> {
    Ok(match (row.maybe_int(id)?, row.maybe_int(level)?) {
        (Some(id), _) if UserId(id).is_guest() => Player::Guest(UserId(id)),
        (Some(id), _) => Player::Person(Person { id: UserId(id), name: Name::new(&row.parsed::<String>(name)?) }),
        (None, Some(number)) => {
            Player::Computer(u8::try_from(number).ok().and_then(Level::new).ok_or(StoreError::Unreadable(level))?)
        }
        (None, None) => Player::Deleted,
    })
}

pub(super) fn read_change(row: &Row, [before, after]: [&'static str; 2]) -> Result<Option<RatingChange>> {
    let change = row.maybe_int(before)?.zip(row.maybe_int(after)?);
    Ok(change.map(|(before, after)| RatingChange { before: from_millionths(before), after: from_millionths(after) }))
}
