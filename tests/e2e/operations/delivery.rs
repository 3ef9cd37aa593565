//! Each board arrives once, whatever happens between storing a turn and noting its message.

use std::time::Duration;

use futures_util::future::join_all;
use sqlx::Connection;

use super::Scene;
use crate::standin::{Failure, Place, until};

impl Scene {
    /// Sends a turn that is stored, whether or not it is answered.
    async fn send_turn(&mut self) {
        let (options, after) = self.duel.choose();
        self.duel.mover().try_slash("move", options).await.ok();
        self.duel.game = after;
    }

    async fn assert_one_board_and_one_ping_a_turn(&self) {
        self.settle().await;
        self.bot.setup.database().assert_holds(&self.duel).await;
        let history = self.discord.history(Place::LOBBY);
        let boards: Vec<_> = history.iter().filter(|message| message.button("Move").is_some()).collect();
        assert_eq!(boards.len(), 1 + self.duel.game.plies().len(), "{boards:#?}");
        assert!(boards.iter().all(|board| board.pinged.len() == 1), "{boards:#?}");
        assert_eq!(boards.iter().filter(|board| !board.deleted).count(), 1, "{boards:#?}");
        self.discord.assert_no_faults();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn through_a_burst_of_errors_after_the_answer_arrived() {
    let mut scene = Scene::start().await;
    scene.discord.fail_next(1, "callback", Failure::LostResponse);
    scene.discord.refuse_for("/", 503, Duration::from_secs(5));
    scene.send_turn().await;
    scene.assert_one_board_and_one_ping_a_turn().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn when_the_database_is_locked_just_after_it_is_posted() {
    let mut scene = Scene::start().await;
    scene.discord.fail_next(1, "callback", Failure::LateAck(Duration::from_secs(5)));
    scene.send_turn().await;
    let intruder = scene.bot.setup.database().lock().await;
    until("the note to fail", || scene.bot.log().contains("not noted yet")).await;
    intruder.close().await.unwrap();
    scene.duel.turn().await;
    scene.assert_one_board_and_one_ping_a_turn().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn when_the_bot_dies_before_it_can_note_the_message() {
    join_all(["callback", "POST /channels"].map(async |route| {
        let mut scene = Scene::start().await;
        if route != "callback" {
            scene.discord.fail_next(1, "callback", Failure::RateLimit(Duration::from_mins(1)));
        }
        scene.discord.fail_next(1, route, Failure::LateAck(Duration::from_mins(1)));
        let first = scene.discord.board(Place::LOBBY).unwrap().id;
        scene.send_turn().await;
        until("the board", || scene.discord.board(Place::LOBBY).unwrap().id != first).await;
        scene.bot.restart().await;
        scene.bot.setup.database().end_leases().await;
        scene.assert_one_board_and_one_ping_a_turn().await;
    }))
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn after_discord_has_refused_it_for_a_while_and_with_the_time_given_back() {
    join_all([503, 403].map(async |status| {
        let mut scene = Scene::start().await;
        scene.discord.fail_next(usize::MAX, "POST /", Failure::Status(status));
        scene.send_turn().await;
        until("two tries to fail", || scene.bot.log().matches("could not be told").count() >= 2).await;
        scene.discord.stop_failing();
        scene.assert_one_board_and_one_ping_a_turn().await;
        let paused = "SELECT MAX(ends_at - starts_at) FROM pauses WHERE cause = 'posting'";
        assert!(scene.bot.setup.database().number(paused).await > 3000);
    }))
    .await;
}
