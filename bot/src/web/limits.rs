//! What visitors may use. Players and spectators have separate room, so that no crowd can shut a player out.

use std::{num::NonZero, sync::Arc, time::Duration};

use axum::{
    body::{Body, to_bytes},
    extract::{Request, State},
    http::StatusCode,
    middleware::Next,
    response::{IntoResponse, Response},
};
use dashmap::DashMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit},
    time::timeout,
};

use super::Web;
use crate::model::{GameId, UserId};

/// Of a socket's message, or a request's body.
pub const MESSAGE_BYTES: usize = 1024;
pub const PAGES_PER_PERSON: usize = 20;
pub const SPECTATORS_PER_GAME: usize = 2000;
/// Sockets for players, and as many again for spectators.
const SOCKETS: usize = 10_000;
/// For each player over all their pages, and for each spectator's page.
const MESSAGES: Quota = quota(20, 100);
/// For all spectators together. Their answers to pings take a fifth of it at most.
const SPECTATORS_MESSAGES: Quota = quota(2500, 10_000);
/// For everyone together.
const REQUESTS: Quota = quota(1000, 2000);
/// Moves need the database too, so requests get only this many of its connections.
const REQUESTS_AT_ONCE: usize = 2;
const UPLOADS_AT_ONCE: usize = 4;
const LONGEST_QUEUE: Duration = Duration::from_secs(5);
/// Open files that the rest of the bot may need.
const RESERVED_FILES: usize = 256;

#[expect(clippy::unwrap_used, reason = "a zero stops the build")]
const fn quota(each_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZero::new(each_second).unwrap()).allow_burst(NonZero::new(burst).unwrap())
}

/// Whose allowance a socket counts against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Account {
    Player(UserId),
    Spectators(GameId),
}

pub struct Limits {
    /// Connections that are not sockets yet.
    pub connections: Arc<Semaphore>,
    /// Replaying a long game takes a while, so spectators have only one replayed at a time.
    pub replays: Semaphore,
    /// Files that are being read into memory.
    pub uploads: Semaphore,
    players: Arc<Semaphore>,
    spectators: Arc<Semaphore>,
    accounts: DashMap<Account, Arc<Semaphore>>,
    messages: DefaultKeyedRateLimiter<UserId>,
    spectators_messages: DefaultDirectRateLimiter,
    requests: DefaultDirectRateLimiter,
    database: Semaphore,
}

/// Room for one socket, until it is dropped.
pub struct Admission {
    rate: Rate,
    _permits: [OwnedSemaphorePermit; 2],
}

enum Rate {
    Shared(UserId),
    Own(DefaultDirectRateLimiter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Full {
    Person,
    Game,
    Host,
}

impl Limits {
    pub fn new() -> Self {
        Self::within(open_files().saturating_sub(RESERVED_FILES))
    }

    fn within(files: usize) -> Self {
        let sockets = SOCKETS.min(files / 20 * 9);
        Self {
            connections: Arc::new(Semaphore::new((sockets / 5).max(1))),
            replays: Semaphore::new(1),
            uploads: Semaphore::new(UPLOADS_AT_ONCE),
            players: Arc::new(Semaphore::new(sockets)),
            spectators: Arc::new(Semaphore::new(sockets)),
            accounts: DashMap::new(),
            messages: RateLimiter::keyed(MESSAGES),
            spectators_messages: RateLimiter::direct(SPECTATORS_MESSAGES),
            requests: RateLimiter::direct(REQUESTS),
            database: Semaphore::new(REQUESTS_AT_ONCE),
        }
    }

    pub fn admit(&self, account: Account) -> Result<Admission, Full> {
        let (all, most, full, rate) = match account {
            Account::Player(user) => (&self.players, PAGES_PER_PERSON, Full::Person, Rate::Shared(user)),
            Account::Spectators(_) => {
                (&self.spectators, SPECTATORS_PER_GAME, Full::Game, Rate::Own(RateLimiter::direct(MESSAGES)))
            }
        };
        let own = Arc::clone(&self.accounts.entry(account).or_insert_with(|| Arc::new(Semaphore::new(most))));
        let own = own.try_acquire_owned().map_err(|_| full)?;
        Ok(Admission { rate, _permits: [own, Arc::clone(all).try_acquire_owned().map_err(|_| Full::Host)?] })
    }

    /// Counts a message, unless it is one too many.
    pub fn allows_message(&self, admission: &Admission) -> bool {
        match &admission.rate {
            Rate::Shared(user) => self.messages.check_key(user).is_ok(),
            Rate::Own(limiter) => limiter.check().is_ok() && self.spectators_messages.check().is_ok(),
        }
    }

    /// Nothing if the wait is too long.
    pub async fn turn_at_database(&self) -> Option<SemaphorePermit<'_>> {
        timeout(LONGEST_QUEUE, self.database.acquire()).await.ok()?.ok()
    }

    pub fn evict_idle(&self) {
        self.messages.retain_recent();
        // Each permit holds a share of its semaphore.
        self.accounts.retain(|_, account| Arc::strong_count(account) > 1);
    }
}

/// Raises the limit on open files as far as the system allows. It often starts at 1,024.
#[cfg(unix)]
fn open_files() -> usize {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};

    let limit = getrlimit(Nofile);
    setrlimit(Nofile, Rlimit { current: limit.maximum, ..limit }).ok();
    getrlimit(Nofile).current.and_then(|files| files.try_into().ok()).unwrap_or(usize::MAX)
}

#[cfg(not(unix))]
const fn open_files() -> usize {
    usize::MAX
}

pub async fn throttle(State(web): State<Arc<Web>>, request: Request, next: Next) -> Response {
    if web.limits.requests.check().is_ok() {
        next.run(request).await
    } else {
        StatusCode::TOO_MANY_REQUESTS.into_response()
    }
}

/// Makes a request wait for its turn at the database. Its body is read first, so that a slow sender holds no turn.
pub async fn queue(State(web): State<Arc<Web>>, request: Request, next: Next) -> Result<Response, StatusCode> {
    let (head, body) = request.into_parts();
    let body = to_bytes(body, MESSAGE_BYTES).await.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
    let _turn = web.limits.turn_at_database().await.ok_or(StatusCode::TOO_MANY_REQUESTS)?;
    Ok(next.run(Request::from_parts(head, Body::from(body))).await)
}

#[test]
fn spectators_cannot_take_the_players_room() {
    let limits = Limits::within(100);
    let fill = |account| std::iter::from_fn(|| limits.admit(account).ok()).collect::<Vec<_>>();
    let (crowd, sam) = (Account::Spectators(GameId(1)), Account::Player(UserId(1)));
    let (watching, playing) = (fill(crowd), fill(sam));
    assert_eq!((watching.len(), playing.len()), (45, PAGES_PER_PERSON));
    assert_eq!([crowd, sam].map(|account| limits.admit(account).err()), [Some(Full::Host), Some(Full::Person)]);
    drop(playing);
    limits.evict_idle();
    assert_eq!((limits.accounts.len(), limits.admit(sam).is_ok()), (1, true));
}
