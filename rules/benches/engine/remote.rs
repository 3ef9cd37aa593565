//! Play against another build in a process of its own, to tell whether a change makes the engine stronger.
//!
//! A request is one line, `GAME BUDGET SEED MOVE...`, with every move of the game so far. The
//! answer is one line with the moves of a turn.

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::Duration,
};

use custodian_rules::{Game, Move};

use crate::{Fallible, arguments};

pub struct Remote {
    child: Child,
    answers: BufReader<ChildStdout>,
    /// The words that start every request.
    terms: String,
}

impl Remote {
    /// The other program plays as its top level, unless a `player` is named.
    pub fn start(program: &str, player: Option<&str>, game: &str, budget: &str) -> Fallible<Self> {
        let mut child =
            Command::new(program).arg("serve").args(player).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().ok_or("no pipe")?);
        Ok(Self { child, answers, terms: format!("{game} {budget}") })
    }

    /// The processor time that the other program has used. Only Linux tells.
    pub fn processor_time(&self) -> Fallible<Duration> {
        let stats = std::fs::read_to_string(format!("/proc/{}/schedstat", self.child.id()))?;
        Ok(Duration::from_nanos(stats.split(' ').next().unwrap_or_default().parse()?))
    }

    pub fn play_turn(&mut self, game: &mut Game, seed: u64) -> Fallible {
        let request = format!("{} {seed} {}\n", self.terms, words(game.plies().iter().map(|ply| ply.mv)));
        self.child.stdin.as_mut().ok_or("no pipe")?.write_all(request.as_bytes())?;
        let mut answer = String::new();
        if self.answers.read_line(&mut answer)? == 0 {
            return Err("the other program has ended".into());
        }
        Ok(game.play_turn(answer.trim())?)
    }
}

/// Waiting closes the child's input, which ends it.
impl Drop for Remote {
    fn drop(&mut self) {
        drop(self.child.wait());
    }
}

/// Answers requests until the input ends.
pub fn serve(player: &str) -> Fallible {
    for request in io::stdin().lines() {
        let request = request?;
        let [game, budget, seed, ref moves @ ..] = request.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err("a request is GAME BUDGET SEED MOVE...".into());
        };
        let mut game = Game::new(arguments::variant(game)?);
        moves.iter().try_for_each(|word| game.play_turn(word))?;
        let decision =
            arguments::player(player, game.variant())?.decide(&game, arguments::budget(budget)?, seed.parse()?);
        println!("{}", words(decision.ok_or("the game is over")?.moves.into_iter()));
    }
    Ok(())
}

fn words(moves: impl Iterator<Item = Move>) -> String {
    moves.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}
