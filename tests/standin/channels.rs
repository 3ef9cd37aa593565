//! Channels, and the routes that reach them with the bot's own token.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tokio::sync::watch;

use super::{
    Message, Place,
    interactions::Stage,
    number, permission,
    place::Kind,
    posting::Draft,
    refusal::{Checked, Refusal, length, require},
    rest::{Reply, id, with_json},
    roles::unknown_member,
    text,
    world::World,
};

#[expect(clippy::struct_excessive_bools, reason = "each is switched on its own")]
pub struct Channel {
    pub place: Place,
    pub messages: BTreeMap<u64, Message>,
    pub threads: Vec<Place>,
    /// Taps that were only acknowledged. Their players take the next post for the answer.
    pub watchers: Vec<watch::Sender<Stage>>,
    /// The message that each enforced nonce made.
    nonces: BTreeMap<String, u64>,
    /// The bot's. A thread follows its parent.
    pub permissions: u64,
    /// What members may do, as Discord writes it.
    pub overwrites: Vec<Value>,
    /// A thread that only its members see.
    pub private: bool,
    pub members: Vec<u64>,
    pub voice: bool,
    pub deleted: bool,
    pub archived: bool,
    pub locked: bool,
    /// The user takes no direct messages.
    pub closed: bool,
}

impl Channel {
    pub fn new(place: Place) -> Self {
        let permissions = match place.kind {
            Kind::Channel | Kind::Thread { .. } => permission::INVITED,
            Kind::BotDm | Kind::GroupDm | Kind::UserInstall => permission::ATTACH_FILES | permission::EMBED_LINKS,
        };
        Self {
            place,
            messages: BTreeMap::new(),
            threads: Vec::new(),
            watchers: Vec::new(),
            nonces: BTreeMap::new(),
            permissions,
            overwrites: Vec::new(),
            private: false,
            members: Vec::new(),
            voice: false,
            deleted: false,
            archived: false,
            locked: false,
            closed: false,
        }
    }

    pub fn wire(&self) -> Value {
        let mut channel = self.place.wire();
        if self.place.parent().is_some() {
            channel["thread_metadata"] =
                json!({"archived": self.archived, "locked": self.locked, "auto_archive_duration": 10080});
        } else if self.place.guild.is_some() {
            channel["permission_overwrites"] = self.all_overwrites();
        }
        if self.private {
            channel["type"] = 12.into();
        } else if self.voice {
            channel["type"] = 2.into();
        }
        channel
    }

    pub fn require_writable(&self) -> Checked {
        if self.deleted {
            Err(unknown_channel())
        } else if self.locked {
            Err(Refusal::circumstance(403, 160_005, "Thread is locked"))
        } else {
            Ok(())
        }
    }
}

fn unknown_channel() -> Refusal {
    Refusal::circumstance(404, 10003, "Unknown Channel")
}

impl World {
    pub fn permissions(&mut self, place: Place) -> u64 {
        let own = self.channel(place).permissions;
        place.parent().and_then(|parent| self.channels.get(&parent)).map_or(own, |parent| parent.permissions)
    }

    pub fn require_permission(&mut self, place: Place, needed: u64) -> Checked {
        if place.guild.is_none() || self.permissions(place) & needed == needed {
            Ok(())
        } else {
            Err(Refusal::circumstance(403, 50013, "Missing Permissions"))
        }
    }

    pub fn delete_channel(&mut self, place: Place) {
        let channel = self.channel(place);
        channel.deleted = true;
        channel.messages.values_mut().for_each(|message| message.deleted = true);
        channel.threads.clone().into_iter().for_each(|thread| self.delete_channel(thread));
        let event = if place.parent().is_some() { "THREAD_DELETE" } else { "CHANNEL_DELETE" };
        self.tell(place.guild, event, &place.wire());
    }

    pub fn open_dm(&mut self, draft: &Draft) -> Reply {
        let user = number(&draft.json["recipient_id"]).ok_or_else(|| Refusal::invalid("recipient_id"))?;
        let mut channel = self.channel(Place::bot_dm(user)).place.wire();
        channel["recipients"] = vec![self.user(user)].into();
        with_json(channel)
    }

    pub fn on_channel(&mut self, method: &str, channel: u64, path: &[&str], draft: &Draft) -> Reply {
        let place = self.channels.get(&channel).filter(|channel| !channel.deleted).ok_or_else(unknown_channel)?.place;
        if !self.has_bot(place) || self.require_permission(place, permission::VIEW_CHANNEL).is_err() {
            return Err(Refusal::circumstance(403, 50001, "Missing Access"));
        }
        match (method, path) {
            ("GET", []) => with_json(self.channel(place).wire()),
            ("GET", ["thread-members", user]) if self.channels[&channel].members.contains(&id(user)?) => {
                with_json(json!({"id": channel.to_string(), "user_id": user, "flags": 0}))
            }
            ("GET", ["thread-members", _]) => Err(unknown_member()),
            ("POST", ["messages"]) => self.send(place, draft),
            ("POST", ["threads"]) => {
                require(draft.json["type"] == 11, "a thread is private unless its type is 11")?;
                let thread = self.new_id();
                self.start_thread(place, thread, draft)
            }
            ("POST", ["messages", message, "threads"]) => self.start_thread(place, self.public(place, message)?, draft),
            (_, ["messages", message]) => self.on_message(method, place, self.public(place, message)?, draft),
            _ => Err(Refusal::no_route()),
        }
    }

    /// Only an interaction's token reaches a private message.
    fn public(&self, place: Place, message: &str) -> Checked<u64> {
        let message = self.existing(place, id(message)?)?;
        if message.is_private() { Err(Refusal::unknown_message()) } else { Ok(message.id) }
    }

    fn send(&mut self, place: Place, draft: &Draft) -> Reply {
        if self.channel(place).closed {
            return Err(Refusal::circumstance(403, 50007, "Cannot send messages to this user"));
        }
        let needed = if place.parent().is_some() { permission::SEND_IN_THREADS } else { permission::SEND_MESSAGES };
        self.require_permission(place, needed)?;
        let nonce = draft.json["nonce"].as_str().filter(|_| draft.json["enforce_nonce"] == true);
        if let Some(&earlier) = nonce.and_then(|nonce| self.channel(place).nonces.get(nonce)) {
            return with_json(self.existing(place, earlier)?.wire());
        }
        length("nonce", nonce.unwrap_or_default(), 0..=25)?;
        let message = self.post(place, None, None, draft)?;
        self.channel(place).nonces.extend(nonce.map(|nonce| (nonce.to_owned(), message.id)));
        for watcher in self.channel(place).watchers.drain(..) {
            if matches!(*watcher.borrow(), Stage::Acknowledged) {
                watcher.send_replace(Stage::Shown(message.clone().into()));
            }
        }
        with_json(message.wire())
    }

    /// A thread that starts from a message has that message's id.
    fn start_thread(&mut self, parent: Place, id: u64, draft: &Draft) -> Reply {
        if parent.kind != Kind::Channel {
            return Err(Refusal::circumstance(400, 50024, "Cannot execute action on this channel type"));
        }
        self.require_permission(parent, permission::CREATE_THREADS)?;
        length("thread name", text(&draft.json["name"]), 1..=100)?;
        if self.channels.contains_key(&id) {
            return Err(Refusal::circumstance(400, 160_004, "A thread has already been created for this message"));
        }
        let thread = self.channel(parent.thread(id)).place;
        self.channel(parent).threads.push(thread);
        with_json(thread.wire())
    }
}
