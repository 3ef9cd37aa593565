//! PostgreSQL's URL. sqlx ignores a parameter that it does not know, and by default trusts any server.

use std::net::IpAddr;

use sqlx::{ConnectOptions, postgres::PgConnectOptions};
use url::Url;

/// Those that sqlx honours.
const PARAMETERS: [&str; 13] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "statement-cache-capacity",
    "user",
];

/// No error repeats a value.
pub fn parse(text: &str) -> Result<Url, String> {
    let mut url = whole(text)?;
    let mut seen = Vec::new();
    for (key, _) in url.query_pairs() {
        let name = usual_name(&key).to_owned();
        if !PARAMETERS.contains(&&*name) {
            let shown = if name.chars().all(|c| c.is_ascii_lowercase() || c == '_') { &name } else { "…" };
            return Err(format!("has a parameter, {shown}, that is not one of these: {}", PARAMETERS.join(", ")));
        }
        if name != "options" && seen.contains(&name) {
            return Err(format!("gives {name} twice; keep one"));
        }
        seen.push(name);
    }
    let options = PgConnectOptions::from_url(&url).map_err(|_| "has a parameter whose value is not valid")?;
    let has = |name| parameter(&url, name).is_some();
    let (has_authority, has_client_key) = (has("sslrootcert"), has("sslcert") || has("sslkey"));
    match parameter(&url, "sslmode").map(|mode| mode.to_ascii_lowercase()).as_deref() {
        Some("allow") => return Err("has sslmode=allow, which is not supported; use verify-full or disable".into()),
        Some("disable" | "prefer" | "require") if has_authority => {
            return Err("has an sslrootcert that its sslmode would not check; use sslmode=verify-full".into());
        }
        Some("disable") if has_client_key => return Err("has an sslcert or sslkey, but sslmode=disable".into()),
        None if has_authority || !is_local(&url, &options) => {
            url.query_pairs_mut().append_pair("sslmode", "verify-full");
        }
        _ => {}
    }
    Ok(url)
}

/// sqlx has other spellings for some.
fn usual_name(key: &str) -> &str {
    match key {
        "ssl-mode" => "sslmode",
        "ssl-root-cert" | "ssl-ca" => "sslrootcert",
        "ssl-cert" => "sslcert",
        "ssl-key" => "sslkey",
        _ if key.starts_with("options[") && key.ends_with(']') => "options",
        _ => key,
    }
}

fn parameter(url: &Url, name: &str) -> Option<String> {
    url.query_pairs().find(|(key, _)| usual_name(key) == name).map(|(_, value)| value.into_owned())
}

/// `options` has the host that sqlx will use, which may be from a parameter or from `PGHOST`.
fn is_local(url: &Url, options: &PgConnectOptions) -> bool {
    let address = parameter(url, "hostaddr").or_else(|| std::env::var("PGHOSTADDR").ok());
    let host = address.as_deref().unwrap_or_else(|| options.get_host());
    let is_socket = host.starts_with('/') || address.is_none() && options.get_socket().is_some();
    is_socket
        || host.eq_ignore_ascii_case("localhost")
        || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.to_canonical().is_loopback())
}

fn whole(text: &str) -> Result<Url, &'static str> {
    // An `@` after the host ends a password that was cut short, whose rest errors would then repeat.
    let may_hold_at = |key: &str| {
        ["user", "password", "dbname", "host", "options", "application_name"].contains(&key) || key.starts_with("ssl")
    };
    let is_whole = |url: &Url| {
        let stray =
            url.query_pairs().any(|(key, value)| key.contains('@') || value.contains('@') && !may_hold_at(&key));
        url.has_authority() && !url.path().contains('@') && url.fragment().is_none() && !stray
    };
    text.parse().ok().filter(is_whole).ok_or_else(|| {
        let credentials = text.split_once("://").and_then(|(_, rest)| rest.rsplit_once('@'));
        if credentials.is_some_and(|(credentials, _)| credentials.contains(['/', '?', '#'])) {
            "is not a valid URL: percent-encode any / ? or # in the password, as %2F, %3F or %23"
        } else {
            "is not a valid URL of the form postgres://user:password@host:5432/database"
        }
    })
}
