//! The copy of a SQLite file from before a migration, which is the way back to the older version.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use sqlx::Connection;

use super::{
    Location, Result, Store,
    files::{unwritable, with_suffix},
    open::{MIGRATIONS, applied, connect},
};
use crate::model::Time;

/// The privacy page promises this.
const DAYS_KEPT: u64 = 7;
/// Between the database's name and the number of migrations that the copy has had.
const INFIX: &str = ".before-upgrade-";
const PARTIAL: &str = ".partial";

pub(super) async fn keep(database: &Path) -> Result<()> {
    let partial = with_suffix(database, &format!("{INFIX}{}{PARTIAL}", fastrand::u32(..)));
    let copy = async {
        Store::back_up(&Location::Sqlite(database.to_owned()), &partial).await?;
        // Asked of the copy, since another process may have begun to migrate, and its copy must stay.
        let mut connection = connect(&Location::Sqlite(partial.clone())).await?;
        let migrations = applied(&mut connection).await?;
        connection.close().await?;
        if migrations < MIGRATIONS.len() {
            let copy = with_suffix(database, &format!("{INFIX}{migrations}"));
            fs::rename(&partial, &copy).map_err(|cause| unwritable(&copy, cause))?;
            tracing::info!("a copy from before the migration is kept for {DAYS_KEPT} days as {}", copy.display());
        }
        Ok(())
    };
    let kept = copy.await;
    fs::remove_file(&partial).ok();
    kept
}

impl Store {
    /// When the last such copy is due to be deleted, if there is one.
    pub fn upgrade_copy_expiry(&self) -> Option<Time> {
        self.upgrade_copies().into_iter().map(|(_, expiry)| expiry).max()
    }

    pub fn delete_expired_upgrade_copies(&self, now: Time) {
        for (copy, _) in self.upgrade_copies().into_iter().filter(|&(_, expiry)| expiry <= now) {
            match fs::remove_file(&copy) {
                Ok(()) => tracing::info!("deleted {}, which was {DAYS_KEPT} days old", copy.display()),
                Err(error) => tracing::warn!(%error, "{} is due to be deleted", copy.display()),
            }
        }
    }

    /// Each with its expiry. One that a crash cut short counts; one that the owner has renamed does not.
    fn upgrade_copies(&self) -> Vec<(PathBuf, Time)> {
        let Location::Sqlite(database) = self.location() else { return Vec::new() };
        let prefix = format!("{}{INFIX}", database.file_name().unwrap_or_default().display());
        let copy = |entry: fs::DirEntry| {
            let name = entry.file_name();
            name.to_string_lossy().strip_prefix(&prefix)?.trim_end_matches(PARTIAL).parse::<u32>().ok()?;
            let made = entry.metadata().ok()?.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
            Some((entry.path(), Time(0) + made + Duration::from_hours(24 * DAYS_KEPT)))
        };
        fs::read_dir(database.with_file_name(".")).into_iter().flatten().flatten().filter_map(copy).collect()
    }
}
