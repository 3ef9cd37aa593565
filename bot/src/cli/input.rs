//! The FILE that a command reads, and the choice among its records.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use custodian_rules::{Game, Record};

#[derive(clap::Args)]
pub struct Input {
    /// The record; - is standard input
    pub file: PathBuf,
    /// Which game, counted from 1, of a file that holds several
    #[arg(long, value_parser = super::at_least_one, value_name = "N")]
    pub game: Option<usize>,
}

impl Input {
    /// The game that is chosen, or else the only one.
    pub fn game(&self) -> Result<Game> {
        self.choose(self.records()?)
    }

    pub fn records(&self) -> Result<Vec<Record>> {
        let load = || -> Result<Vec<Record>> {
            let mut bytes = Vec::new();
            open(&self.file)?.take(Record::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            Ok(Record::read_all(&bytes)?)
        };
        load().with_context(|| name(&self.file))
    }

    pub fn choose(&self, mut records: Vec<Record>) -> Result<Game> {
        let (file, count) = (name(&self.file), records.len());
        match self.game {
            None if count > 1 => {
                bail!("{file}: it holds {count} games; choose one with --game N (`custodian show FILE` lists them)")
            }
            Some(number) if number > count => bail!("{file}: there is no game {number}; its last is game {count}"),
            chosen => Ok(records.swap_remove(chosen.map_or(0, |number| number - 1)).into_game()),
        }
    }
}

pub fn open(file: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) })
}

/// What a message calls the file.
pub fn name(file: &Path) -> String {
    if file == "-" { "standard input".into() } else { file.display().to_string() }
}
