//! A server's roles and channels, fetched once for all who ask at the same time.

use std::{collections::HashMap, sync::Arc};

use futures_util::{StreamExt, stream};
use quick_cache::sync::Cache;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ChannelType, GuildChannel};
use tokio::{sync::Mutex, time::Instant};

use super::permissions::ServerRoles;
use crate::{
    chat::{ChatError, ChatErrorKind},
    discord::rest::{Call, Rest},
    model::{ChannelId, GuildId},
};

const MOST_SERVERS: usize = 64;
const MOST_THREADS: usize = 10_000;
/// An archived thread is in no list, and costs a request of its own the first time.
const MOST_LOOKUPS: usize = 20;
const LOOKUPS_AT_ONCE: usize = 4;

pub struct Server {
    pub roles: ServerRoles,
    /// With the active threads. Discord leaves out what the bot may not view.
    pub channels: HashMap<ChannelId, GuildChannel>,
}

/// When it was asked for, and what came of that.
type Snapshot = (Instant, Result<Arc<Server>, ChatError>);

pub struct Directory {
    servers: Cache<GuildId, Arc<Mutex<Option<Snapshot>>>>,
    /// A public thread's parent, which never changes. Nothing for a channel that is not worth asking about.
    parents: Cache<ChannelId, Option<ChannelId>>,
}

impl Default for Directory {
    fn default() -> Self {
        Self { servers: Cache::new(MOST_SERVERS), parents: Cache::new(MOST_THREADS) }
    }
}

impl Directory {
    /// The server as it was at `since` or later.
    pub async fn server(
        &self,
        rest: &Rest,
        guild: GuildId,
        since: Instant,
        deadline: Instant,
    ) -> Result<Arc<Server>, ChatError> {
        let slot = self.servers.get_or_insert_with(&guild, || Ok::<_, ChatError>(Arc::default()))?;
        let mut snapshot = slot.lock().await;
        match &*snapshot {
            Some((asked, server)) if *asked >= since => server.clone(),
            _ => snapshot.insert((Instant::now(), fetch_server(rest, guild, deadline).await)).1.clone(),
        }
    }

    /// Only a thread can be unlisted and yet open to the bot, so nothing else is ever looked up.
    pub fn note_channel(&self, channel: ChannelId, is_thread: bool) {
        if is_thread {
            self.parents.remove_if(&channel, Option::is_none);
        } else {
            self.parents.insert(channel, None);
        }
    }

    /// Asks about some of these channels, which their server's lists leave out.
    pub async fn look_up(&self, rest: &Rest, unlisted: Vec<ChannelId>, deadline: Instant) {
        let call = |channel| Call::get(format!("/channels/{channel}")).lookup(deadline).guess();
        let is_worth_asking =
            |&channel: &ChannelId| !self.parents.contains_key(&channel) && !rest.holds_back(&call(channel));
        let wanted: Vec<_> = unlisted.into_iter().filter(is_worth_asking).take(MOST_LOOKUPS).collect();
        let look_up = |channel| async move {
            match rest.fetch::<GuildChannel>(call(channel)).await {
                Ok(found) => self.parents.insert(channel, public_parent(&found)),
                Err(error) if matches!(error.kind(), ChatErrorKind::Gone | ChatErrorKind::Closed) => {
                    self.parents.insert(channel, None);
                }
                Err(_) => {}
            }
        };
        stream::iter(wanted).for_each_concurrent(LOOKUPS_AT_ONCE, look_up).await;
    }

    /// The channel whose permissions decide who sees this one: a public thread's parent, or else itself.
    pub fn governing(&self, server: &Server, channel: ChannelId) -> ChannelId {
        server
            .channels
            .get(&channel)
            .map_or_else(|| self.parents.get(&channel).flatten(), public_parent)
            .unwrap_or(channel)
    }
}

async fn fetch_server(rest: &Rest, guild: GuildId, deadline: Instant) -> Result<Arc<Server>, ChatError> {
    #[derive(Default, Deserialize)]
    struct Active {
        threads: Vec<Value>,
    }

    let call = |part| Call::get(format!("/guilds/{guild}{part}")).lookup(deadline);
    // If this is refused, so would the others be.
    let roles = rest.fetch(call("")).await?;
    let (listed, active) =
        tokio::join!(rest.fetch::<Vec<Value>>(call("/channels")), rest.fetch::<Active>(call("/threads/active")));
    // One that cannot be read stays hidden, and does not hide the rest.
    let all = listed?.into_iter().chain(active.unwrap_or_default().threads);
    let channels = all.filter_map(|channel| serde_json::from_value::<GuildChannel>(channel).ok());
    Ok(Arc::new(Server { roles, channels: channels.map(|channel| (channel.id.get().into(), channel)).collect() }))
}

fn public_parent(channel: &GuildChannel) -> Option<ChannelId> {
    let is_public_thread = matches!(channel.kind, ChannelType::PublicThread | ChannelType::NewsThread);
    channel.parent_id.filter(|_| is_public_thread).map(|parent| parent.get().into())
}
