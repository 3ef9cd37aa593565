//! Discord's error answers.

use std::{fmt::Display, ops::RangeInclusive};

/// A request that a correct bot never makes.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Discord's error code, or its gateway close code.
    pub code: u32,
    pub why: String,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub status: u16,
    pub code: u32,
    pub why: String,
    /// False where the bot could not have known, as when someone has deleted a message.
    pub is_fault: bool,
}

pub type Checked<T = ()> = Result<T, Refusal>;

impl Refusal {
    pub fn fault(status: u16, code: u32, why: impl Display) -> Self {
        Self { status, code, why: why.to_string(), is_fault: true }
    }

    pub fn circumstance(status: u16, code: u32, why: &str) -> Self {
        Self { is_fault: false, ..Self::fault(status, code, why) }
    }

    pub fn invalid(why: impl Display) -> Self {
        Self::fault(400, 50035, format!("Invalid Form Body: {why}"))
    }

    pub fn no_route() -> Self {
        Self::fault(404, 0, "404: Not Found")
    }

    pub fn unknown_message() -> Self {
        Self::circumstance(404, 10008, "Unknown Message")
    }
}

pub fn require(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(Refusal::invalid(otherwise)) }
}

pub fn count(what: &str, count: usize, allowed: RangeInclusive<usize>) -> Checked {
    if allowed.contains(&count) { Ok(()) } else { Err(Refusal::invalid(format!("{what}: {count} is not {allowed:?}"))) }
}

/// Checks a text's length in characters, and returns it.
pub fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Checked<usize> {
    let characters = text.chars().count();
    count(what, characters, allowed).map(|()| characters)
}

pub fn unique<'a>(what: &str, values: impl IntoIterator<Item = &'a str>) -> Checked {
    let mut seen = std::collections::HashSet::new();
    match values.into_iter().find(|&value| !seen.insert(value)) {
        Some(value) => Err(Refusal::invalid(format!("{what}: {value:?} is repeated"))),
        None => Ok(()),
    }
}
