//! Everything that the stand-in knows.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Instant, SystemTime, UNIX_EPOCH},
};

use serde_json::{Value, json};

use super::{
    BOT_ID, Fault, Message, Place,
    channels::Channel,
    gateway::Gateway,
    interactions::Interaction,
    membership::Membership,
    ration::{GlobalLimit, Ration},
    trouble::{Latency, Trouble},
    uploads::Upload,
};

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

/// How often the bot has done what Discord rations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub identifies: usize,
    pub resumes: usize,
    pub registrations: usize,
}

/// A request to the REST API.
#[derive(Clone, Debug)]
pub struct Logged {
    /// Such as `POST /channels/300/messages`.
    pub line: String,
    pub body: Value,
    /// None if the bot was given no answer.
    pub status: Option<u16>,
}

#[derive(Default)]
pub struct World {
    pub lean: bool,
    /// In lean mode, every interaction, and when it was last found to be of use.
    pub in_use: VecDeque<(Instant, u64)>,
    pub user_installs: bool,
    pub names: HashMap<u64, String>,
    pub other_bots: HashSet<u64>,
    /// By server, or `None` for the global ones.
    pub commands: HashMap<Option<u64>, Vec<Value>>,
    pub channels: HashMap<u64, Channel>,
    pub interactions: HashMap<u64, Interaction>,
    pub gateway: Gateway,
    pub membership: Membership,
    pub uploads: HashMap<u64, Upload>,
    pub trouble: Trouble,
    pub latency: Option<Latency>,
    pub ration: Option<Ration>,
    pub global_limit: Option<GlobalLimit>,
    pub counts: Counts,
    pub requests: Vec<Logged>,
    /// It counts in lean mode too.
    pub request_count: usize,
    pub faults: Vec<Fault>,
    last_id: u64,
}

impl World {
    /// A snowflake: it tells the time, and is greater than all before it.
    pub fn new_id(&mut self) -> u64 {
        let now = u64::try_from(SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis()).unwrap();
        self.last_id = (self.last_id + 1).max((now - DISCORD_EPOCH_MS) << 22);
        self.last_id
    }

    pub fn channel(&mut self, place: Place) -> &mut Channel {
        self.channels.entry(place.id).or_insert_with(|| Channel::new(place))
    }

    pub fn message(&self, channel: u64, id: u64) -> Option<&Message> {
        self.channels.get(&channel)?.messages.get(&id)
    }

    pub fn user(&self, id: u64) -> Value {
        json!({
            "id": id.to_string(), "username": format!("user{id}"), "global_name": self.names.get(&id),
            "discriminator": "0", "bot": id == BOT_ID || self.other_bots.contains(&id),
        })
    }
}

#[derive(Clone, Default)]
pub struct Shared(Arc<Mutex<World>>);

impl Shared {
    /// A test that panics under the lock must not hide its message behind a second panic.
    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
