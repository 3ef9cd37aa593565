//! SQLite's files on disk. They hold names and interaction tokens, so only their owner may read them.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{Result, StoreError};

/// Creates an empty file, which SQLite takes as an empty database. It gives its side files the same mode.
pub fn create_private(file: &Path) -> Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(file).map(drop).map_err(|cause| unwritable(file, cause))
}

/// Closes an existing database to other users. That takes its owner, and a file system with modes.
#[cfg(unix)]
pub fn make_private(database: &Path) {
    use std::os::unix::fs::PermissionsExt;

    for file in with_side_files(&fs::canonicalize(database).unwrap_or_else(|_| database.to_owned())) {
        let mode = file.metadata().ok().filter(fs::Metadata::is_file).map(|about| about.permissions().mode());
        if let Some(mode) = mode.filter(|mode| mode & 0o077 != 0)
            && let Err(error) = fs::set_permissions(&file, PermissionsExt::from_mode(mode & 0o600))
        {
            tracing::warn!(%error, "{} stays open to other users", file.display());
        }
    }
}

/// On Windows a file takes its folder's permissions.
#[cfg(not(unix))]
pub fn make_private(_: &Path) {}

/// The database, its write-ahead log and that log's index.
pub fn with_side_files(database: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|suffix| with_suffix(database, suffix))
}

pub fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut path = file.to_owned();
    path.as_mut_os_string().push(suffix);
    path
}

pub fn unwritable(path: &Path, cause: io::Error) -> StoreError {
    StoreError::Unwritable { path: path.to_owned(), cause }
}
