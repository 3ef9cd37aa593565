use std::{
    collections::BTreeSet,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use async_trait::async_trait;
use bytes::Bytes;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    app::{App, sweeper::Ledger},
    chat::{
        Access, Address, Attachment, Audience, ChannelAccess, Chat, ChatError, DownloadError, Event, Given, Input,
        Invocation, Outgoing, Request, Response, Row, Sent, Sight, Thread, Ticket, UserKind, UserOption,
    },
    model::{ChannelId, Clock, GameId, GuildId, MessageId, Name, Person, Place, Shard, Table, Time, UserId},
    store::{Location, Store, db},
};

pub const SAM: UserId = UserId(1);
pub const KIM: UserId = UserId(2);
/// Manages the server.
pub const LEE: UserId = UserId(3);
pub const SHARD: Shard = Shard { id: 0, count: 1 };

struct Dial(AtomicI64);

impl Clock for Dial {
    fn now(&self) -> Time {
        Time(self.0.load(Relaxed))
    }
}

/// Remembers what is said. Opening a thread panics.
#[derive(Default)]
pub struct Recorder {
    /// What every post meets with.
    pub refusal: Mutex<Option<ChatError>>,
    /// Channels are deleted, though nobody has said so.
    pub channels_gone: AtomicBool,
    answers: Mutex<Vec<(u64, Outgoing)>>,
    unprompted: Mutex<Vec<Outgoing>>,
}

impl Recorder {
    fn say(&self, message: Outgoing) {
        self.unprompted.lock().unwrap().push(message);
    }
}

fn next_id() -> u64 {
    static IDS: AtomicU64 = AtomicU64::new(1);
    IDS.fetch_add(1, Relaxed)
}

#[async_trait]
impl Chat for Recorder {
    async fn answer(&self, ticket: &Ticket, response: Response) -> Result<Option<Sent>, ChatError> {
        let private = matches!(response, Response::New(Audience::Private, _));
        if let Response::New(_, message) | Response::Update(message) = response {
            self.answers.lock().unwrap().push((ticket.id, message));
        }
        Ok(Some(Sent { message: next_id().into(), private }))
    }

    async fn original(&self, _: &Ticket) -> Result<Option<Sent>, ChatError> {
        Ok(None)
    }

    async fn follow_up(&self, _: &Ticket, audience: Audience, message: Outgoing) -> Result<Sent, ChatError> {
        self.say(message);
        Ok(Sent { message: next_id().into(), private: audience == Audience::Private })
    }

    fn note_access(&self, _: &Request) {}

    fn note_event(&self, _: &Event) {}

    async fn ping(&self) -> Result<(), ChatError> {
        Ok(())
    }

    fn last_failure(&self) -> Option<tokio::time::Instant> {
        None
    }

    /// So that every board is an answer.
    fn has_room(&self, _: ChannelId) -> bool {
        false
    }

    async fn is_open(&self, _: ChannelId) -> Result<bool, ChatError> {
        Ok(!self.channels_gone.load(Relaxed))
    }

    async fn thread(&self, _: ChannelId) -> Result<Option<Thread>, ChatError> {
        Ok(None)
    }

    async fn access(&self, _: Place, _: UserId) -> Result<ChannelAccess, ChatError> {
        Ok(if self.channels_gone.load(Relaxed) { ChannelAccess::Deleted } else { ChannelAccess::Open })
    }

    async fn may_post(&self, _: GuildId, _: ChannelId) -> Option<bool> {
        None
    }

    async fn visible_to(&self, _: &Request, channels: BTreeSet<ChannelId>) -> Sight {
        Sight { channels, is_only_here: false }
    }

    async fn post_once(&self, _: ChannelId, _: u64, message: Outgoing) -> Result<MessageId, ChatError> {
        self.refusal.lock().unwrap().clone().map_or(Ok(()), Err)?;
        self.say(message);
        Ok(next_id().into())
    }

    async fn edit(&self, address: &Address, message: Outgoing) -> Result<(), ChatError> {
        let mut answers = self.answers.lock().unwrap();
        match address {
            // It fills in a deferred answer.
            Address::Answer(ticket) if answers.iter().all(|(id, _)| *id != ticket.id) => {
                answers.push((ticket.id, message));
            }
            _ => self.say(message),
        }
        Ok(())
    }

    async fn delete(&self, _: &Address) -> Result<(), ChatError> {
        Ok(())
    }

    async fn download(&self, _: &Attachment, _: usize) -> Result<Bytes, DownloadError> {
        Err(DownloadError::Elsewhere)
    }

    async fn open_thread(&self, _: ChannelId, _: &str) -> Result<ChannelId, ChatError> {
        panic!("on purpose")
    }

    async fn open_thread_from(&self, _: ChannelId, message: MessageId, _: &str) -> Result<ChannelId, ChatError> {
        Ok(ChannelId(message.0))
    }
}

pub struct Club {
    pub app: Arc<App>,
    pub chat: Arc<Recorder>,
    pub channel: ChannelId,
    clock: Arc<Dial>,
    ledger: Ledger,
    folder: TempDir,
}

fn person(id: UserId) -> Person {
    let name = match id {
        SAM => "Sam",
        KIM => "Kim",
        LEE => "Lee",
        _ => "Someone",
    };
    Person { id, name: Name::new(name) }
}

async fn boot(folder: &TempDir, chat: &Arc<Recorder>, clock: &Arc<Dial>) -> Arc<App> {
    let store = Store::open(&Location::Sqlite(folder.path().join("test.db"))).await.unwrap();
    store.mend(clock.now()).await.unwrap();
    let app = App::new(store, Arc::clone(chat) as _, Arc::clone(clock) as _).unwrap();
    app.ground.tasks.close();
    app.presence.connected(SHARD, clock.now());
    app
}

