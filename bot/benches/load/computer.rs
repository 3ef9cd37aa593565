//! People's moves, while fifty others play the strongest computer without a pause.

use std::time::Duration;

use custodian_rules::{Kind, Variant};
use futures_util::future::join_all;
use tokio::time::Instant;

use crate::{
    crowd::Crowd,
    measure::{Times, heading, memory, row},
    moves::{STEADY_LENGTH, STEADY_RATE},
    seed::{Seeded, bot_with},
    standin::{Database, Discord, Duel, Place, challenge, until},
};

const PEOPLES_GAMES: usize = 1000;
const COMPUTER_GAMES: u64 = 50;
const FIRST_CHANNEL: u64 = 5000;

pub async fn run() {
    let Seeded { discord, bot, duels, .. } = bot_with(PEOPLES_GAMES, PEOPLES_GAMES).await;
    let crowd = Crowd::new(&discord, duels);
    crowd.flat_out(PEOPLES_GAMES).await;
    heading(&["Timed", "Count", "Median", "p99", "Longest", "Failed", "Peak memory"]);
    let report =
        |what, times: Times| row(&[&what, &times.count(), &times.spread(), &times.failed, &memory(&bot, "VmHWM")]);
    report("People's moves, alone", crowd.at_rate(STEADY_RATE, STEADY_LENGTH).await);

    let end = Instant::now() + STEADY_LENGTH;
    let games =
        (0..COMPUTER_GAMES).map(|n| play(&discord, bot.setup.database(), Place::channel(FIRST_CHANNEL + n), end));
    let (people, replies) = tokio::join!(crowd.at_rate(STEADY_RATE, STEADY_LENGTH), join_all(games));
    report("People's moves, beside the computer", people);
    report("The computer's replies", replies.into_iter().flatten().map(Some).collect());
    discord.excuse_lateness().assert_no_faults();
}

/// Returns the times from each move to the computer's reply.
async fn play(discord: &Discord, database: &Database, place: Place, end: Instant) -> Vec<Duration> {
    let mut duel = Duel::seat(discord, place, Variant::new(Kind::MingMang));
    let (command, options) = challenge(duel.game.variant(), ("level", 6));
    duel.mover().slash(&command, options).await;
    let mut replies = Vec::new();
    while Instant::now() < end && duel.game.outcome().is_none() {
        let began = Instant::now();
        let board = duel.turn().await;
        if duel.game.outcome().is_none() {
            until("the computer's reply", || discord.message(&board).edits > 0).await;
            replies.push(began.elapsed());
            duel.game = database.games(place).await.remove(0).game;
        }
    }
    replies
}
