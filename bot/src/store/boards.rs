//! Which message shows each game, and which games and results cannot be shown.

use super::{
    Result, Store, Tx,
    columns::{Columns, on_shard},
    db,
    uptime::whole_turn_from,
};
use crate::model::{ChannelId, GameId, MessageId, Place, Shard, Time, UserId, Version};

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
    /// The position went into a message that was already being deleted, and is owed here again.
    pub again: Option<Place>,
}

impl Tx {
    /// Notes that `message` shows a position.
    pub async fn note_board(&mut self, Version(game, version): Version, message: MessageId) -> Result<Noted> {
        // Updating first locks the row on PostgreSQL.
        let lock = db::query(
            "UPDATE games SET repost_at = NULL WHERE id = $1
            RETURNING board_version, board_id, version, stranded, finished_at, guild_id, channel_id,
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
            return Ok(Noted { outdated: Some(message), again: Some(row.place()?) });
        }
        if old < Some(new) {
            let sql = "UPDATE games SET board_version = $2, board_id = $3 WHERE id = $1";
            db::query(sql).bind(game.0).bind(version).bind(message.0).execute(self.run()).await?;
        }
        if row.int("version")? == version {
            if row.maybe_int("finished_at")?.is_some() {
                db::query("UPDATE seats SET untold = 0 WHERE game_id = $1").bind(game.0).execute(self.run()).await?;
            } else if row.flag("stranded")? {
                let sql = "UPDATE games SET stranded = 0, revision = revision + 1 WHERE id = $1";
                db::query(sql).bind(game.0).execute(self.run()).await?;
            }
        }
        let outdated = old.filter(|old| !keep && old.message != message).map(|old| old.min(new).message);
        Ok(Noted { outdated, again: None })
    }

    /// Notes that a position could not be shown: a live game is stranded, and a result is untold.
    pub async fn note_unshown(&mut self, Version(game, version): Version) -> Result<()> {
        for sql in [
            "UPDATE games SET stranded = 1, revision = revision + 1
            WHERE id = $1 AND version = $2 AND finished_at IS NULL AND stranded = 0",
            "UPDATE seats SET untold = 1 WHERE game_id = $1 AND untold = 0 AND finished_at IS NOT NULL AND user_id IS NOT NULL
                AND EXISTS (SELECT 1 FROM games WHERE id = $1 AND version = $2)",
        ] {
            db::query(sql).bind(game.0).bind(version).execute(self.run()).await?;
        }
        Ok(())
    }

    /// Gives a whole clock to a turn that is only now shown.
    pub async fn restart_clock(&mut self, Version(game, version): Version, now: Time) -> Result<()> {
        let sql = concat!(
            "UPDATE games SET reminded = 0, revision = revision + 1, deadline = ",
            whole_turn_from!("$3"),
            " WHERE id = $1 AND version = $2 AND deadline < ",
            whole_turn_from!("$3")
        );
        Ok(db::query(sql).bind(game.0).bind(version).bind(now.0).execute(self.run()).await.map(drop)?)
    }

    /// Notes that a channel's live games cannot be played there. Each stays so until a board of it is shown.
    pub async fn strand_channel(&mut self, channel: ChannelId) -> Result<()> {
        let sql = "UPDATE games SET stranded = 1, revision = revision + 1
            WHERE stranded = 0 AND id IN (SELECT game_id FROM seats WHERE live_channel = $1)";
        Ok(db::query(sql).bind(channel.0).execute(self.run()).await.map(drop)?)
    }

    /// Takes over a position that format 1 marks as not shown. Only one caller gets it.
    pub async fn adopt_unshown(&mut self, game: GameId) -> Result<Option<(Version, Place)>> {
        let sql = "UPDATE games SET repost_at = NULL WHERE id = $1 AND repost_at IS NOT NULL
            RETURNING version, guild_id, channel_id";
        let row = db::query(sql).bind(game.0).fetch_optional(self.run()).await?;
        row.map(|row| Ok((Version(game, row.int("version")?), row.place()?))).transpose()
    }
}

impl Store {
    pub async fn board(&self, game: GameId) -> Result<Option<Shown>> {
        let sql = "SELECT board_version, board_id FROM games WHERE id = $1 AND board_id IS NOT NULL";
        let board: Option<(i64, i64)> = db::query_as(sql).bind(game.0).fetch_optional(self.read()).await?;
        Ok(board.map(|(version, message)| Shown { version, message: MessageId(message) }))
    }

    /// Games whose position format 1 marks as not shown.
    pub async fn unshown(&self, shard: Shard, now: Time) -> Result<Vec<GameId>> {
        let sql = concat!("SELECT id FROM games WHERE repost_at <= $3 AND ", on_shard!(), " LIMIT 50");
        let query = db::query_scalar(sql).bind(i64::from(shard.count)).bind(i64::from(shard.id)).bind(now.0);
        Ok(query.fetch_all(self.read()).await?.into_iter().map(GameId).collect())
    }

    /// Most channels that come and go hold no game, and cost no write.
    pub async fn strand_channel(&self, channel: ChannelId) -> Result<()> {
        let any = db::query("SELECT 1 FROM seats WHERE live_channel = $1 LIMIT 1").bind(channel.0);
        if any.fetch_optional(self.read()).await?.is_none() {
            return Ok(());
        }
        let mut tx = self.write().await?;
        tx.strand_channel(channel).await?;
        tx.commit().await
    }

    /// A few of someone's games whose ends could not be posted.
    pub async fn untold(&self, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT game_id FROM seats WHERE user_id = $1 AND untold = 1 LIMIT 3";
        Ok(db::query_scalar(sql).bind(user.0).fetch_all(self.read()).await?.into_iter().map(GameId).collect())
    }

    /// True for the one caller who is to tell them. A 2 keeps later refusals from making it untold again.
    pub async fn mark_told(&self, game: GameId, user: UserId, told: bool) -> Result<bool> {
        let sql = "UPDATE seats SET untold = 1 + $3 WHERE game_id = $1 AND user_id = $2 AND untold = 2 - $3";
        Ok(self.change(db::query(sql).bind(game.0).bind(user.0).bind(i64::from(told))).await? > 0)
    }

    /// True the first time that it is asked of a game.
    pub async fn first_without_files(&self, game: GameId) -> Result<bool> {
        let sql = "UPDATE games SET told_no_files = 1 WHERE id = $1 AND told_no_files = 0";
        Ok(self.change(db::query(sql).bind(game.0)).await? > 0)
    }
}
