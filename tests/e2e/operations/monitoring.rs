//! `/healthz` and `/metrics`.

use serde_json::json;

use super::{Scene, assert_fails};
use crate::standin::{Discord, eventually};

#[tokio::test]
async fn health_and_metrics_follow_the_bot() {
    let mut scene = Scene::with(|setup| setup.env("METRICS_ADDR", "127.0.0.1:0")).await;
    scene.plays_on().await;
    scene.duel.mover().slash("move", json!({"move": "nonsense"})).await;
    let expected = [
        r#"custodian_interactions_total{outcome="done"} 3"#,
        r#"custodian_interactions_total{outcome="refused"} 1"#,
        "custodian_answer_seconds_count 4",
        "custodian_game_writes_total 1",
        "custodian_shards_connected 1",
        "custodian_channels_cached 1",
        "custodian_games_live 1",
        "custodian_players_live 2",
        "custodian_pages_open 0",
    ];
    let bot = &scene.bot;
    eventually("the metrics", async || {
        let (_, text) = bot.get("/metrics").await;
        expected.iter().all(|&wanted| text.lines().any(|line| line == wanted))
    })
    .await;
    eventually("health", async || bot.get("/healthz").await == (200, "ok\n".into())).await;

    scene.discord.stall_handshakes(usize::MAX);
    scene.discord.drop_gateway();
    eventually("ill health", async || bot.get("/healthz").await == (503, "not connected to Discord\n".into())).await;
    assert!(bot.get("/metrics").await.1.contains("custodian_shards_connected 0"));
}

#[tokio::test]
async fn an_address_in_use_is_named() {
    let discord = Discord::start().await;
    let taken = discord.origin().replace("http://", "");
    assert_fails(&discord.bot().env("METRICS_ADDR", &taken).run(&[]).await, "cannot listen on METRICS_ADDR");
}
