//! The pages of one game in this process. Its task reads each change once, and sockets take the latest when they
//! are ready, so a slow reader holds up nobody and has no queue.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use custodian_rules::Side;
use dashmap::DashMap;
use serde_json::value::{RawValue, to_raw_value};
use tokio::{
    sync::{Notify, watch},
    time::{Instant, timeout_at},
};

use super::{
    Web,
    attendance::{Attendance, GRACE},
    coach::Coach,
    gallery::Gallery,
    rematch::Rematch,
    view::View,
};
use crate::{
    commands::Result,
    delivery::Cause,
    games::{ActError, Games, Update},
    model::{Act, GameId, GameState, PageAct},
    store::StoreError,
    words::Language,
};

/// Pauses and challenges change without an update, so a room also reads its game this often.
const SOON: Duration = Duration::from_secs(1);
const ON_A_LIVE_CLOCK: Duration = Duration::from_secs(10);
const SELDOM: Duration = Duration::from_mins(1);

/// A game at one moment.
pub struct Snapshot {
    pub state: GameState,
    pub rematch: Rematch,
    pub coach: Coach,
    /// The spectators' views. Each is made once, however many read it.
    views: Mutex<HashMap<Language, Arc<RawValue>>>,
}

impl Snapshot {
    fn new(state: GameState, rematch: Rematch, coach: Coach) -> Arc<Self> {
        Arc::new(Self { state, rematch, coach, views: Mutex::default() })
    }

    pub fn view(&self, own: Option<Side>, language: Language) -> serde_json::Result<Arc<RawValue>> {
        let make = || to_raw_value(&View::new(self, own, language)).map(Arc::from);
        // A player has a page or two, so theirs is not worth keeping.
        if own.is_some() {
            return make();
        }
        let mut views = self.views.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(view) = views.get(&language) {
            return Ok(Arc::clone(view));
        }
        make().inspect(|view| drop(views.insert(language, Arc::clone(view))))
    }

    fn read_again_in(&self) -> Duration {
        let clock = &self.state.clock;
        match (&self.rematch, clock.turn.is_some() && clock.time_control.is_live()) {
            (Rematch::Offered(_), _) => SOON,
            (_, true) if clock.deadline().is_none() => SOON,
            (_, true) => ON_A_LIVE_CLOCK,
            (_, false) => SELDOM,
        }
    }
}

pub struct Room {
    pub attendance: Attendance,
    players: watch::Sender<Arc<Snapshot>>,
    spectators: Gallery<Arc<Snapshot>>,
    wanted: Mutex<Option<Wanted>>,
    wake: Notify,
}

/// What a room is asked to read. The greater covers the lesser.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wanted {
    Revision(i64),
    Latest,
}

#[derive(Default)]
pub struct Rooms(DashMap<GameId, Arc<Room>>);

impl Rooms {
    /// The room stays open for as long as the receiver is held.
    pub fn join(web: &Arc<Web>, state: GameState, is_player: bool) -> (Arc<Room>, watch::Receiver<Arc<Snapshot>>) {
        let game = state.id;
        let room = web.rooms.0.entry(game).or_insert_with(|| {
            let snapshot = Snapshot::new(state, Rematch::None, Coach::default());
            let room = Arc::new(Room {
                attendance: Attendance::default(),
                players: watch::Sender::new(Arc::clone(&snapshot)),
                spectators: Gallery::new(snapshot),
                // The game may have changed between being read and this room's hearing of changes.
                wanted: Mutex::new(Some(Wanted::Latest)),
                wake: Notify::new(),
            });
            tokio::spawn(Arc::clone(&room).run(Arc::clone(web), game));
            room
        });
        (Arc::clone(&room), if is_player { room.players.subscribe() } else { room.spectators.subscribe() })
    }