impl Club {
    pub async fn new() -> Self {
        let (folder, chat, clock) = (TempDir::new().unwrap(), Arc::default(), Arc::new(Dial(1_800_000_000_000.into())));
        let app = boot(&folder, &chat, &clock).await;
        let mut club = Self { app, chat, channel: ChannelId(1), clock, ledger: Ledger::new(), folder };
        club.sweep().await;
        club
    }

    /// Sam as Black against Kim on an hour's clock, after these turns.
    pub async fn playing(turns: &[&str]) -> Self {
        let club = Self::new().await;
        let card = club.command(SAM, "challenge seega", json!({"side": "black", "clock": "1h"})).await;
        club.click(KIM, &card, "Accept").await;
        for (turn, user) in turns.iter().zip([SAM, KIM].into_iter().cycle()) {
            club.play(user, turn).await;
        }
        club.heard();
        club
    }

    /// A person is given as `{"user": id}`, and a channel as `{"channel": id}`.
    pub async fn command(&self, user: UserId, name: &str, options: Value) -> Outgoing {
        let given = |value: &Value| match (value, value["user"].as_i64(), value["channel"].as_i64()) {
            (_, Some(id), _) => Given::User(UserOption { person: person(UserId(id)), kind: UserKind::Human }),
            (_, _, Some(id)) => Given::Channel(ChannelId(id)),
            (Value::Bool(flag), ..) => Given::Flag(*flag),
            (Value::String(text), ..) => Given::Text(text.clone()),
            _ => Given::Number(value.as_i64().unwrap()),
        };
        let options = options.as_object().unwrap().iter().map(|(name, value)| (name.clone(), given(value))).collect();
        self.ask(user, Input::Command(Invocation { name: name.to_owned(), options })).await
    }

    pub async fn play(&self, user: UserId, text: &str) -> Outgoing {
        self.command(user, "move", json!({ "move": text })).await
    }

    pub async fn click(&self, user: UserId, message: &Outgoing, label: &str) -> Outgoing {
        let rows =
            message.rows.iter().filter_map(|row| if let Row::Buttons(buttons) = row { Some(buttons) } else { None });
        let button = rows.flatten().find(|button| button.label == label);
        let id = button.unwrap_or_else(|| panic!("no {label} on {message:?}")).id.as_str().to_owned();
        self.ask(user, Input::Control { id, message: MessageId(1), chosen: None }).await
    }

    async fn ask(&self, user: UserId, input: Input) -> Outgoing {
        let id = next_id();
        let request = Request {
            ticket: Ticket { id, token: "token".into(), channel: self.channel, received: tokio::time::Instant::now() },
            user: person(user),
            roles: None,
            place: Place { guild: Some(GuildId(1)), channel: self.channel },
            parent: None,
            alone: false,
            locale: None,
            source_is_private: false,
            access: Access {
                bot_is_member: true,
                bot_views: true,
                bot_posts: true,
                bot_attaches: true,
                bot_opens_threads: true,
                upload_limit: 1 << 20,
                manages_messages: user == LEE,
                manages_events: user == LEE,
                manages_server: user == LEE,
            },
            input,
        };
        Arc::clone(&self.app).handle(request).await;
        self.app.ground.tasks.wait().await;
        self.chat.answers.lock().unwrap().iter().find(|(answered, _)| *answered == id).unwrap().1.clone()
    }

    /// Moves the clock, with no word from Discord and no sweep.
    pub fn skip(&self, time: Duration) {
        self.clock.0.fetch_add(Time::millis(time), Relaxed);
    }

    /// Lets time pass while the bot listens, and returns what it said by itself.
    pub async fn wait(&mut self, time: Duration) -> Vec<Outgoing> {
        self.pass(time);
        self.sweep().await
    }

    /// Moves the clock as if the bot had been listening and sweeping, with nothing due until now.
    pub fn pass(&mut self, time: Duration) {
        self.skip(time);
        self.app.presence.heard(SHARD, self.app.now());
        self.ledger.values_mut().for_each(|(_, swept)| *swept = *swept + time);
    }

    /// Runs a statement behind the bot's back.
    pub async fn tamper(&self, sql: &'static str) {
        self.app.ground.store.change(db::query(sql)).await.unwrap();
    }

    pub async fn number(&self, sql: &'static str) -> i64 {
        db::query_scalar(sql).fetch_one(self.app.ground.store.read()).await.unwrap()
    }

    pub async fn sweep(&mut self) -> Vec<Outgoing> {
        self.app.sweep(&mut self.ledger).await;
        self.app.ground.tasks.wait().await;
        self.heard()
    }

    pub fn ledger(&self) -> Ledger {
        self.ledger.clone()
    }

    /// What the bot has said outside its answers since this was last asked.
    pub fn heard(&self) -> Vec<Outgoing> {
        std::mem::take(&mut self.chat.unprompted.lock().unwrap())
    }

    pub async fn restart_after(&mut self, downtime: Duration) -> Vec<Outgoing> {
        self.app.ground.store.close().await;
        self.skip(downtime);
        (self.app, self.ledger) = (boot(&self.folder, &self.chat, &self.clock).await, Ledger::new());
        self.sweep().await
    }

    pub async fn table(&self) -> Table {
        self.app.ground.store.table(GameId(1)).await.unwrap().unwrap()
    }
}

#[track_caller]
pub fn assert_one(said: &[Outgoing], words: &str, pings: &[UserId]) {
    let said: Vec<_> = said.iter().map(|message| (&message.text, &message.pings)).collect();
    assert!(matches!(said[..], [(text, pinged)] if text.contains(words) && pinged == pings), "{said:?}");
}
