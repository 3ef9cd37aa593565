//! Times the pairing of each round of the largest Swiss, with seeded random results.

#[path = "../src/features/tournaments/pairing/lookahead.rs"]
mod lookahead;
#[path = "../src/features/tournaments/pairing/round.rs"]
mod round;
#[path = "../src/features/tournaments/pairing/swiss.rs"]
mod swiss;

use std::time::Instant;

use self::swiss::Contender;

const ROUNDS: usize = 20;
const EVENTS: u64 = 5;

fn main() {
    for players in [256, 255] {
        let mut times = Vec::new();
        for mut rng in (0..EVENTS).map(fastrand::Rng::with_seed) {
            let mut field: Vec<_> = (0..players).map(|seed| Contender { seed, ..Contender::default() }).collect();
            for later in (0..ROUNDS).rev() {
                let began = Instant::now();
                let round = lookahead::pair(&field, later, false).expect("so large a field has a pairing");
                times.push(began.elapsed());
                for [black, white] in round.pairs {
                    let score = rng.u16(0..=2);
                    field[black].meet(white, Some(swiss::BLACK), score);
                    field[white].meet(black, Some(swiss::WHITE), 2 - score);
                }
                if let Some(resting) = round.bye {
                    field[resting].rest(2);
                }
            }
        }
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{players} players, {} rounds: median {median:.1?}, slowest {slowest:.1?}", times.len());
    }
}
