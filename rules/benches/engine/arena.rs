//! Matches: each level opening is played twice, with the colours swapped.

use std::fmt;

use custodian_rules::{
    Game, Move, Side, Variant,
    engine::{self, Budget, bench::Player},
};
use fastrand::Rng;

use crate::{Fallible, arguments, remote::Remote};

pub struct Match<'a> {
    pub variant: Variant,
    name: &'a str,
    budget: &'a str,
    games: u32,
    seed: u64,
}

enum Entrant {
    Local(Player<'static>, Budget),
    Remote(Remote),
}

impl Entrant {
    fn play_turn(&mut self, game: &mut Game, rng: &mut Rng) -> Fallible {
        match self {
            Self::Local(player, budget) => play_turn(game, player, *budget, rng).map(drop),
            Self::Remote(remote) => remote.play_turn(game, rng.u64(..)),
        }
    }
}

impl<'a> Match<'a> {
    pub fn parse(name: &'a str, budget: &'a str, games: &str, seed: &str) -> Fallible<Self> {
        Ok(Self { variant: arguments::variant(name)?, name, budget, games: games.parse()?, seed: seed.parse()? })
    }

    /// Shows `watch` each finished game, with the first player's colour.
    pub fn play(&self, first: &str, second: &str, mut watch: impl FnMut(&Game, Side)) -> Fallible<Tally> {
        let mut entrants = [self.entrant(first)?, self.entrant(second)?];
        // Random turns would break the symmetry that the mirror lives on, and the wall that the others keep.
        let sparring = entrants.iter().any(|one| matches!(one, Entrant::Local(Player::Waiting(_), _)));
        let (mut rng, mut tally) = (Rng::with_seed(self.seed), Tally::default());
        for _ in 0..self.games / 2 {
            let mut rng = rng.fork();
            let opening = if sparring { Game::new(self.variant) } else { level_opening(self.variant, &mut rng)? };
            let mut points = [0; 2];
            for (points, colour) in points.iter_mut().zip(Side::BOTH) {
                let mut game = opening.clone();
                while let Some(side) = game.turn() {
                    entrants[usize::from(side != colour)].play_turn(&mut game, &mut rng)?;
                }
                watch(&game, colour);
                *points = points_of(&game, colour);
            }
            tally.pairs.push(points);
        }
        Ok(tally)
    }

    /// The turns that `first` needs to end a game against `second`, from where it first leads by `lead` pieces.
    /// The top level of this build plays up to there, so that every entrant gets the same positions.
    pub fn finishing_turns(&self, first: &str, second: &str, lead: u32) -> Fallible<Vec<f64>> {
        let mut entrants = [self.entrant(first)?, self.entrant(second)?];
        let mut opener = Entrant::Local(arguments::player("6", self.variant)?, Budget::Nodes(20_000));
        let (mut rng, mut lengths) = (Rng::with_seed(self.seed), Vec::new());
        for colour in Side::BOTH.into_iter().cycle() {
            let mut rng = rng.fork();
            let mut game = opening(self.variant, &mut rng)?;
            let is_ahead = |game: &Game| game.pieces()[colour] >= game.pieces()[!colour] + lead;
            while let Some(side) = game.turn().filter(|&side| side != colour || !is_ahead(&game)) {
                if side == colour { &mut opener } else { &mut entrants[1] }.play_turn(&mut game, &mut rng)?;
            }
            let mut turns = 0.0;
            while let Some(side) = game.turn() {
                entrants[usize::from(side != colour)].play_turn(&mut game, &mut rng)?;
                turns += 1.0;
            }
            if turns > 0.0 && points_of(&game, colour) < 2 {
                eprintln!("{first} did not win a game");
            }
            lengths.extend((turns > 0.0).then_some(turns));
            if lengths.len() == self.games as usize {
                break;
            }
        }
        Ok(lengths)
    }

    /// The turns in each of a player's games against itself, from the start.
    pub fn lengths(&self, player: &str) -> Fallible<Vec<usize>> {
        let (mut player, mut rng) = (self.entrant(player)?, Rng::with_seed(self.seed));
        let length = |_| {
            let mut game = Game::new(self.variant);
            while game.outcome().is_none() {
                player.play_turn(&mut game, &mut rng)?;
            }
            Ok(game.turns().count())
        };
        (0..self.games).map(length).collect()
    }

    /// Black's results in the top level's games against itself, each begun by `open`.
    pub fn self_play(&self, open: impl Fn(&Game, Budget, u64) -> Vec<Move>) -> Fallible<Tally> {
        let (mut player, mut rng, mut points) = (self.entrant("6")?, Rng::with_seed(self.seed), Vec::new());
        for _ in 0..self.games {
            let mut game = Game::new(self.variant);
            for mv in open(&game, arguments::budget(self.budget)?, rng.u64(..)) {
                game.play(mv)?;
            }
            while game.outcome().is_none() {
                player.play_turn(&mut game, &mut rng)?;
            }
            points.push(points_of(&game, Side::Black));
        }
        Ok(Tally { pairs: points.as_chunks().0.to_vec() })
    }

    fn entrant(&self, text: &str) -> Fallible<Entrant> {
        Ok(match text.strip_prefix('@') {
            Some(program) => Entrant::Remote(Remote::start(program, None, self.name, self.budget)?),
            None => Entrant::Local(arguments::player(text, self.variant)?, arguments::budget(self.budget)?),
        })
    }
}

fn points_of(game: &Game, side: Side) -> u16 {
    game.outcome().and_then(|end| end.winner).map_or(1, |winner| 2 * u16::from(winner == side))
}

/// A random opening that a search finds level, as the swap makes it. From any other, colour decides both games.
fn level_opening(variant: Variant, rng: &mut Rng) -> Fallible<Game> {
    const LEVEL: f32 = 0.1;
    const TRIES: usize = 2_000;
    for _ in 0..TRIES {
        let game = opening(variant, rng)?;
        let is_level = |&nodes: &u64| engine::assess(&game, Budget::Nodes(nodes)).abs() < LEVEL;
        if [20_000, 200_000].iter().all(is_level) {
            return Ok(game);
        }
    }
    Err("this game has no level opening".into())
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

/// One player's results, two games at a time: 2 for a win, 1 for a draw.
#[derive(Default)]
pub struct Tally {
    pairs: Vec<[u16; 2]>,
}

/// The score with its 95% interval. The games of a pair may share an opening, so pairs are the samples.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percents: Vec<_> = self.pairs.iter().map(|[black, white]| 25.0 * f64::from(black + white)).collect();
        let (mean, margin) = mean_and_margin(&percents);
        let games = |result| self.pairs.as_flattened().iter().filter(|&&points| points == result).count();
        write!(f, "{mean:.1}% ± {margin:.1} (+{} ={} -{})", games(2), games(1), games(0))
    }
}

/// The mean of some samples, and half the width of its 95% interval.
pub fn mean_and_margin(samples: &[f64]) -> (f64, f64) {
    let count: f64 = samples.iter().map(|_| 1.0).sum();
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}
