//! `custodian play`: a game in the terminal.

use std::{
    io::{self, BufRead, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use custodian_render::{Scene, Theme};
use custodian_rules::{
    Game, Kind, Phase, Record, Side, Termination,
    engine::{self, Budget, Level},
    plain_notation,
};

use super::{
    input::Input,
    records::{describe, english, write},
    variant::VariantFlags,
};
use crate::{
    model::turn_start,
    views::{advice, explain, story},
};

const THINKING: Budget = Budget::Time(crate::games::THINKING);
const WORDS: &str = "Other things to type: hint, moves, undo, save FILE, resign, help, quit.";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    variant: VariantFlags,
    /// Play on from a record, keeping its moves
    #[arg(long, value_name = "FILE", conflicts_with = "VariantFlags")]
    from: Option<PathBuf>,
    /// Which game, counted from 1, if that file holds several
    #[arg(long = "game", requires = "from", value_parser = super::at_least_one, value_name = "N")]
    number: Option<usize>,
    /// The computer's level, from 1 to 6
    #[arg(long, default_value = "2", value_parser = super::level, value_name = "N")]
    level: Level,
    /// Your side (default: the one to move, which at the start is black)
    #[arg(long, ignore_case = true)]
    side: Option<SideChoice>,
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum SideChoice {
    Black,
    White,
    Random,
}

impl SideChoice {
    fn draw(self) -> Side {
        match self {
            Self::Black => Side::Black,
            Self::Random if fastrand::bool() => Side::Black,
            Self::White | Self::Random => Side::White,
        }
    }
}

struct Terminal<'a> {
    options: &'a Options,
    game: Game,
    /// The computer's side, unless two people play.
    computer: Option<Side>,
    out: io::Stdout,
    /// Cleared once the picture cannot be written, which is no reason to stop a game.
    draws: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let game = match &options.from {
        Some(file) => resumed(&Input { file: file.clone(), game: options.number })?,
        None => Game::new(options.variant.build()?),
    };
    let person = options.side.map(SideChoice::draw).or(game.turn());
    let computer = person.filter(|_| !options.friend).map(|person| !person);
    let mut terminal = Terminal { options, game, computer, out: io::stdout(), draws: true };
    terminal.help()?;
    terminal.show()?;
    while let Some(side) = terminal.game.turn() {
        if computer == Some(side) {
            terminal.computer_moves()?;
            continue;
        }
        terminal.prompt(side)?;
        let Some(line) = read_line()? else { break };
        if terminal.obey(side, &line)?.is_break() {
            break;
        }
    }
    Ok(writeln!(terminal.out, "\n{}", Record::new(terminal.game))?)
}

/// A game that its players ended, by resigning say, goes on as if they had not.
fn resumed(input: &Input) -> Result<Game> {
    let file = input.file.as_path();
    ensure!(file != "-", "--from needs a file, since the moves are typed on standard input");
    let recorded = input.game()?;
    let game = recorded.rewound(recorded.plies().len());
    ensure!(game.turn().is_some(), "{}: the game is over; delete its last moves to play on", file.display());
    Ok(game)
}

fn read_line() -> io::Result<Option<String>> {
    let line = io::stdin().lock().split(b'\n').next().transpose()?;
    Ok(line.map(|line| String::from_utf8_lossy(&line).trim().to_owned()))
}

/// A word such as `Quit.` or `YES!`, made plain.
fn plain_word(typed: &str) -> String {
    plain_notation(typed).trim_matches(['.', '!', ',', '/', '`', '"', ' ']).to_owned()
}

impl Terminal<'_> {
    fn help(&mut self) -> Result<()> {
        let (options, variant) = (self.options, self.game.variant());
        if let Some(computer) = self.computer {
            writeln!(
                self.out,
                "You play {} against the computer at level {}.",
                (!computer).name(),
                options.level.get()
            )?;
        }
        let how = match variant.kind() {
            Kind::Seega => "First place two pieces a turn; then step one piece one square (c2-c3).",
            Kind::Seega3 => "First place one piece a turn; then step one piece along a line (b2-c3).",
            Kind::MingMang => "Slide one piece any distance up, down, left or right.",
        };
        Ok(writeln!(
            self.out,
            "{}\n{how} {}\n{WORDS}\nOpen {} for a picture of the board.",
            english(story::aim(variant)),
            english(explain::example(&self.game)),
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
        self.game.play_turn(&english(&turn[..]))?;
        self.show()
    }

    fn obey(&mut self, side: Side, line: &str) -> Result<ControlFlow<()>> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match plain_word(word).as_str() {
            "quit" | "exit" | "q" => return Ok(ControlFlow::Break(())),
            _ if line.is_empty() => {}
            "help" | "?" => self.help()?,
            "hint" => self.hint()?,
            "moves" => writeln!(self.out, "{}", english(&self.game.legal_moves()[..]))?,
            "undo" => self.undo(side)?,
            "save" => self.save(rest.trim().trim_matches(['"', '“', '”']))?,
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
            Err(error) => Ok(writeln!(self.out, "{}", english(explain::typed(&self.game, text, &error)))?),
        }
    }

    fn hint(&mut self) -> Result<()> {
        let hint = engine::hint(&self.game, THINKING).ok_or_else(|| anyhow!("the game is over"))?;
        writeln!(self.out, "Try {}. {}", english(&hint.moves[..]), english(advice::reason(&self.game, hint.reason)))?;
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
        if Path::new(file).is_file() {
            write!(self.out, "{file} exists already. Overwrite it? (y/n) ")?;
            self.out.flush()?;
            if !read_line()?.is_some_and(|answer| matches!(plain_word(&answer).as_str(), "y" | "yes")) {
                return writeln!(self.out, "Not saved. To choose another name, type save FILE.");
            }
        }
        match write(file.as_ref(), Record::new(self.game.clone()).to_string()) {
            Ok(()) => writeln!(self.out, "Saved as {file}."),
            Err(error) => writeln!(self.out, "Not saved: {error:#}"),
        }
    }
}
