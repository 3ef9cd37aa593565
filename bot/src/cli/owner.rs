//! Looking after a bot: `doctor`, `backup` and `import`.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    config::{Config, Sources},
    discord::{Discord, Rest},
    store::{Location, Store},
    views::words::count,
};

pub async fn open(location: &Location) -> Result<Store> {
    Store::open(location).await.with_context(|| format!("cannot open {location}"))
}

pub async fn sign_in(config: &Config) -> Result<Discord> {
    Discord::sign_in(Rest::new(&config.token, config.api.as_ref())?).await
}

/// Reports on each part, and changes nothing.
pub async fn doctor() -> Result<()> {
    let config = Sources::read()?.config()?;
    let token = async {
        let discord = sign_in(&config).await?;
        Ok(format!("it belongs to {}; add the bot to a server with {}", discord.name(), discord.invite_link()))
    };
    let findings = [
        ("configuration", Ok("every setting is valid".to_owned())),
        ("database", check_database(&config.database).await),
        ("token", token.await),
    ];
    let mut first_fault = Ok(());
    for (part, finding) in findings {
        match finding {
            Ok(detail) => writeln!(io::stdout(), "ok      {part}: {detail}")?,
            Err(error) => {
                writeln!(io::stdout(), "FAILED  {part}: {error:#}")?;
                first_fault = first_fault.and(Err(error));
            }
        }
    }
    first_fault
}

async fn check_database(location: &Location) -> Result<String> {
    if let Location::Sqlite(file) = location
        && !file.exists()
    {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(Path::is_dir), "the folder for {location} does not exist");
        return Ok(format!("{location} will be created at the first start"));
    }
    Ok(match games_in(location).await? {
        Some(games) => format!("{location} holds {}", count(games, "game")),
        None => format!("{location} will be set up at the first start"),
    })
}

async fn games_in(location: &Location) -> Result<Option<i64>> {
    Store::inspect(location).await.with_context(|| format!("cannot use {location}"))
}

pub async fn backup(file: &Path) -> Result<()> {
    let source = Sources::read()?.database()?;
    if let Location::Postgres(_) = source {
        bail!("backup copies SQLite databases; use pg_dump for PostgreSQL");
    }
    ensure!(!file.exists(), "{} exists already; choose a new name", file.display());
    // A copy that is cut short never bears the name of a good one.
    let partial = file.with_added_extension(format!("{}.partial", std::process::id()));
    let copy = async {
        Store::back_up(&source, &partial).await?;
        let games = Store::inspect(&Location::Sqlite(partial.clone())).await?;
        fs::File::options().write(true).open(&partial)?.sync_all()?;
        fs::rename(&partial, file)?;
        anyhow::Ok(games.unwrap_or(0))
    };
    let copied = copy.await.inspect_err(|_| drop(fs::remove_file(&partial)));
    let games = copied.with_context(|| format!("cannot copy {source} to {}", file.display()))?;
    Ok(writeln!(io::stdout(), "Wrote {} to {}", count(games, "game"), file.display())?)
}

pub async fn import(file: PathBuf) -> Result<()> {
    let (source, target) = (Location::Sqlite(file), Sources::read()?.database()?);
    let games = games_in(&source).await?.with_context(|| format!("{source} is not one of Custodian's"))?;
    let (from, to) = (open(&source).await?, open(&target).await?);
    to.import(&from).await.with_context(|| format!("cannot import into {target}"))?;
    tokio::join!(from.close(), to.close());
    Ok(writeln!(io::stdout(), "Imported {} into {target}", count(games, "game"))?)
}
