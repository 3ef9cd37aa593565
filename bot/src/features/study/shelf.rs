//! Where each person's attached records and tried lines are kept, for a while.

use std::time::Duration;

use strum::Display;

use super::control::ShelfId;
use crate::{
    commands::Panel,
    model::{Time, UserId},
    store::{Result, Store, Tx, db},
};

/// After its last use. A use is noted only now and then, so the day over a week is to spare.
pub const KEPT_DAYS: u64 = 8;
const BETWEEN_RENEWALS: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Item {
    /// One record.
    File,
    /// Several records from one file.
    Collection,
    Line,
}

impl Item {
    /// For each person. One more takes the place of the one unused for longest.
    pub const fn most(self) -> i64 {
        match self {
            Self::File => 25,
            Self::Collection => 3,
            Self::Line => 1000,
        }
    }
}

/// A second process with the same request finds it there already.
pub async fn put(cx: &Panel, item: Item, content: &str) -> Result<ShelfId> {
    let id = cx.request_id();
    let mut tx = cx.store().jot().await?;
    let insert = "INSERT INTO studies (id, user_id, kind, used_at, content) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (id) DO NOTHING";
    let insert = db::query(insert).bind(id).bind(cx.user().0).bind(item.to_string());
    insert.bind(cx.now().0).bind(content).execute(tx.run()).await?;
    let trim = "DELETE FROM studies WHERE user_id = $1 AND kind = $2 AND id NOT IN
        (SELECT id FROM studies WHERE user_id = $1 AND kind = $2 ORDER BY used_at DESC, id DESC LIMIT $3)";
    db::query(trim).bind(cx.user().0).bind(item.to_string()).bind(item.most()).execute(tx.run()).await?;
    tx.commit().await.map(|()| ShelfId(id))
}

/// Only its owner finds it, and keeps it for longer by doing so.
pub async fn get(cx: &Panel, item: Item, ShelfId(id): ShelfId) -> Result<Option<String>> {
    let select = db::query_as("SELECT used_at, content FROM studies WHERE id = $1 AND user_id = $2 AND kind = $3");
    let found = select.bind(id).bind(cx.user().0).bind(item.to_string()).fetch_optional(cx.store().read()).await?;
    let Some((used_at, content)) = found else { return Ok(None) };
    if cx.now().since(Time(used_at)) > BETWEEN_RENEWALS {
        let renew = db::query("UPDATE studies SET used_at = $2 WHERE id = $1");
        cx.store().change(renew.bind(id).bind(cx.now().0)).await?;
    }
    Ok(Some(content))
}

pub async fn erase_unused(store: &Store, now: Time) -> Result<()> {
    let oldest = now - Duration::from_hours(24 * KEPT_DAYS);
    store.change(db::query("DELETE FROM studies WHERE used_at < $1").bind(oldest.0)).await.map(drop)
}

pub async fn erase_person(tx: &mut Tx, user: UserId) -> Result<()> {
    Ok(db::query("DELETE FROM studies WHERE user_id = $1").bind(user.0).execute(tx.run()).await.map(drop)?)
}
