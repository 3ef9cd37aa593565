//! Measures and tunes the computer player. Run it with no arguments for its commands.

mod arena;
mod arguments;
mod remote;
mod self_play;
mod speed;
mod train;
mod tune;

use std::error::Error;

use custodian_rules::{
    Record,
    engine::{
        self, Level,
        bench::{Term, Weights},
    },
};
use strum::VariantArray;

use crate::{arena::Match, arguments as parse, train::Course};

const USAGE: &str = "\
cargo bench -p custodian-rules --features bench --bench engine -- COMMAND

  playouts GAME...                            random moves a second
  speed GAME PLAYER PATH                      positions searched a second, beside another build
  deadline GAME BUDGET                        the longest that each public call takes
  match GAME PLAYER PLAYER BUDGET GAMES SEED  the first player's score
  games GAME PLAYER PLAYER BUDGET GAMES SEED  the same, with every record
  finish GAME PLAYER PLAYER BUDGET GAMES SEED turns to the end, once the first is four pieces ahead
  length GAME PLAYER BUDGET GAMES SEED        the quartiles of a game's turns in self-play
  colours GAME BUDGET GAMES SEED              Black's score in the top level's self-play
  swapped GAME BUDGET GAMES SEED              the same, when Black opens evenly
  serve [PLAYER]                              a player's turns, for another build's @PATH
  terms GAME BUDGET GAMES SEED                the top level's score without each term
  tune GAME,... BUDGET GAMES ROUNDS SEED      terms fitted to self-play
  train GAME BUDGET GAMES ROUNDS SEED FILE    patterns or a network, learned from self-play

  GAME    seega5, seega7:traditional:no-row, seega3:4 (with four pieces), mingmang8, ...
  PLAYER  1 to 6, baseline, greedy or random; 6-Edge-Corner plays without those terms,
          and 6-Patterns or 6-Network without what was learned;
          @PATH is another build of this program; and these only wait: shuffler, huddler,
          drifter, edger, packer, miser, mirror
  BUDGET  for each turn: 5ms of this thread's processor time, or 2000 nodes";

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Fallible {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["playouts", ref games @ ..] => games.iter().try_for_each(|game| parse::variant(game).map(speed::playouts))?,
        ["speed", game, player, other] => speed::search(game, player, other)?,
        ["deadline", game, budget] => speed::deadline(parse::variant(game)?, parse::budget(budget)?)?,
        [command @ ("match" | "games"), game, first, second, budget, games, seed] => {
            let contest = Match::parse(game, budget, games, seed)?;
            let score = contest.play(first, second, |game, colour| {
                if command == "games" {
                    println!("{{{first} is {colour}}}\n{}", Record::new(game.clone()));
                }
            })?;
            println!("{}, {first} against {second} at {budget}: {score}", contest.variant);
        }
        [command @ ("colours" | "swapped"), game, budget, games, seed] => {
            let open = if command == "swapped" { engine::even_opening } else { engine::choose_turn };
            let contest = Match::parse(game, budget, games, seed)?;
            let score = contest.self_play(|game, budget, seed| open(game, Level::TOP, budget, seed))?;
            println!("{}, Black at {budget}: {score}", contest.variant);
        }
        ["finish", game, first, second, budget, games, seed] => {
            let contest = Match::parse(game, budget, games, seed)?;
            let (mean, margin) = arena::mean_and_margin(&contest.finishing_turns(first, second, 4)?);
            println!("{}, {first} against {second} at {budget}: {mean:.0} ± {margin:.0} turns", contest.variant);
        }
        ["length", game, player, budget, games, seed] => {
            let contest = Match::parse(game, budget, games, seed)?;
            let mut turns = contest.lengths(player)?;
            turns.sort_unstable();
            println!("{}: {:?} turns", contest.variant, [1, 2, 3].map(|quarter| turns[turns.len() * quarter / 4]));
        }
        ["serve", ref player @ ..] => remote::serve(player.first().unwrap_or(&"6"))?,
        ["terms", game, budget, games, seed] => ablate(&Match::parse(game, budget, games, seed)?)?,
        ["tune", games, budget, count, rounds, seed] => {
            let variants = games.split(',').map(parse::variant).collect::<Fallible<Vec<_>>>()?;
            tune::tune(&variants, parse::budget(budget)?, count.parse()?, rounds.parse()?, seed.parse()?)?;
        }
        ["train", game, budget, count, rounds, seed, file] => {
            let (variant, budget) = (parse::variant(game)?, parse::budget(budget)?);
            Course { variant, budget, games: count.parse()?, rounds: rounds.parse()?, seed: seed.parse()? }
                .run(file)?;
        }
        _ => println!("{USAGE}"),
    }
    Ok(())
}

fn ablate(contest: &Match) -> Fallible {
    for &term in Term::VARIANTS {
        if Weights::of(contest.variant, Level::TOP).terms[term as usize] != [0; _] {
            println!("{term:?}: {}", contest.play(&format!("6-{term:?}"), "6", |_, _| ())?);
        }
    }
    Ok(())
}
