//! On whose behalf requests are made.
//!
//! Discord bans a host that it has to refuse too often, so each refusal is counted against the server
//! and the person behind it. Like a tracing span, that goes with the task and not with every call.

use crate::model::{GuildId, UserId};

#[derive(Clone, Copy, Debug, Default)]
pub struct Requester {
    pub server: Option<GuildId>,
    pub person: Option<UserId>,
    /// Nobody is waiting for these requests, so they give way to all others.
    pub in_background: bool,
}

tokio::task_local!(static CURRENT: Requester);

impl Requester {
    pub fn current() -> Self {
        CURRENT.try_with(|requester| *requester).unwrap_or_default()
    }

    pub fn scope<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }
}
