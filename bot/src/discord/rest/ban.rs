//! Staying clear of Discord's ban, which shuts a host out after 10,000 answers of 401, 403 or 429 in ten minutes.

use std::{
    collections::{HashMap, VecDeque, hash_map::Entry},
    time::Duration,
};

use tokio::time::Instant;

use super::call::Priority;
use crate::model::{ChannelId, GuildId, UserId};

const WINDOW: Duration = Duration::from_mins(10);

/// What a refusal is counted against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Account {
    Process,
    Server(GuildId),
    /// Stands in for a server where there is none, or none is known.
    Channel(ChannelId),
    Person(UserId),
}

impl Account {
    /// After this many refusals in the window, requests of this priority are held back. The most that one
    /// server or person can cause is less than what holds back anything of anyone else's.
    const fn limit(self, priority: Priority) -> u32 {
        let (process, server, person) = match priority {
            Priority::Background => (1000, 100, 20),
            Priority::Lookup => (1200, 200, 60),
            Priority::Post => (1600, 500, 200),
            Priority::Answer => (2000, 800, 300),
        };
        match self {
            Self::Process => process,
            Self::Server(_) | Self::Channel(_) => server,
            Self::Person(_) => person,
        }
    }
}

/// The refusals of the last ten minutes.
#[derive(Default)]
pub struct RefusalBudget {
    log: VecDeque<(Instant, Account)>,
    counts: HashMap<Account, u32>,
}

impl RefusalBudget {
    pub fn allows(&mut self, priority: Priority, mut accounts: impl Iterator<Item = Account>, now: Instant) -> bool {
        self.expire(now);
        accounts.all(|account| self.counts.get(&account).is_none_or(|&count| count < account.limit(priority)))
    }

    pub fn charge(&mut self, accounts: impl Iterator<Item = Account>, now: Instant) {
        self.expire(now);
        for account in accounts {
            self.log.push_back((now, account));
            let count = self.counts.entry(account).or_default();
            *count += 1;
            if let Some(priority) = Priority::ALL.into_iter().find(|&priority| account.limit(priority) == *count) {
                tracing::warn!(?account, ?priority, "Discord has refused many requests, so some are held back");
            }
        }
    }

    fn expire(&mut self, now: Instant) {
        while let Some((_, account)) = self.log.pop_front_if(|(at, _)| *at + WINDOW <= now) {
            if let Entry::Occupied(mut count) = self.counts.entry(account) {
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accounts(server: i64, person: i64) -> impl Iterator<Item = Account> {
        [Account::Process, Account::Server(GuildId(server)), Account::Person(UserId(person))].into_iter()
    }

    /// Makes requests that are all refused, until they are held back.
    fn exhaust(budget: &mut RefusalBudget, priority: Priority, (server, person): (i64, i64), now: Instant) -> u32 {
        let mut refusals = 0;
        while budget.allows(priority, accounts(server, person), now) {
            budget.charge(accounts(server, person), now);
            refusals += 1;
        }
        refusals
    }

    #[test]
    fn a_person_leaves_their_server_its_boards_and_a_server_leaves_the_others_everything() {
        let (mut budget, now) = (RefusalBudget::default(), Instant::now());
        exhaust(&mut budget, Priority::Answer, (1, 1), now);
        assert!(budget.allows(Priority::Post, accounts(1, 2), now));
        assert!(!budget.allows(Priority::Answer, accounts(2, 1), now));
        for person in 2..100 {
            exhaust(&mut budget, Priority::Answer, (1, person), now);
        }
        assert!(Priority::ALL.into_iter().all(|priority| budget.allows(priority, accounts(2, 100), now)));
    }

    #[test]
    fn optional_requests_stop_first_and_all_stop_far_short_of_the_ban_until_the_window_has_passed() {
        let (mut budget, now) = (RefusalBudget::default(), Instant::now());
        let mut refusals = 0;
        for priority in Priority::ALL {
            assert!(budget.allows(priority, accounts(0, 0), now), "{priority:?}");
            refusals += (1..500).map(|each| exhaust(&mut budget, priority, (each, each), now)).sum::<u32>();
            assert!(!budget.allows(priority, accounts(0, 0), now), "{priority:?}");
        }
        assert_eq!(refusals, 2000);
        assert!(!budget.allows(Priority::Answer, accounts(0, 0), now + WINDOW / 2));
        assert!(budget.allows(Priority::Background, accounts(1, 1), now + WINDOW));
        assert!(budget.log.is_empty() && budget.counts.is_empty());
    }
}
