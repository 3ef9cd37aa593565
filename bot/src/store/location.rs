use std::{fmt, path::PathBuf, str::FromStr};

use url::{Url, form_urlencoded};

/// Where the database is. It prints without its password.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl Location {
    /// The address for sqlx. `mode` is SQLite's: `ro`, `rw` or `rwc`.
    pub(super) fn url(&self, mode: &str) -> String {
        match self {
            Self::Sqlite(path) => {
                let path: String = form_urlencoded::byte_serialize(path.as_os_str().as_encoded_bytes()).collect();
                format!("sqlite:{}?mode={mode}", path.replace('+', "%20"))
            }
            Self::Postgres(url) => url.to_string(),
        }
    }
}

impl FromStr for Location {
    type Err = &'static str;

    /// Takes a URL, or a bare path to a SQLite file.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (scheme, rest) = text.split_once(':').unwrap_or_default();
        let path = match scheme.to_ascii_lowercase().as_str() {
            "postgres" | "postgresql" => {
                // A stray `@` after the host is the rest of a password, which errors would then repeat.
                let whole = |url: &Url| !url.path().contains('@') && url.fragment().is_none() && url.has_authority();
                let url = text.parse().ok().filter(whole);
                return url.map(Self::Postgres).ok_or("is not a valid URL; percent-encode / # ? in the password");
            }
            "sqlite" => rest.strip_prefix("//").unwrap_or(rest).split('?').next().unwrap_or_default(),
            _ if text.contains(['@', '=']) || (scheme.len() > 1 && rest.starts_with('/')) => {
                return Err("must start with sqlite:// or postgres://");
            }
            _ => text,
        };
        match path.as_bytes() {
            b"" | b":memory:" => Err("must name a file, or games would be lost at each restart"),
            [b'/', drive, b':', ..] if drive.is_ascii_alphabetic() => Ok(Self::Sqlite(path[1..].into())),
            _ => Ok(Self::Sqlite(path.into())),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the SQLite database {}", path.display()),
            Self::Postgres(_) => f.write_str("the PostgreSQL database"),
        }
    }
}
