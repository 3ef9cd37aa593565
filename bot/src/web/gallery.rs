//! A room's spectators. They hear of a change a few at a time, so that a crowd never holds up a player's move.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{sync::watch, time::sleep};

const GROUP: usize = 8;
const BETWEEN_GROUPS: Duration = Duration::from_millis(2);

pub struct Gallery<T> {
    latest: watch::Sender<T>,
    groups: Mutex<Vec<watch::Sender<T>>>,
}

impl<T: Clone> Gallery<T> {
    pub fn new(first: T) -> Self {
        Self { latest: watch::Sender::new(first), groups: Mutex::default() }
    }

    fn groups(&self) -> MutexGuard<'_, Vec<watch::Sender<T>>> {
        self.groups.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn subscribe(&self) -> watch::Receiver<T> {
        let mut groups = self.groups();
        if let Some(group) = groups.iter().find(|group| group.receiver_count() < GROUP) {
            return group.subscribe();
        }
        let (group, receiver) = watch::channel(self.latest.borrow().clone());
        groups.push(group);
        receiver
    }

    pub fn is_empty(&self) -> bool {
        self.groups().iter().all(watch::Sender::is_closed)
    }

    pub fn publish(&self, value: T) {
        self.latest.send_replace(value);
    }

    /// Passes on what is published, for ever. A group that is behind skips to the latest.
    pub async fn relay(&self) {
        let mut latest = self.latest.subscribe();
        while latest.changed().await.is_ok() {
            let count = self.groups().len();
            for index in 0..count {
                sleep(BETWEEN_GROUPS).await;
                let value = latest.borrow().clone();
                self.groups().get(index).map(|group| group.send_replace(value));
            }
        }
    }
}
