//! The event handler: it passes on what Discord says to the app.
//!
//! No method waits for anything, so events reach the app in the order in which they came.

use std::sync::Arc;

use async_trait::async_trait;
use serenity::all::{
    Context, Event as RawEvent, EventHandler, Guild, GuildChannel, Interaction, Message, PartialGuildChannel,
    RawEventHandler, Ready, ResumedEvent, UnavailableGuild, UnknownEvent,
};
use tokio::runtime::Handle;

use super::{
    Discord, fallback,
    gateway::Session,
    id,
    interaction::{self, Arrival},
    items,
};
use crate::{
    app::App,
    chat::{Event, deadline},
    model::{ChannelId, GuildId, Time},
};

/// In Unix milliseconds. An id counts its time from there.
const DISCORD_EPOCH: i64 = 1_420_070_400_000;

#[derive(Clone)]
pub struct Handler {
    pub app: Arc<App>,
    pub discord: Arc<Discord>,
    pub session: Arc<Session>,
    /// The one server that is meant to have the commands, unless they are global.
    pub command_scope: Option<GuildId>,
    /// Where the bot's own work runs.
    pub runtime: Handle,
}

#[async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        self.start(ready.guilds.iter().map(|guild| guild.id.get().into()).collect(), &ready.resume_gateway_url);
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.session.connected();
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        if let Interaction::Command(command) = &interaction
            && let Some(guild) = command.data.guild_id.map(|guild| GuildId::from(guild.get()))
            && Some(guild) != self.command_scope
        {
            self.runtime.spawn(Arc::clone(&self.discord).clear_leftovers(guild));
        }
        self.dispatch(interaction::read(&interaction, self.discord.bot_user()));
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        self.app.notice(server_event(guild.id.get().into(), guild.unavailable, Event::Joined));
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        self.app.notice(server_event(guild.id.get().into(), guild.unavailable, Event::Removed));
    }

    async fn channel_create(&self, _: Context, channel: GuildChannel) {
        self.app.notice(Event::ChannelOpened(channel.id.get().into()));
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.app.notice(Event::ChannelClosed(channel.id.get().into()));
    }

    async fn thread_create(&self, context: Context, thread: GuildChannel) {
        self.thread_update(context, None, thread).await;
    }

    async fn thread_delete(&self, _: Context, thread: PartialGuildChannel, _: Option<GuildChannel>) {
        self.app.notice(Event::ChannelClosed(thread.id.get().into()));
    }

    async fn thread_update(&self, _: Context, _: Option<GuildChannel>, thread: GuildChannel) {
        let is_locked = thread.thread_metadata.is_some_and(|metadata| metadata.locked);
        self.app.notice(thread_event(thread.id.get().into(), is_locked));
    }
}

/// An event that serenity cannot parse reaches only this handler, as its JSON.
#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: RawEvent) {
        self.session.received(&context.shard);
        let RawEvent::Unknown(UnknownEvent { kind, value, .. }) = event else { return };
        let (which, is_unavailable) = (&value["id"], value["unavailable"] == true);
        let event = match kind.as_str() {
            "READY" => {
                let servers = items(&value["guilds"]).iter().filter_map(|guild| id(&guild["id"])).collect();
                return self.start(servers, value["resume_gateway_url"].as_str().unwrap_or_default());
            }
            "RESUMED" => return self.session.connected(),
            "INTERACTION_CREATE" => return self.dispatch(fallback::read(&value, self.discord.bot_user())),
            "GUILD_CREATE" => id(which).map(|server| server_event(server, is_unavailable, Event::Joined)),
            "GUILD_DELETE" => id(which).map(|server| server_event(server, is_unavailable, Event::Removed)),
            "CHANNEL_DELETE" | "THREAD_DELETE" => id(which).map(Event::ChannelClosed),
            "CHANNEL_CREATE" | "THREAD_CREATE" | "THREAD_UPDATE" => {
                id(which).map(|thread| thread_event(thread, value["thread_metadata"]["locked"] == true))
            }
            _ => None,
        };
        if let Some(event) = event {
            self.app.notice(event);
        }
    }
}

impl Handler {
    fn start(&self, servers: Vec<GuildId>, resume_url: &str) {
        self.app.notice(Event::Servers(self.session.shard, servers));
        self.session.ready(resume_url);
    }

    fn dispatch(&self, Arrival { request, unreadable }: Arrival) {
        if let Some(field) = unreadable {
            tracing::warn!(field, answered = request.is_some(), "an interaction could not be read");
            self.app.count_unreadable();
        }
        let Some(mut request) = request else { return };
        let token = &mut request.token;
        let age = self.session.age(Time((token.id >> 22).cast_signed() + DISCORD_EPOCH));
        // Its sender has been told that it failed, and may well have done something else since.
        if age >= deadline::SENT {
            tracing::warn!(?age, "an interaction was replayed too late to answer, and is not run");
            return self.app.count_stale();
        }
        token.received = token.received.checked_sub(age).unwrap_or(token.received);
        self.app.resources.tasks.spawn_on(Arc::clone(&self.app).handle(request), &self.runtime);
    }
}

fn server_event(server: GuildId, is_unavailable: bool, otherwise: fn(GuildId) -> Event) -> Event {
    if is_unavailable { Event::Unavailable(server) } else { otherwise(server) }
}

fn thread_event(thread: ChannelId, is_locked: bool) -> Event {
    if is_locked { Event::ChannelClosed(thread) } else { Event::ChannelOpened(thread) }
}
