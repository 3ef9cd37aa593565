//! A request, and how hard to try it.

use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use tokio::time::Instant;

use super::ban::Account;
use crate::{
    chat::{File, Requester},
    model::{ChannelId, GuildId},
};

const TIME_IN_ALL: Duration = Duration::from_secs(12);
const TIME_PER_TRY: Duration = Duration::from_secs(4);

/// Which requests give way to which, from the least important.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Nobody waits for it: removing an old board, or posting the daily puzzle.
    Background,
    /// A list is less complete without it.
    Lookup,
    /// A board, a notice, or something that a game needs.
    Post,
    /// It uses an interaction's token.
    Answer,
}

impl Priority {
    pub const ALL: [Self; 4] = [Self::Background, Self::Lookup, Self::Post, Self::Answer];
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Needed,
    Lookup,
    /// A lookup that the bot may well not be allowed to make.
    Guess,
}

pub struct Call<'a> {
    pub(super) method: Method,
    pub(super) path: String,
    pub(super) body: Option<String>,
    pub(super) files: &'a [File],
    /// No try starts after this.
    pub(super) deadline: Instant,
    pub(super) each_try: Duration,
    pub(super) repeatable: bool,
    /// A try that is under way at the deadline is still waited for.
    outlasts_deadline: bool,
    pub(super) purpose: Purpose,
    requester: Requester,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, path: String) -> Self {
        let deadline = Instant::now() + TIME_IN_ALL;
        Self {
            method,
            path,
            body: None,
            files: &[],
            deadline,
            each_try: TIME_PER_TRY,
            repeatable: true,
            outlasts_deadline: false,
            purpose: Purpose::Needed,
            requester: Requester::current(),
        }
    }

    pub fn get(path: impl Into<String>) -> Self {
        Self::new(Method::GET, path.into())
    }

    pub fn with(self, body: impl Serialize, files: &'a [File]) -> Self {
        // A second for each 200 kB lets a long replay through a slow line.
        let upload = Duration::from_micros(5 * files.iter().map(|file| file.bytes.len() as u64).sum::<u64>());
        Self {
            body: serde_json::to_string(&body).ok(),
            files,
            deadline: self.deadline + upload,
            each_try: self.each_try + upload,
            ..self
        }
    }

    /// It must arrive by `deadline`, but may be acknowledged later.
    pub fn arriving_by(self, deadline: Instant, each_try: Duration) -> Self {
        Self { deadline, each_try, outlasts_deadline: true, ..self }
    }

    /// Doing it twice would show, so it is not sent again if it may have arrived, and that try has all the time.
    pub fn at_most_once(self) -> Self {
        Self { repeatable: false, each_try: self.deadline.saturating_duration_since(Instant::now()), ..self }
    }

    /// It gives way to boards.
    pub fn yielding(self) -> Self {
        Self { purpose: Purpose::Lookup, ..self }
    }

    /// It only fills in a list, and is of no use after `deadline`.
    pub fn lookup(self, deadline: Instant) -> Self {
        Self { purpose: Purpose::Lookup, deadline, ..self }
    }

    /// Nothing says that the bot may do this, so it is among the first to be held back.
    pub fn guess(self) -> Self {
        Self { purpose: Purpose::Guess, ..self }
    }

    pub(super) fn priority(&self) -> Priority {
        if self.requester.in_background || self.method == Method::DELETE {
            Priority::Background
        } else if self.purpose != Purpose::Needed {
            Priority::Lookup
        } else if self.uses_bot_token() {
            Priority::Post
        } else {
            Priority::Answer
        }
    }

    /// Those that a refusal of this call counts against.
    pub(super) fn accounts(&self) -> impl Iterator<Item = Account> {
        let server = self.for_server().map(Account::Server);
        let place = server.or_else(|| self.channel().map(Account::Channel));
        [Some(Account::Process), place, self.requester.person.map(Account::Person)].into_iter().flatten()
    }

    /// The server that it asks about, or else the one for which it is made.
    pub(super) fn for_server(&self) -> Option<GuildId> {
        self.server().or(self.requester.server)
    }

    pub(super) fn server(&self) -> Option<GuildId> {
        self.id_after("/guilds/")
    }

    pub(super) fn channel(&self) -> Option<ChannelId> {
        self.id_after("/channels/")
    }

    fn id_after<Id: From<u64>>(&self, prefix: &str) -> Option<Id> {
        self.path.strip_prefix(prefix)?.split(['/', '?']).next()?.parse::<u64>().ok().map(Id::from)
    }

    pub(super) fn timeout(&self) -> Duration {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if self.outlasts_deadline { self.each_try } else { self.each_try.min(left) }
    }

    /// Interactions carry their own token instead of the bot's, and are exempt from the global limit.
    pub(super) fn interaction_token(&self) -> Option<&str> {
        let rest = self.path.strip_prefix("/interactions/").or_else(|| self.path.strip_prefix("/webhooks/"))?;
        rest.split('/').nth(1)
    }

    pub(super) fn uses_bot_token(&self) -> bool {
        self.interaction_token().is_none()
    }
}
