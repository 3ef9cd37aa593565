//! Settings from the environment or `.env`. No error repeats a value, since it may be a secret.

mod api_url;
pub mod env_file;
#[cfg(test)]
mod tests;
mod web;

use std::{
    fmt::Display,
    fs,
    io::ErrorKind,
    net::{SocketAddr, ToSocketAddrs},
    ops::RangeInclusive,
    path::Path,
};

use custodian_rules::{plain_notation, read_number};
use strum::{Display, EnumString};
use tracing_subscriber::filter::{LevelFilter, Targets};
use url::Url;

use self::env_file::EnvFile;
pub use self::web::WebConfig;
use crate::{model::GuildId, store::Location};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE", ascii_case_insensitive)]
pub enum Variable {
    DiscordToken,
    DatabaseUrl,
    DiscordGuildId,
    DiscordApiUrl,
    DiscordApiPaced,
    Shards,
    ShardCount,
    MetricsAddr,
    WebUrl,
    WebAddr,
    RustLog,
    LogFormat,
}

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("DISCORD_TOKEN is not set")]
    NoToken(#[source] Option<Hint>),
    #[error("{variable}{} {problem}", line.map(|line| format!(" (.env, line {line})")).unwrap_or_default())]
    Value { variable: Variable, line: Option<usize>, problem: String },
    #[error(".env, line {0}, is not of the form NAME=value; a token goes after DISCORD_TOKEN=")]
    Line(usize),
    #[error(".env is not UTF-8 text; in your editor choose Save As, with plain text and the encoding UTF-8")]
    Encoding,
    #[error(".env cannot be read: {0}")]
    File(std::io::Error),
}

/// Why a setting that its owner believes is made has no effect. None repeats the file, which holds secrets.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Hint {
    #[error("line {0} of .env is a comment; remove the # at its start")]
    Commented(usize),
    #[error("line {0} of .env names none of Custodian's settings; check its spelling")]
    Unknown(usize),
    #[error("this folder has {0:?}, but only a file named exactly \".env\" is read; rename it")]
    Misnamed(String),
    #[error(".env is a folder here, so it is not read")]
    Folder,
    #[error("WEB_ADDR has no effect until WEB_URL switches the live board on")]
    NoWebUrl,
}

impl ConfigError {
    fn at(variable: Variable, line: Option<usize>, problem: impl Display) -> Self {
        Self::Value { variable, line, problem: problem.to_string() }
    }
}

/// The bot's token. It has no `Debug` or `Display`, so it cannot be logged by accident.
pub struct Token(String);

impl Token {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

pub struct Config {
    pub token: Token,
    pub database: Location,
    pub guild: Option<GuildId>,
    pub api: Option<Url>,
    /// The bot keeps to the global rate limit itself, even with `api` set.
    pub is_paced: bool,
    /// Set only with `shard_count`.
    pub shards: Option<RangeInclusive<u32>>,
    pub shard_count: Option<u32>,
    pub metrics: Option<SocketAddr>,
    /// None unless the live board is on.
    pub web: Option<WebConfig>,
    pub log_filter: Targets,
    pub log_format: LogFormat,
    /// Lines of `.env` that set nothing. They may be another program's.
    pub doubts: Vec<String>,
}

/// Where values come from. The environment wins over the file; an empty value is no value.
pub struct Sources {
    environment: Vec<(String, String)>,
    file: EnvFile,
    /// Why there is no file.
    no_file: Option<Hint>,
}

impl Sources {
    pub fn read() -> Result<Self, ConfigError> {
        let named = |(name, value): (std::ffi::OsString, std::ffi::OsString)| {
            Some((name.into_string().ok()?, value.to_string_lossy().into_owned()))
        };
        Self::of(Path::new("."), std::env::vars_os().filter_map(named).collect())
    }

    fn of(folder: &Path, environment: Vec<(String, String)>) -> Result<Self, ConfigError> {
        let path = folder.join(".env");
        let (file, no_file) = match fs::read(&path) {
            Ok(bytes) => (env_file::parse(&bytes)?, None),
            // Python's virtual environments are often called that, and Docker mounts a missing file as a folder.
            Err(_) if path.is_dir() => (EnvFile::default(), Some(Hint::Folder)),
            Err(error) if error.kind() == ErrorKind::NotFound => (EnvFile::default(), misnamed(folder)),
            Err(error) => return Err(ConfigError::File(error)),
        };
        Ok(Self { no_file, ..Self::new(environment, file) })
    }

    pub const fn new(environment: Vec<(String, String)>, file: EnvFile) -> Self {
        Self { environment, file, no_file: None }
    }

    pub fn database(&self) -> Result<Location, ConfigError> {
        Ok(self.get(Variable::DatabaseUrl, str::parse)?.unwrap_or_else(|| Location::Sqlite("custodian.db".into())))
    }

