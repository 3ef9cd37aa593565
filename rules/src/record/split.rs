//! Finds where each record of a text begins and ends, without playing any move.

use super::{
    RecordError, RecordFault,
    key::Key,
    tags::{self, Tag},
};
use crate::lexer::{self, Text, Token};

/// The rest of a text, and the line on which it starts. Lines end in `\n`.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub line: usize,
}

impl Cursor<'_> {
    /// The line that holds this byte.
    pub fn line_of(self, at: usize) -> usize {
        self.line + self.text[..at].matches('\n').count()
    }

    fn skip(self, bytes: usize) -> Self {
        Self { text: &self.text[bytes..], line: self.line_of(bytes) }
    }
}

/// One record, as it was written.
pub(super) struct Section<'a> {
    pub tags: Vec<Tag>,
    pub moves: Cursor<'a>,
    pub bytes: usize,
}

/// The records of a text, in order. It ends after the first error.
pub(super) fn sections(text: &str) -> impl Iterator<Item = Result<Section<'_>, RecordError>> {
    let mut next = Some(Cursor { text, line: 1 });
    std::iter::from_fn(move || {
        Some(first_section(next.take()?).map(|(section, rest)| {
            next = rest;
            section
        }))
    })
}

/// The first record, and the text from the second on.
fn first_section(start: Cursor<'_>) -> Result<(Section<'_>, Option<Cursor<'_>>), RecordError> {
    let (mut tags, mut cursors) = (Vec::<Tag>::new(), Vec::new());
    let (mut rest, mut game_tag) = (start, None);
    let section = |tags, moves, end: usize| Section { tags, moves, bytes: start.text.len() - end };
    while let Some(tag) = tags::next(&mut rest, tags.is_empty())? {
        let is_game = Key::named(&tag.name) == Some(Key::Game);
        // A `Game` tag straight after another is a slip within one record.
        let is_doubled = |first: &usize| first + 1 == tags.len() && tag.line <= tags[*first].line + 1;
        let earlier = game_tag.filter(|first| is_game && !is_doubled(first));
        game_tag = if is_game { Some(tags.len()) } else { game_tag };
        tags.push(tag);
        cursors.push(rest);
        if let Some(first) = earlier {
            tags.truncate(second_header(&tags, first));
            let next = cursors[tags.len() - 1];
            return Ok((section(tags, Cursor { text: "", ..next }, next.text.len()), Some(next)));
        }
    }
    let Some(at) = next_tag(rest.text) else { return Ok((section(tags, rest, 0), None)) };
    let moves = Cursor { text: without_title(&rest.text[..at]), ..rest };
    let next = rest.skip(at);
    if is_only_stray_tags(next) {
        return Err(RecordFault::Misplaced(lexer::word_at(next.text.trim_start(), 0)).on(next.line));
    }
    Ok((section(tags, moves, next.text.len()), Some(next)))
}

/// Where the second record begins in tags that end with a second `Game`, because the first record
/// has no moves. Tags such as `Event` may stand before `Game`, so this is at the widest gap between
/// lines, and no later than the run of tags whose names the first record has used.
fn second_header(tags: &[Tag], first_game: usize) -> usize {
    let leading = &tags[..first_game];
    let is_leading = |tag: &&Tag| leading.iter().take(tags::TITLE_LINES).any(|it| it.name == tag.name);
    let latest = tags.len() - 1 - tags[first_game + 1..tags.len() - 1].iter().rev().take_while(is_leading).count();
    (first_game + 1..=latest).max_by_key(|&at| (tags[at].line - tags[at - 1].line).max(1)).unwrap_or(latest)
}

/// The byte at which the next record's tags start, in text that starts with moves.
fn next_tag(moves: &str) -> Option<usize> {
    let (mut at, mut in_braces) = (0, false);
    loop {
        let line = &moves[at..];
        if tags::starts_record(line) || !in_braces && tags::name_at(tags::undecorated(line)).is_some() {
            return Some(at);
        }
        at += tags::before_tag(line, &mut in_braces).len();
        match moves[at..].chars().next()? {
            '\n' => at += 1,
            _ => return Some(at),
        }
    }
}

/// Moves without the lines after them that are the next record's title.
fn without_title(mut moves: &str) -> &str {
    let is_title = |line: &str| {
        let is_played = |token| matches!(token, Token::Square(_) | Token::Stop | Token::Score(_));
        let starts_move = |word| lexer::lex(word, Text::Record).iter().any(|lexeme| is_played(lexeme.token));
        let is_words = lexer::lex(line, Text::Record).iter().any(|lexeme| lexeme.token == Token::Unknown);
        tags::says_nothing(line) || is_words && !starts_move(line) && !line.split_whitespace().any(starts_move)
    };
    for _ in 0..tags::TITLE_LINES {
        let (before, line) = moves.rsplit_once('\n').unwrap_or(("", moves));
        if moves.is_empty() || line.contains('}') || !is_title(line) {
            break;
        }
        moves = before;
    }
    moves
}

/// Whether the text ends in tags that cannot be a record, such as a `Result` after the moves.
fn is_only_stray_tags(mut rest: Cursor<'_>) -> bool {
    loop {
        match tags::next(&mut rest, false) {
            Ok(Some(tag)) if Key::named(&tag.name) != Some(Key::Game) => {}
            Ok(None) => return rest.text.is_empty(),
            Ok(Some(_)) | Err(_) => return false,
        }
    }
}
