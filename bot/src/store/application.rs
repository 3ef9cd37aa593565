//! Which Discord application a database belongs to. Another one is in other servers, and would take
//! all of this one's for gone.

use sqlx::{Any, Executor};

use super::{Result, Store, StoreError, db};

impl Store {
    /// Refuses another application's database. One that is nobody's yet becomes this one's.
    pub async fn claim(&self, application: u64) -> Result<()> {
        if owner(self.read()).await?.is_none() {
            let mut tx = self.write().await?;
            let claim = "INSERT INTO counters (name, value) VALUES ('application', $1) ON CONFLICT (name) DO NOTHING";
            if db::query(claim).bind(application.cast_signed()).execute(tx.run()).await?.rows_affected() > 0 {
                // Nothing shows that this application was ever in them, so its absence must not erase them.
                db::query("DELETE FROM servers WHERE removed_at IS NULL").execute(tx.run()).await?;
                tracing::info!("the database now belongs to application {application}");
            }
            tx.commit().await?;
        }
        check_owner(owner(self.read()).await?, application)
    }

    /// Gives the database to an application, whoever had it.
    pub async fn hand_over(&self, application: u64) -> Result<()> {
        let mut tx = self.write().await?;
        let sql = "UPDATE counters SET value = $1 WHERE name = 'application'";
        db::query(sql).bind(application.cast_signed()).execute(tx.run()).await?;
        tx.commit().await?;
        self.claim(application).await
    }
}

pub(super) async fn owner(executor: impl Executor<'_, Database = Any>) -> Result<Option<u64>> {
    let stored = db::query_scalar("SELECT value FROM counters WHERE name = 'application'");
    Ok(stored.fetch_optional(executor).await?.map(i64::cast_unsigned))
}

pub(super) fn check_owner(owner: Option<u64>, application: u64) -> Result<()> {
    match owner {
        Some(owner) if owner != application => Err(StoreError::OtherApplication { owner, application }),
        _ => Ok(()),
    }
}
