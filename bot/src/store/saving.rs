//! Writing games and their seats.

use custodian_rules::Side;

use super::{
    Result, Tx,
    columns::{guild_column, time_control_column, to_millionths},
    db,
    games::RULES_VERSION,
    records::Split,
};
use crate::model::{GameId, GameState, Score, Time};

impl Tx {
    /// Waits for other transactions that start games or issue challenges, so that a limit counted
    /// after this still holds at the commit.
    pub async fn take_turn_to_start(&mut self) -> Result<()> {
        let lock = db::query("UPDATE counters SET value = value WHERE name = 'games'");
        Ok(lock.execute(self.run()).await.map(drop)?)
    }

    /// Stores a new game and gives it its id.
    pub async fn add_game(&mut self, state: &mut GameState) -> Result<()> {
        let next = "UPDATE counters SET value = value + 1 WHERE name = 'games' RETURNING value";
        state.id = GameId(db::query_scalar(next).fetch_one(self.run()).await?);
        // What never changes. The rest is written as after any change, which makes it revision 0.
        db::query(
            "INSERT INTO games (id, revision, version, record, guild_id, channel_id, clock, rated, theme, started_at,
                rules_version, language, coach)
            VALUES ($1, -1, 0, '', $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        )
        .bind(state.id.0)
        .bind(guild_column(state.guild()))
        .bind(channel_column(state))
        .bind(time_control_column(state.clock.time_control))
        .bind(i64::from(state.rated))
        .bind(state.theme.to_string())
        .bind(state.started_at.0)
        .bind(RULES_VERSION)
        .bind(state.language.to_string())
        .bind(i64::from(state.coach))
        .execute(self.run())
        .await?;
        self.add_seats(state).await?;
        self.observe_holidays(state, state.clock.started).await?;
        self.save_state(&GameState { revision: -1, ..state.clone() }, state.clock.started).await
    }

    /// Stores a change. Conflicts if the game has changed or ended since it was read.
    pub async fn save_game(&mut self, before: &GameState, after: &mut GameState, now: Time) -> Result<()> {
        self.save_state(after, now).await?;
        if before.origin != after.origin {
            self.observe_holidays(after, now).await?;
        }
        if before.place != after.place || before.swap != after.swap {
            self.reseat(after).await?;
        }
        self.save_pauses(before, after).await
    }

    async fn save_state(&mut self, state: &GameState, now: Time) -> Result<()> {
        let split = Split::of(&state.game);
        if !self.update_game(state, &split, now).await? {
            self.reshelve(state, &split).await?;
            self.update_game(state, &split, now).await?;
        }
        Ok(())
    }

