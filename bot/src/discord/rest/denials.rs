//! What the bot is known not to be allowed, so that it does not ask again and again.
//!
//! Interactions tell what the bot may do in their channel, and refusals tell the rest. Discord does not
//! always say when a permission comes back, so a refused request is let through again at growing intervals.

use std::{sync::Mutex, time::Duration};

use quick_cache::sync::Cache;
use reqwest::Method;
use tokio::time::Instant;

use super::{Call, lock, servers::Servers};
use crate::{
    chat::{Access, ChatError, ChatErrorKind, Event},
    model::{ChannelId, GuildId, Place},
};

const MOST_REMEMBERED: usize = 20_000;
const MINUTE: Duration = Duration::from_mins(1);
const UNKNOWN_GUILD: u32 = 10004;
const MISSING_ACCESS: u32 = 50001;

/// Something that a request needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Right {
    Token,
    Server(GuildId),
    /// One of a server's lists, by the name that it has in the path.
    ServerList(GuildId, &'static str),
    Channel(ChannelId, Act),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Act {
    View,
    Post,
    Attach,
    Edit,
    Delete,
    OpenThread,
    ListMembers,
}

#[derive(Clone)]
struct Denial {
    error: ChatError,
    latest: Instant,
    source: Source,
    /// Joining this server afterwards ends it.
    server: Option<GuildId>,
}

#[derive(Clone, Copy)]
enum Source {
    /// Discord has refused this ever since then.
    Refusals(Instant),
    /// An interaction listed the bot's permissions.
    Permissions,
    /// An interaction came through a person's own install, from where the bot is no member.
    Absence,
}

impl Denial {
    /// Whether it is too soon for this call to try again.
    fn holds(&self, call: &Call<'_>, now: Instant) -> bool {
        let (shortest, longest) = match call.method {
            Method::GET => (MINUTE, 10 * MINUTE),
            _ => (Duration::from_secs(2), MINUTE),
        };
        match self.source {
            Source::Refusals(first) => now < self.latest + (2 * (self.latest - first)).clamp(shortest, longest),
            Source::Permissions => now < self.latest + longest,
            Source::Absence => true,
        }
    }
}

/// What is known of a call before it is made.
#[derive(Debug, PartialEq, Eq)]
pub enum Prospect {
    Clear,
    /// It was refused, but long enough ago to try again.
    Doubtful(ChatError),
    Denied(ChatError),
}

pub struct Denials {
    denied: Cache<Right, Denial>,
    servers: Mutex<Servers>,
}

impl Default for Denials {
    fn default() -> Self {
        Self { denied: Cache::new(MOST_REMEMBERED), servers: Mutex::default() }
    }
}

impl Denials {
    pub fn prospect(&self, call: &Call<'_>, now: Instant) -> Prospect {
        let mut prospect = Prospect::Clear;
        for denial in needs(call).iter().filter_map(|right| self.get(*right)) {
            if denial.holds(call, now) {
                return Prospect::Denied(denial.error);
            }
            prospect = Prospect::Doubtful(denial.error);
        }
        prospect
    }

    pub fn note_success(&self, call: &Call<'_>) {
        for right in needs(call) {
            self.denied.remove(&right);
        }
    }

    pub fn note_error(&self, call: &Call<'_>, error: &ChatError, now: Instant) {
        let needs = needs(call);
        let right = match error {
            ChatError::BadToken => needs.first(),
            // It may be only the files. The same message as text will tell.
            ChatError::MissingPermission => needs.get(1..).and_then(<[_]>::last),
            ChatError::Refused { status: 403, .. } | ChatError::Refused { code: UNKNOWN_GUILD, .. } => {
                needs.iter().skip(1).rfind(|right| !matches!(right, Right::Channel(_, Act::Attach)))
            }
            _ => None,
        };
        let Some(&right) = right else { return };
        if let Right::Channel(channel, Act::Post | Act::Edit) = right {
            self.denied.remove(&Right::Channel(channel, Act::Attach));
        }
        let first = match self.get(right) {
            Some(Denial { source: Source::Refusals(first), .. }) => first,
            Some(earlier) => earlier.latest,
            None => now,
        };
        // Nobody should give up on a thread because it was locked a moment ago.
        let error = if error.kind() == ChatErrorKind::Gone { no_access() } else { error.clone() };
        self.denied
            .insert(right, Denial { error, latest: now, source: Source::Refusals(first), server: call.for_server() });
    }

    /// Takes an interaction's word for what the bot may do in its channel.
    pub fn note_access(&self, Place { guild: server, channel }: Place, access: &Access, now: Instant) {
        if let Some(server) = server.filter(|_| access.bot_is_member) {
            lock(&self.servers).insert(server, now);
        }
        let source = if access.bot_is_member { Source::Permissions } else { Source::Absence };
        for (act, is_allowed) in [(Act::View, access.bot_views), (Act::Post, access.bot_posts)] {
            if is_allowed {
                self.denied.remove(&Right::Channel(channel, act));
            } else {
                self.denied
                    .insert(Right::Channel(channel, act), Denial { error: no_access(), latest: now, source, server });
            }
        }
        for (act, is_allowed) in [
            (Act::Attach, access.bot_attaches),
            (Act::OpenThread, access.bot_opens_threads),
            (Act::Edit, access.bot_posts),
            (Act::Delete, access.bot_posts),
        ] {
            if is_allowed {
                self.denied.remove(&Right::Channel(channel, act));
            }
        }
    }

    pub fn note_event(&self, event: &Event, now: Instant) {
        match *event {
            Event::Servers(shard, ref servers) => lock(&self.servers).list(shard, servers, now),
            Event::Joined(server) => lock(&self.servers).insert(server, now),
            Event::Removed(server) => lock(&self.servers).remove(server),
            Event::ChannelOpened(channel) => self.note_reopened(channel),
            Event::Unavailable(_) | Event::ChannelClosed(_) => {}
        }
    }

    /// Lets messages into a channel that is known to have opened since they were refused.
    pub fn note_reopened(&self, channel: ChannelId) {
        for act in [Act::View, Act::Post, Act::Edit, Act::Delete] {
            self.denied.remove(&Right::Channel(channel, act));
        }
    }

    pub fn is_absent_from(&self, server: GuildId) -> bool {
        lock(&self.servers).is_absent_from(server)
    }

    fn get(&self, right: Right) -> Option<Denial> {
        let denial = self.denied.get(&right)?;
        let has_joined = |server| right != Right::Token && lock(&self.servers).joined_after(server, denial.latest);
        (!denial.server.is_some_and(has_joined)).then_some(denial)
    }
}

fn no_access() -> ChatError {
    ChatError::Refused { status: 403, code: MISSING_ACCESS, reason: "known beforehand, so not sent".into() }
}

/// From the most general to the most particular. An interaction's own token needs nothing.
fn needs(call: &Call<'_>) -> Vec<Right> {
    if !call.uses_bot_token() {
        return Vec::new();
    }
    let mut needs = vec![Right::Token];
    if let Some(server) = call.server() {
        let list = ["/channels", "/threads", "/members"].into_iter().find(|list| call.path.contains(list));
        needs.push(Right::Server(server));
        needs.extend(list.map(|list| Right::ServerList(server, list)));
    }
    if let Some(channel) = call.channel() {
        let act = match call.method {
            Method::POST if call.path.ends_with("/threads") => Some(Act::OpenThread),
            Method::POST => Some(Act::Post),
            Method::PATCH => Some(Act::Edit),
            Method::DELETE => Some(Act::Delete),
            _ => call.path.contains("/thread-members").then_some(Act::ListMembers),
        };
        let acts = [Some(Act::View), act, (!call.files.is_empty()).then_some(Act::Attach)];
        needs.extend(acts.into_iter().flatten().map(|act| Right::Channel(channel, act)));
    }
    needs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::File;

    const SECOND: Duration = Duration::from_secs(1);

    fn post<'a>(channel: u8) -> Call<'a> {
        Call::new(Method::POST, format!("/channels/{channel}/messages"))
    }

    fn is_denied(denials: &Denials, call: &Call<'_>, now: Instant) -> bool {
        matches!(denials.prospect(call, now), Prospect::Denied(_))
    }

    #[test]
    fn a_closed_channel_is_asked_ever_more_rarely_however_much_waits_for_it() {
        let (denials, start) = (Denials::default(), Instant::now());
        let mut asked = Vec::new();
        for second in 0..200 {
            let now = start + second * SECOND;
            if !is_denied(&denials, &post(1), now) {
                denials.note_error(&post(1), &ChatError::MissingPermission, now);
                asked.push(second);
            }
        }
        assert_eq!(asked, [0, 2, 6, 18, 54, 114, 174]);
        assert_eq!(denials.prospect(&post(2), start), Prospect::Clear);
        assert_eq!(denials.prospect(&Call::get("/channels/1"), start), Prospect::Clear);
        denials.note_success(&post(1));
        assert_eq!(denials.prospect(&post(1), start), Prospect::Clear);
    }

    #[test]
    fn a_channel_of_a_server_without_the_bot_is_not_asked_until_the_bot_joins() {
        let (denials, now) = (Denials::default(), Instant::now());
        denials.note_access(Place { guild: Some(GuildId(5)), channel: ChannelId(1) }, &Access::default(), now);
        assert!(is_denied(&denials, &post(1), now + 1000 * MINUTE));
        denials.note_event(&Event::Joined(GuildId(5)), now + SECOND);
        assert_eq!(denials.prospect(&post(1), now + SECOND), Prospect::Clear);
    }

    #[test]
    fn refused_files_do_not_hold_back_text() {
        let (denials, now) = (Denials::default(), Instant::now());
        let files = [File { name: "board.png".into(), bytes: "png".into(), description: String::new() }];
        let with_files = post(1).with((), &files);
        denials.note_error(&with_files, &ChatError::MissingPermission, now);
        assert_eq!(denials.prospect(&post(1), now), Prospect::Clear);
        denials.note_success(&post(1));
        assert_eq!(denials.prospect(&with_files, now), Prospect::Denied(ChatError::MissingPermission));
    }

    #[test]
    fn a_rejected_token_holds_back_all_but_interactions() {
        let (denials, now) = (Denials::default(), Instant::now());
        denials.note_error(&post(1), &ChatError::BadToken, now);
        assert_eq!(denials.prospect(&post(2), now), Prospect::Denied(ChatError::BadToken));
        assert_eq!(denials.prospect(&Call::get("/webhooks/1/secret/messages/@original"), now), Prospect::Clear);
    }
}
