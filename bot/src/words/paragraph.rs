//! A line of text as the live board takes it. `bot/web/types.d.ts` describes the same to the page.

use serde::Serialize;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Paragraph {
    pub tone: Tone,
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Small,
    Ruling,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Span {
    Text(String),
    Bold(String),
    /// In seconds since 1970. The browser words it as a span from now.
    Time(i64),
}

#[test]
fn only_the_catalogue_can_format_a_paragraph() {
    use super::{Language, Text};

    let line = Text::join(" ", [Text::typed("**a\u{2}1\u{2}").bold(), Text::relative_time(7)]).small();
    let Paragraph { tone, mut spans } = line.paragraph(Language::ENGLISH);
    spans.retain(|span| !matches!(span, Span::Text(text) if text.trim().is_empty()));
    assert_eq!((tone, spans), (Tone::Small, vec![Span::Bold("**a1".into()), Span::Time(7)]));
}
