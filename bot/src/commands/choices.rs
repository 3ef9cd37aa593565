//! The lists that options are picked from.

use custodian_render::Theme;
use custodian_rules::{Goal, Kind, Rules, Side};
use strum::VariantArray;

use super::options::{Choices, named};
use crate::{
    chat::Given,
    model::TimeControl,
    words::{Language, Text, names, say},
};

type List<T> = Vec<(T, Given, Text)>;

impl Choices for Kind {
    fn choices() -> List<Self> {
        Self::ALL.iter().map(|&kind| named(kind, names::game(kind))).collect()
    }
}

impl Choices for Rules {
    fn choices() -> List<Self> {
        vec![named(Self::Standard, say!(choice_standard)), named(Self::Traditional, say!(choice_traditional))]
    }
}

impl Choices for Goal {
    fn choices() -> List<Self> {
        vec![
            named(Self::Capture, say!(choice_capture)),
            named(Self::Row, say!(choice_row)),
            named(Self::NoRow, say!(choice_no_row)),
        ]
    }
}

impl Choices for TimeControl {
    fn choices() -> List<Self> {
        Self::VARIANTS.iter().map(|&time_control| named(time_control, time_control.words())).collect()
    }
}

impl Choices for Theme {
    fn choices() -> List<Self> {
        Self::ALL.iter().map(|&theme| named(theme, names::theme(theme))).collect()
    }
}

pub struct SeegaSize(pub u8);

impl Choices for SeegaSize {
    fn choices() -> List<Self> {
        [5, 7, 9].map(|size| (Self(size), Given::Number(size.into()), names::size(size))).into()
    }
}

pub struct Pieces(pub u8);

impl Choices for Pieces {
    fn choices() -> List<Self> {
        [3, 4].map(|pieces| (Self(pieces), Given::Number(pieces.into()), Text::notation(pieces))).into()
    }
}

/// A side, or none for one drawn by lot.
pub struct SideChoice(pub Option<Side>);

impl Choices for SideChoice {
    fn choices() -> List<Self> {
        let sides = Side::BOTH.map(|side| (Self(Some(side)), Given::Text(side.to_string()), names::side(side)));
        sides.into_iter().chain([(Self(None), Given::Text("random".into()), say!(choice_random))]).collect()
    }
}

/// A language, or none to clear a choice.
pub struct LanguageChoice(pub Option<Language>);

impl Choices for LanguageChoice {
    fn choices() -> List<Self> {
        let own = |&it: &Language| (Self(Some(it)), Given::Text(it.code().into()), Text::typed(it.own_name()));
        let auto = (Self(None), Given::Text("auto".into()), say!(language_auto));
        [auto].into_iter().chain(Language::ALL.iter().map(own)).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum OldBoards {
    Keep,
    Delete,
}

impl Choices for OldBoards {
    fn choices() -> List<Self> {
        vec![named(Self::Keep, say!(choice_keep)), named(Self::Delete, say!(choice_delete))]
    }
}
