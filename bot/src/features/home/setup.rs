//! A game being set up by tapping. All of it travels in each control.

use custodian_rules::{Goal, Kind, Rules, Variant, VariantError};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::{
    chat::Control,
    model::{TimeControl, UserId, as_text},
    words::{Text, say},
};

/// The games on offer. `/challenge` has every other combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    Ming8,
    Seega5,
    Ming6,
    Seega7,
    Ming11,
    Seega9,
    Ming17,
    Seega3,
    Traditional,
    Row,
    NoRow,
}

impl Preset {
    /// Seega 5×5 has one place in the menu, and a button that goes through these.
    const RULES: [Self; 4] = [Self::Seega5, Self::Traditional, Self::Row, Self::NoRow];

    pub fn in_menu() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|preset| !Self::RULES[1..].contains(preset))
    }

    /// The name of its rules, and the same game under the next rules, if it has a choice of them.
    pub fn rules(self) -> Option<(Text, Self)> {
        let index = Self::RULES.iter().position(|&preset| preset == self)?;
        let names = [say!(choice_standard), say!(variant_traditional), say!(variant_row), say!(variant_no_row)];
        Some((names.into_iter().nth(index)?, Self::RULES[(index + 1) % Self::RULES.len()]))
    }

    pub fn variant(self) -> Result<Variant, VariantError> {
        match self {
            Self::Ming8 => Variant::ming_mang(8),
            Self::Ming6 => Variant::ming_mang(6),
            Self::Ming11 => Variant::ming_mang(11),
            Self::Seega9 => Variant::seega(9, Rules::Standard, Goal::Capture),
            Self::Seega5 => Ok(Variant::new(Kind::Seega)),
            Self::Seega3 => Ok(Variant::new(Kind::Seega3)),
            Self::Traditional => Variant::seega(5, Rules::Traditional, Goal::Capture),
            Self::Row => Variant::seega(5, Rules::Standard, Goal::Row),
            Self::NoRow => Variant::seega(5, Rules::Standard, Goal::NoRow),
            Self::Seega7 => Variant::seega(7, Rules::Standard, Goal::Capture),
            Self::Ming17 => Ok(Variant::new(Kind::MingMang)),
        }
    }

    pub fn about(self) -> Text {
        match self {
            Self::Ming8 => say!(preset_ming8),
            Self::Ming6 => say!(preset_ming6),
            Self::Ming11 => say!(preset_ming11),
            Self::Seega9 => say!(preset_seega9),
            Self::Seega5 | Self::Row | Self::NoRow => say!(preset_seega5),
            Self::Seega3 => say!(preset_seega3),
            Self::Traditional => say!(preset_traditional),
            Self::Seega7 => say!(preset_seega7),
            Self::Ming17 => say!(preset_ming17),
        }
    }

    pub fn allows_swap(self) -> bool {
        self.variant().is_ok_and(|variant| variant.kind() == Kind::Seega)
    }
}

// Names are a letter each, to fit in a `custom_id`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(rename = "g", with = "as_text")]
    pub preset: Preset,
    #[serde(rename = "s")]
    pub swap: bool,
    #[serde(rename = "a")]
    pub against: Against,
}

impl Setup {
    pub fn against_computer(is_newcomer: bool) -> Self {
        if is_newcomer { Against::COACH } else { Against::COMPUTER }.at(Preset::Ming8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Against {
    Computer(Computer),
    Person(Person),
    Guest(Guest),
    /// A second person at the same page.
    OneScreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    #[serde(rename = "l")]
    pub level: u8,
    #[serde(rename = "f")]
    pub moves_first: bool,
    #[serde(rename = "c")]
    pub coach: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Nobody, if anyone may accept.
    #[serde(rename = "w")]
    pub whom: Option<UserId>,
    #[serde(rename = "p", with = "as_text")]
    pub time_control: TimeControl,
    #[serde(rename = "r")]
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    #[serde(rename = "i", with = "as_text")]
    pub time_control: TimeControl,
}

impl Against {
    pub const GUEST: Self = Self::Guest(Guest { time_control: TimeControl::ThreeDays });
    /// Gentle, and explained.
    pub const COACH: Self = Self::Computer(Computer { level: 1, moves_first: false, coach: true });
    pub const COMPUTER: Self = Self::Computer(Computer { level: 2, moves_first: false, coach: false });
    pub const ANYONE: Self = Self::Person(Person { whom: None, time_control: TimeControl::ThreeDays, rated: true });

    pub fn at(self, preset: Preset) -> Setup {
        Setup { preset, swap: matches!(self, Self::Person(_) | Self::Guest(_)), against: self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Show(Setup),
    /// Menus, each of which changes one thing.
    Game(Setup),
    Level(Setup),
    Clock(Setup),
    Whom(Setup),
    Start(Setup),
}

impl Control for Step {
    const PREFIX: &'static str = "setup:";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::ControlId;

    #[test]
    fn the_longest_setup_fits_in_a_control_and_keeps_its_meaning() {
        let against = Against::Person(Person {
            whom: Some(UserId(i64::MAX)),
            time_control: TimeControl::TenMinutes,
            rated: false,
        });
        let step = Step::Start(against.at(Preset::Traditional));
        let id = r#"setup:{"start":{"a":{"p":"10m","r":false,"w":9223372036854775807},"g":"traditional","s":true}}"#;
        assert_eq!((ControlId::from(step).as_str(), Step::read(id)), (id, Some(step)));
        assert!(id.len() <= 100 && Preset::VARIANTS.iter().all(|preset| preset.variant().is_ok()));
    }
}
