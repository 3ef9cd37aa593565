//! Who can see, play in and post in which channel.

mod access;
mod directory;
mod permissions;
#[cfg(test)]
mod tests;

use std::{collections::BTreeSet, num::NonZero, time::Duration};

use serenity::all::{ChannelType, GuildChannel, Permissions};
use tokio::time::{Instant, timeout_at};

pub use self::directory::Directory;
use self::permissions::{Membership, Standing};
use super::Discord;
use crate::{
    chat::{Input, Request, Sight, deadline},
    model::ChannelId,
};

const TIME_TO_ASK: Duration = Duration::from_secs(4);
/// Suggestions are asked for at every key, so they use what was fetched this recently. A command
/// never does, so that a permission that was just taken away counts.
const FRESH_WHILE_TYPING: Duration = Duration::from_secs(3);

impl Discord {
    /// Whatever is in doubt is hidden.
    pub(super) async fn sight(&self, asker: &Request, mut channels: BTreeSet<ChannelId>) -> Sight {
        let at_hand = |channel| channel == asker.place.channel || Some(channel) == asker.parent;
        let others: Vec<_> = channels.iter().rev().copied().filter(|&channel| !at_hand(channel)).collect();
        let only_here = |is_only_here| Sight {
            channels: channels.iter().copied().filter(|&channel| at_hand(channel)).collect(),
            is_only_here,
        };
        let Some(guild) = asker.place.guild.filter(|_| !others.is_empty()) else { return only_here(false) };
        let (Some(roles), Some(user), true) = (&asker.roles, snowflake(asker.user.id.0), asker.access.bot_is_member)
        else {
            return only_here(true);
        };
        let received = asker.token.received;
        let (since, deadline) = match asker.input {
            Input::Complete { .. } => {
                (received.checked_sub(FRESH_WHILE_TYPING).unwrap_or(received), Instant::now() + deadline::LOOKUP)
            }
            _ => (received, Instant::now() + TIME_TO_ASK),
        };
        let Ok(Ok(server)) = timeout_at(deadline, self.directory.server(&self.rest, guild, since, deadline)).await
        else {
            return only_here(true);
        };
        let unlisted = others.into_iter().filter(|channel| !server.channels.contains_key(channel)).collect();
        self.directory.look_up(&self.rest, unlisted, deadline).await;

        let roles = roles.iter().filter_map(|role| snowflake(role.0)).collect();
        let standing = Standing::new(&server.roles, user, Membership { roles, communication_disabled_until: None });
        // Discord does not list who is in a private thread, or old enough for a restricted channel.
        let sees = |channel: &GuildChannel| {
            !is_thread(channel) && !channel.nsfw && standing.may(channel, Permissions::empty())
        };
        channels.retain(|&channel| {
            let governing = self.directory.governing(&server, channel);
            at_hand(channel) || at_hand(governing) || server.channels.get(&governing).is_some_and(sees)
        });
        Sight { channels, is_only_here: false }
    }
}

fn is_thread(channel: &GuildChannel) -> bool {
    matches!(channel.kind, ChannelType::PublicThread | ChannelType::NewsThread | ChannelType::PrivateThread)
}

/// An id as serenity has it, which is never zero.
fn snowflake<Id: From<NonZero<u64>>>(id: i64) -> Option<Id> {
    NonZero::new(id.cast_unsigned()).map(Id::from)
}
