//! Learns from self-play, by gradient descent on temporal-difference targets.

mod network;
mod patterns;

use custodian_rules::{
    Game, Kind, Variant,
    engine::{
        Budget, Level,
        bench::{Player, Seen, Weights},
    },
};
use fastrand::Rng;

use crate::{Fallible, self_play};

/// A position, with the expected score of the player to move.
type Sample<T> = (Seen<T>, f32);

trait Model {
    type View;
    /// This many of the latest rounds' positions are kept and learned from again.
    const ROUNDS_KEPT: usize;

    fn observe(game: &Game) -> Option<Seen<Self::View>>;

    /// What it adds to the log-odds of the player to move.
    fn judge(&self, view: &Self::View) -> f32;

    fn study(&mut self, samples: &mut [&Sample<Self::View>], rng: &mut Rng);

    fn file(&self) -> Vec<u8>;

    /// The engine's weights, with this model's file in place of the one that is built in.
    fn install<'a>(usual: Weights<'a>, file: Option<&'a [u8]>) -> Weights<'a>;

    fn error(&self, (seen, target): &Sample<Self::View>) -> f32 {
        expectation(seen.rest + self.judge(&seen.view)) - target
    }
}

fn expectation(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub struct Course {
    pub variant: Variant,
    pub budget: Budget,
    pub games: usize,
    pub rounds: usize,
    pub seed: u64,
}

impl Course {
    /// Writes Seega's patterns or Ming Mang's network to `path`, after each round.
    pub fn run(&self, path: &str) -> Fallible {
        match self.variant.kind() {
            Kind::MingMang => self.teach(network::Learner::new(self.seed), path),
            Kind::Seega | Kind::Seega3 => self.teach(patterns::Learner::new(self.variant.size().into()), path),
        }
    }

    /// The first round plays with nothing learned, and each later one with the last one's file.
    fn teach<M: Model>(&self, mut model: M, path: &str) -> Fallible {
        let (mut file, mut kept, mut rng) = (None, Vec::new(), Rng::with_seed(self.seed));
        for round in 1..=self.rounds {
            let weights = M::install(Weights::of(self.variant, Level::TOP), file.as_deref());
            let player = Player::Engine(Level::TOP, Box::new(weights));
            let mut fresh = Vec::new();
            for _ in 0..self.games {
                fresh.extend(self_play::samples(self.variant, &player, self.budget, &mut rng, M::observe)?);
            }
            let (squares, count) = fresh.iter().fold((0.0, 0.0), |(squares, count), sample| {
                (squares + f64::from(model.error(sample)).powi(2), count + 1.0)
            });
            eprintln!("round {round}: error {:.4} on {count} new positions", (squares / count).sqrt());

            kept.insert(0, fresh);
            kept.truncate(M::ROUNDS_KEPT);
            model.study(&mut kept.iter().flatten().collect::<Vec<_>>(), &mut rng);
            std::fs::write(path, file.insert(model.file()))?;
        }
        Ok(())
    }
}
