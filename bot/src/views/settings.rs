//! What is set, each line named after its option.

use custodian_render::Scene;
use custodian_rules::{Game, Kind, Variant};

use super::{lessons, words::list};
use crate::{
    chat::Message,
    model::{GuildSettings, Person, UserSettings},
};

fn on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

pub fn personal(settings: UserSettings) -> Message {
    let sample = lessons::sample().unwrap_or_else(|| Game::new(Variant::new(Kind::Seega)));
    Message::lines([
        "**Your settings**".to_owned(),
        format!("- `theme`: **{}**, for the games that you start and your private views", settings.theme),
        format!("- `reminders`: **{}**, one ping before your time runs out", on_off(settings.reminders)),
        format!("- `text-board`: **{}**, text instead of pictures in your private views", on_off(settings.text_board)),
    ])
    .board(Scene::new(&sample), settings.into())
}

pub fn server(settings: &GuildSettings, reset: Option<&Person>) -> Message {
    let channels = match &settings.channels[..] {
        [] => "**any channel**; `add-channel` limits them".to_owned(),
        channels => list(channels.iter().map(|channel| channel.mention()), "or"),
    };
    let lines = [
        "**Server settings**".to_owned(),
        format!("- `threads`: **{}**, a thread for each new game", on_off(settings.threads)),
        format!("- `old-boards`: **{}**", if settings.keep_boards { "keep" } else { "delete" }),
        format!("- Games start in {channels}"),
    ];
    Message::lines(
        lines.into_iter().chain(reset.map(|person| format!("The ratings of {} here are reset.", person.name))),
    )
}
