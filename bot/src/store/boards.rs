//! Which message shows each game, and which games and results cannot be shown.

use super::{Among, Result, Store, Tx, columns::Columns, db};
use crate::model::{GameId, MessageId, PauseCause, Place, Time, UserId, Version};

/// Whether a player still has to be told of a result that their channel never got. It is `seats.untold`.
#[derive(Clone, Copy)]
enum Telling {
    NotNeeded = 0,
    Needed = 1,
    /// They have been told privately, and are not told again if the channel refuses it again.
    Done = 2,
}

/// A board in a channel. Of two, the greater is the one to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shown {
    pub version: i64,
    pub message: MessageId,
}

/// What follows from noting a board.
pub struct Noted {
    /// The board to delete. Boards may be noted out of order, so that can be this very message.
    pub outdated: Option<MessageId>,
    /// The position went into a message that was already being deleted, and must be posted here again.
    pub again: Option<Place>,
}

impl Tx {
    /// Notes that `message` shows a position.
    pub async fn note_board(
        &mut self,
        Version(game, version): Version,
        message: MessageId,
        now: Time,
    ) -> Result<Noted> {
        // Updating first locks the row on PostgreSQL.
        let lock = db::query(
            "UPDATE games SET board_id = board_id WHERE id = $1
            RETURNING board_version, board_id, version, finished_at, guild_id, channel_id,
                (SELECT COUNT(*) FROM pauses WHERE game_id = games.id AND cause = 'unshown') AS unshown,
                (SELECT COUNT(*) FROM guild_settings s WHERE s.guild_id = games.guild_id AND keep_boards = 1) AS keep",
        );
        let Some(row) = lock.bind(game.0).fetch_optional(self.run()).await? else {
            return Ok(Noted { outdated: None, again: None });
        };
        let new = Shown { version, message };
        let old = row.maybe_int("board_version")?.zip(row.maybe_int("board_id")?);
        let old = old.map(|(version, message)| Shown { version, message: MessageId(message) });
        let keep = row.flag("keep")?;
        if !keep && old.is_some_and(|old| old.version < version && old.message > message) {
            return Ok(Noted { outdated: Some(message), again: row.maybe_place()? });
        }
        if old < Some(new) {
            let sql = "UPDATE games SET board_version = $2, board_id = $3 WHERE id = $1";
            db::query(sql).bind(game.0).bind(version).bind(message.0).execute(self.run()).await?;
        }
        if row.int("version")? == version {
            if row.maybe_int("finished_at")?.is_some() {
                let told = db::query("UPDATE seats SET untold = $2 WHERE game_id = $1");
                told.bind(game.0).bind(Telling::NotNeeded as i64).execute(self.run()).await?;
            } else if row.flag("unshown")? {
                self.resume_games(Among::Game(game), PauseCause::Unshown, now).await?;
            }
        }
        let outdated = old.filter(|old| !keep && old.message != message).map(|old| old.min(new).message);
        Ok(Noted { outdated, again: None })
    }

    /// Notes which message holds the coach's remark, and returns another that did.
    pub async fn replace_remark(&mut self, game: GameId, remark: Option<MessageId>) -> Result<Option<MessageId>> {
        let lock = db::query_scalar("UPDATE games SET remark_id = remark_id WHERE id = $1 RETURNING remark_id");
        let old: Option<Option<i64>> = lock.bind(game.0).fetch_optional(self.run()).await?;
        let update = db::query("UPDATE games SET remark_id = $2 WHERE id = $1").bind(game.0);
        update.bind(remark.map(|remark| remark.0)).execute(self.run()).await?;
        Ok(old.flatten().map(MessageId).filter(|&old| Some(old) != remark))
    }

    /// Notes that a position could not be shown. A live game's clock stops, from the start of the turn if that
    /// was never shown either, and a result is kept for its players' next commands.
    pub async fn note_unshown(&mut self, Version(game, version): Version, starts_turn: bool, now: Time) -> Result<()> {
        let sql = "SELECT turn_started_at, finished_at FROM games WHERE id = $1 AND version = $2";
        let Some(row) = db::query(sql).bind(game.0).bind(version).fetch_optional(self.run()).await? else {
            return Ok(());
        };
        if row.maybe_int("finished_at")?.is_none() {
            let since = if starts_turn { Time(row.int("turn_started_at")?) } else { now };
            return self.pause_games(Among::Game(game), PauseCause::Unshown, since).await;
        }
        let untold =
            db::query("UPDATE seats SET untold = $3 WHERE game_id = $1 AND untold = $2 AND user_id IS NOT NULL");
        let untold = untold.bind(game.0).bind(Telling::NotNeeded as i64).bind(Telling::Needed as i64);
        Ok(untold.execute(self.run()).await.map(drop)?)
    }
}

impl Store {
    pub async fn board(&self, game: GameId) -> Result<Option<Shown>> {
        let sql = "SELECT board_version, board_id FROM games WHERE id = $1 AND board_id IS NOT NULL";
        let board: Option<(i64, i64)> = db::query_as(sql).bind(game.0).fetch_optional(self.read()).await?;
        Ok(board.map(|(version, message)| Shown { version, message: MessageId(message) }))
    }

    /// A few of someone's games whose ends could not be posted.
    pub async fn untold(&self, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT game_id FROM seats WHERE user_id = $1 AND untold = 1 LIMIT 3";
        Ok(db::query_scalar(sql).bind(user.0).fetch_all(self.read()).await?.into_iter().map(GameId).collect())
    }

    /// Claims the telling of a result, or gives the claim back. True for the one caller that changes it.
    pub async fn mark_told(&self, game: GameId, user: UserId, told: bool) -> Result<bool> {
        let (from, to) = if told { (Telling::Needed, Telling::Done) } else { (Telling::Done, Telling::Needed) };
        let mark = db::query("UPDATE seats SET untold = $4 WHERE game_id = $1 AND user_id = $2 AND untold = $3");
        Ok(self.change(mark.bind(game.0).bind(user.0).bind(from as i64).bind(to as i64)).await? > 0)
    }

    /// True the first time that it is asked of a game.
    pub async fn first_without_files(&self, game: GameId) -> Result<bool> {
        let sql = "UPDATE games SET told_no_files = 1 WHERE id = $1 AND told_no_files = 0";
        Ok(self.change(db::query(sql).bind(game.0)).await? > 0)
    }
}
