//! `custodian puzzles`: lists the shipped set, mines new puzzles and proves a set.

use std::{
    collections::BTreeMap,
    fmt::Display,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Subcommand};
use custodian_rules::{
    Record, RecordFault,
    puzzle::{self, Puzzle, Task},
};
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Deserialize, Serialize};

use super::{input, number};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Options {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Find new puzzles in seeded self-play, and print one JSON object for each
    Mine {
        /// How many to find
        #[arg(long, default_value_t = 20, value_parser = number::<usize>, value_name = "N")]
        count: usize,
        /// The same seed gives the same puzzles
        #[arg(long, default_value_t = 1, value_parser = number::<u64>, value_name = "N")]
        seed: u64,
        /// Print the short lines that the shipped set is kept in
        #[arg(long)]
        compact: bool,
    },
    /// Prove a set of puzzles by exact search
    Verify {
        /// Lines as `mine` prints them; - is standard input [default: the shipped set]
        file: Option<PathBuf>,
    },
}

#[derive(Serialize, Deserialize)]
struct PuzzleLine {
    id: String,
    record: String,
    turns: u8,
    gain: Option<u32>,
    solution: Vec<String>,
    #[serde(default)]
    themes: Vec<String>,
    #[serde(default)]
    rating: u16,
}

impl From<&Puzzle> for PuzzleLine {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            id: puzzle.id().to_owned(),
            record: Record::new(puzzle.game()).to_string(),
            turns: puzzle.turns(),
            gain: puzzle.gain(),
            solution: puzzle.solution().iter().map(ToString::to_string).collect(),
            themes: puzzle.themes().iter().map(ToString::to_string).collect(),
            rating: puzzle.rating(),
        }
    }
}

impl PuzzleLine {
    fn parse(line: &str) -> Result<Self> {
        Ok(if line.starts_with('{') { serde_json::from_str(line)? } else { Self::from(&line.parse::<Puzzle>()?) })
    }

    fn verify(&self) -> Result<()> {
        let start = self.record.parse::<Record>().context("the record")?.into_game();
        let mut game = start.clone();
        self.solution.iter().try_for_each(|mv| game.play_turn(mv)).context("the solution")?;
        let solution: Vec<_> = game.plies().iter().skip(start.plies().len()).map(|ply| ply.mv).collect();
        Ok(puzzle::verify(&start, Task { turns: self.turns, gain: self.gain }, &solution)?)
    }
}

pub fn run(options: Options) -> Result<()> {
    match options.command {
        None if options.json => list(),
        None => summarise(),
        Some(Command::Mine { count, seed, compact }) => mine(count, seed, compact),
        Some(Command::Verify { file: None }) => verify(&puzzle::all().iter().map(Into::into).collect::<Vec<_>>()),
        Some(Command::Verify { file: Some(file) }) => verify(&read(&file)?),
    }
}

fn json(puzzle: &Puzzle) -> Result<String> {
    Ok(serde_json::to_string(&PuzzleLine::from(puzzle))?)
}

fn list() -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for puzzle in puzzle::all() {
        writeln!(out, "{}", json(puzzle)?)?;
    }
    Ok(out.flush()?)
}

fn summarise() -> Result<()> {
    let (set, mut out) = (puzzle::all(), io::stdout().lock());
    let ratings = || set.iter().map(Puzzle::rating);
    let (easiest, hardest) = ratings().min().zip(ratings().max()).unwrap_or_default();
    writeln!(out, "{} puzzles, rated {easiest} to {hardest}. --json prints them all.", set.len())?;
    tally(&mut out, "Game", set.iter().map(|puzzle| puzzle.variant().to_string()))?;
    tally(&mut out, "Turns", set.iter().map(Puzzle::turns))?;
    tally(&mut out, "Theme", set.iter().flat_map(Puzzle::themes))
}

fn tally<K: Ord + Display>(out: &mut impl Write, heading: &str, keys: impl Iterator<Item = K>) -> Result<()> {
    let mut counts = BTreeMap::new();
    keys.for_each(|key| *counts.entry(key).or_insert(0) += 1);
    writeln!(out, "\n{heading:<24}Puzzles")?;
    Ok(counts.iter().try_for_each(|(key, count)| writeln!(out, "{:<24}{count:>7}", key.to_string()))?)
}

/// A bar on standard error, drawn only if that is a terminal.
fn progress(puzzles: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} puzzles, {elapsed} so far")?;
    let bar = ProgressBar::new(puzzles.try_into()?).with_style(style);
    bar.tick();
    Ok(bar)
}

fn mine(count: usize, seed: u64, compact: bool) -> Result<()> {
    let bar = progress(count)?;
    for puzzle in bar.wrap_iter(puzzle::mine(seed).take(count)) {
        let line = if compact { puzzle.to_string() } else { json(&puzzle)? };
        bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
    }
    Ok(())
}

fn read(file: &Path) -> Result<Vec<PuzzleLine>> {
    let load = || -> Result<Vec<PuzzleLine>> {
        let mut bytes = Vec::new();
        input::open(file)?.read_to_end(&mut bytes)?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!is_malformed, RecordFault::Encoding);
        let lines = (1..).zip(text.lines().map(str::trim));
        let parse = |(number, line): (usize, _)| PuzzleLine::parse(line).with_context(|| format!("line {number}"));
        let puzzles = lines.filter(|(_, line)| !line.is_empty()).map(parse).collect::<Result<Vec<_>>>()?;
        ensure!(!puzzles.is_empty(), "it holds no puzzles");
        Ok(puzzles)
    };
    load().with_context(|| input::name(file))
}

/// Lists every flawed puzzle, and fails with the first.
fn verify(puzzles: &[PuzzleLine]) -> Result<()> {
    let (bar, mut flaws) = (progress(puzzles.len())?, Vec::new());
    for puzzle in bar.wrap_iter(puzzles.iter()) {
        if let Err(cause) = puzzle.verify() {
            let flaw = format!("puzzle {}: {cause:#}", puzzle.id.escape_debug());
            // A closed output must not turn a flawed set into a success.
            drop(bar.suspend(|| writeln!(io::stdout(), "{flaw}")));
            flaws.push(flaw);
        }
    }
    let summary = writeln!(io::stdout(), "Proved {} of {}.", puzzles.len() - flaws.len(), puzzles.len());
    if let Some(first) = flaws.first() {
        bail!("{first}");
    }
    Ok(summary?)
}
