//! What Discord says with an error.

use std::time::Duration;

use reqwest::{StatusCode, header::HeaderMap};
use serde_json::Value;

use super::{
    Call,
    pacing::{header, seconds},
};
use crate::chat::ChatError;

const ALREADY_ANSWERED: u32 = 40060;
const MISSING_PERMISSIONS: u32 = 50013;
const LONGEST_REASON: usize = 1000;
const USUAL_WAIT: Duration = Duration::from_secs(1);

pub struct Rejection<'a> {
    status: StatusCode,
    headers: &'a HeaderMap,
    /// Null if it is not JSON, as when Cloudflare answers in Discord's place.
    body: Value,
}

impl<'a> Rejection<'a> {
    pub fn new(status: StatusCode, headers: &'a HeaderMap, body: &[u8]) -> Self {
        Self { status, headers, body: serde_json::from_slice(body).unwrap_or_default() }
    }

    /// How long a rate limit lasts.
    pub fn wait(&self) -> Option<Duration> {
        let told = self.body["retry_after"].as_f64().or_else(|| header(self.headers, "retry-after"));
        let told = told.or_else(|| header(self.headers, "x-ratelimit-reset-after"));
        (self.status == StatusCode::TOO_MANY_REQUESTS).then(|| told.and_then(seconds).unwrap_or(USUAL_WAIT))
    }

    /// Whether a rate limit holds for every route. Cloudflare's is on the whole address.
    pub fn is_global(&self) -> bool {
        self.body.is_null() || self.body["global"] == true || self.headers.contains_key("x-ratelimit-global")
    }

    /// Whether it counts towards a ban. A limit that is shared with other bots does not.
    pub fn is_refusal(&self) -> bool {
        let is_shared = self.headers.get("x-ratelimit-scope").is_some_and(|scope| scope == "shared");
        matches!(self.status.as_u16(), 401 | 403) || (self.status == StatusCode::TOO_MANY_REQUESTS && !is_shared)
    }

    pub fn error(&self, call: &Call<'_>) -> ChatError {
        let code = self.body["code"].as_u64().and_then(|code| code.try_into().ok()).unwrap_or(0);
        match (self.status, code) {
            (StatusCode::UNAUTHORIZED, _) if call.uses_bot_token() => ChatError::BadToken,
            (_, MISSING_PERMISSIONS) => ChatError::MissingPermission,
            (_, ALREADY_ANSWERED) => ChatError::AlreadyAnswered,
            (status, code) => ChatError::Refused { status: status.as_u16(), code, reason: self.reason(call) },
        }
    }

    /// Discord's `message` and `errors`, fit for one line of the log.
    fn reason(&self, call: &Call<'_>) -> String {
        let message = self.body["message"].as_str().or(self.status.canonical_reason()).unwrap_or("no reason given");
        let mut reason = self.body.get("errors").map_or_else(|| message.into(), |errors| format!("{message} {errors}"));
        // A proxy may repeat the address.
        if let Some(token) = call.interaction_token() {
            reason = reason.replace(token, "…");
        }
        reason.chars().filter(|c| !c.is_control()).take(LONGEST_REASON).collect()
    }
}
