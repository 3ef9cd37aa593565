//! The secrets by which the live board knows people, and the addresses that carry them.

use std::{fmt, time::Duration};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use strum::{Display, EnumString};
use url::Url;

use super::UserId;
use crate::words::Language;

/// It has no `Debug` or `Display`, so it cannot be logged by accident.
#[derive(Clone, Deserialize)]
pub struct Secret(String);

impl Secret {
    pub fn random() -> anyhow::Result<Self> {
        let mut bytes = [0; 24];
        getrandom::fill(&mut bytes)?;
        Ok(Self(BASE64_URL_SAFE_NO_PAD.encode(bytes)))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// What is stored in its place. The secret is random, so a fast hash is enough.
    pub fn hash(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&self.0))
    }
}

impl From<&str> for Secret {
    fn from(given: &str) -> Self {
        Self(given.to_owned())
    }
}

/// The part of a game's address that cannot be guessed. Whoever has it may watch.
#[derive(Clone, Deserialize)]
pub struct GameKey(pub Secret);

impl GameKey {
    pub fn path(&self) -> String {
        format!("/game/{}", self.0.reveal())
    }
}

/// What a secret is good for. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    /// Starts one session.
    SignIn,
    Session,
    /// Accepts the challenge that is addressed to its guest.
    Invitation,
    /// Starts any number of sessions for a guest.
    GuestLink,
}

impl Purpose {
    /// For a session or a guest's link, it counts from the last use.
    pub const fn lifetime(self) -> Duration {
        match self {
            Self::SignIn => Duration::from_mins(15),
            Self::Invitation => Duration::from_hours(24),
            Self::Session | Self::GuestLink => Duration::from_hours(30 * 24),
        }
    }
}

/// Whom a secret stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bearer {
    pub user: UserId,
    /// What they read in Discord when they asked for their link.
    pub language: Option<Language>,
}

/// The live board's public address, with no path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(Url);

impl Site {
    pub const fn new(origin: Url) -> Self {
        Self(origin)
    }

    pub fn is_secure(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// As browsers write it in the `Host` header.
    pub fn authority(&self) -> &str {
        self.0.authority()
    }

    /// The secret follows `#`, which browsers do not send. So no log or link preview sees or spends it.
    pub fn link(&self, path: &str, secret: &Secret) -> String {
        format!("{self}{path}#{}", secret.reveal())
    }
}

/// As browsers write it in the `Origin` header.
impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.origin().ascii_serialization())
    }
}
