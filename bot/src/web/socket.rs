//! One page's socket: it sends the game whenever that changes, takes requests, and measures the lag.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use axum::{
    extract::{
        Path, Query, State,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
};
use custodian_render::Scene;
use custodian_rules::{Game, Ply};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until, timeout},
};

use super::{
    Web, about, acting,
    attendance::SocketId,
    clocks::Clocks,
    keyring::Keyring,
    limits::{Account, Admission, Full, MESSAGE_BYTES, PAGES_PER_PERSON, SPECTATORS_PER_GAME},
    position::Position,
    protocol::{Action, Button, Event, Request, Turn},
    room::{Room, Rooms, Snapshot},
    session::{self, Session},
    wording::Wishes,
};
use crate::{
    commands::Result,
    model::{GameKey, UserId},
    words::{Language, Text, say},
};

/// Between pings: for a player who has a game in progress in view, and for anyone else.
const HEARTBEAT: Duration = Duration::from_secs(5);
const IDLE_HEARTBEAT: Duration = Duration::from_secs(25);
/// For a pong, and for a message to leave.
const PATIENCE: Duration = Duration::from_secs(8);
/// Until it has been measured.
const ASSUMED_LAG: Duration = Duration::from_secs(1);
const LINGER: Duration = Duration::from_millis(250);
const BETWEEN_COUNTS: Duration = Duration::from_secs(30);

/// The socket is over. The page, if it is still there, opens another.
struct Ended;

pub async fn open(
    State(web): State<Arc<Web>>,
    Path(key): Path<GameKey>,
    Query(wishes): Query<Wishes>,
    keyring: Keyring,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let Some(state) = about::find_game(&web, &key).await? else { return Ok(StatusCode::NOT_FOUND.into_response()) };
    let session =
        session::find(&web, &keyring, Some(&state)).await?.filter(|it| state.side_of(it.bearer.user).is_some());
    if session.is_none() && web.is_local() {
        return Ok(StatusCode::FORBIDDEN.into_response());
    }
    let account = session.as_ref().map_or(Account::Spectators(state.id), |it| Account::Player(it.bearer.user));
    let (admission, language) = (web.limits.admit(account), wishes.chosen().unwrap_or(state.language));
    // The usual buffers would take a quarter of a megabyte for each page.
    let upgrade = upgrade.read_buffer_size(MESSAGE_BYTES).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
    let state = Box::new(state);
    Ok(upgrade.on_upgrade(async move |mut socket| match admission {
        Ok(admission) => {
            let (room, snapshots) = Rooms::join(&web, *state, session.is_some());
            web.games().open_pages.fetch_add(1, Ordering::Relaxed);
            Page::new(Arc::clone(&web), room, socket, admission, session, language).run(snapshots).await;
            web.games().open_pages.fetch_sub(1, Ordering::Relaxed);
        }
        Err(full) => {
            let why = match full {
                Full::Person => say!(page_too_many_pages, limit = Text::notation(PAGES_PER_PERSON)),
                Full::Game => say!(page_too_many_spectators, limit = Text::notation(SPECTATORS_PER_GAME)),
                Full::Host => say!(page_host_full),
            };
            close(&mut socket, close_code::AGAIN, why.plain(language)).await;
        }
    }))
}

async fn send(socket: &mut WebSocket, event: &Event<'_>) -> Result<(), Ended> {
    let json = serde_json::to_string(event).map_err(|_| Ended)?;
    timeout(PATIENCE, socket.send(Message::text(json))).await.map_err(|_| Ended)?.map_err(|_| Ended)
}

/// Says why, and closes.
async fn close(socket: &mut WebSocket, code: u16, text: String) -> Ended {
    if send(socket, &Event::Closed { text }).await.is_ok() {
        timeout(PATIENCE, socket.send(Message::Close(Some(CloseFrame { code, reason: <_>::default() })))).await.ok();
        // Closing with input unread resets the connection, which could lose those words on their way.
        tokio::time::sleep(LINGER).await;
    }
    Ended
}

struct Page {
    web: Arc<Web>,
    room: Arc<Room>,
    id: SocketId,
    socket: WebSocket,
    admission: Admission,
    /// None for a spectator.
    session: Option<Session>,
    language: Language,
    shown: Option<Arc<Snapshot>>,
    /// The ping that has not been answered yet.
    ping: Option<(u32, Instant)>,
    /// When the next ping is due, or else when the last one has gone unanswered.
    alarm: Instant,
    lag: Option<Duration>,
    is_visible: bool,
    count_at: Instant,
}

impl Page {
    fn new(
        web: Arc<Web>,
        room: Arc<Room>,
        socket: WebSocket,
        admission: Admission,
        session: Option<Session>,
        language: Language,
    ) -> Self {
        let (id, now) = (SocketId(fastrand::u64(..)), Instant::now());
        Self {
            web,
            room,
            id,
            socket,
            admission,
            session,
            language,
            shown: None,
            ping: None,
            alarm: now,
            lag: None,
            is_visible: false,
            count_at: now,
        }
    }

    fn user(&self) -> Option<UserId> {
        self.session.as_ref().map(|session| session.bearer.user)
    }

    async fn run(mut self, mut snapshots: watch::Receiver<Arc<Snapshot>>) {
        snapshots.mark_changed();
        let mut going = Ok(());
        while going.is_ok() {
            going = tokio::select! {
                biased;
                Ok(()) = snapshots.changed() => {
                    let snapshot = Arc::clone(&snapshots.borrow_and_update());
                    Box::pin(self.show(snapshot)).await
                }
                message = self.socket.recv() => Box::pin(self.receive(message)).await,
                () = sleep_until(self.alarm) => Box::pin(self.keep_alive()).await,
            };
        }
        drop(snapshots);
        self.set_visible(false);
        self.room.wake();
    }

