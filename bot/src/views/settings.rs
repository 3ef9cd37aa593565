//! What is set, each line named after its option.

use custodian_render::{Scene, Theme};
use custodian_rules::{Game, Kind, Variant};

use super::rules;
use crate::{
    chat::{
        Button, Choice, Menu, Message, Row, Style,
        links::{OpenHome, Setting},
    },
    model::{GuildSettings, UserSettings},
    words::{Language, Text, names, say},
};

fn language(chosen: Option<Language>) -> Text {
    chosen.map_or_else(|| say!(language_auto), |language| Text::typed(language.own_name()))
}

fn list(heading: Text, settings: impl IntoIterator<Item = Text>) -> Message {
    Message::lines([heading.bold()].into_iter().chain(settings.into_iter().map(|setting| setting.after("-"))))
}

pub fn personal(settings: UserSettings) -> Message {
    let sample = rules::sample().unwrap_or_else(|| Game::new(Variant::new(Kind::Seega)));
    let lines = [
        say!(setting_language, language = language(settings.language)),
        say!(setting_theme, theme = names::theme(settings.theme)),
        settings.confirm.map_or_else(|| say!(setting_confirm_unset), |on| say!(setting_confirm, on)),
        say!(setting_pings, on = settings.pings),
        say!(setting_reminders, on = settings.reminders),
        say!(setting_text_board, on = settings.text_board),
    ];
    let themes = Theme::ALL.iter().map(|&theme| choice(names::theme(theme), theme.to_string()));
    let themes =
        Menu { placeholder: names::theme(settings.theme), choices: themes.collect(), id: Setting::Theme.into() };
    let switch = |label, is_on: bool, setting: fn(bool) -> Setting| Button {
        emoji: Some(if is_on { "✅" } else { "⬜" }),
        ..Style::Plain.button(label, setting(!is_on))
    };
    list(say!(settings_yours), lines)
        .rows([language_menu(settings, false), Row::Menu(themes)])
        .buttons([
            switch(say!(switch_previews), settings.confirm != Some(false), Setting::Confirm),
            switch(say!(switch_pings), settings.pings, Setting::Pings),
            switch(say!(switch_reminders), settings.reminders, Setting::Reminders),
            switch(say!(switch_text_board), settings.text_board, Setting::TextBoard),
        ])
        .buttons([Style::Plain.button(say!(button_back), OpenHome)])
        .board(Scene::new(&sample), settings.into())
}

pub fn languages(settings: UserSettings) -> Message {
    Message::new(say!(setting_language, language = language(settings.language)).after("🌐"))
        .rows([language_menu(settings, true)])
        .buttons([Style::Plain.button(say!(button_back), OpenHome)])
}

fn language_menu(settings: UserSettings, alone: bool) -> Row {
    let each = Language::ALL.iter().map(|&it| choice(language(Some(it)), it.code().into()));
    Row::Menu(Menu {
        placeholder: language(settings.language).after("🌐"),
        choices: each.chain([choice(language(None), "auto".into())]).collect(),
        id: Setting::Language { alone }.into(),
    })
}

fn choice(label: Text, value: String) -> Choice {
    Choice { label, value, detail: None }
}

pub fn server(settings: &GuildSettings) -> Message {
    let channels = match &settings.channels[..] {
        [] => say!(setting_any_channel),
        channels => say!(setting_channels, channels = Text::any_of(channels.iter().map(|channel| channel.mention()))),
    };
    let lines = [
        say!(setting_server_language, language = language(settings.language)),
        say!(setting_threads, on = settings.threads),
        say!(setting_old_boards, keep = settings.keep_boards),
        channels,
        settings.puzzle_channel.map_or_else(
            || say!(setting_no_puzzle_channel),
            |channel| say!(setting_puzzle_channel, channel = channel.mention()),
        ),
    ];
    list(say!(settings_server), lines)
}
