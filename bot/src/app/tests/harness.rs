use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::recorder::{Recorder, next_id};
use crate::{
    app::{App, events},
    chat::{Access, Event, Given, Input, InteractionToken, Invocation, Outgoing, Request, Row, UserKind, UserOption},
    games::Games,
    model::{ChannelId, Clock, GameId, GameState, GuildId, MessageId, Name, Person, Place, Shard, Time, UserId},
    store::{Location, Store, db},
};

pub const SERVER: GuildId = GuildId(1);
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

pub struct Club {
    pub app: Arc<App>,
    pub chat: Arc<Recorder>,
    pub channel: ChannelId,
    clock: Arc<Dial>,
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
    let app = App::new(store, Arc::clone(chat) as _, Arc::clone(clock) as _, None).unwrap();
    app.resources.tasks.close();
    app.presence.connected(SHARD, clock.now());
    app
}

impl Club {
    pub async fn new() -> Self {
        let (folder, chat, clock) = (TempDir::new().unwrap(), Arc::default(), Arc::new(Dial(1_800_000_000_000.into())));
        let app = boot(&folder, &chat, &clock).await;
        let club = Self { app, chat, channel: ChannelId(1), clock, folder };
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
            token: InteractionToken {
                id,
                secret: "token".into(),
                channel: self.channel,
                received: tokio::time::Instant::now(),
            },
            user: person(user),
            roles: None,
            place: Place { guild: Some(SERVER), channel: self.channel },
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
        self.app.resources.tasks.wait().await;
        self.chat.answer_to(id)
    }

    /// Moves the clock, with no word from Discord and no sweep.
    pub fn skip(&self, time: Duration) {
        self.clock.0.fetch_add(Time::millis(time), Relaxed);
    }

    /// Lets time pass while the bot listens, and returns what it said by itself.
    pub async fn wait(&self, time: Duration) -> Vec<Outgoing> {
        self.pass(time);
        self.sweep().await
    }

    /// Moves the clock as if the bot had been listening and sweeping, with nothing due until now.
    pub fn pass(&self, time: Duration) {
        self.skip(time);
        self.app.presence.heard(SHARD, self.app.now());
        self.games().pretend_awake();
    }

    /// Runs a statement behind the bot's back.
    pub async fn tamper(&self, sql: &'static str) {
        self.app.resources.store.change(db::query(sql)).await.unwrap();
    }

    pub async fn number(&self, sql: &'static str) -> i64 {
        db::query_scalar(sql).fetch_one(self.app.resources.store.read()).await.unwrap()
    }

    pub async fn sweep(&self) -> Vec<Outgoing> {
        self.sweep_clocks().await;
        self.app.sweep_channels().await;
        self.app.resources.tasks.wait().await;
        // A board that was just delivered may have started a clock.
        self.sweep_clocks().await;
        self.heard()
    }

    pub async fn sweep_clocks(&self) {
        self.games().sweep_host().await;
        self.games().sweep_shards().await;
        self.app.resources.tasks.wait().await;
    }

    pub fn games(&self) -> Arc<Games> {
        Arc::clone(&self.app.services.games)
    }

    /// The game core of a second process on the same database.
    pub async fn another_process(&self) -> Arc<Games> {
        Arc::clone(&boot(&self.folder, &self.chat, &self.clock).await.services.games)
    }

    /// Has the gateway tell of something.
    pub async fn tell(&self, event: Event) {
        events::note(&self.app.resources.store, &event, self.app.now()).await.unwrap();
    }

    /// Leaves room for small writes, but not for a move.
    pub async fn fill_disk(&self) {
        self.tamper("CREATE TRIGGER disk_full BEFORE INSERT ON owed BEGIN SELECT ABS(-9223372036854775807 - 1); END")
            .await;
    }

    pub async fn free_disk(&self) {
        self.tamper("DROP TRIGGER disk_full").await;
    }

    /// What the bot has said outside its answers since this was last asked.
    pub fn heard(&self) -> Vec<Outgoing> {
        self.chat.take_unprompted()
    }

    pub async fn restart_after(&mut self, downtime: Duration) -> Vec<Outgoing> {
        self.app.resources.store.close().await;
        self.skip(downtime);
        self.app = boot(&self.folder, &self.chat, &self.clock).await;
        self.sweep().await
    }

    pub async fn state(&self) -> GameState {
        self.app.resources.store.state(GameId(1)).await.unwrap().unwrap()
    }
}

#[track_caller]
pub fn assert_one(said: &[Outgoing], words: &str, pings: &[UserId]) {
    let said: Vec<_> = said.iter().map(|message| (&message.text, &message.pings)).collect();
    assert!(matches!(said[..], [(text, pinged)] if text.contains(words) && pinged == pings), "{said:?}");
}
