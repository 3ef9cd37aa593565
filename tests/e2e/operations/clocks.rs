//! A deadline that passes while its player cannot move. The arithmetic is tested in `app`, without a socket.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep;

use super::{Scene, fixture::now};
use crate::{
    club::{Club, assert_public},
    standin::{Discord, Failure, Place, eventually, until},
    tournaments::cup::Cup,
};

/// In milliseconds.
const TIME_LEFT: i64 = 3000;

#[derive(Clone, Copy, Debug)]
enum Outage {
    Server,
    Api,
    Removal,
}

impl Outage {
    fn set(self, discord: &Discord, is_on: bool) {
        match (self, is_on) {
            (Self::Server, true) => discord.report_unavailable(Place::GUILD),
            (Self::Api, true) => discord.fail_next(usize::MAX, "/", Failure::Status(503)),
            (Self::Removal, true) => discord.remove_from_server(Place::GUILD),
            (Self::Server | Self::Removal, false) => discord.add_to_server(Place::GUILD),
            (Self::Api, false) => discord.stop_failing(),
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_timeout_waits_for_the_end_of_an_outage_and_then_is_rated() {
    join_all([Outage::Server, Outage::Api, Outage::Removal].map(async |outage| {
        let mut scene = Scene::with(|setup| setup.env("METRICS_ADDR", "127.0.0.1:0")).await;
        scene.plays_on().await;
        scene.plays_on().await;
        scene.settle().await;
        let (discord, database) = (&scene.discord, scene.bot.setup.database());
        outage.set(discord, true);
        let (start, end) = (now(), now() + TIME_LEFT);
        let hurry = format!("UPDATE games SET turn_started_at = {start}, deadline = {end}, reminded_at = {start}");
        database.query(&(hurry + ", wake_at = 0, revision = revision + 1")).await;
        sleep(Duration::from_millis(2 * TIME_LEFT.unsigned_abs())).await;
        if let Outage::Api = outage {
            eventually("ill health", async || scene.bot.get("/healthz").await.0 == 503).await;
        }
        assert_eq!(database.number("SELECT COUNT(finished_at) FROM games").await, 0, "{outage:?}");

        let back = now();
        outage.set(discord, false);
        until("the timeout", || discord.newest(Place::LOBBY, |it| it.text().contains("of time.**\nRatings"))).await;
        assert!(database.number("SELECT finished_at FROM games").await > back + TIME_LEFT / 2, "{outage:?}");
    }))
    .await;
}

#[tokio::test]
async fn someone_who_is_removed_from_a_private_thread_does_not_lose_on_time() {
    let mut club = Club::open().await;
    let thread = Place::LOBBY.thread(310);
    club.go(thread);
    club.start("seega", json!({})).await;
    club.alternate(&["a1 a2", "b1 b2"]).await;
    club.discord.make_private(thread);
    club.discord.set_thread_members(thread, &[club.kim.id()]);
    club.go(Place::LOBBY);
    assert!(club.sam.run("games").await.button("Continue here").is_some());
    assert!(club.kim.run("games").await.button("Continue here").is_none());

    club.run_out_the_clocks().await;
    club.until_paused().await;
    assert_eq!(club.stored_game().await.outcome(), None);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_live_tournament_game_outlasts_a_lock_and_ends_when_a_flag_falls() {
    let cup = Cup::started(2, json!({"game": "seega", "clock": "5+3"})).await;
    let [game] = cup.round(1).await;
    game.black.play("a1 a2").await;
    game.white.play("b1 b2").await;
    cup.club.discord.lock(game.place);
    cup.club.until_paused().await;
    cup.club.discord.unlock(game.place);
    assert_public(&game.black.play("c1 c2").await, "5:0");

    cup.club.run_out_the_clocks().await;
    assert_eq!(cup.finale().await.pinged, [game.black.id()]);
    assert_eq!(cup.database().number("SELECT COUNT(*) FROM ratings").await, 2);
}
