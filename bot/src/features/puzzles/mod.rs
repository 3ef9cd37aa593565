//! `/puzzle`: puzzles near a solver's rating, and the daily one.

mod choosing;
mod control;
mod daily;
mod day;
mod post;
mod solver;
mod solving;
mod statement;
mod themes;
mod trail;
mod view;

use std::sync::Arc;

use async_trait::async_trait;
use custodian_rules::Kind;

use self::post::DailyPost;
use crate::{
    chat::{
        Given,
        links::{OpenPuzzle, OpenPuzzleOf},
    },
    commands::{
        Command, Context, Controls, Feature, Result, Services, declare,
        options::{Choices, named},
    },
    delivery::NoticeKind,
    games::Listener,
    model::{GuildId, Shard, UserId},
    store::{self, Tx},
    words::{Text, names, say},
};

/// The games that have puzzles.
const GAMES: [Kind; 2] = [Kind::Seega, Kind::MingMang];

pub struct Puzzles;

#[async_trait]
impl Listener for Puzzles {
    async fn erase_person(&self, tx: &mut Tx, user: UserId) -> store::Result<()> {
        solver::erase(tx, user).await
    }

    async fn erase_server(&self, tx: &mut Tx, guild: GuildId) -> store::Result<()> {
        post::erase(tx, guild).await
    }
}

#[async_trait]
impl Feature for Puzzles {
    fn commands(&self) -> Vec<Command> {
        vec![Command::new("puzzle", say!(command_puzzle), puzzle)]
    }

    fn controls(&self) -> Vec<Controls> {
        vec![
            Controls::of_panel(|cx, OpenPuzzle| solving::open_new(cx, None, None)),
            Controls::of_panel(|cx, OpenPuzzleOf(kind)| solving::open_new(cx, Some(kind), None)),
            Controls::of_panel(|cx, control::OpenDaily| solving::open_daily(cx, None)),
            Controls::of_panel(solving::act),
        ]
    }

    fn notices(&self) -> Vec<NoticeKind> {
        vec![NoticeKind::of::<DailyPost>()]
    }

    async fn sweep(&self, services: &Arc<Services>, shard: Shard) -> store::Result<()> {
        post::owe_todays(&services.resources.store, shard, services.resources.clock.now()).await
    }
}

struct PuzzleGame(Kind);

impl Choices for PuzzleGame {
    fn choices() -> Vec<(Self, Given, Text)> {
        GAMES.map(|kind| named(kind, names::game(kind))).map(|(kind, given, name)| (Self(kind), given, name)).into()
    }
}

declare! {
    struct PuzzleOptions {
        game: Option<PuzzleGame> => option_puzzle_game,
        daily: Option<bool> => option_daily,
    }
}

async fn puzzle(cx: Context, PuzzleOptions { game, daily }: PuzzleOptions) -> Result {
    let (cx, game) = (cx.panel(), game.map(|game| game.0));
    if daily == Some(true) { solving::open_daily(cx, game).await } else { solving::open_new(cx, game, None).await }
}
