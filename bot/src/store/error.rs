use std::{io, path::PathBuf, time::Duration};

use sqlx::migrate::MigrateError;

use super::link::{CONNECTIONS, LONGEST_ROUND_TRIP};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("someone else changed it first")]
    Conflict,
    #[error("{}", plainly(.0))]
    Database(sqlx::Error),
    #[error("a write was not confirmed, and may or may not be stored: {}", plainly(.0))]
    Unconfirmed(sqlx::Error),
    #[error("its tables cannot be set up: {}", migration_plainly(.0))]
    Migration(MigrateError),
    #[error("it was made by a newer version of Custodian, and has been left untouched; upgrade to open it")]
    TooNew,
    #[error("game {0} is set aside, since it cannot be read")]
    SetAside(crate::model::GameId),
    #[error("the stored {0} cannot be read")]
    Unreadable(&'static str),
    #[error("it already holds games or settings")]
    NotEmpty,
    #[error("it is in use; stop the bot first")]
    InUse,
    #[error("the folder {} does not exist", .0.display())]
    NoFolder(PathBuf),
    #[error("{} cannot be written: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("it is read-only: the server is a standby, or default_transaction_read_only is on")]
    ReadOnly,
    #[error("its encoding is {0}, which cannot hold every player's name; create it with ENCODING 'UTF8'")]
    Encoding(String),
    #[error("the role needs {0}")]
    Unprivileged(String),
    #[error("it is not migrated, since no copy could be kept first: {0}")]
    NoCopy(Box<Self>),
    #[error(
        "it belongs to Discord application {owner}, but DISCORD_TOKEN is of {application}; for a trial set another \
        DATABASE_URL, and to move its games to this application run `custodian adopt`"
    )]
    OtherApplication { owner: u64, application: u64 },
    #[error(
        "the server cannot be verified ({0}); in DATABASE_URL, give a private authority as sslrootcert=FILE, or \
        on a network that you trust add sslmode=disable"
    )]
    Unverified(sqlx::Error),
    #[error(
        "a round trip to it takes {0:.0?}, and commands need {LONGEST_ROUND_TRIP:?} or less to be answered in \
        time; run the bot nearer to it"
    )]
    TooFar(Duration),
    #[error("a pooler shares its sessions among clients; connect directly, or set PgBouncer's pool_mode to session")]
    SharedSessions,
    #[error("it must allow {CONNECTIONS} connections for each process, as must any pooler: {0}")]
    TooFewConnections(Box<Self>),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::Database(refusal) if refusal.is_unique_violation() => Self::Conflict,
            error => Self::Database(error),
        }
    }
}

/// The database's own words. sqlx adds a line number in PostgreSQL's source, which passes for one in a setting.
fn plainly(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |refusal| refusal.message().to_owned())
}

fn migration_plainly(error: &MigrateError) -> String {
    match error {
        MigrateError::Execute(cause) => plainly(cause),
        MigrateError::ExecuteMigration(cause, version) => format!("{} (migration {version})", plainly(cause)),
        _ => error.to_string(),
    }
}
