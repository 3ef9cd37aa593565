//! What is set, each line named after its option.

use custodian_render::Scene;
use custodian_rules::{Game, Kind, Variant};

use super::rules;
use crate::{
    chat::Message,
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
    list(say!(settings_yours), lines).board(Scene::new(&sample), settings.into())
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
