//! Someone's games, without replaying any.

use super::{
    Result, Store, StoreError,
    clocks::{pauses_column, read_clock, read_turn},
    columns::Columns,
    db::{self, Row},
    games::{read_change, read_player},
    records::variant_of,
};
use crate::model::{GameClock, GameId, Mover, Name, Summary, Time, UserId};

/// Selects summaries for the seats `s`.
macro_rules! summaries {
    ($seats:expr, $order:expr) => {
        concat!(
            "SELECT g.id, g.guild_id, g.channel_id, SUBSTR(g.record, 1, 120) AS head, g.turn, g.unsettled,
                g.clock, g.turn_started_at, g.deadline, g.extension, g.reminded_at, g.black_left, g.white_left, ",
            pauses_column!(),
            ", s.side, s.finished_at, s.result, s.rating_before, s.rating_after, s.voided, s.user_id AS own_id,
                o.user_id, o.name, o.level
            FROM ",
            $seats,
            " s JOIN games g ON g.id = s.game_id JOIN seats o ON o.game_id = s.game_id AND o.side <> s.side ",
            $order
        )
    };
}

pub(super) const LIVE: &str = summaries!("seats", "WHERE s.user_id = $1 AND s.live_channel IS NOT NULL");
pub(super) const HISTORY: &str = summaries!(
    "(SELECT * FROM seats WHERE user_id = $1 AND finished_at IS NOT NULL
        ORDER BY finished_at DESC, game_id DESC LIMIT $2 OFFSET $3)",
    "ORDER BY s.finished_at DESC, s.game_id DESC"
);

impl Store {
    pub async fn live_games(&self, user: UserId) -> Result<Vec<Summary>> {
        self.summarise(db::query(LIVE).bind(user.0).fetch_all(self.read()).await?).await
    }

    /// The games in which it is someone's turn, the most urgent first.
    pub async fn waiting_games(&self, user: UserId, besides: Option<GameId>) -> Result<Vec<Summary>> {
        let mut games = self.live_games(user).await?;
        games.retain(|game| game.on_turn && Some(game.id) != besides);
        games.sort_by_key(Summary::urgency);
        Ok(games)
    }

    /// Someone's finished games, the latest first.
    pub async fn history(&self, user: UserId, skip: u32, most: u32) -> Result<Vec<Summary>> {
        let query = db::query(HISTORY).bind(user.0).bind(i64::from(most)).bind(i64::from(skip));
        self.summarise(query.fetch_all(self.read()).await?).await
    }

    /// Whether someone has never finished a game.
    pub async fn is_newcomer(&self, user: UserId) -> Result<bool> {
        Ok(self.history(user, 0, 1).await?.is_empty())
    }

    /// A name under which someone has played lately. A session knows only their id.
    pub async fn latest_name(&self, user: UserId) -> Result<Option<Name>> {
        let sql = "SELECT name FROM seats WHERE user_id = $1 AND name <> '' ORDER BY finished_at DESC LIMIT 1";
        let name: Option<String> = db::query_scalar(sql).bind(user.0).fetch_optional(self.read()).await?;
        Ok(name.as_deref().map(Name::new))
    }

    async fn summarise(&self, rows: Vec<Row>) -> Result<Vec<Summary>> {
        let mut summaries = Vec::new();
        for row in rows {
            match read_summary(&row) {
                Ok(summary) => summaries.push(summary),
                Err(error) => self.set_aside(GameId(row.int("id")?), &error).await?,
            }
        }
        Ok(summaries)
    }
}

fn read_summary(row: &Row) -> Result<Summary> {
    let (side, turn) = (row.parsed("side")?, row.maybe_parsed("turn")?);
    let player = row.maybe_int(if turn == Some(side) { "own_id" } else { "user_id" })?.map(UserId);
    // Whether a turn is the first makes no difference to its deadline.
    let mover = turn.map(|side| Mover { side, player, is_first_turn: false });
    let mut clock = GameClock { turn: read_turn(row, mover)?, ..read_clock(row)? };
    // A board is on its way for a moment after every move, which is not worth showing as a stop.
    clock.assume_posted();
    Ok(Summary {
        id: GameId(row.int("id")?),
        place: row.maybe_place()?,
        variant: variant_of(&row.parsed::<String>("head")?).ok_or(StoreError::Unreadable("record"))?,
        side,
        opponent: read_player(row, ["user_id", "name", "level"])?,
        on_turn: turn == Some(side),
        deadline: clock.deadline(),
        stranded: clock.is_stranded(),
        unsettled: row.maybe_parsed("unsettled")? == Some(side),
        finished_at: row.maybe_int("finished_at")?.map(Time),
        score: row.maybe_parsed("result")?,
        rating: read_change(row, ["rating_before", "rating_after"])?,
        voided: row.flag("voided")?,
    })
}
