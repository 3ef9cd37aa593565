//! The one path for requests to Discord, with timeouts, retries and rate limits.
//!
//! serenity's own client has no timeout, does not retry, keeps a rate-limit bucket for every
//! interaction for ever, and puts tokens in its errors.

use std::{sync::Mutex, time::Duration};

use bytes::Bytes;
use reqwest::{
    Method, StatusCode,
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue, RETRY_AFTER},
    multipart::{Form, Part},
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::time::{Instant, sleep, sleep_until};
use url::Url;

use crate::{
    chat::{ChatError, File},
    config::Token,
};

const DISCORD: &str = "https://discord.com";
const USER_AGENT: &str =
    concat!("DiscordBot (https://crates.io/crates/custodian-bot, ", env!("CARGO_PKG_VERSION"), ")");
/// Keeps under the global limit of 50 requests a second.
const SPACING: Duration = Duration::from_millis(22);
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const MOST_TRIES: u32 = 8;
const MISSING_PERMISSIONS: u32 = 50013;

pub struct Rest {
    client: reqwest::Client,
    origin: String,
    authorization: HeaderValue,
    /// Zero behind a proxy, which does the pacing for all processes.
    spacing: Duration,
    next_slot: Mutex<Instant>,
}

pub struct Call<'a> {
    method: Method,
    path: String,
    body: Option<Value>,
    files: &'a [File],
    deadline: Instant,
    each_try: Duration,
    repeatable: bool,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, path: String) -> Self {
        let (deadline, each_try) = (Instant::now() + Duration::from_secs(12), Duration::from_secs(4));
        Self { method, path, body: None, files: &[], deadline, each_try, repeatable: true }
    }

    pub fn get(path: impl Into<String>) -> Self {
        Self::new(Method::GET, path.into())
    }

    pub fn with(self, body: Value, files: &'a [File]) -> Self {
        // A second for each 200 kB lets a long replay through a slow line.
        let upload = Duration::from_micros(5 * files.iter().map(|file| file.bytes.len() as u64).sum::<u64>());
        Self { body: Some(body), files, deadline: self.deadline + upload, each_try: self.each_try + upload, ..self }
    }

    pub fn by(self, deadline: Instant, each_try: Duration) -> Self {
        Self { deadline, each_try, ..self }
    }

    /// Doing it twice would show, so it is not sent again if it may have arrived.
    pub fn at_most_once(self) -> Self {
        Self { repeatable: false, ..self }
    }

    /// Interactions carry their own token, and are exempt from the global limit.
    fn uses_bot_token(&self) -> bool {
        !self.path.starts_with("/interactions/") && !self.path.starts_with("/webhooks/")
    }
}

/// What Discord says with an error.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

struct Failed {
    error: ChatError,
    /// How long to wait at least, if trying again could help.
    retry_after: Option<Duration>,
}

impl Rest {
    pub fn new(token: &Token, proxy: Option<&Url>) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::from_str(&format!("Bot {}", token.reveal()))?;
        authorization.set_sensitive(true);
        let client = reqwest::Client::builder().user_agent(USER_AGENT).redirect(reqwest::redirect::Policy::none());
        Ok(Self {
            client: if proxy.is_some() { client.no_proxy() } else { client }.build()?,
            origin: proxy.map_or(DISCORD, Url::as_str).trim_end_matches('/').to_owned(),
            authorization,
            spacing: if proxy.is_some() { Duration::ZERO } else { SPACING },
            next_slot: Mutex::new(Instant::now()),
        })
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, ChatError> {
        serde_json::from_slice(&self.send(call).await?)
            .map_err(|_| ChatError::Unreachable("the answer was not Discord's".into()))
    }

    pub async fn send(&self, call: Call<'_>) -> Result<Bytes, ChatError> {
        let mut tries = 1;
        loop {
            if call.uses_bot_token() {
                sleep_until(self.take_slot(call.deadline)?).await;
            }
            let Failed { error, retry_after } = match self.try_once(&call).await {
                Ok(body) => return Ok(body),
                Err(failed) => failed,
            };
            let left = call.deadline.saturating_duration_since(Instant::now());
            match retry_after.and_then(|least| pause(tries, least, left)) {
                Some(pause) => sleep(pause).await,
                None => return Err(error),
            }
            tracing::debug!(%error, tries, "trying a request again");
            tries += 1;
        }
    }

    fn next_slot(&self) -> std::sync::MutexGuard<'_, Instant> {
        self.next_slot.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    fn take_slot(&self, deadline: Instant) -> Result<Instant, ChatError> {
        let mut next = self.next_slot();
        let slot = Instant::now().max(*next);
        if slot >= deadline {
            return Err(ChatError::Unreachable("the rate limit leaves no time".into()));
        }
        *next = slot + self.spacing;
        Ok(slot)
    }

    async fn try_once(&self, call: &Call<'_>) -> Result<Bytes, Failed> {
        let lost = |error: reqwest::Error| Failed {
            retry_after: (call.repeatable || error.is_connect()).then_some(Duration::ZERO),
            // The address would give away an interaction's token.
            error: ChatError::Unreachable(anyhow::Error::from(error.without_url()).root_cause().to_string()),
        };
        let response = self.request(call).send().await.map_err(lost)?;
        let status = response.status();
        let header = response.headers().get(RETRY_AFTER).and_then(|wait| wait.to_str().ok()?.parse().ok());
        let body = response.bytes().await.map_err(lost)?;
        if status.is_success() {
            return Ok(body);
        }
        let complaint: Complaint = serde_json::from_slice(&body).unwrap_or_default();
        let retry_after = if status == StatusCode::TOO_MANY_REQUESTS {
            let wait = complaint.retry_after.or(header).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            let wait = wait.unwrap_or(Duration::from_secs(1)).min(Duration::from_hours(1));
            if complaint.global {
                let mut next = self.next_slot();
                *next = (Instant::now() + wait).max(*next);
            }
            Some(wait)
        } else {
            // A 502 or a 504 says nothing of whether the request was carried out.
            (status.is_server_error() && call.repeatable).then_some(Duration::ZERO)
        };
        let error = match (status, complaint.code) {
            (StatusCode::UNAUTHORIZED, _) if call.uses_bot_token() => ChatError::BadToken,
            (_, MISSING_PERMISSIONS) => ChatError::MissingPermission,
            (_, code) => ChatError::Refused { status: status.as_u16(), code },
        };
        Err(Failed { error, retry_after })
    }

    fn request(&self, call: &Call<'_>) -> reqwest::RequestBuilder {
        let timeout = call.each_try.min(call.deadline.saturating_duration_since(Instant::now()));
        let mut request =
            self.client.request(call.method.clone(), format!("{}/api/v10{}", self.origin, call.path)).timeout(timeout);
        if call.uses_bot_token() {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        let Some(body) = call.body.as_ref().map(Value::to_string) else { return request };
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
