//! Reads `.env`: one `NAME=value` a line.
//!
//! dotenvy is no help here: its errors print the value, it expands `$`, and it takes the first
//! of two keys even if that is empty.

use custodian_rules::plain_notation;

use super::{ConfigError, Variable};

pub const QUOTES: [&[char]; 3] = [&['"', '“', '”', '„'], &['\'', '‘', '’', '‚'], &['`']];

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub variable: Variable,
    pub value: String,
    pub line: usize,
}

#[derive(Debug, Default)]
pub struct EnvFile {
    /// The variables that have a value.
    pub entries: Vec<Entry>,
    /// The lines that set a name which is not ours: a misspelling, or another program's.
    pub unknown: Vec<usize>,
    /// The line on which a token is commented out.
    pub commented_token: Option<usize>,
}

pub fn parse(bytes: &[u8]) -> Result<EnvFile, ConfigError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 without its mark is valid UTF-8, with a NUL beside each letter.
    if is_malformed || text.contains('\0') {
        return Err(ConfigError::Encoding);
    }
    let mut file = EnvFile::default();
    for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r']).map(trim)) {
        match assignment(text.trim_start_matches('#')).map(|(name, value)| (name.parse(), value)) {
            Some((Ok(Variable::DiscordToken), value)) if text.starts_with('#') && !value.is_empty() => {
                file.commented_token = Some(line);
            }
            _ if text.is_empty() || text.starts_with('#') => {}
            Some((Ok(variable), value)) => file.set(variable, value, line)?,
            Some((Err(_), _)) => file.unknown.push(line),
            None => return Err(ConfigError::Line(line)),
        }
    }
    Ok(file)
}

impl EnvFile {
    fn set(&mut self, variable: Variable, value: &str, line: usize) -> Result<(), ConfigError> {
        let fault = |problem: &str| ConfigError::at(variable, Some(line), problem);
        let value = unquote(value).ok_or_else(|| fault("has a stray or unclosed quote"))?;
        match self.entries.iter().find(|earlier| earlier.variable == variable) {
            Some(earlier) if !value.is_empty() && earlier.value != value => {
                return Err(fault(&format!("is also set on line {}; keep one", earlier.line)));
            }
            None if !value.is_empty() => self.entries.push(Entry { variable, value: value.to_owned(), line }),
            _ => {}
        }
        Ok(())
    }
}

/// The name, and the value as it is written.
fn assignment(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.split_once('=')?;
    let name = trim(trim(name).trim_start_matches("export "));
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    is_name.then(|| (name, trim(value)))
}

/// A value without its quotes or its comment. Backslashes and `$` mean themselves.
pub fn unquote(value: &str) -> Option<&str> {
    let Some((quotes, inside)) = QUOTES.into_iter().find_map(|quotes| Some((quotes, value.strip_prefix(quotes)?)))
    else {
        let comment =
            value.match_indices('#').find(|(at, _)| value[..*at].chars().next_back().is_none_or(char::is_whitespace));
        return Some(trim(comment.map_or(value, |(at, _)| &value[..at])));
    };
    let (inside, after) = inside.split_once(quotes)?;
    (trim(after).is_empty() || trim(after).starts_with('#')).then(|| trim(inside))
}

/// Drops spaces, and the invisible marks that copying leaves, from both ends.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| plain_notation(c.encode_utf8(&mut [0; 4])).trim().is_empty())
}
