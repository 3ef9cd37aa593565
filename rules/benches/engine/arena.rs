//! Matches: each random opening is played twice, with the colours swapped.

use std::fmt;

use custodian_rules::{
    BySide, Game, Side, Variant,
    engine::{Budget, bench::Player},
};
use fastrand::Rng;

use crate::{Fallible, arguments};

pub struct Match {
    pub variant: Variant,
    budget: Budget,
    games: u32,
    seed: u64,
}

impl Match {
    pub fn parse(game: &str, budget: &str, games: &str, seed: &str) -> Fallible<Self> {
        let (variant, budget) = (arguments::variant(game)?, arguments::budget(budget)?);
        Ok(Self { variant, budget, games: games.parse()?, seed: seed.parse()? })
    }

    pub fn play(&self, first: &Player, second: &Player) -> Fallible<Tally> {
        let (mut rng, mut tally) = (Rng::with_seed(self.seed), Tally::default());
        for _ in 0..self.games / 2 {
            let mut rng = rng.fork();
            let opening = opening(self.variant, &mut rng)?;
            let mut points = [0; 2];
            for (points, colour) in points.iter_mut().zip(Side::BOTH) {
                let players = BySide::from_fn(|side| if side == colour { first } else { second });
                let mut game = opening.clone();
                while let Some(side) = game.turn() {
                    play_turn(&mut game, players[side], self.budget, &mut rng)?;
                }
                *points = game.outcome().and_then(|end| end.winner).map_or(1, |winner| 2 * u16::from(winner == colour));
            }
            tally.pairs.push(points);
        }
        Ok(tally)
    }
}

/// A random turn for each side.
pub fn opening(variant: Variant, rng: &mut Rng) -> Fallible<Game> {
    let mut game = Game::new(variant);
    for _ in Side::BOTH {
        play_turn(&mut game, &Player::Random, Budget::Nodes(0), rng)?;
    }
    Ok(game)
}

/// Returns Black's advantage before the turn, if the player gave one.
pub fn play_turn(game: &mut Game, player: &Player, budget: Budget, rng: &mut Rng) -> Fallible<Option<f32>> {
    let decision = player.decide(game, budget, rng.u64(..)).ok_or("no turn was chosen")?;
    decision.moves.iter().try_for_each(|&mv| game.play(mv).map(drop))?;
    Ok(decision.advantage)
}

/// The first player's results, as Black and as White: 2 for a win, 1 for a draw.
#[derive(Default)]
pub struct Tally {
    pairs: Vec<[u16; 2]>,
}

/// The score with its 95% interval. The games of a pair share an opening, so pairs are the samples.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percents = self.pairs.iter().map(|[black, white]| 25.0 * f64::from(black + white));
        let count: f64 = percents.clone().map(|_| 1.0).sum();
        let mean = percents.clone().sum::<f64>() / count;
        let variance = percents.map(|percent| (percent - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let games = |result| self.pairs.as_flattened().iter().filter(|&&points| points == result).count();
        let black: f64 = self.pairs.iter().map(|[black, white]| 25.0 * f64::from(black + 2 - white)).sum();
        let margin = 1.96 * (variance / count).sqrt();
        write!(f, "{mean:.1}% ± {margin:.1} (+{} ={} -{}); Black {:.0}%", games(2), games(1), games(0), black / count)
    }
}
