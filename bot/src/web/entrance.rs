//! The addresses at which a panel opens. Another site can link to any of them, so none changes anything that counts.

use std::{fmt, str::FromStr};

use custodian_rules::Kind;

use crate::model::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    Computer,
    OneScreen,
    Learn,
    Puzzle(Option<Kind>),
    /// A page of someone's games, counted from 0.
    Games(u16),
    Review(GameId),
    Analyse(GameId),
}

impl Entrance {
    pub const ROUTES: [&str; 8] = [
        "/computer",
        "/two-players",
        "/learn",
        "/puzzle",
        "/puzzle/{game}",
        "/games/{page}",
        "/review/{game}",
        "/analyse/{game}",
    ];
}

impl fmt::Display for Entrance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer => write!(f, "/computer"),
            Self::OneScreen => write!(f, "/two-players"),
            Self::Learn => write!(f, "/learn"),
            Self::Puzzle(None) => write!(f, "/puzzle"),
            Self::Puzzle(Some(kind)) => write!(f, "/puzzle/{kind}"),
            Self::Games(page) => write!(f, "/games/{page}"),
            Self::Review(game) => write!(f, "/review/{game}"),
            Self::Analyse(game) => write!(f, "/analyse/{game}"),
        }
    }
}

impl FromStr for Entrance {
    type Err = anyhow::Error;

    fn from_str(path: &str) -> anyhow::Result<Self> {
        Ok(match path.split('/').collect::<Vec<_>>()[..] {
            ["", "computer"] => Self::Computer,
            ["", "two-players"] => Self::OneScreen,
            ["", "learn"] => Self::Learn,
            ["", "puzzle"] => Self::Puzzle(None),
            ["", "puzzle", kind] => Self::Puzzle(kind.parse().ok()),
            ["", "games", page] => Self::Games(page.parse()?),
            ["", "review", game] => Self::Review(GameId(game.parse()?)),
            ["", "analyse", game] => Self::Analyse(GameId(game.parse()?)),
            _ => anyhow::bail!("no panel opens there"),
        })
    }
}
