//! Which players have a game in view through this process, and keeping the stored game in step with that.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use custodian_rules::Side;
use tokio::time::Instant;

use crate::model::{GameState, HostId, PageAct, UserId, Viewer};

/// A reload, or a glance at another app, is not leaving.
pub const GRACE: Duration = Duration::from_secs(3);
/// A smaller change of lag is not worth a write.
const LAG_STEP: Duration = Duration::from_millis(100);

/// One of a room's sockets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SocketId(pub u64);

#[derive(Default)]
pub struct Attendance(Mutex<HashMap<UserId, Attendee>>);

struct Attendee {
    /// The lag of each of their pages that is in view.
    pages: HashMap<SocketId, Duration>,
    changed_at: Instant,
    /// The game has been told of them. If another process has taken them over since, it is left to that.
    is_announced: bool,
}

impl Attendance {
    fn attendees(&self) -> MutexGuard<'_, HashMap<UserId, Attendee>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes a page's lag, or with none that it is out of view.
    pub fn note(&self, user: UserId, socket: SocketId, lag: Option<Duration>) {
        let mut attendees = self.attendees();
        let fresh = || Attendee { pages: HashMap::new(), changed_at: Instant::now(), is_announced: false };
        let attendee = attendees.entry(user).or_insert_with(fresh);
        let before = match lag {
            Some(lag) => attendee.pages.insert(socket, lag),
            None => attendee.pages.remove(&socket),
        };
        if before.is_some() != lag.is_some() {
            attendee.changed_at = Instant::now();
        }
    }

    pub fn lag_of(&self, user: UserId) -> Option<Duration> {
        self.attendees().get(&user)?.pages.values().min().copied()
    }

    pub fn mark_announced(&self, user: UserId) {
        self.attendees().entry(user).and_modify(|attendee| attendee.is_announced = true);
    }

    /// What the game has to be told now, and whether more will be due soon.
    pub fn news(&self, state: &GameState, host: HostId) -> (Vec<(UserId, PageAct)>, bool) {
        let (mut acts, mut is_pending) = (Vec::new(), false);
        for side in Side::BOTH.into_iter().filter(|_| !state.is_finished()) {
            let Some(user) = state.players[side].id() else { continue };
            let (lag, stored) = (self.lag_of(user), state.pages.viewers[side]);
            let (is_announced, age) =
                self.attendees().get(&user).map_or((false, GRACE), |it| (it.is_announced, it.changed_at.elapsed()));
            let own = stored.filter(|viewer| viewer.host == host);
            match lag {
                Some(lag) => {
                    let viewer = Viewer { host, lag };
                    let has_drifted = own.is_some_and(|own| own.forgiven().abs_diff(viewer.forgiven()) > LAG_STEP);
                    if stored.is_none() || !is_announced || has_drifted {
                        acts.push((user, PageAct::Arrive(viewer)));
                    }
                }
                None if own.is_none() => {}
                None if age >= GRACE => acts.push((user, PageAct::Leave(host))),
                None => is_pending = true,
            }
        }
        (acts, is_pending)
    }
}
