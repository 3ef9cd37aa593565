//! The live board's links and sessions, which are stored only as hashes, and the keys of games.

use std::{collections::HashMap, time::Duration};

use super::{
    Result, Store, Tx,
    columns::Columns,
    db::{self, Row},
};
use crate::{
    model::{Bearer, GameId, GameKey, Purpose, Secret, Time, UserId},
    words::Language,
};

/// Of each purpose, for each person. The one that would expire first makes room.
const MOST: i64 = 20;
/// A use is noted at most this often, so that it seldom costs a write.
const BETWEEN_RENEWALS: Duration = Duration::from_hours(1);

impl Tx {
    pub async fn add_credential(&mut self, secret: &Secret, purpose: Purpose, bearer: Bearer, now: Time) -> Result<()> {
        let make_room = db::query(
            "DELETE FROM credentials WHERE user_id = $1 AND purpose = $2 AND hash NOT IN
                (SELECT hash FROM credentials WHERE user_id = $1 AND purpose = $2 ORDER BY expires_at DESC LIMIT $3)",
        );
        make_room.bind(bearer.user.0).bind(purpose.to_string()).bind(MOST - 1).execute(self.run()).await?;
        let sql = "INSERT INTO credentials (hash, purpose, user_id, language, expires_at) VALUES ($1, $2, $3, $4, $5)";
        let insert = db::query(sql).bind(secret.hash()).bind(purpose.to_string()).bind(bearer.user.0);
        insert.bind(bearer.language.map(Language::code)).bind((now + purpose.lifetime()).0).execute(self.run()).await?;
        Ok(())
    }

    /// A game keeps the first key that it is given.
    pub async fn add_game_key(&mut self, game: GameId, GameKey(key): &GameKey) -> Result<()> {
        let sql = "INSERT INTO game_keys (game_id, game_key) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        Ok(db::query(sql).bind(game.0).bind(key.reveal().to_owned()).execute(self.run()).await.map(drop)?)
    }

    /// True for the one caller that removes it.
    pub async fn remove_credential(&mut self, secret: &Secret) -> Result<bool> {
        let delete = db::query("DELETE FROM credentials WHERE hash = $1").bind(secret.hash());
        Ok(delete.execute(self.run()).await?.rows_affected() > 0)
    }
}

impl Store {
    /// Whom a secret stands for, if it is good for this purpose. Using one that lasts renews it.
    pub async fn bearer(&self, secret: &Secret, purpose: Purpose, now: Time) -> Result<Option<Bearer>> {
        let query = db::query("SELECT * FROM credentials WHERE hash = $1 AND purpose = $2 AND expires_at > $3");
        let query = query.bind(secret.hash()).bind(purpose.to_string()).bind(now.0);
        let Some(row) = query.fetch_optional(self.read()).await? else { return Ok(None) };
        let renewed = now + purpose.lifetime();
        let lasts = matches!(purpose, Purpose::Session | Purpose::GuestLink);
        if lasts && renewed.since(Time(row.int("expires_at")?)) > BETWEEN_RENEWALS {
            let renew = db::query("UPDATE credentials SET expires_at = $2 WHERE hash = $1");
            self.change(renew.bind(secret.hash()).bind(renewed.0)).await?;
        }
        read_bearer(&row).map(Some)
    }

    pub async fn forget_expired_credentials(&self, now: Time) -> Result<()> {
        self.change(db::query("DELETE FROM credentials WHERE expires_at <= $1").bind(now.0)).await.map(drop)
    }

    /// A game's key. If it has none yet, `fresh` becomes it.
    pub async fn game_key(&self, game: GameId, fresh: Secret) -> Result<GameKey> {
        let stored = || db::query_scalar("SELECT game_key FROM game_keys WHERE game_id = $1").bind(game.0);
        let key: String = if let Some(key) = stored().fetch_optional(self.read()).await? {
            key
        } else {
            let mut tx = self.write().await?;
            tx.add_game_key(game, &GameKey(fresh)).await?;
            tx.commit().await?;
            stored().fetch_one(self.read()).await?
        };
        Ok(GameKey(key.as_str().into()))
    }

    /// Of those of someone's games in progress that have one.
    pub async fn live_game_keys(&self, user: UserId) -> Result<HashMap<GameId, GameKey>> {
        let sql = "SELECT k.game_id, k.game_key FROM seats s JOIN game_keys k ON k.game_id = s.game_id
            WHERE s.user_id = $1 AND s.live_channel IS NOT NULL";
        let keys: Vec<(i64, String)> = db::query_as(sql).bind(user.0).fetch_all(self.read()).await?;
        Ok(keys.into_iter().map(|(game, key)| (GameId(game), GameKey(key.as_str().into()))).collect())
    }

    pub async fn game_with_key(&self, GameKey(key): &GameKey) -> Result<Option<GameId>> {
        // PostgreSQL would take a NUL for a fault.
        let key = key.reveal().replace('\0', " ");
        let query = db::query_scalar("SELECT game_id FROM game_keys WHERE game_key = $1").bind(key);
        Ok(query.fetch_optional(self.read()).await?.map(GameId))
    }
}

fn read_bearer(row: &Row) -> Result<Bearer> {
    Ok(Bearer { user: UserId(row.int("user_id")?), language: row.language() })
}
