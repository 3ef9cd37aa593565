//! Who may use a moderator's powers, and on whom.
//!
//! Discord can grant Manage Messages for a single channel, and tells the bot only what a person may
//! do where they ask. So that permission reaches this channel and its threads, and no further.

use super::{Context, Result, refuse};
use crate::{
    model::{GameState, GuildId, Place, UserId},
    words::{Text, say},
};

fn server(cx: &Context) -> Result<GuildId> {
    Ok(cx.request.place.guild.ok_or_else(|| say!(server_only))?)
}

/// The server, if this person has Manage Server.
pub fn manager(cx: &Context) -> Result<GuildId> {
    let guild = server(cx)?;
    if cx.request.access.manages_server { Ok(guild) } else { refuse!(moderate_needs_server) }
}

/// The server, if this person may moderate at least the games of this channel.
pub fn moderator(cx: &Context) -> Result<GuildId> {
    let (guild, access) = (server(cx)?, cx.request.access);
    if access.manages_messages || access.manages_server { Ok(guild) } else { refuse!(moderate_needs_messages) }
}

/// Whether a moderator's permissions cover a place.
pub async fn reaches(cx: &Context, place: Option<Place>) -> Result<bool> {
    let (request, guild) = (&cx.request, moderator(cx)?);
    let Some(place) = place.filter(|place| place.guild == Some(guild)) else { return Ok(false) };
    // A thread has no permissions of its own: what someone may do there, they may do in its channel.
    let granted_in = request.parent.unwrap_or(request.place.channel);
    if request.access.manages_server || [request.place.channel, granted_in].contains(&place.channel) {
        return Ok(true);
    }
    Ok(cx.thread(place.channel).await?.is_some_and(|thread| thread.parent == granted_in))
}

/// Refuses a game that this person may not moderate. One of another server is said not to exist.
pub async fn over_game(cx: &Context, state: &GameState) -> Result<()> {
    let guild = moderator(cx)?;
    if state.guild() != Some(guild) {
        refuse!(moderate_no_such_game);
    }
    if state.side_of(cx.user()).is_some() {
        refuse!(moderate_own_game);
    }
    if !reaches(cx, state.place).await? {
        refuse!(moderate_out_of_reach);
    }
    refuse_rival(cx.store().rivalry_over_game(guild, cx.user(), state.id).await?)
}

/// The server, if this person may bar or unbar that player there, or reset their ratings.
pub async fn over_player(cx: &Context, player: UserId) -> Result<GuildId> {
    let guild = manager(cx)?;
    if player == cx.user() {
        refuse!(moderate_self);
    }
    refuse_rival(cx.store().rivalry_over_player(guild, cx.user(), player).await?).map(|()| guild)
}

fn refuse_rival(tournament: Option<String>) -> Result<()> {
    tournament.map_or(Ok(()), |name| Err(say!(moderate_own_tournament, name = Text::typed(&name)).into()))
}
