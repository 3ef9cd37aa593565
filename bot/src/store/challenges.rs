//! Challenges that are still open.

use custodian_rules::Game;

use super::{
    Result, Store, StoreError, Tx,
    columns::{Columns, guild_column, on_shard, record_column, time_control_column},
    db::{self, Row},
};
use crate::model::{
    Challenge, ChallengeId, GameId, GameState, MessageId, Name, Person, Place, Shard, Terms, Time, UserId,
};

/// Those of server `$1` that anyone may accept, the soonest to expire first. Outside a server they are those of channel
/// `$2`; in one, that may be 0 for every channel.
const OPEN: &str = "SELECT * FROM challenges WHERE opponent_id IS NULL AND guild_id = $1 AND $2 IN (0, channel_id)
    AND expires_at > $3 ORDER BY expires_at LIMIT 500";

fn open_in(place: Place, channel: i64, now: Time) -> db::Query {
    db::query(OPEN).bind(guild_column(place.guild)).bind(channel).bind(now.0)
}

async fn equals(runner: db::Runner<'_>, challenge: &Challenge, now: Time) -> Result<Vec<Challenge>> {
    if challenge.opponent.is_some() {
        return Ok(Vec::new());
    }
    let rows = open_in(challenge.place, challenge.place.channel.0, now).fetch_all(runner).await?;
    Ok(rows.iter().flat_map(read_challenge).filter(|other| other.is_equal_to(challenge)).collect())
}

impl Tx {
    pub async fn equal_challenges(&mut self, challenge: &Challenge, now: Time) -> Result<Vec<Challenge>> {
        equals(self.run(), challenge, now).await
    }

    /// Notes that a game comes from this challenge.
    pub async fn note_taken(&mut self, challenge: &Challenge, game: GameId) -> Result<()> {
        let insert = db::query(
            "INSERT INTO taken_challenges (game_id, id, guild_id, channel_id, challenger_id, side, thread)
            VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(game.0)
        .bind(challenge.id.0)
        .bind(guild_column(challenge.place.guild))
        .bind(challenge.place.channel.0)
        .bind(challenge.challenger.id.0)
        .bind(challenge.terms.side.map(|side| side.to_string()))
        .bind(i64::from(challenge.terms.thread));
        Ok(insert.execute(self.run()).await.map(drop)?)
    }

    /// Removes that note, and returns the challenge as if it were issued `now`.
    pub async fn take_taken(&mut self, state: &GameState, now: Time) -> Result<Option<Challenge>> {
        let delete = db::query("DELETE FROM taken_challenges WHERE game_id = $1 RETURNING *").bind(state.id.0);
        let Some(row) = delete.fetch_optional(self.run()).await? else { return Ok(None) };
        let seat = state.side_of(UserId(row.int("challenger_id")?));
        let Some((side, challenger)) = seat.and_then(|side| Some((side, state.players[side].person()?))) else {
            return Ok(None);
        };
        let terms = state.rematch_terms(side, state.theme, state.language);
        Ok(Some(Challenge {
            id: ChallengeId(row.int("id")?),
            place: row.place()?,
            card: None,
            challenger: challenger.clone(),
            opponent: None,
            terms: Terms { side: row.maybe_parsed("side")?, thread: row.flag("thread")?, ..terms },
            rematch_of: None,
            expires_at: now + terms.time_control.challenge_lifetime(true),
        }))
    }

    pub async fn add_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        let terms = challenge.terms;
        let insert = db::query(
            "INSERT INTO challenges (id, guild_id, channel_id, challenger_id, challenger_name, opponent_id,
                side, record, clock, rated, thread, theme, rematch_of, expires_at, language, swap)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
        )
        .bind(challenge.id.0)
        .bind(guild_column(challenge.place.guild))
        .bind(challenge.place.channel.0)
        .bind(challenge.challenger.id.0)
        .bind(challenge.challenger.name.plain().to_owned())
        .bind(challenge.opponent.map(|id| id.0))
        .bind(terms.side.map(|side| side.to_string()))
        .bind(record_column(&Game::new(terms.variant)))
        .bind(time_control_column(terms.time_control))
        .bind(i64::from(terms.rated))
        .bind(i64::from(terms.thread))
        .bind(terms.theme.to_string())
        .bind(challenge.rematch_of.map(|id| id.0))
        .bind(challenge.expires_at.0)
        .bind(terms.language.code())
        .bind(i64::from(terms.swap));
        Ok(insert.execute(self.run()).await.map(drop)?)
    }

    pub async fn note_card(&mut self, id: ChallengeId, card: MessageId) -> Result<()> {
        let update = db::query("UPDATE challenges SET card_id = $2 WHERE id = $1").bind(id.0).bind(card.0);
        Ok(update.execute(self.run()).await.map(drop)?)
    }

    /// Only one caller succeeds.
    pub async fn remove_challenge(&mut self, id: ChallengeId) -> Result<()> {
        let removed =
            db::query("DELETE FROM challenges WHERE id = $1").bind(id.0).execute(self.run()).await?.rows_affected();
        if removed == 0 { Err(StoreError::Conflict) } else { Ok(()) }
    }

    pub async fn count_challenges(&mut self, challenger: UserId, now: Time) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM challenges WHERE challenger_id = $1 AND expires_at > $2";
        Ok(db::query_scalar(sql).bind(challenger.0).bind(now.0).fetch_one(self.run()).await?)
    }
}

