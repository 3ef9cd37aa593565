use std::fmt::Display;

use custodian_rules::{Kind, Move, Side, Square};
use fluent_bundle::{FluentArgs, FluentValue};

use super::{
    Language, catalogue,
    escape::escape,
    is_printable,
    paragraph::{Paragraph, Span, Tone},
    say,
};

/// Stands for a typed `*` while the catalogue's own bold marks are taken out. No typed text holds it.
const STAR: &str = "\u{1}";
/// Stands on both sides of a time that is written for the page. No typed text holds it either.
const TIME: char = '\u{2}';

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Text(Part);

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Phrase(&'static str, Vec<(&'static str, Argument)>),
    Sign(&'static str),
    Block(String),
    Notation(String),
    Typed(String),
    Markup(String),
    /// Seconds since 1970, which the client shows as a span from now.
    Relative(i64),
    Joined(Box<Text>, Vec<Text>),
}

/// A value that a message shows, or chooses its wording by.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Count(i64),
    /// Selects a variant, and is never shown.
    Case(&'static str),
    Text(Text),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Markdown,
    Plain,
    Page,
}

impl Text {
    pub(super) fn phrase(key: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self(Part::Phrase(key, arguments))
    }

    /// Emoji or punctuation, which is the same in every language.
    pub fn sign(sign: &'static str) -> Self {
        Self(Part::Sign(sign))
    }

    /// A square, a move, a score or a date: never translated, and read from the left.
    pub fn notation(notation: impl Display) -> Self {
        Self(Part::Notation(notation.to_string()))
    }

    /// Notation that could be typed.
    pub fn code(code: impl Display) -> Self {
        Self::notation(format_args!("`{code}`"))
    }

    /// Lines in a monospace font, as they are. They must hold no backtick.
    pub fn block(lines: &str) -> Self {
        Self(Part::Block(format!("```\n{}\n```", lines.trim_end())))
    }

    /// A name, or anything else that a person wrote. It cannot format, link, mention or reorder a line.
    pub fn typed(typed: &str) -> Self {
        Self(Part::Typed(typed.chars().filter(|&letter| is_printable(letter)).collect()))
    }

    /// A mention, a timestamp or a link, which the client replaces with words in any script.
    pub fn markup(markup: String) -> Self {
        Self(Part::Markup(markup))
    }

    /// A time that the client counts towards or from: "in 3 days", "2 hours ago".
    pub fn relative_time(seconds: i64) -> Self {
        Self(Part::Relative(seconds))
    }

    /// Sentences or items side by side. It is not for building a sentence from pieces.
    pub fn join(separator: &'static str, parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self(Part::Joined(Self::sign(separator).into(), parts.into_iter().map(Into::into).collect()))
    }

    /// `a, b, c`.
    pub fn series(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self(Part::Joined(say!(list_separator).into(), items.into_iter().map(Into::into).collect()))
    }

