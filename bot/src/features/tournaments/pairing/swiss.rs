//! Swiss pairing as a matching of least cost, which is found whenever the rules allow any.
//!
//! The benchmark includes this file, so it imports nothing of the bot's.

use std::cmp::Reverse;

use fastrand::Rng;
use mwmatching::Matching;

use super::round::Round;

/// Colours, as they count towards a balance.
pub const BLACK: i32 = 1;
pub const WHITE: i32 = -1;
/// How many more games a player may have with one colour than with the other.
pub const MOST_IMBALANCE: i32 = 2;

/// The costs of a pair. Each place by which it misses "top half against bottom half" costs 1.
const SAME_COLOUR_DUE: i32 = 1 << 9;
const SQUARED_HALF_POINT_GAP: i32 = 1 << 12;
const THIRD_TIME_RUNNING: i32 = 1 << 16;
/// Above any cost, and small enough for the matching to double.
const FULL_WEIGHT: i32 = 1 << 27;

/// Someone who is to be paired.
#[derive(Clone, Debug, Default)]
pub struct Contender {
    /// The lowest is the strongest.
    pub seed: usize,
    pub half_points: u16,
    pub opponents: Vec<usize>,
    pub colours: Vec<i32>,
    pub byes: usize,
}

impl Contender {
    /// Adds a game. Where each pairing plays both colours, there is none to count.
    pub fn meet(&mut self, opponent: usize, colour: Option<i32>, half_points: u16) {
        self.opponents.push(opponent);
        self.colours.extend(colour);
        self.half_points += half_points;
    }

    /// Adds a bye.
    pub fn rest(&mut self, half_points: u16) {
        self.byes += 1;
        self.half_points += half_points;
    }

    fn imbalance(&self) -> i32 {
        self.colours.iter().sum()
    }

    /// The lower, the more they are due Black: by their balance, and then by their latest games.
    fn claim_to_black(&self) -> (i32, [i32; 2]) {
        let mut latest = self.colours.iter().rev().copied();
        (self.imbalance(), [(); 2].map(|()| latest.next().unwrap_or(0)))
    }
}

/// Ways to pair the field with no rematch, no unfair bye and balanced colours. The best comes first,
/// then the best without each of its pairs from the lowest board up, and then those with a higher bye.
pub fn pairings(field: &[Contender]) -> impl Iterator<Item = Round> {
    byes(by_rank(field)).flat_map(|(ranked, bye)| {
        let best = by_score(&ranked, MOST_IMBALANCE, None);
        let boards = best.clone().into_iter().flatten().rev();
        let others = boards.filter_map(move |pair| by_score(&ranked, MOST_IMBALANCE, Some(pair)));
        best.into_iter().chain(others).map(move |pairs| Round { pairs, bye })
    })
}

/// The best pairing if colours need not stay balanced, which is better than ending the event.
pub fn with_any_colours(field: &[Contender]) -> Option<Round> {
    byes(by_rank(field)).find_map(|(ranked, bye)| Some(Round { pairs: by_score(&ranked, i32::MAX, None)?, bye }))
}

/// A pairing that keeps the same rules as [`pairings`], whatever the scores.
pub fn by_lot(field: &[Contender], rng: &mut Rng) -> Option<Round> {
    let mut players: Vec<_> = field.iter().collect();
    rng.shuffle(&mut players);
    byes(players).find_map(|(players, bye)| {
        // The lot outweighs who is due which colour. Strict alternation splits a field in two halves that never mix.
        let cost = |one: usize, other: usize| {
            Some(colour_cost(players[one], players[other], MOST_IMBALANCE)? + rng.i32(0..4 * SAME_COLOUR_DUE))
        };
        Some(Round { pairs: cheapest(&players, cost)?, bye })
    })
}

fn by_rank(field: &[Contender]) -> Vec<&Contender> {
    let mut ranked: Vec<_> = field.iter().collect();
    ranked.sort_by_key(|player| (Reverse(player.half_points), player.seed));
    ranked
}

/// Who would play, with each player who may rest, from the last up. An even field has nobody rest.
fn byes(players: Vec<&Contender>) -> impl Iterator<Item = (Vec<&Contender>, Option<usize>)> {
    let fewest = players.iter().map(|player| player.byes).min();
    let may_rest = players.iter().rev().filter(|player| Some(player.byes) == fewest).map(|player| Some(player.seed));
    let byes: Vec<_> = if players.len().is_multiple_of(2) { vec![None] } else { may_rest.collect() };
    byes.into_iter().map(move |bye| (players.iter().copied().filter(|player| Some(player.seed) != bye).collect(), bye))
}

fn by_score(ranked: &[&Contender], most_imbalance: i32, avoided: Option<[usize; 2]>) -> Option<Vec<[usize; 2]>> {
    let peers = |player: &&Contender| ranked.iter().filter(|other| other.half_points == player.half_points).count();
    let peers: Vec<_> = ranked.iter().map(peers).collect();
    cheapest(ranked, |high, low| {
        let (upper, lower) = (ranked[high], ranked[low]);
        if avoided.is_some_and(|pair| pair.contains(&upper.seed) && pair.contains(&lower.seed)) {
            return None;
        }
        let gap = i32::from(upper.half_points.abs_diff(lower.half_points));
        let ideal_distance = if gap == 0 { peers[high] / 2 } else { 1 };
        let miss = i32::try_from((low - high).abs_diff(ideal_distance)).ok()?;
        Some(colour_cost(upper, lower, most_imbalance)? + gap * gap * SQUARED_HALF_POINT_GAP + miss)
    })
}

/// Pairs everyone at the least cost. `cost` takes two indices, and gives nothing if they may not meet.
fn cheapest(players: &[&Contender], mut cost: impl FnMut(usize, usize) -> Option<i32>) -> Option<Vec<[usize; 2]>> {
    let mut edges = Vec::new();
    for high in 0..players.len() {
        edges.extend((high + 1..players.len()).filter_map(|low| Some((high, low, FULL_WEIGHT - cost(high, low)?))));
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    let mut pairs = Vec::new();
    for (high, upper) in players.iter().enumerate() {
        let low = *mates.get(high)?;
        let lower = players.get(low)?;
        if high < low {
            // Where their claims are equal, the colours alternate down the boards.
            let sides = if pairs.len().is_multiple_of(2) { seat(upper, lower) } else { seat(lower, upper) };
            pairs.push(sides.map(|player| player.seed));
        }
    }
    Some(pairs)
}

/// Black, then White.
fn seat<'a>(one: &'a Contender, other: &'a Contender) -> [&'a Contender; 2] {
    if one.claim_to_black() <= other.claim_to_black() { [one, other] } else { [other, one] }
}

/// Nothing if they may not meet.
fn colour_cost(one: &Contender, other: &Contender, most_imbalance: i32) -> Option<i32> {
    let [black, white] = seat(one, other);
    let is_balanced = black.imbalance() < most_imbalance && white.imbalance() > -most_imbalance;
    if !is_balanced || one.opponents.contains(&other.seed) {
        return None;
    }
    let is_clash = black.claim_to_black() > (0, [0, 0]) || white.claim_to_black() < (0, [0, 0]);
    let is_third = black.colours.ends_with(&[BLACK; 2]) || white.colours.ends_with(&[WHITE; 2]);
    Some(i32::from(is_clash) * SAME_COLOUR_DUE + i32::from(is_third) * THIRD_TIME_RUNNING)
}
