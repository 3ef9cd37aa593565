//! A contender, running on a seeded database.

use std::time::{Duration, SystemTime};

use tokio::time::Instant;

use crate::{
    contender::Contender,
    measure::{cpu, mebibytes, memory},
    seed::Seed,
    standin::{Bot, Database, Discord, eventually},
};

pub struct Arena {
    pub discord: Discord,
    pub bots: Vec<Bot>,
    /// From starting until the database is migrated and the bot is connected.
    pub start_up: Duration,
}

impl Arena {
    pub async fn open(contender: &Contender, seed: &Seed) -> Self {
        let discord = Discord::start().await.lean();
        let setups = contender.setups(&discord);
        seed.plant(&setups[0]).await;
        let since = i64::try_from(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis()).unwrap();
        let (began, mut bots) = (Instant::now(), Vec::new());
        for setup in setups {
            bots.push(setup.start().await);
        }
        let database = bots[0].setup.database();
        let start_up = began.elapsed();
        // The first sweep records the time that the bot was away, which would disturb what is measured.
        let sql = "SELECT COALESCE(MAX(heard_at), 0) FROM shards WHERE shard_count > 0";
        eventually("the first sweep", async || database.number(sql).await >= since).await;
        // Either database does this by itself before long.
        database.query(if database.is_postgres() { "VACUUM ANALYZE" } else { "PRAGMA wal_checkpoint(TRUNCATE)" }).await;
        Self { discord, bots, start_up }
    }

    pub fn database(&self) -> &Database {
        self.bots[0].setup.database()
    }

    /// Over the bot's processes. A PostgreSQL server's time is left out.
    pub fn cpu(&self) -> Duration {
        self.bots.iter().map(|bot| cpu(bot.pid())).sum()
    }

    /// A field of [`memory`], over the bot's processes.
    pub fn memory(&self, field: &str) -> String {
        mebibytes(self.bots.iter().map(|bot| memory(bot.pid(), field)).sum())
    }

    /// Waits until every board is noted.
    pub async fn settle(&self) {
        self.database().until_nothing_owed().await;
    }

    pub fn close(self) {
        self.discord.excuse_lateness().assert_no_faults();
    }
}
