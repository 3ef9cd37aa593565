//! Making room for a restored SQLite file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use sqlx::{Connection, Executor, error::DatabaseError};

use super::{
    Location, Result, Store, StoreError,
    files::{unwritable, with_side_files, with_suffix},
    open::connect,
};
use crate::model::Time;

const SQLITE_BUSY: &str = "5";

impl Store {
    /// Gives the database a name that nothing else has, if there is a database and nobody is using it.
    pub async fn move_aside(database: &Path, now: Time) -> Result<Option<PathBuf>> {
        if database.exists() && is_in_use(database).await {
            return Err(StoreError::InUse);
        }
        let mut kept = with_suffix(database, &format!(".before-restore-{}", now.stamp()));
        while with_side_files(&kept).iter().any(|file| file.exists()) {
            kept = with_suffix(&kept, "+");
        }
        let existed = database.exists();
        // A log that was left behind would be applied to the restored file.
        for (from, to) in with_side_files(database).iter().zip(with_side_files(&kept)).filter(|(it, _)| it.exists()) {
            fs::rename(from, to).map_err(|cause| unwritable(from, cause))?;
        }
        Ok(existed.then_some(kept))
    }
}

/// Leaving write-ahead mode needs the file to itself. Any other failure is damage, which a restore is there to mend.
async fn is_in_use(database: &Path) -> bool {
    let Ok(mut connection) = connect(&Location::Sqlite(database.to_owned())).await else { return false };
    let left = connection.execute("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE").await;
    connection.close().await.ok();
    left.is_err_and(|error| {
        error.as_database_error().and_then(DatabaseError::code).is_some_and(|code| code == SQLITE_BUSY)
    })
}
