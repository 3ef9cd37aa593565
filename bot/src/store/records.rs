//! A long live game's record is stored in parts, so that move 9,000 writes no more than move 100.

use custodian_rules::{Game, Ply, Record, Variant};

use super::{
    Result, StoreError, Tx,
    columns::{Columns, record_column},
    db::{self, Row},
};
use crate::model::{GameId, GameState};

/// Part of the stored format.
const MOVES_IN_A_PART: usize = 128;
const END_OF_TAGS: &str = "\n\n";

/// The columns that [`read`] needs besides those of `games g`.
macro_rules! earlier_moves {
    () => {
        "(SELECT STRING_AGG(moves, ' ' ORDER BY part) FROM record_parts WHERE game_id = g.id) AS earlier"
    };
}
pub(super) use earlier_moves;

/// A game as it is to be stored.
pub(super) struct Split<'a> {
    parts: &'a [[Ply; MOVES_IN_A_PART]],
    /// For `games.record`.
    pub rest: String,
}

impl<'a> Split<'a> {
    pub fn of(game: &'a Game) -> Self {
        let (parts, latest) = game.plies().as_chunks();
        if parts.is_empty() || game.outcome().is_some() {
            return Self { parts: &[], rest: record_column(game) };
        }
        let tags = record_column(&game.rewound(0));
        Self { parts, rest: format!("{}{END_OF_TAGS}{}\n", tags.trim_end(), written(latest)) }
    }

    pub fn count(&self) -> i64 {
        self.parts.len().try_into().unwrap_or(i64::MAX)
    }
}

impl Tx {
    /// Adds or removes parts until the game has those of `split`. Conflicts if it has changed since it was read.
    pub(super) async fn reshelve(&mut self, state: &GameState, split: &Split<'_>) -> Result<()> {
        let sql = "UPDATE games SET parts = $3 WHERE id = $1 AND revision = $2 AND finished_at IS NULL";
        if db::query(sql)
            .bind(state.id.0)
            .bind(state.revision)
            .bind(split.count())
            .execute(self.run())
            .await?
            .rows_affected()
            == 0
        {
            return Err(StoreError::Conflict);
        }
        self.shelve(state.id, split).await
    }

    /// Moves change only by being taken back, in a write of its own, so a part that stays is still right.
    pub(super) async fn shelve(&mut self, game: GameId, split: &Split<'_>) -> Result<()> {
        let sql = "DELETE FROM record_parts WHERE game_id = $1 AND part >= $2";
        db::query(sql).bind(game.0).bind(split.count()).execute(self.run()).await?;
        let kept = db::query_scalar("SELECT COUNT(*) FROM record_parts WHERE game_id = $1").bind(game.0);
        let kept: i64 = kept.fetch_one(self.run()).await?;
        for (part, moves) in (0..).zip(split.parts).filter(|&(part, _)| part >= kept) {
            let insert = db::query("INSERT INTO record_parts (game_id, part, moves) VALUES ($1, $2, $3)");
            insert.bind(game.0).bind(part).bind(written(moves)).execute(self.run()).await?;
        }
        Ok(())
    }
}

pub(super) fn read(row: &Row) -> Result<Game> {
    let game = match row.maybe_parsed::<String>("earlier")? {
        Some(earlier) => {
            let whole = row.parsed::<String>("record")?.replacen(END_OF_TAGS, &format!("{END_OF_TAGS}{earlier} "), 1);
            whole.parse::<Record>().map_err(|_| StoreError::Unreadable("record"))?.into_game()
        }
        None => row.game()?,
    };
    // With a part missing, the other moves might still be legal.
    let parts = row.int("parts")?;
    if parts == 0 || parts.try_into() == Ok(game.plies().len() / MOVES_IN_A_PART) {
        Ok(game)
    } else {
        Err(StoreError::Unreadable("record"))
    }
}

/// Reads the variant from the start of a stored record, of which `Limit` is the last tag.
pub(super) fn variant_of(head: &str) -> Option<Variant> {
    let limit = head.find("[Limit ")?;
    let end = limit + head[limit..].find(']')?;
    Some(head[..=end].parse::<Record>().ok()?.into_game().variant())
}

fn written(plies: &[Ply]) -> String {
    plies.iter().map(|ply| ply.mv.to_string()).collect::<Vec<_>>().join(" ")
}
