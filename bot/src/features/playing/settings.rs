//! `/settings`. With no options it shows what is set.

use custodian_render::Theme;

use crate::{
    chat::{Given, Message, UserOption, links::Setting},
    commands::{
        Context, Reply, Result,
        choices::{LanguageChoice, OldBoards},
        confirmation::Preview,
        declare,
        options::{TextChannel, Value},
        refuse,
    },
    model::{ChannelId, GuildId, UserSettings},
    views::settings,
    words::say,
};

/// As many as one message can list.
const MOST_CHANNELS: usize = 50;

declare! {
    pub struct MeOptions {
        language: Option<LanguageChoice> => option_my_language,
        theme: Option<Theme> => option_theme,
        confirm: Option<bool> => option_confirm,
        pings: Option<bool> => option_pings,
        reminders: Option<bool> => option_reminders,
        text_board: Option<bool> => option_text_board,
    }
}

declare! {
    pub struct ServerOptions {
        language: Option<LanguageChoice> => option_server_language,
        threads: Option<bool> => option_threads,
        old_boards: Option<OldBoards> => option_old_boards,
        add_channel: Option<ChannelId> => option_add_channel,
        remove_channel: Option<ChannelId> => option_remove_channel,
        all_channels: Option<bool> => option_all_channels,
        puzzle_channel: Option<TextChannel> => option_puzzle_channel,
        puzzle_channel_off: Option<bool> => option_puzzle_channel_off,
        reset_rating: Option<UserOption> => option_reset_rating,
    }
}

pub async fn me(cx: Context, options: MeOptions) -> Result {
    let old = cx.settings().await?;
    let new = UserSettings {
        language: options.language.map_or(old.language, |choice| choice.0),
        theme: options.theme.unwrap_or(old.theme),
        confirm: options.confirm.or(old.confirm),
        pings: options.pings.unwrap_or(old.pings),
        reminders: options.reminders.unwrap_or(old.reminders),
        text_board: options.text_board.unwrap_or(old.text_board),
    };
    if new != old {
        cx.store().set_user_settings(cx.user(), new).await?;
    }
    Ok(Reply::private(settings::personal(new)))
}

pub async fn tap(cx: Context, setting: Setting) -> Result {
    let (old, chosen) = (cx.settings().await?, cx.request.value().map(|value| Given::Text(value.into())));
    let new = match setting {
        Setting::All | Setting::Languages => Some(old),
        Setting::Language { .. } => {
            LanguageChoice::read(chosen.as_ref()).map(|it| UserSettings { language: it.0, ..old })
        }
        Setting::Theme => Theme::read(chosen.as_ref()).map(|theme| UserSettings { theme, ..old }),
        Setting::Confirm(confirm) => Some(UserSettings { confirm: Some(confirm), ..old }),
        Setting::Pings(pings) => Some(UserSettings { pings, ..old }),
        Setting::Reminders(reminders) => Some(UserSettings { reminders, ..old }),
        Setting::TextBoard(text_board) => Some(UserSettings { text_board, ..old }),
    };
    let new = new.ok_or_else(|| say!(unknown))?;
    if new != old {
        cx.store().set_user_settings(cx.user(), new).await?;
    }
    let is_language_alone = matches!(setting, Setting::Languages | Setting::Language { alone: true });
    Ok(cx.page(if is_language_alone { settings::languages(new) } else { settings::personal(new) }))
}

pub async fn server(cx: Context, options: ServerOptions) -> Result {
    let guild = cx.request.place.guild.ok_or_else(|| say!(server_only))?;
    if !cx.request.access.manages_server {
        refuse!(not_manager);
    }
    let old = cx.store().guild_settings(Some(guild)).await?;
    let mut new = old.clone();
    new.language = options.language.map_or(old.language, |choice| choice.0);
    new.threads = options.threads.unwrap_or(old.threads);
    new.keep_boards = options.old_boards.map_or(old.keep_boards, |choice| choice == OldBoards::Keep);
    new.channels.retain(|&channel| {
        options.all_channels != Some(true) && ![options.add_channel, options.remove_channel].contains(&Some(channel))
    });
    new.channels.extend(options.add_channel);
    if new.channels.len() > MOST_CHANNELS {
        refuse!(too_many_channels, limit = MOST_CHANNELS);
    }
    if let Some(TextChannel(channel)) = options.puzzle_channel
        && options.puzzle_channel_off != Some(true)
        && !may_post(&cx, guild, channel).await
    {
        refuse!(puzzle_channel_closed, channel = channel.mention());
    }
    let puzzle_channel = options.puzzle_channel.map(|channel| channel.0).or(old.puzzle_channel);
    new.puzzle_channel = puzzle_channel.filter(|_| options.puzzle_channel_off != Some(true));
    let reset = match options.reset_rating {
        Some(player) => Preview::of_reset(&cx, player.person.id).await?.question(None),
        None => None,
    };
    if new != old {
        cx.store().set_guild_settings(guild, &new).await?;
    }
    let listed = settings::server(&new);
    Ok(Reply::private(match reset {
        Some(question) if new != old => Message { lines: [listed.lines, question.lines].concat(), ..question },
        Some(question) => question,
        None => listed,
    }))
}

/// If Discord does not tell, the manager's word counts.
async fn may_post(cx: &Context, guild: GuildId, channel: ChannelId) -> bool {
    if channel == cx.request.place.channel || !cx.request.access.bot_is_member {
        return cx.request.access.bot_posts;
    }
    cx.resources().chat.may_post(guild, channel).await.unwrap_or(true)
}