/// A challenge that cannot be read may be a newer version's, so it is left as it is. Lists pass over it.
impl Store {
    pub async fn challenge(&self, id: ChallengeId) -> Result<Option<Challenge>> {
        self.challenge_by("SELECT * FROM challenges WHERE id = $1", id.0).await
    }

    /// The open challenges of this place's server or, outside any, of the place itself.
    pub async fn open_challenges(&self, place: Place, now: Time) -> Result<Vec<Challenge>> {
        let channel = if place.guild.is_some() { 0 } else { place.channel.0 };
        Ok(open_in(place, channel, now).fetch_all(self.read()).await?.iter().flat_map(read_challenge).collect())
    }

    pub async fn equal_challenges(&self, challenge: &Challenge, now: Time) -> Result<Vec<Challenge>> {
        equals(self.read(), challenge, now).await
    }

    pub async fn rematch(&self, game: GameId) -> Result<Option<Challenge>> {
        self.challenge_by("SELECT * FROM challenges WHERE rematch_of = $1", game.0).await
    }

    /// Those that someone has issued or received, the oldest first.
    pub async fn challenges_of(&self, user: UserId) -> Result<Vec<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE challenger_id = $1 OR opponent_id = $1 ORDER BY expires_at LIMIT 100";
        Ok(db::query(sql).bind(user.0).fetch_all(self.read()).await?.iter().flat_map(read_challenge).collect())
    }

    pub async fn expired(&self, shard: Shard, now: Time) -> Result<Vec<Challenge>> {
        // With a LIMIT here, those that cannot be read could crowd out the rest.
        let sql = concat!("SELECT * FROM challenges WHERE expires_at <= $3 AND ", on_shard!());
        let query = db::query(sql).bind(i64::from(shard.count)).bind(i64::from(shard.id)).bind(now.0);
        Ok(query.fetch_all(self.read()).await?.iter().flat_map(read_challenge).take(50).collect())
    }

    async fn challenge_by(&self, sql: &'static str, key: i64) -> Result<Option<Challenge>> {
        db::query(sql).bind(key).fetch_optional(self.read()).await?.as_ref().map(read_challenge).transpose()
    }
}

fn read_challenge(row: &Row) -> Result<Challenge> {
    Ok(Challenge {
        id: ChallengeId(row.int("id")?),
        place: row.place()?,
        card: row.maybe_int("card_id")?.map(MessageId),
        challenger: Person {
            id: UserId(row.int("challenger_id")?),
            name: Name::new(&row.parsed::<String>("challenger_name")?),
        },
        opponent: row.maybe_int("opponent_id")?.map(UserId),
        terms: Terms {
            variant: row.game()?.variant(),
            side: row.maybe_parsed("side")?,
            time_control: row.time_control()?,
            rated: row.flag("rated")?,
            thread: row.flag("thread")?,
            swap: row.flag("swap")?,
            coach: false,
            theme: row.parsed("theme")?,
            language: row.parsed("language")?,
        },
        rematch_of: row.maybe_int("rematch_of")?.map(GameId),
        expires_at: Time(row.int("expires_at")?),
    })
}
