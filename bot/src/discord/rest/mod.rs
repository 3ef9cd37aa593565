//! The one path for requests to Discord, with timeouts, retries and rate limits.
//!
//! serenity's client is not used, because its rate limiter does not suit. That ignores a proxy's
//! address, keeps a bucket for every interaction for ever, puts the edits of all interactions in one
//! bucket, and sleeps through a 429 with no deadline. Without it, nothing is paced or tried again;
//! with it or without, a 5xx or a broken connection is final.

mod ban;
mod call;
mod denials;
mod download;
mod pacing;
mod rejection;
mod servers;
mod traffic;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use backon::{ExponentialBuilder, Retryable};
use bytes::Bytes;
use reqwest::{
    Method, StatusCode,
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue},
    multipart::{Form, Part},
};
use serde::de::DeserializeOwned;
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until, timeout_at},
};
use url::Url;

pub use self::call::Call;
use self::{
    ban::RefusalBudget,
    call::{Priority, Purpose},
    denials::{Denials, Prospect},
    pacing::{Pacing, Route, Slot},
    rejection::Rejection,
    traffic::Traffic,
};
use crate::{
    chat::{ChatError, ChatErrorKind, File},
    config::Token,
};

const DISCORD: &str = "https://discord.com";
const USER_AGENT: &str =
    concat!("DiscordBot (https://crates.io/crates/custodian-bot, ", env!("CARGO_PKG_VERSION"), ")");
/// Keeps under the global limit of 50 requests a second.
const SPACING: Duration = Duration::from_millis(22);
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new().with_min_delay(FIRST_PAUSE).with_max_times(7);
/// So few cannot fill the queue of a proxy. While requests are slow, they go one at a time.
const BACKGROUND_AT_ONCE: u8 = 4;
const TIME_TO_PING: Duration = Duration::from_secs(2);
const JSON: &str = "application/json";

pub struct Rest {
    client: reqwest::Client,
    origin: String,
    authorization: HeaderValue,
    pacing: Mutex<Pacing>,
    pub(super) denials: Denials,
    budget: Mutex<RefusalBudget>,
    traffic: Traffic,
    background: Semaphore,
}

struct Failed {
    error: ChatError,
    /// How long to wait at least, if trying again could help.
    retry_after: Option<Duration>,
}

impl From<ChatError> for Failed {
    fn from(error: ChatError) -> Self {
        Self { error, retry_after: None }
    }
}

impl Rest {
    pub fn new(token: &Token, proxy: Option<&Url>) -> anyhow::Result<Self> {
        Self::with_secret(token.reveal(), proxy)
    }

