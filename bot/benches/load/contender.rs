//! What is measured side by side.

use std::{fmt, path::PathBuf};

use crate::standin::{Database, Discord, Setup};

#[derive(Clone)]
pub enum Contender {
    /// An earlier build, on SQLite.
    Old(PathBuf),
    Sqlite,
    /// On SQLite, with the live board on.
    LiveBoard,
    /// On SQLite, keeping to the global rate limit as it does on Discord.
    Paced,
    /// Each process has one shard.
    Postgres {
        processes: u64,
    },
}

impl Contender {
    /// The earlier build, if one is named, and then this one.
    pub fn on_sqlite() -> impl Iterator<Item = Self> {
        let old = std::env::var_os("CUSTODIAN_OLD_BIN").filter(|path| !path.is_empty());
        old.map(|path| Self::Old(path.into())).into_iter().chain([Self::Sqlite])
    }

    /// Nothing, unless a server is named.
    pub fn on_postgres(processes: u64) -> Option<Self> {
        Database::postgres_server().map(|_| Self::Postgres { processes })
    }

    /// Its processes, which share a new database.
    pub fn setups(&self, discord: &Discord) -> Vec<Setup> {
        let first = discord.bot();
        match self {
            Self::Old(binary) => vec![first.sqlite().binary(binary.clone())],
            Self::Sqlite => vec![first.sqlite()],
            Self::LiveBoard => vec![first.sqlite().with_live_board()],
            Self::Paced => vec![first.sqlite().env("DISCORD_API_PACED", "true")],
            Self::Postgres { processes } => {
                let process = |shard: u64| {
                    let setup = discord.bot().sharing(&first).with_live_board();
                    setup.env("SHARDS", &shard.to_string()).env("SHARD_COUNT", &processes.to_string())
                };
                (0..*processes).map(process).collect()
            }
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Old(_) => f.write_str("Old"),
            Self::Sqlite | Self::LiveBoard | Self::Paced => f.write_str("SQLite"),
            Self::Postgres { processes: 1 } => f.write_str("PostgreSQL"),
            Self::Postgres { processes } => write!(f, "PostgreSQL, {processes} processes"),
        }
    }
}
