//! The words of the command line.

use std::time::Duration;

use custodian_rules::{
    Goal, Rules, Variant,
    engine::{
        Budget, Level,
        bench::{Player, Term, Weights},
    },
};

use crate::Fallible;

pub fn variant(text: &str) -> Fallible<Variant> {
    if let Some(size) = text.strip_prefix("mingmang") {
        return Ok(Variant::ming_mang(size.parse()?)?);
    }
    if let Some(pieces) = text.strip_prefix("seega3:") {
        return Ok(Variant::seega3(pieces.parse()?)?);
    }
    let mut words = text.strip_prefix("seega").ok_or("no such game")?.split(':');
    let size = words.next().unwrap_or_default().parse()?;
    let rules = words.next().map_or(Ok(Rules::Standard), str::parse)?;
    let goal = words.next().map_or(Ok(Goal::Capture), str::parse)?;
    Ok(Variant::seega(size, rules, goal)?)
}

pub fn budget(text: &str) -> Fallible<Budget> {
    Ok(match text.strip_suffix("ms") {
        Some(millis) => Budget::Time(Duration::from_millis(millis.parse()?)),
        None => Budget::Nodes(text.parse()?),
    })
}

pub fn player(text: &str, variant: Variant) -> Fallible<Player<'static>> {
    if let Ok(waiting) = text.parse() {
        return Ok(Player::Waiting(waiting));
    }
    let mut words = text.split('-');
    Ok(match words.next().unwrap_or_default() {
        "baseline" => Player::Baseline,
        "greedy" => Player::Greedy,
        "random" => Player::Random,
        level => {
            let level = Level::new(level.parse()?).ok_or("no such level")?;
            let mut weights = Box::new(Weights::of(variant, level));
            for word in words {
                match word {
                    "Patterns" => weights.patterns = None,
                    "Network" => weights.network = None,
                    term => weights.terms[term.parse::<Term>()? as usize] = [0; _],
                }
            }
            Player::Engine(level, weights)
        }
    })
}
