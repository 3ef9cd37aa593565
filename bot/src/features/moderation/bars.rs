//! Keeping a person from starting or joining games in a server.

use super::audit::{self, Action};
use crate::{
    chat::{UserKind, UserOption},
    commands::{
        Context, Result, authority,
        confirmation::{Confirmation, Intent, Preview},
        declare, refuse,
    },
    model::{GuildId, UserId},
    words::say,
};

const MOST_BARS: i64 = 1000;

declare! {
    pub struct BarOptions {
        player: UserOption => option_bar_player,
    }
}

impl BarOptions {
    fn person(&self, cx: &Context) -> Result<UserId> {
        authority::manager(cx)?;
        if self.player.kind != UserKind::Human {
            refuse!(bar_bot, name = &self.player.person.name);
        }
        Ok(self.player.person.id)
    }
}

pub async fn ask_to_bar(cx: Context, options: BarOptions) -> Result {
    bar(&cx, options.person(&cx)?, None).await
}

/// A bar can be lifted, so it asks first only where it would forfeit games.
pub async fn bar(cx: &Context, player: UserId, pressed: Option<Confirmation>) -> Result {
    let guild = authority::over_player(cx, player).await?;
    if cx.store().is_barred(player, Some(guild)).await? {
        refuse!(bar_unchanged, barred = true, name = player.mention());
    }
    let at_stake = cx.store().commitments(guild, player).await?;
    if at_stake.tournaments.is_empty() {
        return if pressed.is_some() { refuse!(confirm_outdated) } else { set(cx, guild, player, true).await };
    }
    let lines = [
        say!(confirm_bar, player = player.mention()),
        say!(confirm_bar_forfeits, tournaments = at_stake.tournaments.len(), games = at_stake.games.len()),
    ];
    match Preview::new(cx, Intent::Bar(player), lines, at_stake).question(pressed) {
        Some(question) => Ok(cx.ask(question)),
        None => set(cx, guild, player, true).await,
    }
}

pub async fn unbar(cx: Context, options: BarOptions) -> Result {
    let player = options.person(&cx)?;
    set(&cx, authority::over_player(&cx, player).await?, player, false).await
}

async fn set(cx: &Context, guild: GuildId, player: UserId, barred: bool) -> Result {
    let author = audit::author(cx).await?;
    let mut write = cx.resources().delivery.begin(cx.cause()).await?;
    if !write.tx.set_barred(player, guild, barred).await? {
        refuse!(bar_unchanged, barred, name = player.mention());
    }
    if barred && write.tx.count_bars(guild).await? > MOST_BARS {
        refuse!(bar_too_many, limit = MOST_BARS);
    }
    audit::announce(cx, write, author.did(if barred { Action::Barred(player) } else { Action::Unbarred(player) })).await
}
