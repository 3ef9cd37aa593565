//! The test's handle on the stand-in.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{Counts, Fault, Logged, Message, Place, Player, Setup, server::Door, uploads::Upload, world::Shared};

#[derive(Clone)]
pub struct Discord {
    pub(super) world: Shared,
    door: Door,
}

/// Setting the scene.
impl Discord {
    #[expect(clippy::unused_async, reason = "it needs a runtime, and this says so")]
    pub async fn start() -> Self {
        let world = Shared::default();
        Self { door: Door::open(world.clone()), world }
    }

    /// For load: keeps no file bytes, request log, deleted messages or spent interactions.
    pub fn lean(self) -> Self {
        self.world.lock().lean = true;
        self
    }

    /// As if User Install were ticked in the Developer Portal.
    pub fn with_user_installs(self) -> Self {
        self.world.lock().user_installs = true;
        self
    }

    /// As if Activities were enabled, which gives the application a global command of Discord's making.
    pub fn with_entry_point(self) -> Self {
        let launch = json!({"name": "launch", "description": "Launch the activity", "type": 4, "handler": 2});
        self.world.lock().commands.entry(None).or_default().push(launch);
        self
    }

    /// READY lists no servers.
    pub fn without_server_list(self) -> Self {
        self.world.lock().membership.hides_list = true;
        self
    }

    /// The bot is not told when servers, channels and threads come and go.
    pub fn without_place_events(self) -> Self {
        self.world.lock().membership.hides_events = true;
        self
    }

    /// The number of shards that `GET /gateway/bot` recommends.
    pub fn with_shards(self, count: u64) -> Self {
        self.world.lock().gateway.recommended_shards = count;
        self
    }

    /// Asks for five seconds between identifies, as Discord does.
    pub fn with_identify_limit(self) -> Self {
        self.world.lock().gateway.max_concurrency = 1;
        self
    }

    pub fn with_heartbeat(self, interval: Duration) -> Self {
        self.world.lock().gateway.heartbeat_interval = interval;
        self
    }

    /// For a client inside the test itself.
    pub fn origin(&self) -> String {
        self.door.origin()
    }

    /// The same Discord at another address, for a second client inside the test.
    pub fn through_another_door(&self) -> Self {
        Self { door: Door::open(self.world.clone()), world: self.world.clone() }
    }

    /// A bot process, not yet started, with a folder and a database of its own.
    pub fn bot(&self) -> Setup {
        Setup::new(Door::open(self.world.clone()))
    }

    /// Someone in [`Place::LOBBY`]. The same id again renames them.
    pub fn player(&self, id: u64, name: &str) -> Player {
        self.world.lock().names.insert(id, name.to_owned());
        Player::new(self.world.clone(), id)
    }

    /// Uploads a file, and returns what to give as an attachment option.
    pub fn attachment(&self, name: &str, bytes: impl Into<Vec<u8>>) -> u64 {
        let mut world = self.world.lock();
        let id = world.new_id();
        world.uploads.insert(id, Upload { name: name.to_owned(), bytes: bytes.into().into() });
        id
    }

    /// For long runs: lets go of a channel and its people, which the bot has finished with.
    pub fn forget(&self, place: Place, people: [u64; 2]) {
        let mut world = self.world.lock();
        world.channels.remove(&place.id);
        for person in people {
            world.names.remove(&person);
        }
    }

    /// Makes `id` somebody else's bot, and returns it.
    pub fn other_bot(&self, id: u64) -> u64 {
        self.world.lock().other_bots.insert(id);
        id
    }
}

/// Looking.
impl Discord {
    /// The present state of a message.
    pub fn message(&self, earlier: &Message) -> Message {
        let present = self.world.lock().message(earlier.place.id, earlier.id).cloned();
        present.unwrap_or_else(|| Message { deleted: true, ..earlier.clone() })
    }

    /// Every message that was ever in a channel, private and deleted ones too, oldest first.
    pub fn history(&self, place: Place) -> Vec<Message> {
        self.world.lock().channel(place).messages.values().cloned().collect()
    }

    /// What a bystander sees in a channel, oldest first.
    pub fn visible(&self, place: Place) -> Vec<Message> {
        self.world.lock().channel(place).messages.values().filter(|message| is_visible(message)).cloned().collect()
    }

    /// The newest visible message that `fits`.
    pub fn newest(&self, place: Place, fits: impl Fn(&Message) -> bool) -> Option<Message> {
        let mut world = self.world.lock();
        world.channel(place).messages.values().rfind(|message| is_visible(message) && fits(message)).cloned()
    }

