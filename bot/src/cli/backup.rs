//! `backup` and `restore`.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf, is_separator},
};

use anyhow::{Context, Result, bail, ensure};

use super::owner::{games, games_in};
use crate::{
    config::Sources,
    model::{Clock, SystemClock},
    store::{Location, Store},
};

pub async fn write(target: &Path, keep: usize) -> Result<()> {
    let database = database("backup copies SQLite databases; use pg_dump for PostgreSQL")?;
    if !target.is_dir() && !target.to_string_lossy().ends_with(is_separator) {
        ensure!(!target.exists(), "{} exists already; choose a new name, or give a folder", target.display());
        return write_file(&database, target).await;
    }
    fs::create_dir_all(target).with_context(|| format!("cannot create {}", target.display()))?;
    let newest = target.join(format!("{}{}.db", prefix(&database), SystemClock.now().stamp()));
    write_file(&database, &newest).await?;
    // The one just made stays, even if the clock has been put back.
    for old in dated_copies(&database, target)?.into_iter().rev().filter(|copy| *copy != newest).skip(keep - 1) {
        fs::remove_file(&old).with_context(|| format!("cannot delete {}", old.display()))?;
        writeln!(io::stdout(), "Deleted {}", old.display())?;
    }
    Ok(())
}

pub async fn restore(source: &Path) -> Result<()> {
    let database = database("restore replaces a SQLite database; `custodian import` fills an empty PostgreSQL one")?;
    ensure!(source.exists(), "{} does not exist", source.display());
    let backup = if source.is_dir() {
        dated_copies(&database, source)?.pop().with_context(|| format!("{} holds no dated copy", source.display()))?
    } else {
        source.to_owned()
    };
    // If the database is a link, it is the link's target that is replaced.
    let database = fs::canonicalize(&database).unwrap_or(database);
    ensure!(fs::canonicalize(&backup)? != database, "{} is the database itself", backup.display());
    games_in(&Location::Sqlite(backup.clone())).await?;
    let count = copy(&backup, &database, async || {
        if let Some(kept) = Store::move_aside(&database, SystemClock.now()).await? {
            writeln!(io::stdout(), "Kept the database as {}; delete it once all is well", kept.display())?;
        }
        Ok(())
    });
    Ok(writeln!(io::stdout(), "Restored {} from {}", games(count.await?), backup.display())?)
}

fn database(otherwise: &'static str) -> Result<PathBuf> {
    let Location::Sqlite(file) = Sources::read()?.database()? else { bail!(otherwise) };
    Ok(file)
}

async fn write_file(database: &Path, file: &Path) -> Result<()> {
    let count = copy(database, file, async || Ok(())).await?;
    Ok(writeln!(io::stdout(), "Wrote {} to {}", games(count), file.display())?)
}

/// Counts the games. The copy gets its name, after `make_room`, only once it is whole and has been checked.
async fn copy(from: &Path, to: &Path, make_room: impl AsyncFnOnce() -> Result<()>) -> Result<i64> {
    let partial = to.with_added_extension(format!("{}.partial", std::process::id()));
    let copy = async {
        Store::back_up(&Location::Sqlite(from.to_owned()), &partial).await?;
        let count = games_in(&Location::Sqlite(partial.clone())).await?;
        make_room().await?;
        fs::rename(&partial, to)?;
        anyhow::Ok(count)
    };
    let copied = copy.await.inspect_err(|_| drop(fs::remove_file(&partial)));
    copied.with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

/// Copies bear their database's name, so that two bots can share a folder.
fn prefix(database: &Path) -> String {
    format!("{}-", database.file_stem().unwrap_or_default().display())
}

/// Oldest first. A file that has been renamed is not one of them.
fn dated_copies(database: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let shape = |stamp: &str| stamp.replace(|it: char| it.is_ascii_digit(), "0");
    let (prefix, usual) = (prefix(database), shape(&SystemClock.now().stamp()));
    let dated = |entry: fs::DirEntry| {
        (shape(entry.file_name().to_str()?.strip_prefix(&prefix)?.strip_suffix(".db")?) == usual).then(|| entry.path())
    };
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut copies: Vec<_> = entries.flatten().filter_map(dated).collect();
    copies.sort();
    Ok(copies)
}