    pub async fn follow(&self, games: &Games) {
        let mut updates = games.subscribe();
        while let Some(update) = updates.next().await {
            match update {
                Update::Stored { game, revision } => {
                    self.0.view(&game, |_, room| room.want(Wanted::Revision(revision)));
                }
                Update::Missed => self.0.iter().for_each(|room| room.reload()),
            }
        }
    }
}

impl Room {
    pub fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.players.borrow())
    }

    pub fn reload(&self) {
        self.want(Wanted::Latest);
    }

    /// Has the room look at who is there.
    pub fn wake(&self) {
        self.wake.notify_one();
    }

    fn want(&self, wanted: Wanted) {
        let mut slot = self.wanted.lock().unwrap_or_else(PoisonError::into_inner);
        *slot = Some(wanted).max(*slot);
        self.wake();
    }

    async fn run(self: Arc<Self>, web: Arc<Web>, game: GameId) {
        tokio::select! {
            biased;
            () = self.spectators.relay() => {}
            () = self.follow_game(&web, game) => {}
        }
    }

    /// Returns once the room is empty.
    async fn follow_game(&self, web: &Web, game: GameId) {
        let mut read_at = Instant::now();
        loop {
            let wanted = self.wanted.lock().unwrap_or_else(PoisonError::into_inner).take();
            if let Some(wanted) = (read_at <= Instant::now()).then_some(Wanted::Latest).or(wanted) {
                let read = Box::pin(self.read(web, game, wanted)).await;
                // Rooms that open together, as after a restart, must not go on reading together.
                let wait = read.map_or(SOON, |()| self.snapshot().read_again_in());
                read_at = Instant::now() + wait.mul_f32(1.0 - fastrand::f32() / 4.0);
            }
            let is_settled = Box::pin(self.report_attendance(web)).await;
            let is_empty = |_: &GameId, room: &Arc<Self>| room.players.is_closed() && room.spectators.is_empty();
            if is_settled && web.rooms.0.remove_if(&game, is_empty).is_some() {
                return;
            }
            let until = if is_settled { read_at } else { read_at.min(Instant::now() + GRACE / 3) };
            timeout_at(until, self.wake.notified()).await.ok();
        }
    }

    async fn read(&self, web: &Web, game: GameId, wanted: Wanted) -> Result<()> {
        let revision = if let Wanted::Revision(revision) = wanted { Some(revision) } else { None };
        let Some(state) = web.games().get_for_page(game, revision).await? else { return Ok(()) };
        let (rematch, coach, old) = (Rematch::of(web, &state).await?, Coach::of(web, &state).await?, self.snapshot());
        let is_same = (state.revision, &state.clock, &state.players, &rematch, &coach)
            == (old.state.revision, &old.state.clock, &old.state.players, &old.rematch, &old.coach);
        if !is_same {
            let snapshot = Snapshot::new(state, rematch, coach);
            self.players.send_replace(Arc::clone(&snapshot));
            self.spectators.publish(snapshot);
        }
        Ok(())
    }

    /// Tells the game who has come and gone. False if there will be more to tell.
    async fn report_attendance(&self, web: &Web) -> bool {
        let snapshot = self.snapshot();
        let (acts, is_pending) = self.attendance.news(&snapshot.state, web.games().host());
        let mut is_settled = !is_pending;
        for (user, act) in acts {
            match web.games().act(snapshot.state.id, Act::Page(user, act), Cause::Unasked).await {
                Ok(changed) => {
                    if matches!(act, PageAct::Arrive(_)) {
                        self.attendance.mark_announced(user);
                    }
                    self.want(Wanted::Revision(changed.state.revision));
                    web.games().deliver(changed);
                    is_settled = false;
                }
                // The room has yet to read a change that it will be told of.
                Err(ActError::Refused(..) | ActError::NoSuchGame(_) | ActError::Store(StoreError::SetAside(_))) => {}
                Err(error) => {
                    tracing::debug!(%error, "a page's coming or going is not stored yet");
                    is_settled = false;
                }
            }
        }
        is_settled
    }
}
