//! `custodian play`: a game in the terminal.

use std::{
    io::{self, BufRead, Write},
    ops::ControlFlow,
    path::PathBuf,
};

use anyhow::{Result, anyhow, ensure};
use custodian_render::{Scene, Theme};
use custodian_rules::{
    Game, Kind, Phase, Record, Side, Termination,
    engine::{self, Budget, Level},
};

use super::records::{describe, write};
use crate::{
    model::{VariantOptions, turn_start},
    views::{explain, words},
};

const THINKING: Budget = Budget::Time(crate::app::THINKING);
const WORDS: &str = "Other things to type: hint, moves, undo, save FILE, resign, help, quit.";

#[derive(clap::Args)]
pub struct Options {
    /// seega, seega3 or mingmang
    #[arg(default_value = "seega", value_parser = kind)]
    game: Kind,
    #[command(flatten)]
    variant: VariantOptions,
    /// The computer's level, from 1 to 6
    #[arg(long, default_value = "2", value_parser = super::level, value_name = "N")]
    level: Level,
    /// Your side: black, who starts, or white
    #[arg(long, default_value = "black")]
    side: Side,
    /// Two people share the keyboard
    #[arg(long, conflicts_with_all = ["level", "side"])]
    friend: bool,
    /// The picture that is kept up to date
    #[arg(long, default_value = "board.png", value_name = "FILE")]
    png: PathBuf,
    /// natural, dark or high-contrast
    #[arg(long, default_value_t)]
    theme: Theme,
}

fn kind(text: &str) -> Result<Kind, &'static str> {
    text.replace(['-', '_', ' '], "").parse().map_err(|_| "the games are seega, seega3 and mingmang")
}

struct Terminal<'a> {
    options: &'a Options,
    game: Game,
    out: io::Stdout,
    /// Cleared once the picture cannot be written, which is no reason to stop a game.
    draws: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (given, variant) = (options.variant, options.variant.build(options.game)?);
    for (option, applies) in [
        ("size", given.size.is_none_or(|size| size == variant.size())),
        ("rules", given.rules.is_none_or(|rules| rules == variant.rules())),
        ("goal", given.goal.is_none_or(|goal| goal == variant.goal())),
        ("pieces", given.pieces.is_none_or(|pieces| pieces == variant.pieces())),
    ] {
        ensure!(applies, "{} has no choice of --{option}", options.game.name());
    }
    let game = Game::new(variant);
    let mut terminal = Terminal { options, game, out: io::stdout(), draws: true };
    terminal.help()?;
    terminal.show()?;
    let mut lines = io::stdin().lock().split(b'\n');
    while let Some(side) = terminal.game.turn() {
        if !options.friend && side != options.side {
            terminal.computer_moves()?;
            continue;
        }
        terminal.prompt(side)?;
        let Some(line) = lines.next().transpose()? else { break };
        if terminal.obey(side, String::from_utf8_lossy(&line).trim())?.is_break() {
            break;
        }
    }
    Ok(writeln!(terminal.out, "\n{}", Record::new(terminal.game))?)
}

impl Terminal<'_> {
    fn help(&mut self) -> Result<()> {
        let (options, variant) = (self.options, self.game.variant());
        if !options.friend {
            writeln!(
                self.out,
                "You play {} against the computer at level {}.",
                options.side.name(),
                options.level.get()
            )?;
        }
        let how = match variant.kind() {
            Kind::Seega => "First place two pieces a turn; then step one piece one square (c2-c3).",
            Kind::Seega3 => "First place one piece a turn; then step one piece along a line (b2-c3).",
            _ => "Slide one piece any distance up, down, left or right.",
        };
        Ok(writeln!(
            self.out,
            "{}\n{how} {}\n{WORDS}\nOpen {} for a picture of the board.",
            words::aim(variant),
            explain::example(&self.game),
            options.png.display()
        )?)
    }

    fn show(&mut self) -> Result<()> {
        writeln!(self.out, "\n{}", describe(&self.game))?;
        self.draw(&Scene::new(&self.game))
    }

    fn draw(&mut self, scene: &Scene) -> Result<()> {
        if self.draws
            && let Err(error) = write(&self.options.png, scene.png(self.options.theme)?)
        {
            self.draws = false;
            writeln!(self.out, "No picture: {error:#}")?;
        }
        Ok(())
    }

    fn prompt(&mut self, side: Side) -> io::Result<()> {
        let task = match self.game.phase() {
            Some(Phase::Placing { left }) => format!("place {left}"),
            Some(Phase::Chain(piece)) => format!("capture again with {piece}, or stop"),
            _ => "move".to_owned(),
        };
        write!(self.out, "{}, {task}> ", side.name())?;
        self.out.flush()
    }

    fn computer_moves(&mut self) -> Result<()> {
        let turn = engine::choose_turn(&self.game, self.options.level, THINKING, fastrand::u64(..));
        self.game.play_turn(&words::turn_notation(&turn))?;
        self.show()
    }

    fn obey(&mut self, side: Side, line: &str) -> Result<ControlFlow<()>> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word.to_lowercase().as_str() {
            "quit" | "exit" | "q" => return Ok(ControlFlow::Break(())),
            "" => {}
            "help" | "?" => self.help()?,
            "hint" => self.hint()?,
            "moves" => writeln!(self.out, "{}", words::turn_notation(&self.game.legal_moves()))?,
            "undo" => self.undo(side)?,
            "save" => self.save(rest.trim())?,
            "resign" => {
                self.game.terminate(Termination::Resigned(side))?;
                self.show()?;
            }
            _ => self.play(line)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn play(&mut self, text: &str) -> Result<()> {
        match self.game.play_turn(text) {
            Ok(()) => self.show(),
            Err(error) => Ok(writeln!(self.out, "{}", explain::typed(&self.game, text, &error, str::to_owned))?),
        }
    }

    fn hint(&mut self) -> Result<()> {
        let hint = engine::hint(&self.game, THINKING).ok_or_else(|| anyhow!("the game is over"))?;
        writeln!(self.out, "Try {}. {}", words::turn_notation(&hint.moves), hint.reason)?;
        self.draw(&Scene::new(&self.game).suggest(&hint.moves))
    }

    fn undo(&mut self, side: Side) -> Result<()> {
        let last_mover = self.game.plies().last().map_or(side, |ply| ply.side);
        match turn_start(&self.game, if self.options.friend { last_mover } else { side }) {
            Some(moves) => {
                self.game = self.game.rewound(moves);
                self.show()
            }
            None => Ok(writeln!(self.out, "There is nothing to take back.")?),
        }
    }

    fn save(&mut self, file: &str) -> io::Result<()> {
        let file = if file.is_empty() { "game.txt" } else { file };
        match write(file.as_ref(), Record::new(self.game.clone()).to_string()) {
            Ok(()) => writeln!(self.out, "Saved as {file}."),
            Err(error) => writeln!(self.out, "Not saved: {error:#}"),
        }
    }
}