    /// The newest visible picture that is not a challenge or an offer.
    pub fn board(&self, place: Place) -> Option<Message> {
        self.newest(place, |message| message.file(".png").is_some() && message.button("Accept").is_none())
    }

    /// The threads that the bot has started in a channel.
    pub fn threads(&self, place: Place) -> Vec<Place> {
        self.world.lock().channel(place).threads.clone()
    }

    /// The commands registered in one server, or globally.
    pub fn commands(&self, guild: Option<u64>) -> Vec<Value> {
        self.world.lock().registered(guild)
    }

    pub fn counts(&self) -> Counts {
        self.world.lock().counts
    }

    pub fn request_count(&self) -> usize {
        self.world.lock().request_count
    }

    pub fn identified_at(&self) -> Vec<Instant> {
        self.world.lock().gateway.identified_at.clone()
    }

    /// How many sockets were opened at READY's `resume_gateway_url`.
    pub fn calls_at_resume_url(&self) -> usize {
        self.world.lock().gateway.calls_at_resume_url
    }

    /// How many shards are connected, over all processes.
    pub fn connections(&self) -> usize {
        self.world.lock().gateway.sessions.iter().filter(|session| session.is_connected()).count()
    }

    /// The requests whose line, such as `POST /channels/300/messages`, contains `pattern`.
    pub fn requests(&self, pattern: &str) -> Vec<Logged> {
        self.world.lock().requests.iter().filter(|request| request.line.contains(pattern)).cloned().collect()
    }

    /// Returns the faults so far, and forgets them.
    pub fn take_faults(&self) -> Vec<Fault> {
        std::mem::take(&mut self.world.lock().faults)
    }

    /// Under heavy load, an answer that misses its three seconds says more of the machine than of the bot.
    pub fn excuse_lateness(&self) -> &Self {
        self.world.lock().faults.retain(|fault| !fault.why.contains("three seconds have passed"));
        self
    }

    #[track_caller]
    pub fn assert_no_faults(&self) {
        let faults = self.take_faults();
        assert!(faults.is_empty(), "the bot broke Discord's rules: {faults:#?}");
    }
}

fn is_visible(message: &Message) -> bool {
    !message.deleted && !message.is_private()
}

/// What moderators and time do.
impl Discord {
    pub fn delete_message(&self, message: &Message) {
        self.world.lock().delete(message.place, message.id);
    }

    /// Deletes a thread, or a channel with the threads that the bot started in it.
    pub fn delete_channel(&self, place: Place) {
        self.world.lock().delete_channel(place);
    }

    pub fn archive(&self, thread: Place) {
        self.world.lock().channel(thread).archived = true;
    }

    pub fn lock(&self, thread: Place) {
        self.world.lock().set_locked(thread, true);
    }

    pub fn unlock(&self, thread: Place) {
        self.world.lock().set_locked(thread, false);
    }

    pub fn remove_from_server(&self, guild: u64) {
        let mut world = self.world.lock();
        world.membership.removed.insert(guild);
        world.tell(Some(guild), "GUILD_DELETE", &json!({"id": guild.to_string()}));
    }

    pub fn add_to_server(&self, guild: u64) {
        let mut world = self.world.lock();
        world.membership.removed.remove(&guild);
        world.tell_joined(guild);
    }

    /// Tells the bot that a server is down, which is not a removal.
    pub fn report_unavailable(&self, guild: u64) {
        self.world.lock().tell(Some(guild), "GUILD_DELETE", &json!({"id": guild.to_string(), "unavailable": true}));
    }

    /// The same news, in the form that Discord gives it at the start of a session.
    pub fn report_still_unavailable(&self, guild: u64) {
        self.world.lock().tell(Some(guild), "GUILD_CREATE", &json!({"id": guild.to_string(), "unavailable": true}));
    }

    pub fn close_dms(&self, player: &Player) {
        self.world.lock().channel(Place::bot_dm(player.id())).closed = true;
    }

    /// Takes [`permission`](super::permission)s from the bot in a channel and its threads.
    pub fn deny(&self, channel: Place, permissions: u64) {
        self.world.lock().channel(channel).permissions &= !permissions;
    }

    pub fn allow(&self, channel: Place, permissions: u64) {
        self.world.lock().channel(channel).permissions |= permissions;
    }

    /// Makes every interaction so far older.
    pub fn age_tokens(&self, by: Duration) {
        self.world.lock().interactions.values_mut().for_each(|interaction| interaction.aged += by);
    }
}
