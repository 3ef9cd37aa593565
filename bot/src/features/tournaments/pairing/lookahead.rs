//! Choosing a Swiss round that leaves all the later ones pairable.
//!
//! In a small field the best pairing can be a dead end: six players can be left as two groups of three,
//! each of which has met only the other. So a round is taken only if the rest of the event can then be
//! played out on paper, by pairings that are drawn by lot.
//!
//! The lots ignore scores and are the same every time. A play-out that was found before one round is
//! therefore found again after it, and its first round is always there to fall back on. A test shows
//! that each field has one to start with.
//!
//! The benchmark includes this file, so it imports nothing of the bot's.

use fastrand::Rng;

use super::{
    round::Round,
    swiss::{self, BLACK, Contender, WHITE},
};

/// How many play-outs are tried before a round is taken to be a dead end.
const PLAY_OUTS: u64 = 100;

/// Pairs a round with `later` ones to come. Nothing if departures have left no way to avoid a rematch
/// or an unfair bye. With `double` each pairing plays both colours, so they do not count.
pub fn pair(field: &[Contender], later: usize, double: bool) -> Option<Round> {
    let choices = |player: &Contender| {
        let unmet = field.iter().filter(|other| other.seed != player.seed && !player.opponents.contains(&other.seed));
        unmet.count() + field.len() % 2
    };
    let fewest_choices = field.iter().map(choices).min()?;
    // By Dirac's theorem, any round can be paired in which everyone may still meet half of the field.
    let is_roomy = fewest_choices > later + field.len().div_ceil(2);
    // After departures not all rounds may fit, and as many as do are kept.
    let horizon = if is_roomy { 0 } else { later.min(fewest_choices.saturating_sub(1)) };
    let safe = (1..=horizon).rev().find_map(|later| {
        let fallback = play_out(field, later + 1, double)?;
        let leaves_room = |round: &Round| play_out(&after(field, round, double), later, double).is_some();
        Some(swiss::pairings(field).find(leaves_room).unwrap_or(fallback))
    });
    safe.or_else(|| swiss::pairings(field).next()).or_else(|| swiss::with_any_colours(field))
}

/// The first round of some way to play this many.
pub(super) fn play_out(field: &[Contender], rounds: usize, double: bool) -> Option<Round> {
    (0..PLAY_OUTS).find_map(|attempt| {
        let (mut field, mut first) = (field.to_vec(), None);
        for left in (0..rounds).rev() {
            let round = swiss::by_lot(&field, &mut Rng::with_seed(attempt << 32 | left as u64))?;
            field = after(&field, &round, double);
            first.get_or_insert(round);
        }
        first
    })
}

fn after(field: &[Contender], round: &Round, double: bool) -> Vec<Contender> {
    let mut field = field.to_vec();
    for player in &mut field {
        match round.pairs.iter().find(|pair| pair.contains(&player.seed)) {
            Some(&[black, white]) if black == player.seed => player.meet(white, (!double).then_some(BLACK), 0),
            Some(&[black, _]) => player.meet(black, (!double).then_some(WHITE), 0),
            None => player.rest(0),
        }
    }
    field
}