    /// Keeps to the global limit, as it does with no proxy.
    pub fn paced(self) -> Self {
        Self { pacing: Mutex::new(Pacing::new(SPACING, Instant::now())), ..self }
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
            denials: Denials::default(),
            budget: Mutex::default(),
            traffic: Traffic::default(),
            background: Semaphore::new(BACKGROUND_AT_ONCE.into()),
        })
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, ChatError> {
        serde_json::from_slice(&self.send(call).await?).map_err(|_| not_discords())
    }

    pub async fn send(&self, call: Call<'_>) -> Result<Bytes, ChatError> {
        let route = Route::of(&call.method, &call.path);
        let left = || call.deadline.saturating_duration_since(Instant::now());
        (|| self.try_once(&call, &route))
            .retry(BACKOFF)
            .adjust(|failed, backoff| pause(backoff?, failed.retry_after?, left()))
            .notify(|Failed { error, .. }, _| tracing::debug!(%error, route = route.shape(), "trying a request again"))
            .await
            .map_err(|failed| failed.error)
    }

    /// One try that waits in no queue. A limit on its own route is no outage, but one on every route is.
    pub async fn ping(&self) -> Result<(), ChatError> {
        // It takes the token, so no cache in front of Discord can answer it.
        let call = Call::get("/users/@me").arriving_by(Instant::now(), TIME_TO_PING);
        let route = Route::of(&call.method, &call.path);
        let is_halted = || lock(&self.pacing).is_halted(Instant::now());
        self.admit(&call)?;
        if !is_halted() && lock(&self.pacing).is_open(&route, Instant::now()) {
            match self.exchange(&call, &route).await.map_err(|failed| failed.error) {
                Err(ChatError::Refused { status: 429, .. }) => {}
                Err(error) if error.kind() == ChatErrorKind::Passing => return Err(error),
                // Even a refusal is an answer. A proxy need not serve this route.
                Ok(_) | Err(_) => {}
            }
        }
        if is_halted() { Err(ChatError::Unreachable("every route is rate-limited".into())) } else { Ok(()) }
    }

    pub fn last_failure(&self) -> Option<Instant> {
        self.traffic.last_failure()
    }

    /// Whether the call would go out at once, and can be expected to arrive soon.
    pub fn has_room(&self, call: &Call<'_>) -> bool {
        let now = Instant::now();
        self.admit(call).is_ok()
            && !self.traffic.is_congested(now)
            && lock(&self.pacing).has_room(&Route::of(&call.method, &call.path), now)
    }

    /// Whether the call would not be sent, since it is known or likely to be refused.
    pub fn holds_back(&self, call: &Call<'_>) -> bool {
        self.admit(call).is_err()
    }

    /// Fails a call that is known to be refused, or whose refusal could not be afforded.
    fn admit(&self, call: &Call<'_>) -> Result<(), ChatError> {
        let now = Instant::now();
        let (priority, error) = match self.denials.prospect(call, now) {
            Prospect::Denied(error) => return Err(error),
            Prospect::Doubtful(error) => (Priority::Background, Some(error)),
            Prospect::Clear if call.purpose == Purpose::Guess => (Priority::Background, None),
            Prospect::Clear => (call.priority(), None),
        };
        let is_allowed = lock(&self.budget).allows(priority, call.accounts(), now);
        if is_allowed { Ok(()) } else { Err(error.unwrap_or_else(held_back)) }
    }

    async fn try_once(&self, call: &Call<'_>, route: &Route) -> Result<Bytes, Failed> {
        self.admit(call)?;
        let too_late = || ChatError::Unreachable("the rate limit leaves no time".into());
        self.wait_for_bucket(call, route).await.ok_or_else(too_late)?;
        let (_permit, _under_way);
        if call.uses_bot_token() {
            if call.priority() == Priority::Background {
                let places = if self.traffic.is_congested(Instant::now()) { BACKGROUND_AT_ONCE } else { 1 };
                let permit = timeout_at(call.deadline, self.background.acquire_many(places.into())).await;
                _permit = permit.map_err(|_| too_late())?;
            }
            self.wait_for_slot(call).await.ok_or_else(too_late)?;
            // Those that went out during the wait may have been refused.
            self.admit(call)?;
            _under_way = self.traffic.begin(Instant::now());
        }
        self.exchange(call, route).await
    }

    /// Waits for the route's own rate limit. Nothing, if that would take too long.
    async fn wait_for_bucket(&self, call: &Call<'_>, route: &Route) -> Option<()> {
        let enter = || lock(&self.pacing).enter(route, Instant::now());
        while let Err(reset) = enter() {
            sleep_until(Some(reset).filter(|&reset| reset < call.deadline)?).await;
        }
        Some(())
    }

    /// Waits for the global rate limit, likewise.
    async fn wait_for_slot(&self, call: &Call<'_>) -> Option<()> {
        loop {
            let slot = lock(&self.pacing).take_slot(call.priority(), Instant::now(), call.deadline)?;
            let (Slot::Taken(at) | Slot::AskAgain(at)) = slot;
            if at > Instant::now() {
                sleep_until(at).await;
            }
            if matches!(slot, Slot::Taken(_)) && !lock(&self.pacing).is_halted(Instant::now()) {
                return Some(());
            }
        }
    }

    /// Sends the request, and learns what its answer tells of limits and permissions.
    async fn exchange(&self, call: &Call<'_>, route: &Route) -> Result<Bytes, Failed> {
        let lost = |error: reqwest::Error| {
            self.traffic.note_failure();
            Failed {
                retry_after: (call.repeatable || error.is_connect()).then_some(Duration::ZERO),
                // The address would give away an interaction's token.
                error: ChatError::Unreachable(anyhow::Error::from(error.without_url()).root_cause().to_string()),
            }
        };
        let mut response = self.request(call).map_err(lost)?.send().await.map_err(lost)?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        lock(&self.pacing).note(route, &headers, Instant::now());
        let body = response.bytes().await.map_err(lost)?;
        if status.is_success() {
            self.denials.note_success(call);
            return Ok(body);
        }
        let (rejection, now) = (Rejection::new(status, &headers, &body), Instant::now());
        let (error, wait) = (rejection.error(call), rejection.wait());
        self.denials.note_error(call, &error, now);
        if rejection.is_refusal() {
            lock(&self.budget).charge(call.accounts(), now);
        }
        match wait {
            Some(wait) if rejection.is_global() && call.uses_bot_token() => {
                lock(&self.pacing).halt(now + wait);
                self.traffic.note_failure();
            }
            Some(wait) => lock(&self.pacing).close(route, now, wait),
            None if status.is_server_error() => self.traffic.note_failure(),
            // To a question, "not found" is an answer like any other.
            None if call.method == Method::GET && status == StatusCode::NOT_FOUND => {}
            None if error.kind() == ChatErrorKind::Invalid && error != ChatError::AlreadyAnswered => {
                tracing::warn!(%error, route = route.shape(), "Discord found fault with a request");
            }
            None => {}
        }
        // A 502 or a 504 says nothing of whether the request was carried out.
        let retry_after = wait.or((status.is_server_error() && call.repeatable).then_some(Duration::ZERO));
        Err(Failed { error, retry_after })
    }

    fn request(&self, call: &Call<'_>) -> reqwest::Result<reqwest::RequestBuilder> {
        let url = format!("{}/api/v10{}", self.origin, call.path);
        let mut request = self.client.request(call.method.clone(), url).timeout(call.timeout());
        if call.uses_bot_token() {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        let Some(body) = call.body.clone() else { return Ok(request) };
        if call.files.is_empty() {
            return Ok(request.header(CONTENT_TYPE, JSON).body(body));
        }
        let mut form = Form::new().part("payload_json", Part::text(body).mime_str(JSON)?);
        for (index, File { name, bytes, .. }) in call.files.iter().enumerate() {
            let part = Part::stream_with_length(bytes.clone(), bytes.len() as u64).file_name(name.clone());
            let content_type = mime_guess::from_path(name).first_or_octet_stream();
            form = form.part(format!("files[{index}]"), part.mime_str(content_type.as_ref())?);
        }
        Ok(request.multipart(form))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn held_back() -> ChatError {
    ChatError::Unreachable("held back, since Discord has refused too many requests lately".into())
}

pub fn not_discords() -> ChatError {
    ChatError::Unreachable("the answer was not Discord's".into())
}

/// The wait before another try, if one fits in the time `left`. The backoff is cut to half of that
/// time, so that the last of it is not spent asleep. A rate limit is never cut.
fn pause(backoff: Duration, rate_limit: Duration, left: Duration) -> Option<Duration> {
    Some(backoff.min(left / 2).max(FIRST_PAUSE).max(rate_limit)).filter(|&pause| pause < left)
}

#[cfg(test)]
mod tests {
    use backon::BackoffBuilder;

    use super::*;

    const ALLOWED: Duration = Duration::from_secs(3);

    #[test]
    fn tries_go_on_until_little_time_is_left() {
        let left = BACKOFF.build().fold(ALLOWED, |left, backoff| {
            left.checked_sub(pause(backoff, Duration::ZERO, left).unwrap_or_default()).unwrap()
        });
        assert!(left < ALLOWED / 6, "{left:?} went unused");
    }

    #[test]
    fn a_rate_limit_is_waited_out_in_full_or_not_at_all() {
        let limit = Duration::from_secs(2);
        assert_eq!(pause(FIRST_PAUSE, limit, ALLOWED), Some(limit));
        assert_eq!(pause(FIRST_PAUSE, limit, limit), None);
    }
}
