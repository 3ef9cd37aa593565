//! What every Arabic message must be.

use crate::standin::Message;

const ISOLATES: [char; 3] = ['\u{2066}', '\u{2067}', '\u{2068}'];
const END: char = '\u{2069}';

/// Its content, labels, menus and alt text hold no English, and its direction marks are harmless.
#[track_caller]
pub fn assert_arabic(message: &Message) {
    assert_arabic_but(message, &["Sam", "Kim", "Lee"]);
}

/// The same, where people have typed these `names` in Latin letters.
#[track_caller]
pub fn assert_arabic_but(message: &Message, names: &[&str]) {
    assert!(has_arabic(&message.text()), "no Arabic in {message}");
    // Each language is offered under its own name.
    let names = &[names, &["English", "Español", "Português", "Brasil", "Français", "Deutsch"]].concat()[..];
    let options = || message.controls().flat_map(|menu| &menu.options);
    let texts = (message.controls().map(|control| control.caption().to_owned()))
        .chain(options().flat_map(|option| option.description.iter().chain([&option.label]).cloned()))
        .chain(message.files.iter().filter_map(|file| file.description.clone()))
        .chain([message.text()]);
    for text in texts {
        assert_eq!(english_word(&text, names), None, "in {text:?} of {message}");
        assert_marks_are_harmless(&text);
    }
    let mut for_machines = (message.controls().flat_map(|control| control.custom_id.iter().chain(&control.url)))
        .chain(options().map(|option| &option.value))
        .chain(message.files.iter().map(|file| &file.name));
    assert_eq!(for_machines.find(|text| text.contains(is_mark)), None);
}

/// As a client that ignores direction marks reads it.
pub fn unmarked(text: &str) -> String {
    text.replace(is_mark, "")
}

pub(super) fn has_arabic(text: &str) -> bool {
    text.contains(|letter| ('\u{621}'..='\u{64a}').contains(&letter))
}

/// Squares have one letter, and `stop` is a move. Code, mentions and links are never translated.
pub(super) fn english_word(text: &str, names: &[&str]) -> Option<String> {
    let hidden = markup(text).chain(names.iter().copied());
    let text = hidden.fold(text.to_owned(), |text, hidden| text.replace(hidden, " "));
    let mut words = text.split('`').step_by(2).flat_map(|prose| prose.split(|it: char| !it.is_ascii_alphabetic()));
    words.find(|&word| word.len() > 1 && word != "stop").map(str::to_owned)
}

#[track_caller]
fn assert_marks_are_harmless(text: &str) {
    assert!(!text.contains(['\u{202d}', '\u{202e}']), "an override in {text:?}");
    let code = text.split('`').skip(1).step_by(2);
    assert_eq!(markup(text).chain(code).find(|part| part.contains(is_mark)), None, "in {text:?}");
    for line in text.lines() {
        assert_eq!(line.matches(ISOLATES).count(), line.matches(END).count(), "unpaired marks in {line:?}");
    }
}

/// Mentions, timestamps and links, as far as Discord would read each.
fn markup(text: &str) -> impl Iterator<Item = &str> {
    let tags = text.match_indices('<').filter(|&(at, _)| !text[..at].ends_with('\\'));
    let tags = tags.filter_map(|(at, _)| text[at..].split_inclusive('>').next());
    let links = text.match_indices("https://").filter_map(|(at, _)| text[at..].split([' ', '\n', ')', '>']).next());
    tags.chain(links)
}

fn is_mark(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[test]
fn english_is_found_only_outside_code_markup_and_names() {
    let fine = "دور Sam <@1> <t:1:R> `/move` a1–b2 https://discord.com/channels/1/2\n```\nX O ab\n```";
    assert_eq!(english_word(fine, &["Sam"]), None);
    assert_eq!(english_word(&format!("{fine} `a` wins"), &["Sam"]).as_deref(), Some("wins"));
}

#[test]
#[should_panic(expected = "https://")]
fn a_mark_at_the_end_of_a_bare_link_is_part_of_it() {
    assert_marks_are_harmless("\u{2068}https://discord.com/channels/1/2\u{2069}");
}