    /// False if the game has changed, or its record needs more or fewer parts.
    async fn update_game(&mut self, state: &GameState, split: &Split<'_>, now: Time) -> Result<bool> {
        let (offer, clock) = (state.offers.open, &state.clock);
        let bank = |side| clock.time_control.is_live().then(|| Time::millis(clock.banks[side]));
        let [black, white] = Side::BOTH.map(|side| state.pages.viewers[side]);
        let update = db::query(
            "UPDATE games SET revision = revision + 1, version = $4, record = $5, turn = $6, finished_at = $7,
                turn_started_at = $8, deadline = $9, extension = $10, reminded_at = $11, black_left = $12,
                white_left = $13, wake_at = $14, offer = $15, offered_by = $16, offered_at = $17, black_offers = $18,
                white_offers = $19, swap = $20, origin = $21, unsettled = $22, abandoned = $23, adjudicated = $24,
                black_page = $25, black_lag = $26, white_page = $27, white_lag = $28, unpinged = $29, refresh_at = $30
            WHERE id = $1 AND revision = $2 AND finished_at IS NULL AND parts = $3",
        )
        .bind(state.id.0)
        .bind(state.revision)
        .bind(split.count())
        .bind(state.version)
        .bind(split.rest.as_str())
        .bind(state.game.turn().map(|side| side.to_string()))
        .bind(state.finished_at.map(|time| time.0))
        .bind(clock.started.0)
        .bind(clock.turn.map(|turn| (clock.started + turn.allowed).0))
        .bind(clock.turn.map_or(0, |turn| Time::millis(turn.extension)))
        .bind(clock.turn.and_then(|turn| turn.reminded_at).map(|time| time.0))
        .bind(bank(Side::Black))
        .bind(bank(Side::White))
        .bind(state.wake_at(now).map(|time| time.0))
        .bind(offer.map(|offer| offer.kind.to_string()))
        .bind(offer.map(|offer| offer.by.to_string()))
        .bind(offer.map(|_| state.offers.since))
        .bind(i64::from(state.offers.made[Side::Black]))
        .bind(i64::from(state.offers.made[Side::White]))
        .bind(state.swap.to_string())
        .bind(state.origin.to_string())
        .bind(state.unsettled.map(|side| side.to_string()))
        .bind(i64::from(state.abandoned))
        .bind(i64::from(state.adjudicated))
        .bind(black.map(|viewer| viewer.host.0))
        .bind(black.map(|viewer| Time::millis(viewer.lag)))
        .bind(white.map(|viewer| viewer.host.0))
        .bind(white.map(|viewer| Time::millis(viewer.lag)))
        .bind(i64::from(state.pages.unpinged))
        .bind(state.pages.refresh_at.map(|time| time.0));
        Ok(update.execute(self.run()).await?.rows_affected() > 0)
    }

    /// Stores who sits where, after a swap or a move to another channel.
    async fn reseat(&mut self, state: &GameState) -> Result<()> {
        db::query(
            "UPDATE games SET guild_id = $2, channel_id = $3,
                board_id = CASE WHEN channel_id = $3 THEN board_id END WHERE id = $1",
        )
        .bind(state.id.0)
        .bind(guild_column(state.guild()))
        .bind(channel_column(state))
        .execute(self.run())
        .await?;
        db::query("DELETE FROM seats WHERE game_id = $1").bind(state.id.0).execute(self.run()).await?;
        self.add_seats(state).await
    }

    async fn add_seats(&mut self, state: &GameState) -> Result<()> {
        for side in Side::BOTH {
            let player = &state.players[side];
            db::query(
                "INSERT INTO seats (game_id, side, user_id, name, level, guild_id, kind, live_channel, against_computer)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            )
            .bind(state.id.0)
            .bind(side.to_string())
            .bind(player.id().map(|id| id.0))
            .bind(player.person().map(|person| person.name.plain().to_owned()))
            .bind(player.level().map(|level| i64::from(level.get())))
            .bind(guild_column(state.guild()))
            .bind(state.game.variant().kind().to_string())
            // A person has one game in each channel, and any number with none, so each of those gets a key of its own.
            .bind(state.place.map_or(-state.id.0, |place| place.channel.0))
            .bind(i64::from(state.players[!side].level().is_some()))
            .execute(self.run())
            .await?;
        }
        Ok(())
    }

    pub async fn close_seats(&mut self, state: &GameState, at: Time) -> Result<()> {
        for side in Side::BOTH {
            let score = state.game.outcome().and_then(|outcome| Score::of(side, outcome));
            db::query(
                "UPDATE seats SET live_channel = NULL, finished_at = $3, result = $4, rating_before = $5, rating_after = $6
                WHERE game_id = $1 AND side = $2",
            )
            .bind(state.id.0)
            .bind(side.to_string())
            .bind(at.0)
            .bind(score.map(|score| score.to_string()))
            .bind(state.ratings[side].map(|change| to_millionths(change.before)))
            .bind(state.ratings[side].map(|change| to_millionths(change.after)))
            .execute(self.run())
            .await?;
        }
        Ok(())
    }
}

fn channel_column(state: &GameState) -> i64 {
    state.place.map_or(0, |place| place.channel.0)
}
