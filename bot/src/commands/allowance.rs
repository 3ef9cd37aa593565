//! How often one person may do what costs the bot or a channel something. It is counted per process.

use std::time::Duration;

use dashmap::DashMap;

use crate::model::{ChannelId, Time, UserId};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Expense {
    /// A search, a long query or a file.
    Work,
    /// A leaderboard, or a check of which channels someone sees.
    Lookup,
    /// A look-up for autocomplete. It is counted apart, so that typing a command cannot get it refused.
    Suggestion,
    /// A public message that tells a channel nothing new.
    Repost(ChannelId),
    /// Questions to Discord, which share its rate limit with every board.
    Inquiry,
}

impl Expense {
    pub const fn most(self) -> u32 {
        match self {
            Self::Work => 20,
            Self::Lookup | Self::Suggestion => 40,
            Self::Repost(_) => 3,
            Self::Inquiry => 6,
        }
    }

    const fn window(self) -> Duration {
        match self {
            Self::Work | Self::Lookup | Self::Suggestion | Self::Inquiry => Duration::from_mins(1),
            Self::Repost(_) => Duration::from_mins(10),
        }
    }
}

/// When each present window began, and what was spent in it.
#[derive(Default)]
pub struct Allowances(DashMap<(UserId, Expense), (Time, u32)>);

impl Allowances {
    /// Counts an expense, or tells when the next is allowed.
    pub fn spend(&self, user: UserId, expense: Expense, now: Time) -> Result<(), Time> {
        let mut entry = self.0.entry((user, expense)).or_insert((now, 0));
        let (began, spent) = entry.value_mut();
        if now.since(*began) >= expense.window() {
            (*began, *spent) = (now, 0);
        }
        if *spent >= expense.most() {
            return Err(*began + expense.window());
        }
        *spent += 1;
        Ok(())
    }

    pub fn renew(&self, user: UserId, expense: Expense) {
        self.0.remove(&(user, expense));
    }

    pub fn evict_idle(&self, now: Time) {
        self.0.retain(|(_, expense), (began, _)| now.since(*began) < expense.window());
    }
}
