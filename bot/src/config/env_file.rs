//! Reads `.env` as editors really save it.
//!
//! dotenvy is no help here: its errors print the value, it expands `$`, and it takes the first
//! of two keys even if that is empty.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{ConfigError, Variable};

const QUOTES: [&[char]; 2] = [&['"', '“', '”', '„'], &['\'', '‘', '’', '‚']];

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub variable: Variable,
    pub value: String,
    pub line: usize,
}

/// The variables that have a value. Lines that set other programs' variables are passed over.
pub fn parse(bytes: &[u8]) -> Result<Vec<Entry>, ConfigError> {
    let mut entries: Vec<Entry> = Vec::new();
    for (line, text) in (1..).zip(decode(bytes).replace("\r\n", "\n").split(['\n', '\r'])) {
        let Some(entry) = entry(trim(text), line)? else { continue };
        match entries.iter().find(|earlier| earlier.variable == entry.variable) {
            Some(earlier) if earlier.value != entry.value => {
                let problem = format!("is also set on line {}; keep one", earlier.line);
                return Err(ConfigError::at(entry.variable, Some(line), problem));
            }
            Some(_) => {}
            None => entries.push(entry),
        }
    }
    Ok(entries)
}

fn decode(bytes: &[u8]) -> String {
    // A byte-order mark, if there is one, overrules this guess.
    let guess = match bytes {
        [0, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    guess.decode(bytes).0.into_owned()
}

fn entry(text: &str, line: usize) -> Result<Option<Entry>, ConfigError> {
    if text.is_empty() || text.starts_with('#') {
        return Ok(None);
    }
    let text = ["export ", "set ", "$env:"].iter().find_map(|prefix| text.strip_prefix(prefix)).map_or(text, trim);
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len()));
    match (name.parse::<Variable>(), trim(rest).strip_prefix('=')) {
        (Ok(variable), Some(value)) => {
            let value = unquote(trim(value))
                .ok_or_else(|| ConfigError::at(variable, Some(line), "has a stray or unclosed quote"))?;
            Ok((!value.is_empty()).then(|| Entry { variable, value: value.to_owned(), line }))
        }
        (Ok(variable), None) => Err(ConfigError::at(variable, Some(line), "needs an = before its value")),
        (Err(_), _) if text.contains('=') => Ok(None),
        (Err(_), _) => Err(ConfigError::Line(line)),
    }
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

pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}
