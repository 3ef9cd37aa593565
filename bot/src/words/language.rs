use std::{fmt, str::FromStr};

use super::direction::Direction::{self, LeftToRight, RightToLeft};

/// A language that the bot speaks. It prints as its code, which names its folder in `bot/locales`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static Details);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Details(&'static str, &'static str, Direction, &'static [&'static str]);

impl Language {
    /// The code, the language's own name for itself, its direction, and Discord's locales for it.
    pub const ALL: &[Self] = &[
        Self(&Details("en", "English", LeftToRight, &["en-US", "en-GB"])),
        Self(&Details("ar", "العربية", RightToLeft, &[])),
        Self(&Details("zh", "简体中文", LeftToRight, &["zh-CN", "zh-TW"])),
        Self(&Details("es", "Español", LeftToRight, &["es-ES", "es-419"])),
        Self(&Details("pt", "Português (Brasil)", LeftToRight, &["pt-BR"])),
        Self(&Details("fr", "Français", LeftToRight, &["fr"])),
        Self(&Details("de", "Deutsch", LeftToRight, &["de"])),
    ];
    pub const ENGLISH: Self = Self::ALL[0];

    /// The language of a client that is set to a locale such as `es-419`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split('-').next()?.parse().ok()
    }

    pub fn code(self) -> &'static str {
        self.0.0
    }

    pub fn own_name(self) -> &'static str {
        self.0.1
    }

    pub(super) fn direction(self) -> Direction {
        self.0.2
    }

    pub fn is_right_to_left(self) -> bool {
        self.direction() == RightToLeft
    }

    /// The renderer's words are English, so every other language gets wordless pictures.
    pub fn has_words_in_pictures(self) -> bool {
        self == Self::ENGLISH
    }

    pub fn locales(self) -> &'static [&'static str] {
        self.0.3
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("no such language")]
pub struct UnknownLanguage;

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Self, UnknownLanguage> {
        Self::ALL.iter().copied().find(|language| language.code() == code).ok_or(UnknownLanguage)
    }
}
