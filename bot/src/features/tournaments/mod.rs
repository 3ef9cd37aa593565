//! Tournaments that run themselves.
//!
//! Commands and the ends of games only write down what has happened. The [`director`] reads that,
//! and does whatever follows from it.
//!
//! Each second a sweep hands it the tournaments that need attention. It takes the single step that is due, and stores
//! it only if the tournament's revision still stands. A crash or a second process can therefore delay a step, by a
//! lease of 15 seconds, but not repeat it.
//!
//! A game starts in three steps: a message that names its players, a thread on that message, and the game. Discord
//! allows one thread to a message, so a request whose answer was lost can be sent again.

mod bulletin;
mod commands;
mod control;
mod director;
mod fixture;
mod format;
mod pairing;
mod ranking;
mod schedule;
mod sql;
mod timetable;
mod tournament;
mod views;

use std::sync::Arc;

use async_trait::async_trait;

use self::{
    bulletin::{Bulletin, News},
    fixture::Mark,
};
use crate::{
    commands::{Command, Controls, Feature, Services},
    delivery::{self, NoticeKind},
    games::Listener,
    model::{GameState, GuildId, Origin, Shard, UserId},
    store::{Result, Tx},
};

pub struct Tournaments;

#[async_trait]
impl Listener for Tournaments {
    async fn game_ended(&self, tx: &mut Tx, state: &GameState) -> Result<()> {
        if state.origin == Origin::Tournament
            && let Some((id, fixture, place)) = sql::mark_game(tx, state.id, Mark::of(state)).await?
            && let Some(at) = state.finished_at.filter(|_| state.abandoned)
        {
            delivery::queue(tx, place, Bulletin(id, News::ThreadGone(fixture)), at).await?;
        }
        Ok(())
    }

    async fn erase_person(&self, tx: &mut Tx, user: UserId) -> Result<()> {
        sql::erase_person(tx, user).await
    }

    async fn erase_server(&self, tx: &mut Tx, guild: GuildId) -> Result<()> {
        sql::erase_server(tx, guild).await
    }
}

#[async_trait]
impl Feature for Tournaments {
    fn commands(&self) -> Vec<Command> {
        vec![commands::group()]
    }

    fn controls(&self) -> Vec<Controls> {
        vec![Controls::new(commands::act)]
    }

    fn notices(&self) -> Vec<NoticeKind> {
        vec![NoticeKind::of::<Bulletin>()]
    }

    async fn sweep(&self, services: &Arc<Services>, shard: Shard) -> Result<()> {
        director::sweep(services, shard).await
    }
}
