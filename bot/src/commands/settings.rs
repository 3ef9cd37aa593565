//! `/settings`. With no options it shows what is set.

use super::{Context, Refusal, Reply, Result};
use crate::{
    chat::{MeOptions, OldBoards, ServerOptions},
    model::UserSettings,
    views::settings,
};

/// As many as one message can list.
const MOST_CHANNELS: usize = 50;

pub async fn me(cx: Context<'_>, options: &MeOptions) -> Result {
    let old = cx.app.store.user_settings(cx.user()).await?;
    let new = UserSettings {
        theme: options.theme.map_or(old.theme, |theme| theme.0),
        reminders: options.reminders.unwrap_or(old.reminders),
        text_board: options.text_board.unwrap_or(old.text_board),
    };
    if new != old {
        cx.app.store.set_user_settings(cx.user(), new).await?;
    }
    Ok(Reply::private(settings::personal(new)))
}

pub async fn server(cx: Context<'_>, options: &ServerOptions) -> Result {
    let guild = cx.request.place.guild.ok_or(Refusal::ServerOnly)?;
    if !cx.request.access.manages_server {
        return Err(Refusal::NotManager.into());
    }
    let old = cx.app.store.guild_settings(Some(guild)).await?;
    let mut new = old.clone();
    new.threads = options.threads.unwrap_or(old.threads);
    new.keep_boards = options.old_boards.map_or(old.keep_boards, |choice| choice == OldBoards::Keep);
    new.channels.retain(|&channel| {
        options.all_channels != Some(true) && ![options.add_channel, options.remove_channel].contains(&Some(channel))
    });
    new.channels.extend(options.add_channel);
    if new.channels.len() > MOST_CHANNELS {
        return Err(Refusal::TooManyChannels(MOST_CHANNELS).into());
    }
    let reset = options.reset_rating.as_ref().map(|player| &player.person);
    if new != old || reset.is_some() {
        cx.app.store.set_guild_settings(guild, &new, reset.map(|person| person.id)).await?;
    }
    Ok(Reply::private(settings::server(&new, reset)))
}