    /// `a, b and c`.
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(items, |others, last| say!(list_and, others, last))
    }

    /// `a, b or c`.
    pub fn any_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(items, |others, last| say!(list_or, others, last))
    }

    fn list(items: impl IntoIterator<Item = impl Into<Self>>, end: fn(Self, Self) -> Self) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => end(Self::series(items), last),
            only => Self::series(only),
        }
    }

    /// With an emoji or a line's markup in front.
    pub fn after(self, sign: &'static str) -> Self {
        Self::join(" ", [Self::sign(sign), self])
    }

    /// A line in small print.
    pub fn small(self) -> Self {
        self.after("-#")
    }

    pub fn bold(self) -> Self {
        Self::join("", [Self::sign("**"), self, Self::sign("**")])
    }

    /// For the body of a message.
    pub fn markdown(&self, language: Language) -> String {
        language.direction().lines(self.write(language, Medium::Markdown))
    }

    /// For places that do not format: labels, menus, alt text, the terminal.
    pub fn plain(&self, language: Language) -> String {
        match &self.0 {
            // Alone, it has nothing to be kept apart from.
            Part::Notation(text) | Part::Typed(text) => text.clone(),
            _ => language.direction().label(self.write(language, Medium::Plain).replace("**", "").replace(STAR, "*")),
        }
    }

    /// For the live board, which builds its own elements and reads no markup.
    pub fn paragraph(&self, language: Language) -> Paragraph {
        let written = self.write(language, Medium::Page);
        let mut marked = [("-# ", Tone::Small), ("> ", Tone::Ruling)].into_iter();
        let (written, tone) = marked
            .find_map(|(mark, tone)| Some((written.strip_prefix(mark)?, tone)))
            .unwrap_or((&written, Tone::Plain));
        let mut spans = Vec::new();
        for (stretch, is_bold) in written.split("**").zip([false, true].into_iter().cycle()) {
            for (text, is_time) in stretch.split(TIME).zip([false, true].into_iter().cycle()) {
                spans.push(match text.parse() {
                    Ok(seconds) if is_time => Span::Time(seconds),
                    _ if is_bold => Span::Bold(text.replace(STAR, "*")),
                    _ => Span::Text(text.replace(STAR, "*")),
                });
            }
        }
        Paragraph { tone, spans }
    }

    fn write(&self, language: Language, medium: Medium) -> String {
        let direction = language.direction();
        match &self.0 {
            Part::Phrase(key, arguments) => {
                let value = |argument: &Argument| match argument {
                    Argument::Count(count) => FluentValue::from(*count),
                    Argument::Case(case) => FluentValue::from(*case),
                    Argument::Text(text) => FluentValue::from(text.write(language, medium)),
                };
                let arguments: FluentArgs = arguments.iter().map(|(name, given)| (*name, value(given))).collect();
                let mut languages = [language, Language::ENGLISH].into_iter();
                languages.find_map(|language| catalogue::format(language, key, &arguments)).unwrap_or_default()
            }
            Part::Sign(sign) => (*sign).to_owned(),
            Part::Block(text) => text.clone(),
            Part::Notation(text) => direction.notation(text),
            Part::Typed(text) if medium == Medium::Markdown => direction.foreign(&escape(text)),
            Part::Typed(text) => direction.foreign(&text.replace('*', STAR)),
            Part::Markup(text) => direction.foreign(text),
            Part::Relative(seconds) if medium == Medium::Page => format!("{TIME}{seconds}{TIME}"),
            Part::Relative(seconds) => direction.foreign(&format!("<t:{seconds}:R>")),
            Part::Joined(separator, parts) => {
                let parts: Vec<_> = parts.iter().map(|part| part.write(language, medium)).collect();
                parts.join(&separator.write(language, medium))
            }
        }
    }
}

impl From<Square> for Text {
    fn from(square: Square) -> Self {
        Self::notation(square)
    }
}

/// `a5–h5`.
impl From<Move> for Text {
    fn from(mv: Move) -> Self {
        Self::from(&[mv][..])
    }
}

impl From<&[Move]> for Text {
    fn from(turn: &[Move]) -> Self {
        Self::notation(turn.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ").replace('-', "–"))
    }
}

impl<T: Into<Text>> From<T> for Argument {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! counts {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(count: $number) -> Self {
                Self::Count(i64::try_from(i128::try_from(count).unwrap_or(i128::MAX)).unwrap_or(i64::MAX))
            }
        }
    )*};
}
counts!(u8, u16, u32, u64, usize, i64);

/// Selects `[yes]` or `[no]`.
impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self::Case(if flag { "yes" } else { "no" })
    }
}

/// Selects `[black]` or `[white]`.
impl From<Side> for Argument {
    fn from(side: Side) -> Self {
        Self::Case(if side == Side::Black { "black" } else { "white" })
    }
}

/// Selects `[mingmang]`, `[seega3]` or `[seega]`.
impl From<Kind> for Argument {
    fn from(kind: Kind) -> Self {
        Self::Case(match kind {
            Kind::MingMang => "mingmang",
            Kind::Seega3 => "seega3",
            Kind::Seega => "seega",
        })
    }
}