    async fn show(&mut self, snapshot: Arc<Snapshot>) -> Result<(), Ended> {
        let state = &snapshot.state;
        let view = snapshot.view(self.user().and_then(|user| state.side_of(user)), self.language).map_err(|_| Ended)?;
        let shared = |old: &Arc<Snapshot>| {
            old.state.game.turns().zip(state.game.turns()).take_while(|(old, new)| old == new).count()
        };
        let kept = self.shown.as_ref().map_or(0, shared);
        let turns = state.game.turns().skip(kept).filter_map(|turn| self.turn(turn)).collect();
        let clocks = Clocks::of(state, self.web.now(), self.lag.unwrap_or(ASSUMED_LAG));
        send(&mut self.socket, &Event::Game { view: &view, clocks, kept, turns }).await?;
        self.shown = Some(snapshot);
        Ok(())
    }

    fn turn(&self, plies: &[Ply]) -> Option<Turn> {
        let moves: Vec<_> = plies.iter().map(|ply| ply.mv).collect();
        Some(Turn { side: plies.first()?.side.to_string(), moves: Text::from(&moves[..]).plain(self.language) })
    }

    fn heartbeat(&self) -> Duration {
        let is_playing = self.session.is_some() && self.shown.as_ref().is_some_and(|shown| !shown.state.is_finished());
        if is_playing && self.is_visible { HEARTBEAT } else { IDLE_HEARTBEAT }
    }

    async fn keep_alive(&mut self) -> Result<(), Ended> {
        if self.ping.is_some() {
            return Err(Ended);
        }
        let number = fastrand::u32(..);
        (self.ping, self.alarm) = (Some((number, Instant::now())), Instant::now() + PATIENCE);
        let within = (self.heartbeat() + PATIENCE).as_millis();
        send(&mut self.socket, &Event::Ping { number, within }).await
    }

    async fn receive(&mut self, message: Option<Result<Message, axum::Error>>) -> Result<(), Ended> {
        let refusal = match message.ok_or(Ended)? {
            Ok(Message::Close(_)) => return Err(Ended),
            Ok(_) if !self.web.limits.allows_message(&self.admission) => say!(page_too_fast),
            Ok(Message::Ping(_) | Message::Pong(_)) => return Ok(()),
            Ok(Message::Text(json)) if let Ok(request) = serde_json::from_str(&json) => {
                return self.answer(request).await;
            }
            Ok(_) | Err(_) => say!(page_unreadable),
        };
        Err(close(&mut self.socket, close_code::POLICY, refusal.plain(self.language)).await)
    }

    async fn answer(&mut self, request: Request) -> Result<(), Ended> {
        let event = match request {
            Request::Pong { number, visible } => {
                let Some((_, sent)) = self.ping.take_if(|ping| ping.0 == number) else { return Ok(()) };
                let lag = self.lag.map_or(sent.elapsed(), |lag| (lag + sent.elapsed()) / 2);
                self.lag = Some(lag);
                self.set_visible(visible);
                self.alarm = Instant::now() + self.heartbeat().mul_f32(1.0 - fastrand::f32() / 5.0);
                self.count_waiting().await?;
                let Some(shown) = &self.shown else { return Ok(()) };
                Event::Clocks { clocks: Clocks::of(&shown.state, self.web.now(), lag) }
            }
            Request::Visibility { visible } => {
                // A ping sets the new pace of the heartbeat, and corrects a clock that has slept.
                self.set_visible(visible);
                if self.ping.is_none() {
                    self.alarm = Instant::now();
                }
                return Ok(());
            }
            Request::Look { turn } => self.look(turn).await?,
            Request::Act { version, action } => {
                let acting =
                    acting::act(&self.web, &self.room, self.session.as_ref(), (version, action), self.language);
                // A shutdown waits for a move that is being stored.
                self.web.services.resources.tasks.track_future(acting).await
            }
        };
        send(&mut self.socket, &event).await
    }

    fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        if let Some(user) = self.user() {
            self.room.attendance.note(user, self.id, self.lag.filter(|_| is_visible));
            self.room.wake();
        }
    }

    async fn count_waiting(&mut self) -> Result<(), Ended> {
        let is_due = self.is_visible && self.count_at <= Instant::now();
        let Some(user) = self.user().filter(|user| is_due && !user.is_guest()) else { return Ok(()) };
        self.count_at = Instant::now() + BETWEEN_COUNTS;
        let Ok(games) = self.web.store().waiting_games(user, Some(self.room.snapshot().state.id)).await else {
            return Ok(());
        };
        let label = say!(button_next_game, count = Text::notation(games.len()));
        let button = (!games.is_empty()).then(|| Button::new(&label, Action::NextGame, self.language));
        send(&mut self.socket, &Event::Waiting { button }).await
    }

    async fn look(&mut self, turn: usize) -> Result<Event<'static>, Ended> {
        // A player does not queue, since their next move would wait too.
        let _place = if self.session.is_none() { self.web.limits.replays.acquire().await.ok() } else { None };
        let snapshot = self.room.snapshot();
        let rewind = move |game: &Game| game.rewound(game.turns().take(turn).map(<[Ply]>::len).sum());
        let position =
            tokio::task::spawn_blocking(move || Position::of(&Scene::new(&rewind(&snapshot.state.game)))).await;
        Ok(Event::Past { turn, position: position.map_err(|_| Ended)? })
    }
}
