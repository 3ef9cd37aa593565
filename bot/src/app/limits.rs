use std::time::Duration;

use dashmap::DashMap;

use crate::model::{Time, UserId};

/// What one person may use. All are far above real play.
#[derive(Default)]
pub struct Limits {
    /// When each person's present window began, and the costly commands in it.
    costly: DashMap<UserId, (Time, u32)>,
}

impl Limits {
    pub const OPEN_CHALLENGES: i64 = 25;
    pub const LIVE_GAMES: i64 = 100;
    pub const COSTLY_PER_MINUTE: u32 = 20;
    const WINDOW: Duration = Duration::from_mins(1);

    /// Counts a costly command, or tells when the next is allowed.
    pub fn spend(&self, user: UserId, now: Time) -> Result<(), Time> {
        let mut entry = self.costly.entry(user).or_insert((now, 0));
        let (began, spent) = entry.value_mut();
        if now.since(*began) >= Self::WINDOW {
            (*began, *spent) = (now, 0);
        }
        if *spent >= Self::COSTLY_PER_MINUTE {
            return Err(*began + Self::WINDOW);
        }
        *spent += 1;
        Ok(())
    }

    pub(super) fn evict_idle(&self, now: Time) {
        self.costly.retain(|_, (began, _)| now.since(*began) < Self::WINDOW);
    }
}
