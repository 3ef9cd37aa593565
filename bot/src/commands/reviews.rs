//! Reviews that were made lately. On the live board, their graphs stay beside each step through the game.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

use custodian_rules::{Record, engine::Review};
use quick_cache::sync::Cache;

use crate::model::UserId;

/// The longest game's review takes 40 kB.
const MOST: usize = 256;

pub struct Reviews {
    cache: Cache<u64, Arc<Review>>,
    hasher: RandomState,
}

impl Default for Reviews {
    fn default() -> Self {
        Self { cache: Cache::new(MOST), hasher: RandomState::new() }
    }
}

impl Reviews {
    /// Each is kept for one person, since the rule on advice may refuse it to another.
    fn key(&self, user: UserId, record: &Record) -> u64 {
        self.hasher.hash_one((user, record.to_string()))
    }

    pub fn keep(&self, user: UserId, record: &Record, review: Arc<Review>) {
        self.cache.insert(self.key(user, record), review);
    }

    pub fn get(&self, user: UserId, record: &Record) -> Option<Arc<Review>> {
        self.cache.get(&self.key(user, record))
    }
}
