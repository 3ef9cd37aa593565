//! Whether someone can play in a channel, and whether the bot can post in one.

use futures_util::future::OptionFuture;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use serenity::all::{ChannelType, GuildChannel, Permissions};
use tokio::time::{Instant, timeout_at};

use super::{
    is_thread,
    permissions::{Membership, ServerRoles, Standing},
    snowflake,
};
use crate::{
    chat::{ChannelAccess, ChatError, ChatErrorKind, Requester, deadline},
    discord::{Discord, rest::Call},
    model::{ChannelId, GuildId, Place, UserId},
};

const UNKNOWN_GUILD: u32 = 10004;
const UNKNOWN_MEMBER: u32 = 10007;

/// What Discord says when asked for one thing.
enum Found<T> {
    Yes(T),
    /// The person is not in that server or thread.
    NoMember,
    /// The bot may not look, or cannot read the answer.
    Untold,
}

impl Discord {
    pub(in crate::discord) async fn channel_access(
        &self,
        place: Place,
        user: UserId,
    ) -> Result<ChannelAccess, ChatError> {
        let Some(guild) = place.guild.filter(|&guild| !self.rest.denials.is_absent_from(guild)) else {
            return Ok(ChannelAccess::Unknown);
        };
        let requester = Requester { server: place.guild, ..Requester::current() };
        requester.scope(self.access_in(guild, place.channel, user)).await
    }

    async fn access_in(&self, guild: GuildId, id: ChannelId, user: UserId) -> Result<ChannelAccess, ChatError> {
        match self.rest.fetch::<Value>(question(format!("/channels/{id}"))).await {
            Ok(channel) if channel["thread_metadata"]["locked"] == true => Ok(ChannelAccess::Closed),
            Ok(channel) => match serde_json::from_value(channel) {
                Ok(channel) => self.access_by_permissions(guild, channel, user).await,
                Err(_) => Ok(ChannelAccess::Unknown),
            },
            Err(error) if error.is_unknown_channel() => Ok(ChannelAccess::Deleted),
            Err(error) if error.kind() == ChatErrorKind::Passing => Err(error),
            // The bot is shut out of this channel, unless it is not in the server at all.
            Err(error) if error.kind() == ChatErrorKind::Closed => {
                let is_member = matches!(self.find::<IgnoredAny>(format!("/guilds/{guild}")).await?, Found::Yes(_));
                Ok(if is_member { ChannelAccess::Closed } else { ChannelAccess::Unknown })
            }
            Err(_) => Ok(ChannelAccess::Unknown),
        }
    }

    async fn access_by_permissions(
        &self,
        guild: GuildId,
        channel: GuildChannel,
        user: UserId,
    ) -> Result<ChannelAccess, ChatError> {
        let (id, bot) = (ChannelId::from(channel.id.get()), self.bot_user());
        let parent = channel.parent_id.filter(|_| is_thread(&channel));
        let is_private = channel.kind == ChannelType::PrivateThread;
        let member = |user| self.find::<Membership>(format!("/guilds/{guild}/members/{user}"));
        let in_thread = is_private.then(|| self.find::<IgnoredAny>(format!("/channels/{id}/thread-members/{user}")));
        let (server, theirs, ours, parent, in_thread) = tokio::try_join!(
            self.find::<ServerRoles>(format!("/guilds/{guild}")),
            member(user),
            member(bot),
            maybe(parent.map(|parent| self.find::<GuildChannel>(format!("/channels/{parent}")))),
            maybe(in_thread),
        )?;
        let is_left_out = matches!(in_thread, Some(Found::NoMember));
        let send = if parent.is_some() { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
        let (Found::Yes(server), Found::Yes(governing)) = (server, parent.unwrap_or(Found::Yes(channel))) else {
            return Ok(if is_left_out { ChannelAccess::Closed } else { ChannelAccess::Unknown });
        };
        let may = |who: UserId, membership, needed| match membership {
            Found::Yes(membership) => {
                let standing = Standing::new(&server, snowflake(who.0)?, membership);
                Some(standing.may(&governing, needed) && !standing.is_timed_out())
            }
            Found::NoMember => Some(true),
            Found::Untold => None,
        };
        let to_enter = if is_left_out { Permissions::MANAGE_THREADS } else { Permissions::empty() };
        let to_play = send | Permissions::USE_APPLICATION_COMMANDS | to_enter;
        Ok(match (may(user, theirs, to_play), may(bot, ours, send)) {
            (Some(true), Some(true)) => {
                self.rest.denials.note_reopened(id);
                ChannelAccess::Open
            }
            (Some(false), _) | (_, Some(false)) => ChannelAccess::Closed,
            (None, _) if is_left_out => ChannelAccess::Closed,
            _ => ChannelAccess::Unknown,
        })
    }

    /// Nothing if Discord does not tell in time.
    pub(in crate::discord) async fn takes_posts(&self, guild: GuildId, id: ChannelId) -> Option<bool> {
        let (now, bot) = (Instant::now(), self.bot_user());
        let deadline = now + deadline::LOOKUP;
        let lookup = |path| Call::get(path).lookup(deadline);
        let server = match timeout_at(deadline, self.directory.server(&self.rest, guild, now, deadline)).await.ok()? {
            Ok(server) => server,
            Err(ChatError::Refused { code: UNKNOWN_GUILD, .. }) => return Some(false),
            Err(error) => return (error.kind() == ChatErrorKind::Closed).then_some(false),
        };
        let Some(channel) = server.channels.get(&id) else {
            let error = self.rest.send(lookup(format!("/channels/{id}"))).await.err()?;
            return (error.kind() == ChatErrorKind::Closed).then_some(false);
        };
        let membership = self.rest.fetch(lookup(format!("/guilds/{guild}/members/{bot}"))).await.ok()?;
        let may_post =
            Standing::new(&server.roles, snowflake(bot.0)?, membership).may(channel, Permissions::SEND_MESSAGES);
        if may_post {
            self.rest.denials.note_reopened(id);
        }
        Some(may_post)
    }

    /// Fails only where asking again may help.
    async fn find<T: DeserializeOwned>(&self, path: String) -> Result<Found<T>, ChatError> {
        match self.rest.send(question(path)).await {
            Ok(body) => Ok(serde_json::from_slice(&body).map_or(Found::Untold, Found::Yes)),
            Err(ChatError::Refused { code: UNKNOWN_MEMBER, .. }) => Ok(Found::NoMember),
            Err(error) if error.kind() == ChatErrorKind::Passing => Err(error),
            Err(_) => Ok(Found::Untold),
        }
    }
}

/// A clock's question is as urgent as a board. Those behind a person's list are not.
fn question<'a>(path: String) -> Call<'a> {
    if Requester::current().person.is_some() { Call::get(path).yielding() } else { Call::get(path) }
}

async fn maybe<T>(request: Option<impl Future<Output = Result<T, ChatError>>>) -> Result<Option<T>, ChatError> {
    OptionFuture::from(request).await.transpose()
}
