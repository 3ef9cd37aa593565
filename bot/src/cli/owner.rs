//! Looking after a bot: `import` and `adopt`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    config::{Config, Sources},
    discord::{Discord, Rest},
    store::{Contents, Location, Progress, Store},
};

pub async fn open(location: &Location) -> Result<Store> {
    Store::open(location).await.with_context(|| format!("cannot open {location}"))
}

pub async fn sign_in(config: &Config) -> Result<Discord> {
    let rest = Rest::new(&config.token, config.api.as_ref())?;
    Discord::sign_in(if config.is_paced { rest.paced() } else { rest }).await
}

pub fn games(count: i64) -> String {
    if count == 1 { "1 game".to_owned() } else { format!("{count} games") }
}

pub async fn games_in(location: &Location) -> Result<i64> {
    match Store::inspect(location).await.with_context(|| format!("cannot use {location}"))? {
        Contents::Games { count, .. } => Ok(count),
        Contents::Nothing => bail!("{location} is not one of Custodian's"),
    }
}

pub async fn import(file: PathBuf) -> Result<()> {
    ensure!(file.exists(), "{} does not exist", file.display());
    let (source, target) = (Location::Sqlite(file), Sources::read()?.database()?);
    note(format_args!("Reading {source}"));
    let count = games_in(&source).await?;
    let store = open(&target).await?;
    let imported = store.import(&source, progress_display()?).await;
    store.close().await;
    imported.with_context(|| format!("cannot import into {target}"))?;
    Ok(writeln!(io::stdout(), "Imported {} into {target}", games(count))?)
}

pub async fn adopt() -> Result<()> {
    let config = Sources::read()?.config()?;
    // Opening it may migrate it, which is to be logged.
    super::logging::start(config.log_format, config.log_filter.clone())?;
    let (discord, database) = (sign_in(&config).await?, &config.database);
    let store = open(database).await?;
    let moved = store.hand_over(discord.application_id()).await;
    store.close().await;
    moved.with_context(|| format!("cannot use {database}"))?;
    let (name, invite) = (discord.name(), discord.invite_link());
    writeln!(io::stdout(), "Moved {database} to {name}.")?;
    Ok(writeln!(io::stdout(), "A server is erased unless it adds this bot within 30 days, with {invite}")?)
}

/// A bar on a terminal, and a line for each tenth in a log.
fn progress_display() -> Result<impl FnMut(Progress)> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} rows, {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let mut told = None;
    Ok(move |Progress { copied, total }| {
        let tenth = (10 * copied).checked_div(total);
        if !bar.is_hidden() {
            bar.set_length(total);
            bar.set_position(copied);
        } else if std::mem::replace(&mut told, tenth) != tenth {
            note(format_args!("Copied {copied} of {total} rows"));
        }
    })
}

/// An import goes on even if nobody is left to read about it.
fn note(words: std::fmt::Arguments<'_>) {
    drop(writeln!(io::stderr(), "{words}"));
}
