//! The one path for requests to Discord, with timeouts, retries and rate limits.
//!
//! serenity's client is not used, because its rate limiter does not suit. That ignores a proxy's
//! address, keeps a bucket for every interaction for ever, puts the edits of all interactions in one
//! bucket, and sleeps through a 429 with no deadline. Without it, nothing is paced or tried again;
//! with it or without, a 5xx or a broken connection is final.

mod call;
mod complaint;
mod download;
mod pacing;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bytes::Bytes;
use reqwest::{
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue},
    multipart::{Form, Part},
};
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep, sleep_until};
use url::Url;

pub use self::call::Call;
use self::{
    complaint::Complaint,
    pacing::{Pacing, Route},
};
use crate::{
    chat::{ChatError, File, Setback},
    config::Token,
};

const DISCORD: &str = "https://discord.com";
const USER_AGENT: &str =
    concat!("DiscordBot (https://crates.io/crates/custodian-bot, ", env!("CARGO_PKG_VERSION"), ")");
/// Keeps under the global limit of 50 requests a second.
const SPACING: Duration = Duration::from_millis(22);
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const MOST_TRIES: u32 = 8;

pub struct Rest {
    client: reqwest::Client,
    origin: String,
    authorization: HeaderValue,
    pacing: Mutex<Pacing>,
}

struct Failed {
    error: ChatError,
    /// How long to wait at least, if trying again could help.
    retry_after: Option<Duration>,
}

impl Rest {
    pub fn new(token: &Token, proxy: Option<&Url>) -> anyhow::Result<Self> {
        Self::with_secret(token.reveal(), proxy)
    }

    pub(super) fn with_secret(token: &str, proxy: Option<&Url>) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::from_str(&format!("Bot {token}"))?;
        authorization.set_sensitive(true);
        // With serenity's features the default would be the system's TLS.
        let client = reqwest::Client::builder().use_rustls_tls().user_agent(USER_AGENT);
        let client = client.redirect(reqwest::redirect::Policy::none());
        Ok(Self {
            client: if proxy.is_some() { client.no_proxy() } else { client }.build()?,
            origin: proxy.map_or(DISCORD, Url::as_str).trim_end_matches('/').to_owned(),
            authorization,
            // A proxy keeps the global limit for all processes.
            pacing: Mutex::new(Pacing::new(if proxy.is_some() { Duration::ZERO } else { SPACING }, Instant::now())),
        })
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, ChatError> {
        serde_json::from_slice(&self.send(call).await?).map_err(|_| not_discords())
    }

    pub async fn send(&self, call: Call<'_>) -> Result<Bytes, ChatError> {
        let route = Route::of(&call.method, &call.path);
        let mut tries = 1;
        loop {
            let Failed { error, retry_after } = match self.try_once(&call, &route).await {
                Ok(body) => return Ok(body),
                Err(failed) => failed,
            };
            let left = call.deadline.saturating_duration_since(Instant::now());
            let Some(pause) = retry_after.and_then(|least| pause(tries, least, left)) else { return Err(error) };
            tracing::debug!(%error, tries, route = route.shape(), "trying a request again");
            sleep(pause).await;
            tries += 1;
        }
    }

    /// Whether the call would go out at once.
    pub fn has_room(&self, call: &Call<'_>) -> bool {
        self.pacing().has_room(&Route::of(&call.method, &call.path), Instant::now())
    }

    fn pacing(&self) -> MutexGuard<'_, Pacing> {
        self.pacing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until the rate limits allow the call, unless that would be too late.
    async fn take_turn(&self, call: &Call<'_>, route: &Route) -> Option<()> {
        let enter = || self.pacing().enter(route, Instant::now());
        while let Err(reset) = enter() {
            sleep_until(Some(reset).filter(|&reset| reset < call.deadline)?).await;
        }
        while call.uses_bot_token() {
            let slot = self.pacing().take_slot(Instant::now(), call.deadline)?;
            sleep_until(slot).await;
            if !self.pacing().is_halted(Instant::now()) {
                break;
            }
        }
        Some(())
    }

    async fn try_once(&self, call: &Call<'_>, route: &Route) -> Result<Bytes, Failed> {
        self.take_turn(call, route).await.ok_or_else(|| Failed {
            error: ChatError::Unreachable("the rate limit leaves no time".into()),
            retry_after: None,
        })?;
        let lost = |error: reqwest::Error| Failed {
            retry_after: (call.repeatable || error.is_connect()).then_some(Duration::ZERO),
            // The address would give away an interaction's token.
            error: ChatError::Unreachable(anyhow::Error::from(error.without_url()).root_cause().to_string()),
        };
        let mut response = self.request(call).send().await.map_err(lost)?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        self.pacing().note(route, &headers, Instant::now());
        let body = response.bytes().await.map_err(lost)?;
        if status.is_success() {
            return Ok(body);
        }
        let complaint = Complaint::new(status, &headers, &body);
        let (error, wait) = (complaint.error(call), complaint.wait());
        match wait {
            Some(wait) if complaint.is_global() && call.uses_bot_token() => self.pacing().halt(Instant::now() + wait),
            Some(wait) => self.pacing().close(route, Instant::now(), wait),
            None if error.kind() == Setback::Invalid && error != ChatError::AlreadyAnswered => {
                tracing::warn!(%error, route = route.shape(), "Discord found fault with a request");
            }
            None => {}
        }
        // A 502 or a 504 says nothing of whether the request was carried out.
        let retry_after = wait.or((status.is_server_error() && call.repeatable).then_some(Duration::ZERO));
        Err(Failed { error, retry_after })
    }

    fn request(&self, call: &Call<'_>) -> reqwest::RequestBuilder {
        let url = format!("{}/api/v10{}", self.origin, call.path);
        let mut request = self.client.request(call.method.clone(), url).timeout(call.timeout());
        if call.uses_bot_token() {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        let Some(body) = call.body.clone() else { return request };
        if call.files.is_empty() {
            return request.header(CONTENT_TYPE, "application/json").body(body);
        }
        let attach = |form: Form, (index, file): (usize, &File)| {
            let part =
                Part::stream_with_length(file.bytes.clone(), file.bytes.len() as u64).file_name(file.name.clone());
            form.part(format!("files[{index}]"), part)
        };
        request.multipart(call.files.iter().enumerate().fold(Form::new().text("payload_json", body), attach))
    }
}

pub fn not_discords() -> ChatError {
    ChatError::Unreachable("the answer was not Discord's".into())
}

/// The wait before another try, if one fits in the time `left`. Waits double, but leave half of
/// that time, so that the last of it is not spent asleep.
fn pause(tries: u32, least: Duration, left: Duration) -> Option<Duration> {
    let pause = (FIRST_PAUSE * (1 << (tries - 1))).min(left / 2).max(FIRST_PAUSE).max(least);
    (pause < left && tries < MOST_TRIES).then_some(pause)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALLOWED: Duration = Duration::from_secs(3);

    #[test]
    fn tries_go_on_until_little_time_is_left() {
        let (mut tries, mut left) = (1, ALLOWED);
        while let Some(pause) = pause(tries, Duration::ZERO, left) {
            (tries, left) = (tries + 1, left.checked_sub(pause).unwrap());
        }
        assert!(left < ALLOWED / 6, "{left:?} went unused");
    }

    #[test]
    fn a_rate_limit_is_waited_out_in_full_or_not_at_all() {
        let limit = Duration::from_secs(2);
        assert_eq!(pause(1, limit, ALLOWED), Some(limit));
        assert_eq!(pause(1, limit, limit), None);
    }
}
