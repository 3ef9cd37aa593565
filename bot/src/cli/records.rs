//! The commands that read a record: `show`, `render`, `perft` and `best`.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use custodian_render::{Scene, Theme};
use custodian_rules::{
    Game, Move, Record, Side,
    engine::{self, Budget, Level},
};
use serde::Serialize;

use super::input::Input;
use crate::{
    model::limits,
    views::story,
    words::{Language, Text},
};

#[derive(Serialize)]
struct PositionLine {
    position: String,
    turn: Option<String>,
    legal: Vec<String>,
    result: Option<ResultField>,
}

#[derive(Serialize)]
struct ResultField {
    winner: Option<String>,
    reason: String,
}

pub fn write(file: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    fs::write(file, bytes).with_context(|| format!("cannot write {}", file.display()))
}

/// The command line is never translated.
pub fn english(text: impl Into<Text>) -> String {
    text.into().plain(Language::ENGLISH)
}

/// A turn as records have it.
pub fn written(turn: &[Move]) -> String {
    turn.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// The last turn, the board, and how the game stands.
pub fn describe(game: &Game) -> String {
    let story = story::of_sides(game);
    let last = game.turns().next_back().map_or_else(|| game.variant().to_string(), |turn| english(story.turn(turn)));
    let pieces = game.pieces();
    let to_move = game
        .turn()
        .map(|side| format!("Black {}, White {}. {} to move.", pieces[Side::Black], pieces[Side::White], side.name()));
    let board = Scene::new(game).text_board().trim_end().to_owned();
    let (rulings, result) = (story.rulings().into_iter().map(english), story.result().map(english));
    [last, board].into_iter().chain(rulings).chain(to_move).chain(result).collect::<Vec<_>>().join("\n")
}

pub fn show(input: &Input, json: bool) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let records = input.records()?;
    if records.len() > 1 && input.game.is_none() && !json {
        writeln!(out, "{} games. Choose one with --game N.\n", records.len())?;
        (1..).zip(&records).try_for_each(|(number, record)| writeln!(out, "{number:>3}. {}", summary(record)))?;
        return Ok(out.flush()?);
    }
    input.choose(records)?.try_for_each_position(|game| {
        if json {
            writeln!(out, "{}", serde_json::to_string(&position_line(game))?)
        } else {
            writeln!(out, "{}\n", describe(game))
        }
    })?;
    Ok(out.flush()?)
}

/// Who played what, and how it ended.
fn summary(record: &Record) -> String {
    let (game, players) = (record.game(), story::players(record));
    let [black, white] = Side::BOTH.map(|side| english(players[side].clone()));
    let result = story::between(game, &players).result().map_or_else(|| "Unfinished.".to_owned(), english);
    format!("{black} v {white}, {}. {result}", game.variant())
}

fn position_line(game: &Game) -> PositionLine {
    let mut legal: Vec<_> = game.legal_moves().iter().map(ToString::to_string).collect();
    legal.sort_unstable();
    PositionLine {
        position: game.board().to_string(),
        turn: game.turn().map(|side| side.to_string()),
        legal,
        result: game.outcome().map(|outcome| ResultField {
            winner: outcome.winner.map(|side| side.to_string()),
            reason: outcome.reason.to_string(),
        }),
    }
}

pub fn render(input: &Input, output: &Path, theme: Theme) -> Result<()> {
    let game = input.game()?;
    let draw = |game: &Game, file: &Path| write(file, Scene::new(game).png(theme)?);
    let is = |format| output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(format));
    if output.is_dir() {
        let digits = game.plies().len().to_string().len().max(4);
        game.try_for_each_position(|game| draw(game, &output.join(format!("{:0digits$}.png", game.plies().len()))))
    } else if is("png") {
        draw(&game, output)
    } else if is("gif") {
        let replay = custodian_render::replay(&game, theme, limits::REPLAY_BYTES)?;
        if replay.dropped_frames > 0 {
            writeln!(io::stderr(), "note: {} frames were dropped to keep the file small", replay.dropped_frames)?;
        }
        write(output, replay.gif)
    } else {
        bail!("{} is not a .png, a .gif or an existing folder", output.display())
    }
}

pub fn perft(input: &Input, depth: u8) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", input.game()?.perft(depth))?)
}

pub fn best(input: &Input, level: Level, ms: u32, whole_turn: bool) -> Result<()> {
    let turn =
        engine::choose_turn(&input.game()?, level, Budget::Time(Duration::from_millis(ms.into())), fastrand::u64(..));
    let first = turn.get(..1).context("the game is over, so there is no move")?;
    Ok(writeln!(io::stdout(), "{}", written(if whole_turn { &turn } else { first }))?)
}
