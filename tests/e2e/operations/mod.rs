//! Running the bot: what it does when Discord, the database or the machine fails, and what an owner can do.
//!
//! Cases that mostly wait share one test, and wait together. Those that need PostgreSQL run when
//! `TEST_POSTGRES_URL` names a server.

mod chaos;
mod clocks;
mod database;
mod delivery;
mod fixture;
mod gateway;
mod limits;
mod logs;
mod long_games;
mod monitoring;
mod owner;
mod processes;
mod relay;
mod requests;
#[cfg(unix)]
mod shutdown;

use crate::standin::{Bot, Discord, Duel, Output, Place, Setup};

/// A running bot with one game.
struct Scene {
    discord: Discord,
    bot: Bot,
    duel: Duel,
}

impl Scene {
    async fn start() -> Self {
        Self::with(|setup| setup).await
    }

    async fn with(prepare: impl FnOnce(Setup) -> Setup) -> Self {
        let discord = Discord::start().await;
        Self::of(&discord, prepare(discord.bot())).await
    }

    async fn of(discord: &Discord, setup: Setup) -> Self {
        let bot = setup.start().await;
        let scene = Self { discord: discord.clone(), duel: Duel::start(discord, Place::LOBBY).await, bot };
        scene.settle().await;
        scene
    }

    /// Waits until the bot has noted the last board and card, and so has nothing left to write.
    async fn settle(&self) {
        self.bot.setup.database().until_nothing_owed().await;
    }

    /// Checks that a turn can be played, and that the game holds the announced turns and no others.
    async fn plays_on(&mut self) {
        self.duel.turn().await;
        self.bot.setup.database().assert_holds(&self.duel).await;
    }
}

#[track_caller]
fn assert_succeeds(output: &Output, saying: &str) {
    assert!(output.status.success() && output.stdout.contains(saying), "{output:#?}");
}

#[track_caller]
fn assert_fails(output: &Output, saying: &str) {
    assert!(output.status.code() == Some(1) && output.stderr.contains(saying), "{output:#?}");
}
