use crate::model::{ChannelId, GuildId, Shard};

/// News of where the bot can be. The same news may come more than once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Every server of this shard that the bot is in, at the start of a session.
    Servers(Shard, Vec<GuildId>),
    /// The bot is in this server: it was just added, or the server has become available.
    Joined(GuildId),
    /// The bot was removed, or the server was deleted. An outage is neither.
    Removed(GuildId),
    /// The server is down until it is `Joined` again. Heartbeats go on meanwhile.
    Unavailable(GuildId),
    /// A channel or thread was deleted, or a thread was locked.
    ChannelClosed(ChannelId),
    /// A channel or thread has come into view, or a thread has changed and is not locked. It may never have closed.
    ChannelOpened(ChannelId),
}
