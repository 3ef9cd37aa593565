//! `custodian analyse` and `custodian review`.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::{Result, ensure};
use custodian_rules::{
    Kind, Move,
    engine::{self, AnalysisOptions, Budget, Cost, Forced, Line, TurningPoint},
};
use serde::Serialize;

use super::{
    at_least_one,
    input::Input,
    number,
    records::{english, written},
};
use crate::{games::THINKING_MS, views::advice};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// The most time to think, in milliseconds
    #[arg(long, default_value_t = THINKING_MS, value_parser = number::<u32>, value_name = "N")]
    ms: u32,
    /// Search this many positions instead, which on one thread always gives the same answer
    #[arg(long, conflicts_with = "ms", value_parser = number::<u64>, value_name = "N")]
    nodes: Option<u64>,
    /// How many lines to give, each starting with a different turn
    #[arg(long, default_value_t = 1, value_parser = at_least_one, value_name = "N")]
    lines: usize,
    /// How many threads to search on; 64 at most are used
    #[arg(long, default_value_t = 1, value_parser = at_least_one, value_name = "N")]
    threads: usize,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct AnalysisJson {
    depth: u8,
    lines: Vec<LineJson>,
}

#[derive(Serialize)]
struct LineJson {
    moves: Vec<String>,
    advantage: f32,
    forced: Option<String>,
}

#[derive(Serialize)]
struct ReviewJson {
    advantage: Vec<f32>,
    turning_points: Vec<PointJson>,
}

#[derive(Serialize)]
struct PointJson {
    turn: usize,
    ply: usize,
    side: String,
    played: Vec<String>,
    better: Vec<String>,
    loss: f32,
    why: String,
}

pub fn analyse(options: &Options) -> Result<()> {
    let game = options.input.game()?;
    ensure!(game.outcome().is_none(), "the game is over, so there is no move; `custodian review` looks back on it");
    let budget = options.nodes.map_or(Budget::Time(Duration::from_millis(options.ms.into())), Budget::Nodes);
    let analysis = engine::analyse(&game, &AnalysisOptions::new(budget).lines(options.lines).threads(options.threads));
    if options.json {
        return print_json(&AnalysisJson { depth: analysis.depth, lines: analysis.lines.iter().map(line).collect() });
    }
    let mut out = io::stdout().lock();
    writeln!(out, "Depth {}. Black's advantage, from -1 to 1, and the line:", analysis.depth)?;
    for line in &analysis.lines {
        let proved = match line.forced {
            Some(Forced::Win(side)) => format!(" ({} wins by force)", side.name()),
            Some(Forced::Draw) => " (a draw with best play)".to_owned(),
            None => String::new(),
        };
        let turns: Vec<_> = line.turns.iter().map(|turn| written(turn)).collect();
        writeln!(out, "{:+.2}  {}{proved}", rounded(line.advantage), turns.join(", "))?;
    }
    Ok(())
}

fn line(line: &Line) -> LineJson {
    let forced = line.forced.map(|forced| match forced {
        Forced::Win(side) => side.to_string(),
        Forced::Draw => "draw".to_owned(),
    });
    LineJson { moves: line.moves().map(|mv| mv.to_string()).collect(), advantage: rounded(line.advantage), forced }
}

pub fn review(input: &Input, json: bool) -> Result<()> {
    let game = input.game()?;
    let kind = game.variant().kind();
    let review = engine::review(&game, engine::review_budget(game.variant()));
    if json {
        let advantage = review.advantage.iter().copied().map(rounded).collect();
        return print_json(&ReviewJson {
            advantage,
            turning_points: review.turning_points.iter().map(|it| point(kind, it)).collect(),
        });
    }
    let mut out = io::stdout().lock();
    if review.turning_points.is_empty() {
        writeln!(out, "No turning point was found.")?;
    }
    for TurningPoint { turn, side, played, better, cost, .. } in &review.turning_points {
        let (played, better, cost) = (written(played), written(better), why(kind, cost));
        writeln!(out, "Turn {}: {} played {played}. {cost} {better} was better.", turn + 1, side.name())?;
    }
    Ok(())
}

/// With its moves as records have them, so that they can be copied.
fn why(game: Kind, cost: &Cost) -> String {
    english(advice::cost(game, cost)).replace('–', "-")
}

fn point(game: Kind, point: &TurningPoint) -> PointJson {
    let each = |turn: &[Move]| turn.iter().map(Move::to_string).collect();
    PointJson {
        turn: point.turn + 1,
        ply: point.ply,
        side: point.side.to_string(),
        played: each(&point.played),
        better: each(&point.better),
        loss: rounded(point.loss),
        why: why(game, &point.cost),
    }
}

/// To three places. Adding zero takes the sign off a negative zero.
fn rounded(advantage: f32) -> f32 {
    (advantage * 1000.0).round() / 1000.0 + 0.0
}

fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}
