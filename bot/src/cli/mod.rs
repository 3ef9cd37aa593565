//! The `custodian` command line.

mod backup;
mod doctor;
mod health;
mod input;
mod local;
mod logging;
mod owner;
mod play;
mod puzzles;
mod records;
mod serve;
mod study;
mod variant;

use std::{
    io::{self, ErrorKind, Write},
    net::SocketAddr,
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use custodian_render::Theme;
use custodian_rules::{engine::Level, read_number};

use self::input::Input;
use crate::{config::ConfigError, games::THINKING_MS};

const SET_UP: &str = "\
To run the bot:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. In a file named .env in this folder, write DISCORD_TOKEN= followed by the token.
  4. Run this command again, and open the invite link that it prints.

To try the games now, with no token: custodian web";

/// A Discord bot for Seega and Ming Mang. With no command, runs the bot.
#[derive(Parser)]
#[command(name = "custodian", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Learn, play and solve puzzles in your browser, with no token
    Web {
        /// Where to listen, on loopback; port 0 takes any free one
        #[arg(long, default_value = local::USUAL_ADDRESS, value_parser = local::address, value_name = "ADDR")]
        addr: SocketAddr,
    },
    /// Play in the terminal, against the computer or a friend
    Play(play::Options),
    /// Replay a record, printing each position; or list the games of a file that holds several
    Show {
        #[command(flatten)]
        input: Input,
        /// Print one JSON object for each position
        #[arg(long)]
        json: bool,
    },
    /// Draw a record
    Render {
        #[command(flatten)]
        input: Input,
        /// x.png for the last position, x.gif for the game, or a folder for a PNG of each position
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
        /// natural, dark or high-contrast
        #[arg(long, default_value_t)]
        theme: Theme,
    },
    /// Count the move sequences of a given length after a record
    Perft {
        #[command(flatten)]
        input: Input,
        /// The number of moves
        #[arg(value_parser = number::<u8>)]
        depth: u8,
    },
    /// Print the computer's next move after a record
    Best {
        #[command(flatten)]
        input: Input,
        /// From 1 to 6
        #[arg(long, default_value = "6", value_parser = level, value_name = "N")]
        level: Level,
        /// The most time to think, in milliseconds
        #[arg(long, default_value_t = THINKING_MS, value_parser = number::<u32>, value_name = "N")]
        ms: u32,
        /// Print the whole turn, on one line
        #[arg(long)]
        turn: bool,
    },
    /// Print the best lines after a record, and who is ahead
    Analyse(study::Options),
    /// Print a game's turning points
    Review {
        #[command(flatten)]
        input: Input,
        /// Print one JSON object, with Black's advantage after each turn
        #[arg(long)]
        json: bool,
    },
    /// List the puzzles that ship, mine new ones, or prove a set
    Puzzles(puzzles::Options),
    /// Check the configuration, the database and the token
    Doctor,
    /// Write a consistent copy of the SQLite database, even while the bot runs
    Backup {
        /// A file that does not exist yet, or a folder for dated copies
        file: PathBuf,
        /// How many of a folder's dated copies to keep
        #[arg(long, default_value_t = 7, value_parser = at_least_one, value_name = "N")]
        keep: usize,
    },
    /// Check a backup and put it in place of the SQLite database, which is kept beside it
    Restore {
        /// A backup, or a folder of dated copies for its latest
        file: PathBuf,
    },
    /// Copy a SQLite file into the configured database, which must be empty
    Import {
        /// A backup, or the database of a stopped bot
        file: PathBuf,
    },
    /// Move the database to the token's application; a server that does not add it is erased after 30 days
    Adopt,
}

fn number<T: TryFrom<u64>>(text: &str) -> Result<T, &'static str> {
    read_number(text).ok_or("it must be a whole number")?.try_into().map_err(|_| "it is too large")
}

fn at_least_one(text: &str) -> Result<usize, &'static str> {
    Some(number(text)?).filter(|&count| count > 0).ok_or("it must be at least 1")
}

fn level(text: &str) -> Result<Level, &'static str> {
    number(text).ok().and_then(Level::new).ok_or("levels are 1 to 6")
}

/// Runs the `custodian` command with this process's arguments.
pub fn main() -> ExitCode {
    let Err(error) = run(Cli::parse().command) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let config = error.downcast_ref::<ConfigError>();
    let steps = if let Some(ConfigError::NoToken(_)) = config { format!("\n\n{SET_UP}") } else { String::new() };
    // With standard error closed there is nobody left to tell.
    drop(writeln!(io::stderr(), "error: {error:#}{steps}"));
    ExitCode::from(if config.is_some() { 2 } else { 1 })
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    match command {
        None => block_on(serve::run()),
        Some(Command::Web { addr }) => block_on(local::run(addr)),
        Some(Command::Play(options)) => play::run(&options),
        Some(Command::Show { input, json }) => records::show(&input, json),
        Some(Command::Render { input, output, theme }) => records::render(&input, &output, theme),
        Some(Command::Perft { input, depth }) => records::perft(&input, depth),
        Some(Command::Best { input, level, ms, turn }) => records::best(&input, level, ms, turn),
        Some(Command::Analyse(options)) => study::analyse(&options),
        Some(Command::Review { input, json }) => study::review(&input, json),
        Some(Command::Puzzles(options)) => puzzles::run(options),
        Some(Command::Doctor) => block_on(doctor::run()),
        Some(Command::Backup { file, keep }) => block_on(backup::write(&file, keep)),
        Some(Command::Restore { file }) => block_on(backup::restore(&file)),
        Some(Command::Import { file }) => block_on(owner::import(file)),
        Some(Command::Adopt) => block_on(owner::adopt()),
    }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    // Pictures, searches and SQLite have threads of their own. More workers would mostly wake each other.
    let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let result = runtime.block_on(Box::pin(work));
    runtime.shutdown_background();
    result
}
