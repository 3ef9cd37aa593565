use std::fmt;

use serde::{Deserialize, Serialize};

use super::UserId;

/// Makes text from a user show as typed: it cannot format, link or mention.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for typed in text.chars().filter(|&typed| is_printable(typed)) {
        let starts_list = "-+.".contains(typed) && escaped.trim_start().chars().all(|earlier| earlier.is_ascii_digit());
        if starts_list || r"\*_~`|<>#[]:/".contains(typed) {
            escaped.push('\\');
        }
        escaped.push(typed);
        if typed == '@' {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// Line breaks and direction overrides would reach beyond the user's own text.
fn is_printable(typed: char) -> bool {
    !typed.is_control() && !matches!(typed, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A display name. It prints escaped, so it is safe in any message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    /// Discord's own limit.
    const LONGEST: usize = 32;

    pub fn new(name: &str) -> Self {
        Self(name.chars().filter(|&typed| is_printable(typed)).take(Self::LONGEST).collect())
    }

    /// For places that do not format: records, menus, the database.
    pub fn plain(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&escape(&self.0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    pub name: Name,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_ping_format_link_or_break_a_line() {
        for (name, shown) in [
            ("@everyone **x**", "@\u{200b}everyone \\*\\*x\\*\\*"),
            ("<@1>", "\\<@\u{200b}1\\>"),
            ("[a](https://b)", r"\[a\](https\:\/\/b)"),
            ("a\n# b\u{202e}\\", r"a\# b\\"),
            ("12. a.b", r"12\. a.b"),
            ("- a", r"\- a"),
            ("O'Brien-Núñez", "O'Brien-Núñez"),
        ] {
            assert_eq!(Name::new(name).to_string(), shown);
        }
    }
}