    pub fn config(&self) -> Result<Config, ConfigError> {
        let shard_count = self.get(Variable::ShardCount, |text| {
            number(text).filter(|count| (1..=100_000).contains(count)).ok_or("must be a number from 1 to 100000")
        })?;
        let site = self.get(Variable::WebUrl, web::site)?;
        let address = self.get(Variable::WebAddr, |text| {
            socket_address(text).ok_or("must be an address and port, such as 127.0.0.1:8080")
        })?;
        let idle_address = (address.is_some() && site.is_none()).then_some(Hint::NoWebUrl);
        let doubts = self.file.unknown.iter().map(|&line| Hint::Unknown(line)).chain(idle_address);
        Ok(Config {
            token: self.get(Variable::DiscordToken, token)?.ok_or_else(|| self.no_token())?,
            database: self.database()?,
            guild: self.get(Variable::DiscordGuildId, |text| {
                read_number(text)
                    .filter(|&id| id > 0)
                    .map(GuildId::from)
                    .ok_or("must be a server's id, which is a number")
            })?,
            api: self.get(Variable::DiscordApiUrl, api_url::parse)?,
            is_paced: self
                .get(Variable::DiscordApiPaced, |text| {
                    text.to_lowercase().parse().map_err(|_| "must be true or false")
                })?
                .unwrap_or_default(),
            shards: self.get(Variable::Shards, |text| shards(text, shard_count))?,
            shard_count,
            metrics: self.get(Variable::MetricsAddr, |text| {
                socket_address(text).ok_or("must be an address and port, such as 127.0.0.1:9100")
            })?,
            web: site.map(|site| WebConfig { site, address: address.unwrap_or(web::USUAL_ADDRESS) }),
            log_filter: self
                .get(Variable::RustLog, |text| text.parse().map_err(|_| "must be a level, such as info or debug"))?
                .unwrap_or_else(|| Targets::new().with_default(LevelFilter::INFO)),
            log_format: self
                .get(Variable::LogFormat, |text| text.parse().map_err(|_| "must be text or json"))?
                .unwrap_or_default(),
            doubts: doubts.map(|doubt| doubt.to_string()).collect(),
        })
    }

    /// Gives the likeliest cause.
    fn no_token(&self) -> ConfigError {
        let (commented, unknown) = (self.file.commented_token, self.file.unknown.first().copied());
        ConfigError::NoToken(commented.map(Hint::Commented).or(unknown.map(Hint::Unknown)).or(self.no_file.clone()))
    }

    fn get<T, E: Display>(
        &self,
        variable: Variable,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, ConfigError> {
        let parse = |(value, line)| parse(value).map_err(|problem| ConfigError::at(variable, line, problem));
        self.find(variable).map(parse).transpose()
    }

    /// A variable's value, and its line if it is from the file.
    fn find(&self, variable: Variable) -> Option<(&str, Option<usize>)> {
        // Docker's `--env-file` passes quotes through.
        let inherited = (self.environment.iter())
            .filter(|(name, _)| name.parse() == Ok(variable))
            .map(|(_, value)| (env_file::unquote(env_file::trim(value)).unwrap_or(value), None));
        let written = (self.file.entries.iter())
            .filter(|entry| entry.variable == variable)
            .map(|entry| (&*entry.value, Some(entry.line)));
        inherited.chain(written).find(|(value, _)| !value.is_empty())
    }
}

/// A file that was probably meant to be `.env`, such as Notepad's `.env.txt`.
fn misnamed(folder: &Path) -> Option<Hint> {
    let names = fs::read_dir(folder).ok()?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let is_near = |name: &String| name.split(['.', '_', ' ']).any(|word| word.eq_ignore_ascii_case("env"));
    names
        .filter(|name| is_near(name) && name != ".env.example" && folder.join(name).is_file())
        .min()
        .map(Hint::Misnamed)
}

fn socket_address(text: &str) -> Option<SocketAddr> {
    plain_notation(text).to_socket_addrs().ok()?.next()
}

fn number(text: &str) -> Option<u32> {
    read_number(text)?.try_into().ok()
}

fn token(text: &str) -> Result<Token, &'static str> {
    // Guides write `<token>`, and Discord hides one between bars.
    let text = text.trim_matches(['<', '>', '|', ';', ',']);
    let prefixed = text.split_once(char::is_whitespace).filter(|(prefix, _)| prefix.eq_ignore_ascii_case("bot"));
    let token = prefixed.map_or(text, |(_, token)| token.trim());
    if token.chars().all(|c| c.is_ascii_alphanumeric() || "._-+/=".contains(c)) {
        Ok(Token(token.to_owned()))
    } else {
        Err("holds a space or a character that no token has; paste it again")
    }
}

fn shards(text: &str, count: Option<u32>) -> Result<RangeInclusive<u32>, &'static str> {
    let text = plain_notation(text);
    let (first, last) = text.split_once('-').unwrap_or((&text, &text));
    match (number(first), number(last), count) {
        (_, _, None) => Err("needs SHARD_COUNT beside it"),
        (Some(first), Some(last), Some(count)) if first <= last && last < count => Ok(first..=last),
        _ => Err("must be a shard or a range such as 0-3, counted from 0 and below SHARD_COUNT"),
    }
}
