//! A gateway that drops, stalls or refuses.

mod arrivals;

use std::time::Duration;

use futures_util::future::join_all;

use super::Scene;
use crate::standin::{Counts, Discord, Duel, Failure, Place, eventually, until};

async fn connected(discord: &Discord, identifies: usize, resumes: usize) {
    until("a connection", || {
        let counts = discord.counts();
        counts.identifies >= identifies && counts.resumes >= resumes && discord.connections() > 0
    })
    .await;
    assert_eq!(discord.counts(), Counts { identifies, resumes, registrations: 1 });
}

#[tokio::test]
async fn a_broken_connection_is_resumed() {
    let mut scene = Scene::start().await;
    let breaks: [fn(&Discord); 3] =
        [Discord::drop_gateway, Discord::request_reconnect, |discord| discord.close_gateway(4000)];
    for (resumes, break_off) in (1..).zip(breaks) {
        break_off(&scene.discord);
        connected(&scene.discord, 1, resumes).await;
        assert_eq!(scene.discord.calls_at_resume_url(), resumes);
        scene.plays_on().await;
    }

    // A move made while the line is down arrives with the resumption.
    scene.discord.drop_gateway();
    scene.plays_on().await;
    scene.discord.assert_no_faults();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_fatal_close_code_ends_the_bot_with_the_reason() {
    let reasons = [
        (4004, "DISCORD_TOKEN"),
        (4010, "check SHARDS"),
        (4011, "raise SHARD_COUNT"),
        (4013, "invalid"),
        (4014, "disallows"),
    ];
    let cases = reasons.map(async |(code, reason)| {
        let discord = Discord::start().await;
        let mut bot = discord.bot().start().await;
        discord.refuse_identifies(code);
        discord.close_gateway(code);
        assert_eq!(bot.exit().await.code(), Some(1), "{code}");
        assert!(bot.log().lines().last().unwrap().contains(reason), "{code}");
        // serenity hides these two codes, so the bot knows them by two refusals.
        assert_eq!(discord.counts().identifies, if matches!(code, 4010 | 4011) { 3 } else { 1 }, "{code}");
    });
    join_all(cases).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bot_finds_its_way_back() {
    tokio::join!(
        Box::pin(after_its_session_is_invalidated()),
        Box::pin(after_a_close_that_serenity_spins_on(|discord| discord.close_gateway(4003))),
        Box::pin(after_a_close_that_serenity_spins_on(Discord::close_gateway_without_a_code)),
        Box::pin(after_missed_heartbeats()),
        Box::pin(after_a_stalled_first_handshake()),
        Box::pin(after_a_stalled_resumption()),
        Box::pin(after_failing_at_start("GET /gateway")),
        Box::pin(after_failing_at_start("/applications/@me")),
        Box::pin(after_outgrowing_its_shards()),
        Box::pin(without_disturbing_its_other_shards()),
        Box::pin(five_seconds_after_any_other_process()),
    );
}

async fn after_its_session_is_invalidated() {
    let mut scene = Scene::start().await;
    let looked_up = scene.discord.requests("GET /gateway/bot").len();
    scene.discord.invalidate_sessions();
    connected(&scene.discord, 2, 0).await;
    assert_eq!(scene.discord.requests("GET /gateway/bot").len(), looked_up + 1, "the day's allowance is checked first");
    scene.plays_on().await;
}

/// Left alone, serenity would notice at its next heartbeat, which here never comes.
async fn after_a_close_that_serenity_spins_on(close: fn(&Discord)) {
    let discord = Discord::start().await.with_heartbeat(Duration::from_hours(1));
    let mut scene = Scene::of(&discord, discord.bot().env("METRICS_ADDR", "127.0.0.1:0")).await;
    discord.hold_handshakes(true);
    close(&discord);
    eventually("ill health", async || scene.bot.get("/healthz").await.0 == 503).await;
    discord.hold_handshakes(false);
    connected(&discord, 2, 0).await;
    scene.plays_on().await;
}

async fn after_missed_heartbeats() {
    let discord = Discord::start().await.with_heartbeat(Duration::from_secs(2));
    let mut scene = Scene::of(&discord, discord.bot()).await;
    discord.acknowledge_heartbeats(false);
    until("the dead connection to be given up", || discord.connections() == 0).await;
    discord.acknowledge_heartbeats(true);
    connected(&discord, 2, 0).await;
    scene.plays_on().await;
}

async fn after_a_stalled_first_handshake() {
    let discord = Discord::start().await;
    discord.stall_handshakes(1);
    let mut scene = Scene::of(&discord, discord.bot()).await;
    assert!(scene.bot.log().contains("the gateway is not answering"));
    scene.plays_on().await;
}

async fn after_a_stalled_resumption() {
    let mut scene = Scene::start().await;
    scene.discord.stall_handshakes(1);
    scene.discord.drop_gateway();
    connected(&scene.discord, 2, 0).await;
    scene.plays_on().await;
}

/// A bot that had turned to another address would never identify here.
async fn after_failing_at_start(route: &str) {
    let discord = Discord::start().await;
    discord.fail_next(usize::MAX, route, Failure::Status(502));
    let mut bot = discord.bot().spawn().await;
    until("the bot to report the outage", || bot.log().contains("HTTP 502")).await;
    assert_eq!(discord.counts().identifies, 0);
    discord.stop_failing();
    bot.ready().await;
    Duel::start(&discord, Place::LOBBY).await.turn().await;
}

async fn after_outgrowing_its_shards() {
    let mut scene = Scene::start().await;
    scene.discord.clone().with_shards(2).close_gateway(4011);
    until("both shards", || scene.discord.connections() == 2).await;
    scene.plays_on().await;
    Duel::start(&scene.discord, Place::in_guild(Place::GUILD + (1 << 22), 301)).await.turn().await;
}

async fn without_disturbing_its_other_shards() {
    let discord = Discord::start().await.with_shards(2);
    let mut scene = Scene::of(&discord, discord.bot()).await;
    let elsewhere = Place::in_guild(Place::GUILD + (1 << 22), 301);
    discord.close_shard_of(elsewhere, 4003);
    scene.plays_on().await;
    until("the second shard", || discord.counts().identifies == 3 && discord.connections() == 2).await;
    Duel::start(&discord, elsewhere).await.turn().await;
    connected(&discord, 3, 0).await;
}

async fn five_seconds_after_any_other_process() {
    let discord = Discord::start().await.with_identify_limit();
    let first = discord.bot();
    let process = |shard| discord.bot().sharing(&first).env("SHARDS", shard).env("SHARD_COUNT", "2").start();
    let _bots = join_all(["0", "1"].map(process)).await;
    discord.invalidate_sessions();
    let times = until("a third identify", || Some(discord.identified_at()).filter(|times| times.len() > 2)).await;
    assert!(times.windows(2).all(|pair| pair[1] - pair[0] >= Duration::from_secs(5)), "{times:?}");
}
