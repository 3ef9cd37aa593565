//! Where a browser keeps its sessions.
//!
//! The public board uses cookies. `custodian web` cannot: a browser sends a cookie to every port of an address, and so
//! to any other server on the same machine. There the page stores its session, and names it in each request.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Query, rejection::QueryRejection},
    http::request::Parts,
};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use serde::Deserialize;

use super::Web;
use crate::model::{Secret, Site};

/// The most that browsers keep a cookie for. It is the server that ends a session.
const COOKIE_LIFE: time::Duration = time::Duration::days(400);

/// A guest has a cookie of their own for their game's path, so being one never signs anybody out.
#[derive(Clone, Copy)]
pub enum Holder {
    Guest,
    Person,
}

impl Holder {
    pub fn cookie(self, site: &Site, path: String, session: &Secret) -> CookieJar {
        let cookie = Cookie::build((self.cookie_name(site), session.reveal().to_owned()))
            .path(path)
            .http_only(true)
            .secure(site.is_secure())
            .same_site(SameSite::Strict)
            .max_age(COOKIE_LIFE);
        CookieJar::new().add(cookie)
    }

    /// With these prefixes, browsers take the cookie only over HTTPS, and a person's only from this very host.
    fn cookie_name(self, site: &Site) -> &'static str {
        match (self, site.is_secure()) {
            (Self::Guest, true) => "__Secure-guest",
            (Self::Guest, false) => "custodian-guest",
            (Self::Person, true) => "__Host-session",
            (Self::Person, false) => "custodian-session",
        }
    }
}

/// The sessions that a request claims to have.
#[derive(Deserialize)]
pub struct Keyring {
    #[serde(rename = "session")]
    person: Option<Secret>,
    #[serde(skip)]
    guest: Option<Secret>,
}

impl Keyring {
    pub const fn get(&self, holder: Holder) -> Option<&Secret> {
        match holder {
            Holder::Guest => self.guest.as_ref(),
            Holder::Person => self.person.as_ref(),
        }
    }

    pub fn secrets(&self) -> impl Iterator<Item = &Secret> {
        self.person.iter().chain(&self.guest)
    }
}

impl FromRequestParts<Arc<Web>> for Keyring {
    type Rejection = QueryRejection;

    async fn from_request_parts(request: &mut Parts, web: &Arc<Web>) -> Result<Self, QueryRejection> {
        if web.is_local() {
            return Query::try_from_uri(&request.uri).map(|Query(keyring)| keyring);
        }
        let jar = CookieJar::from_headers(&request.headers);
        let secret = |holder: Holder| jar.get(holder.cookie_name(&web.site)).map(|cookie| cookie.value().into());
        Ok(Self { person: secret(Holder::Person), guest: secret(Holder::Guest) })
    }
}
