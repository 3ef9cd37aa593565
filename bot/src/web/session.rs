//! Signing in and out, and knowing who a request is from.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Request, State},
    http::{Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};

use super::{
    Web,
    keyring::{Holder, Keyring},
};
use crate::{
    commands::Result,
    model::{Bearer, GameKey, GameState, Purpose, Secret},
};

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

/// The session of one of this game's players if there is one, and otherwise any.
pub async fn find(web: &Web, keyring: &Keyring, game: Option<&GameState>) -> Result<Option<Session>> {
    let mut sessions = Vec::new();
    for secret in keyring.secrets() {
        let bearer = web.store().bearer(secret, Purpose::Session, web.now()).await?;
        sessions.extend(bearer.map(|bearer| Session { bearer, secret: secret.clone() }));
    }
    Ok(sessions.into_iter().min_by_key(|session| game.and_then(|game| game.side_of(session.bearer.user)).is_none()))
}

#[derive(Deserialize)]
pub struct Link {
    pub secret: Secret,
}

#[derive(Serialize)]
struct SignedIn<'a> {
    /// The link is a guest's, and works again.
    reusable: bool,
    /// For the page to keep, where no cookie may.
    session: Option<&'a str>,
}

pub async fn sign_in(
    State(web): State<Arc<Web>>,
    key: Option<Path<GameKey>>,
    keyring: Keyring,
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
    if let Some(replaced) = keyring.get(holder) {
        tx.remove_credential(replaced).await?;
    }
    tx.add_credential(&session, Purpose::Session, bearer, now).await?;
    tx.commit().await?;
    Ok(if web.is_local() {
        Json(SignedIn { reusable, session: Some(session.reveal()) }).into_response()
    } else {
        (holder.cookie(&web.site, path, &session), Json(SignedIn { reusable, session: None })).into_response()
    })
}

pub async fn sign_out(State(web): State<Arc<Web>>, keyring: Keyring) -> Result<StatusCode> {
    for secret in keyring.secrets() {
        // Only a real session is worth a write.
        if web.store().bearer(secret, Purpose::Session, web.now()).await?.is_some() {
            let mut tx = web.store().write().await?;
            tx.remove_credential(secret).await?;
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
