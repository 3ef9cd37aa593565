//! Buttons and menus, with labels that are [`Text`] until the language is known.

use super::ControlId;
use crate::words::{Language, Text, is_printable};

#[derive(Clone, Debug)]
pub enum Row<Label = Text> {
    Buttons(Vec<Button<Label>>),
    Menu(Menu<Label>),
    /// A menu that Discord fills with the people in the channel.
    People(Menu<Label>),
    /// A button that opens this web address.
    Link(Label, String),
}

#[derive(Clone, Debug)]
pub struct Button<Label = Text> {
    pub label: Label,
    pub emoji: Option<&'static str>,
    pub style: Style,
    pub id: ControlId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Primary,
    Plain,
    Success,
    Danger,
}

impl Style {
    pub fn button(self, label: impl Into<Text>, control: impl Into<ControlId>) -> Button {
        Button { label: label.into(), emoji: None, style: self, id: control.into() }
    }
}

#[derive(Clone, Debug)]
pub struct Menu<Label = Text> {
    pub placeholder: Label,
    pub choices: Vec<Choice<Label>>,
    pub id: ControlId,
}

/// An entry in a menu or in autocomplete.
#[derive(Clone, Debug)]
pub struct Choice<Label = Text> {
    pub label: Label,
    pub value: String,
    pub detail: Option<Label>,
}

impl Choice {
    /// How many fit in one list.
    pub const MOST: usize = 25;
    const LONGEST_LABEL: usize = 100;

    pub fn written(&self, language: Language) -> Choice<String> {
        let write = |text: &Text| text.plain(language).chars().take(Self::LONGEST_LABEL).collect();
        Choice { label: write(&self.label), value: self.value.clone(), detail: self.detail.as_ref().map(write) }
    }

    /// Whether the text is this label, in any language. Clients may drop its invisible direction marks.
    pub fn is_shown_as(&self, text: &str) -> bool {
        let visible = |text: &str| text.replace(|letter| !is_printable(letter), "").trim().to_owned();
        let text = visible(text);
        Language::ALL.iter().any(|&language| visible(&self.written(language).label) == text)
    }
}

impl Row {
    /// Rows in a message, and buttons in a row.
    pub const MOST: usize = 5;

    /// As many rows as the buttons need.
    pub fn wrapping(buttons: impl IntoIterator<Item = Button>) -> Vec<Self> {
        buttons.into_iter().collect::<Vec<_>>().chunks(Self::MOST).map(|row| Self::Buttons(row.to_vec())).collect()
    }

    pub fn written(&self, language: Language) -> Row<String> {
        let button = |Button { label, emoji, style, id }: &Button| Button {
            label: label.plain(language),
            emoji: *emoji,
            style: *style,
            id: id.clone(),
        };
        let written = |menu: &Menu| Menu {
            placeholder: menu.placeholder.plain(language),
            choices: menu.choices.iter().map(|choice| choice.written(language)).collect(),
            id: menu.id.clone(),
        };
        match self {
            Self::Buttons(buttons) => Row::Buttons(buttons.iter().map(button).collect()),
            Self::Menu(menu) => Row::Menu(written(menu)),
            Self::People(menu) => Row::People(written(menu)),
            Self::Link(label, url) => Row::Link(label.plain(language), url.clone()),
        }
    }
}
