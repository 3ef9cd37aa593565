//! SIGTERM.

use futures_util::future::join_all;
use serde_json::json;

use super::Scene;
use crate::standin::{Discord, Failure, Place, until};

#[tokio::test(flavor = "multi_thread")]
async fn what_is_in_flight_is_finished() {
    let Scene { discord, mut bot, mut duel } = Scene::start().await;
    let before = discord.requests("callback").len();
    discord.fail_next(1, "callback", Failure::Hang);
    let stop = async {
        until("the answer to hang", || discord.requests("callback").len() > before).await;
        bot.terminate().await
    };
    let (board, status) = tokio::join!(duel.turn(), stop);
    assert!(status.success());
    bot.setup.database().assert_holds(&duel).await;
    assert_eq!(bot.setup.database().number("SELECT board_id FROM games").await.cast_unsigned(), board.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_computer_finishes_its_move() {
    let discord = Discord::start().await;
    let mut bot = discord.bot().start().await;
    discord.player(401, "Sam").slash("challenge mingmang", json!({"level": 6, "side": "white"})).await;
    assert!(bot.terminate().await.success());
    assert_eq!(bot.setup.database().games(Place::LOBBY).await[0].game.plies().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_outage_does_not_keep_the_bot_alive() {
    let at_start = ["/applications/@me", "GET /gateway"].map(async |route| {
        let discord = Discord::start().await;
        discord.fail_next(usize::MAX, route, Failure::Hang);
        let mut bot = discord.bot().spawn().await;
        until("the request to hang", || !discord.requests(route).is_empty()).await;
        assert!(bot.terminate().await.success(), "{route}");
    });
    let later = async {
        let mut scene = Scene::start().await;
        scene.discord.fail_next(usize::MAX, "DELETE", Failure::Hang);
        scene.plays_on().await;
        scene.discord.stall_handshakes(usize::MAX);
        scene.discord.drop_gateway();
        until("the connection to drop", || scene.discord.connections() == 0).await;
        assert!(scene.bot.terminate().await.success());
    };
    tokio::join!(join_all(at_start), later);
}
