//! Writing games and their seats.

use custodian_rules::Side;

use super::{
    Result, Tx,
    columns::{guild_column, pace_column, to_millionths},
    db,
    games::RULES_VERSION,
    records::Split,
};
use crate::model::{Fingerprint, GameId, Schedule, Score, Table, Time};

impl Tx {
    /// Waits for other transactions that start games or issue challenges, so that a limit counted
    /// after this still holds at the commit.
    pub async fn take_turn_to_start(&mut self) -> Result<()> {
        let lock = db::query("UPDATE counters SET value = value WHERE name = 'games'");
        Ok(lock.execute(self.run()).await.map(drop)?)
    }

    /// Stores a new game and gives it its id.
    pub async fn add_game(&mut self, table: &mut Table) -> Result<()> {
        let next = "UPDATE counters SET value = value + 1 WHERE name = 'games' RETURNING value";
        table.id = GameId(db::query_scalar(next).fetch_one(self.run()).await?);
        let split = Split::of(&table.game);
        db::query(
            "INSERT INTO games (id, revision, version, guild_id, channel_id, record, clock, rated, theme, started_at,
                deadline, reminded, wake_at, rules_version, origin, language, swap, coach, turn, paused_until, parts)
            VALUES ($1, 0, 0, $2, $3, $4, $5, $6, $7, $8, $9, 0, $10, $11, $12, $13, $14, $15, $16, $17, $18)",
        )
        .bind(table.id.0)
        .bind(guild_column(table.place.guild))
        .bind(table.place.channel.0)
        .bind(split.rest.as_str())
        .bind(pace_column(table.pace))
        .bind(i64::from(table.rated))
        .bind(table.theme.to_string())
        .bind(table.started_at.0)
        .bind(table.deadline().map(|time| time.0))
        .bind(table.wake_at().map(|time| time.0))
        .bind(RULES_VERSION)
        .bind(table.origin.to_string())
        .bind(table.language.to_string())
        .bind(table.swap.to_string())
        .bind(i64::from(table.coach))
        .bind(table.game.turn().map(|side| side.to_string()))
        .bind(table.respite.paused_until.map(|time| time.0))
        .bind(split.count())
        .execute(self.run())
        .await?;
        if split.count() > 0 {
            self.shelve(table.id, &split).await?;
        }
        self.add_seats(table).await
    }

    /// Stores a change. Conflicts if the game has changed or ended since it was read.
    pub async fn save_game(&mut self, table: &Table) -> Result<()> {
        let split = Split::of(&table.game);
        if !self.update_game(table, &split).await? {
            self.reshelve(table, &split).await?;
            self.update_game(table, &split).await?;
        }
        Ok(())
    }

    /// False if the game has changed, or its record needs more or fewer parts.
    async fn update_game(&mut self, table: &Table, split: &Split<'_>) -> Result<bool> {
        let (offer, [fingerprint, before]) = (table.offers.open, Fingerprint::guarding(table));
        let update = db::query(
            "UPDATE games SET revision = revision + 1, version = $3, record = $4, turn = $5, finished_at = $6,
                deadline = $7, reminded = $8, wake_at = $9, swap = $10, stranded = $11,
                offer = $12, offered_by = $13, offered_at = $14, black_offers = $15, white_offers = $16,
                paused_until = $17, extension = $18, adjudicated = $19, unsettled = $20,
                fingerprint = $21, fingerprint_before = $22
            WHERE id = $1 AND revision = $2 AND finished_at IS NULL AND parts = $23",
        )
        .bind(table.id.0)
        .bind(table.revision)
        .bind(table.version)
        .bind(split.rest.as_str())
        .bind(table.game.turn().map(|side| side.to_string()))
        .bind(table.schedule.finished_at().map(|time| time.0))
        .bind(table.deadline().map(|time| time.0))
        .bind(i64::from(matches!(table.schedule, Schedule::Person { reminded: true, .. })))
        .bind(table.wake_at().map(|time| time.0))
        .bind(table.swap.to_string())
        .bind(i64::from(table.stranded))
        .bind(offer.map(|offer| offer.kind.to_string()))
        .bind(offer.map(|offer| offer.by.to_string()))
        .bind(offer.map(|_| table.offers.since))
        .bind(i64::from(table.offers.made[Side::Black]))
        .bind(i64::from(table.offers.made[Side::White]))
        .bind(table.respite.paused_until.map(|time| time.0))
        .bind(Time::millis(table.respite.extension))
        .bind(i64::from(table.adjudicated))
        .bind(table.unsettled.map(|side| side.to_string()))
        .bind(fingerprint.map(|it| it.0))
        .bind(before.map(|it| it.0))
        .bind(split.count());
        Ok(update.execute(self.run()).await?.rows_affected() > 0)
    }

    /// Stores who sits where, after a swap or a move to another channel.
    pub async fn reseat(&mut self, table: &Table) -> Result<()> {
        db::query(
            "UPDATE games SET guild_id = $2, channel_id = $3,
                board_id = CASE WHEN channel_id = $3 THEN board_id END WHERE id = $1",
        )
        .bind(table.id.0)
        .bind(guild_column(table.place.guild))
        .bind(table.place.channel.0)
        .execute(self.run())
        .await?;
        db::query("DELETE FROM seats WHERE game_id = $1").bind(table.id.0).execute(self.run()).await?;
        self.add_seats(table).await
    }

    async fn add_seats(&mut self, table: &Table) -> Result<()> {
        for side in Side::BOTH {
            let player = &table.players[side];
            db::query(
                "INSERT INTO seats (game_id, side, user_id, name, level, guild_id, kind, live_channel, against_computer)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            )
            .bind(table.id.0)
            .bind(side.to_string())
            .bind(player.id().map(|id| id.0))
            .bind(player.person().map(|person| person.name.plain().to_owned()))
            .bind(player.level().map(|level| i64::from(level.get())))
            .bind(guild_column(table.place.guild))
            .bind(table.game.variant().kind().to_string())
            .bind(table.place.channel.0)
            .bind(i64::from(table.players[!side].level().is_some()))
            .execute(self.run())
            .await?;
        }
        Ok(())
    }

    pub async fn close_seats(&mut self, table: &Table, at: Time) -> Result<()> {
        for side in Side::BOTH {
            let score = table.game.outcome().and_then(|outcome| Score::of(side, outcome));
            db::query(
                "UPDATE seats SET live_channel = NULL, finished_at = $3, result = $4, rating_before = $5, rating_after = $6
                WHERE game_id = $1 AND side = $2",
            )
            .bind(table.id.0)
            .bind(side.to_string())
            .bind(at.0)
            .bind(score.map(|score| score.to_string()))
            .bind(table.ratings[side].map(|change| to_millionths(change.before)))
            .bind(table.ratings[side].map(|change| to_millionths(change.after)))
            .execute(self.run())
            .await?;
        }
        Ok(())
    }
}
