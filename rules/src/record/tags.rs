//! The syntax of the tag section.

use super::{RecordError, RecordFault, key::Key, split::Cursor};
use crate::{
    lexer::{self, Text, Token},
    typed::{is_markdown, is_quote, plain},
};

const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '＂', '‟'];

/// How far down the first tag is looked for.
pub(super) const TITLE_LINES: usize = 100;

pub(super) struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

pub(super) fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_name_char)
}

fn is_name_char(typed: char) -> bool {
    typed.is_alphanumeric() || matches!(typed, '_' | '-')
}

pub(super) fn one_line(value: &str) -> String {
    value.replace(char::is_control, " ")
}

pub(super) fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"")
}

/// Reads the next tag, and moves past it. If there is none, the cursor is left at the moves.
/// A title may stand above a record's first tag.
pub(super) fn next(cursor: &mut Cursor<'_>, is_first: bool) -> Result<Option<Tag>, RecordError> {
    let Cursor { text: rest, line } = cursor;
    let last_title_line = *line + TITLE_LINES;
    loop {
        *rest = skip_blanks(rest, line);
        let bare = undecorated(rest);
        if let Some((comment, after)) = comment(bare) {
            *line += comment.matches('\n').count();
            *rest = after;
        } else if let Some((name, value, after)) = tag(bare) {
            *rest = after;
            return Ok(Some(Tag { name, value, line: *line }));
        } else {
            let words = if is_first { rest.lines().next().unwrap_or_default() } else { before_tag(rest, &mut false) };
            let after = &rest[words.len()..];
            if is_meant_as_tag(bare) || words.is_empty() && !after.is_empty() {
                return Err(RecordFault::MalformedTag.on(*line));
            } else if !is_first {
                if rest.is_empty() || !says_nothing(words) {
                    return Ok(None);
                }
            } else if !after.contains(['[', '［']) || *line >= last_title_line {
                return Err(RecordFault::NoGame.into());
            } else if is_moves(words) {
                return Err(RecordFault::Misplaced(lexer::word_at(words, 0)).on(*line));
            }
            *rest = after;
        }
    }
}

/// The comment in braces that `text` starts with, and the text after it.
fn comment(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('{')?;
    let mut marks = inside.match_indices(['}', '\n']);
    let (end, mark) = marks.find(|&(at, mark)| mark == "}" || starts_record(&inside[at + 1..]))?;
    (mark == "}").then(|| (&inside[..end], &inside[end + 1..]))
}

/// Whether a line starts with a `Game` tag. Not even a comment that is left open runs past one.
pub(super) fn starts_record(line: &str) -> bool {
    name_at(undecorated(line)).and_then(Key::named) == Some(Key::Game)
}

/// The first line of `text`, up to any tag that stands outside its comments.
pub(super) fn before_tag<'a>(text: &'a str, in_braces: &mut bool) -> &'a str {
    let mut in_comment = !*in_braces && undecorated(text).starts_with(['%', '#']);
    for (at, typed) in text.char_indices() {
        match typed {
            '\n' => return &text[..at],
            _ if in_comment => {}
            '{' | '}' => *in_braces = typed == '{',
            _ if *in_braces => {}
            '[' | '［' if name_at(&text[at..]).is_some() => return &text[..at],
            _ => in_comment = typed == ';' || text[at..].starts_with("//"),
        }
    }
    text
}

/// A line without the markdown at its start.
pub(super) fn undecorated(text: &str) -> &str {
    let decorates =
        |typed| is_gap(typed) || plain(typed).is_some_and(|c| is_markdown(c) || matches!(c, '>' | '-' | '•'));
    let text = text.trim_start_matches(|c| c != '`' && decorates(c));
    let text = text.strip_prefix("```").map_or(text, |code| code.trim_start_matches(|c: char| c.is_ascii_alphabetic()));
    text.trim_start_matches(decorates)
}

pub(super) fn says_nothing(line: &str) -> bool {
    lexer::lex(line, Text::Record).iter().all(|lexeme| lexeme.token == Token::Comment)
}

fn is_any_quote(typed: char) -> bool {
    plain(typed).is_some_and(is_quote)
}

fn is_blank(typed: char) -> bool {
    matches!(plain(typed), None | Some(' '))
}

fn skip_blanks<'a>(text: &'a str, line: &mut usize) -> &'a str {
    let rest = text.trim_start_matches(is_blank);
    *line += text[..text.len() - rest.len()].matches('\n').count();
    rest
}

/// Splits `[Name …` after the name.
fn opening(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(['[', '［'])?.trim_start_matches(is_gap);
    Some(text.split_at(text.find(|c| !is_name_char(c)).unwrap_or(text.len())))
}

/// The name of the tag, well formed or not, that `text` starts with.
pub(super) fn name_at(text: &str) -> Option<&str> {
    let (name, rest) = opening(text).filter(|(name, _)| is_name(name))?;
    (Key::named(name).is_some() || rest.trim_start_matches(is_gap).starts_with(is_any_quote)).then_some(name)
}

fn is_gap(typed: char) -> bool {
    typed != '\n' && is_blank(typed)
}

/// The name and value of the tag that `text` starts with, and the text after it.
fn tag(text: &str) -> Option<(String, String, &str)> {
    let (name, rest) = opening(text).filter(|(name, _)| is_name(name))?;
    let quoted = rest.trim_start_matches(is_gap);
    let inside = quoted.strip_prefix(is_any_quote)?;
    // Between straight quotes a curly one is part of the value, as it may be in a name.
    let strict = if quoted.starts_with('"') { value(inside, Quoting::Strict) } else { None };
    let (value, rest) = strict.or_else(|| value(inside, Quoting::Loose))?;
    Some((name.to_owned(), one_line(&value), rest))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quoting {
    /// The first bare straight quote ends the value, so a failed attempt never reads past the next tag.
    Strict,
    /// Any quote ends the value, if the bracket follows it.
    Loose,
}

/// Reads up to the closing quote and its bracket.
fn value(text: &str, quoting: Quoting) -> Option<(String, &str)> {
    let after_bracket = |text| str::trim_start_matches(text, |c| is_gap(c) || c == '\\').strip_prefix([']', '］']);
    let mut value = String::new();
    let mut chars = text.chars();
    loop {
        let typed = chars.next().filter(|&c| c != '\n')?;
        if typed == '\\' && chars.as_str().starts_with(['"', '\\']) {
            value.extend(chars.next());
        } else if quoting == Quoting::Strict && typed == '"' {
            return Some((value, after_bracket(chars.as_str())?));
        } else if quoting == Quoting::Loose
            && is_any_quote(typed)
            && let Some(rest) = after_bracket(chars.as_str())
        {
            return Some((value, rest));
        } else {
            value.push(typed);
        }
    }
}

/// A broken `[Size 7]` must not pass for a title.
fn is_meant_as_tag(line: &str) -> bool {
    opening(line).is_some_and(|(name, rest)| {
        Key::named(name).is_some() || rest.trim_start_matches(is_gap).starts_with(DOUBLE_QUOTES)
    })
}

fn is_moves(line: &str) -> bool {
    let tokens: Vec<_> = lexer::lex(line, Text::Record).into_iter().map(|lexeme| lexeme.token).collect();
    !tokens.contains(&Token::Unknown) && tokens.iter().any(|token| matches!(token, Token::Square(_)))
}
