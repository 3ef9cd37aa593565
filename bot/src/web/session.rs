//! Signing in and out, and knowing who a request is from.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Request, State},
    http::{Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use serde::{Deserialize, Serialize};

use super::Web;
use crate::{
    commands::Result,
    model::{Bearer, GameKey, GameState, Purpose, Secret},
};

/// The most that browsers keep a cookie for. It is the server that ends a session.
const COOKIE_LIFE: time::Duration = time::Duration::days(400);

/// Someone who is signed in.
#[derive(Clone)]
pub struct Session {
    pub bearer: Bearer,
    secret: Secret,
}

impl Session {
    /// A socket can outlast its session, so this is asked before each act.
    pub async fn is_valid(&self, web: &Web) -> Result<bool> {
        Ok(web.store().bearer(&self.secret, Purpose::Session, web.now()).await?.is_some())
    }
}

/// A guest has a cookie of their own for their game's path, so being one never signs anybody out.
#[derive(Clone, Copy)]
enum Holder {
    Guest,
    Person,
}

impl Holder {
    /// With these prefixes, browsers take the cookie only over HTTPS, and a person's only from this very host.
    /// A host's ports share their cookies, so `custodian web` has its port in the name, and signs nobody else out.
    fn cookie_name(self, web: &Web) -> String {
        match (self, web.site.is_secure()) {
            (Self::Guest, true) => "__Secure-guest".into(),
            (Self::Guest, false) => "custodian-guest".into(),
            (Self::Person, true) => "__Host-session".into(),
            (Self::Person, false) if web.is_local() => format!("custodian-local-{}", web.site.port()),
            (Self::Person, false) => "custodian-session".into(),
        }
    }
}

fn secrets(web: &Web, jar: &CookieJar) -> Vec<Secret> {
    let cookies = [Holder::Person, Holder::Guest].into_iter().filter_map(|holder| jar.get(&holder.cookie_name(web)));
    cookies.map(|cookie| cookie.value().into()).collect()
}

/// The session of one of this game's players if there is one, and otherwise any.
pub async fn find(web: &Web, jar: &CookieJar, game: Option<&GameState>) -> Result<Option<Session>> {
    let mut sessions = Vec::new();
    for secret in secrets(web, jar) {
        let bearer = web.store().bearer(&secret, Purpose::Session, web.now()).await?;
        sessions.extend(bearer.map(|bearer| Session { bearer, secret }));
    }
    Ok(sessions.into_iter().min_by_key(|session| game.and_then(|game| game.side_of(session.bearer.user)).is_none()))
}

#[derive(Deserialize)]
pub struct Link {
    pub secret: Secret,
}

#[derive(Serialize)]
struct SignedIn {
    /// The link is a guest's, and works again.
    reusable: bool,
}

pub async fn sign_in(
    State(web): State<Arc<Web>>,
    key: Option<Path<GameKey>>,
    jar: CookieJar,
    Json(Link { secret }): Json<Link>,
) -> Result<Response> {
    let (store, now) = (web.store(), web.now());
    let owner = web.reach.owner(&secret);
    let (bearer, holder, path) = match (owner.or(store.bearer(&secret, Purpose::SignIn, now).await?), key) {
        (Some(bearer), _) => (Some(bearer), Holder::Person, "/".to_owned()),
        // The key goes into a header, so it must be a real one.
        (None, Some(Path(key))) if store.game_with_key(&key).await?.is_some() => {
            (store.bearer(&secret, Purpose::GuestLink, now).await?, Holder::Guest, key.path())
        }
        (None, _) => return Ok(StatusCode::FORBIDDEN.into_response()),
    };
    let Some(bearer) = bearer else { return Ok(StatusCode::FORBIDDEN.into_response()) };
    let (session, reusable) = (Secret::random()?, matches!(holder, Holder::Guest));
    let mut tx = store.write().await?;
    if !reusable && owner.is_none() && !tx.remove_credential(&secret).await? {
        return Ok(StatusCode::FORBIDDEN.into_response());
    }
    if let Some(replaced) = jar.get(&holder.cookie_name(&web)) {
        tx.remove_credential(&replaced.value().into()).await?;
    }
    tx.add_credential(&session, Purpose::Session, bearer, now).await?;
    tx.commit().await?;
    let cookie = Cookie::build((holder.cookie_name(&web), session.reveal().to_owned()))
        .path(path)
        .http_only(true)
        .secure(web.site.is_secure())
        .same_site(SameSite::Strict)
        .max_age(COOKIE_LIFE);
    Ok((jar.add(cookie), Json(SignedIn { reusable })).into_response())
}

pub async fn sign_out(State(web): State<Arc<Web>>, jar: CookieJar) -> Result<StatusCode> {
    for secret in secrets(&web, &jar) {
        // Only a real session is worth a write.
        if web.store().bearer(&secret, Purpose::Session, web.now()).await?.is_some() {
            let mut tx = web.store().write().await?;
            tx.remove_credential(&secret).await?;
            tx.commit().await?;
        }
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Refuses a socket, or a request that changes something, unless our own page has sent it.
pub async fn check_origin(State(web): State<Arc<Web>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    // Another site can have its own name resolve to loopback, and would then be our own origin to the browser.
    if web.is_local() && headers.get(header::HOST).is_none_or(|host| host != web.site.authority()) {
        return StatusCode::MISDIRECTED_REQUEST.into_response();
    }
    let only_reads = matches!(*request.method(), Method::GET | Method::HEAD) && !headers.contains_key(header::UPGRADE);
    if only_reads || headers.get(header::ORIGIN).is_some_and(|origin| *origin == web.site.to_string()) {
        next.run(request).await
    } else {
        StatusCode::FORBIDDEN.into_response()
    }
}
