//! Which lessons a person has done.

use custodian_rules::Kind;

use super::course::{self, Lesson};
use crate::{
    model::UserId,
    store::{Result, Store, Tx, db},
};

#[derive(Default)]
pub struct Progress(Vec<String>);

impl Progress {
    pub async fn of(store: &Store, user: UserId) -> Result<Self> {
        let query = db::query_scalar("SELECT lesson FROM lessons_done WHERE user_id = $1").bind(user.0);
        Ok(Self(query.fetch_all(store.read()).await?))
    }

    pub fn has(&self, lesson: &Lesson) -> bool {
        self.0.iter().any(|id| id == lesson.id)
    }

    pub fn first_undone(&self, kind: Kind) -> Option<&'static Lesson> {
        course::of(kind).find(|lesson| !self.has(lesson))
    }

    /// Where to go on. A finished course starts again.
    pub fn resumption(&self, kind: Kind) -> Option<&'static Lesson> {
        self.first_undone(kind).or_else(|| course::of(kind).next())
    }
}

pub async fn note(store: &Store, user: UserId, lesson: &Lesson) -> Result<()> {
    let sql = "INSERT INTO lessons_done (user_id, lesson) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    store.change(db::query(sql).bind(user.0).bind(lesson.id)).await.map(drop)
}

pub async fn erase(tx: &mut Tx, user: UserId) -> Result<()> {
    Ok(db::query("DELETE FROM lessons_done WHERE user_id = $1").bind(user.0).execute(tx.run()).await.map(drop)?)
}
