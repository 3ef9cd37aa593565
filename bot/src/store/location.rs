use std::{fmt, path::PathBuf, str::FromStr};

use url::{Url, form_urlencoded};

use super::postgres_url;

/// Where the database is. It prints without its password.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl Location {
    /// The address for sqlx. SQLite is not to create the file, since it would let anyone read it.
    pub(super) fn url(&self) -> String {
        match self {
            Self::Sqlite(path) => {
                let path: String = form_urlencoded::byte_serialize(path.as_os_str().as_encoded_bytes()).collect();
                format!("sqlite:{}?mode=rw", path.replace('+', "%20"))
            }
            Self::Postgres(url) => url.to_string(),
        }
    }
}

impl FromStr for Location {
    type Err = String;

    /// Takes a URL, or a bare path to a SQLite file.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (scheme, rest) = text.split_once(':').unwrap_or_default();
        let path = match scheme.to_ascii_lowercase().as_str() {
            "postgres" | "postgresql" => return postgres_url::parse(text).map(Self::Postgres),
            "sqlite" => match rest.strip_prefix("//").unwrap_or(rest).split_once('?') {
                None => rest.strip_prefix("//").unwrap_or(rest),
                Some((path, "" | "mode=rwc")) => path,
                Some(_) => return Err("has a parameter, which a SQLite file does not take".into()),
            },
            _ if text.contains(['@', '=']) || (scheme.len() > 1 && rest.starts_with('/')) => {
                return Err("must start with sqlite:// or postgres://".into());
            }
            _ => text,
        };
        match path.as_bytes() {
            b"" | b":memory:" => Err("must name a file, or games would be lost at each restart".into()),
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
