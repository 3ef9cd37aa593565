//! Interactions and events that arrive oddly shaped, or late.

use serde_json::{Value, json};

use crate::{
    operations::Scene,
    standin::{Bot, Discord, Place, eventually, until},
};

async fn counted(bot: &Bot, metric: &str) {
    eventually(metric, async || bot.get("/metrics").await.1.lines().any(|line| line == metric)).await;
}

fn remove(object: &mut Value, key: &str) {
    object.as_object_mut().unwrap().remove(key);
}

#[tokio::test(flavor = "multi_thread")]
async fn what_serenity_cannot_parse_is_played_all_the_same() {
    let quirks: [fn(&mut Value); 4] = [
        |event| event["member"]["user"]["avatar_decoration_data"] = json!({"asset": "a_1", "sku_id": null}),
        |event| event["member"]["user"]["avatar"] = "v2_0123456789abcdef0123456789abcdef".into(),
        |event| remove(&mut event["member"], "deaf"),
        |event| remove(event, "entitlements"),
    ];
    let mut scene = Scene::start().await;
    for quirk in quirks {
        let (options, after) = scene.duel.choose();
        let mover = scene.duel.mover().with_quirk(quirk);
        assert!(!mover.complete("move", "move", "").await.is_empty());
        let picker = mover.click(&scene.discord.board(Place::LOBBY).unwrap(), "Move").await;
        assert!(picker.controls().count() > 0, "{picker}");
        mover.slash("move", options).await;
        scene.duel.game = after;
    }
    scene.plays_on().await;

    let plain = scene.duel.mover();
    let bare = plain.with_quirk(|event| remove(&mut event["data"]["options"][0], "options"));
    assert_eq!(bare.slash("settings me", json!({})).await.text(), plain.slash("settings me", json!({})).await.text());
    scene.discord.assert_no_faults();
}

#[tokio::test(flavor = "multi_thread")]
async fn what_cannot_be_read_is_logged_counted_and_if_possible_answered() {
    let discord = Discord::start().await;
    let bot = discord.bot().env("METRICS_ADDR", "127.0.0.1:0").start().await;
    let sam = discord.player(987_654_321, "Samira");
    let nobody = sam.with_quirk(|event| remove(&mut event["member"], "user"));
    assert!(nobody.slash("help", json!({})).await.is_private());
    assert_eq!(nobody.complete("move", "move", "").await, []);
    assert!(sam.with_quirk(|event| event["type"] = 99.into()).slash("help", json!({})).await.is_private());
    sam.with_quirk(|event| remove(event, "token")).try_slash("help", json!({})).await.unwrap_err();

    counted(&bot, "custodian_interactions_unreadable_total 4").await;
    let log = bot.log();
    assert_eq!(log.matches("an interaction could not be read").count(), 4);
    assert!(["Samira", "987654321", "interaction-secret"].iter().all(|secret| !log.contains(secret)), "{log}");
    discord.assert_no_faults();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_resume_runs_only_what_can_still_be_answered() {
    let mut scene = Scene::with(|setup| setup.env("METRICS_ADDR", "127.0.0.1:0")).await;
    let discord = scene.discord.clone();
    discord.hold_handshakes(true);
    discord.drop_gateway();
    until("the bot to call again", || discord.calls_at_resume_url() == 1).await;
    assert_eq!(scene.duel.try_turn().await.map(|answer| answer.text()), None);

    // The same player tries another move, which is sent before the line is let through.
    tokio::join!(biased; scene.plays_on(), async { discord.hold_handshakes(false) });
    counted(&scene.bot, "custodian_interactions_stale_total 1").await;
    assert_eq!(discord.counts().resumes, 1);
    discord.assert_no_faults();
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bot_hears_of_places_that_come_and_go() {
    let discord = Discord::start().await;
    let bot = discord.bot().env("RUST_LOG", "debug").start().await;
    let thread = Place::LOBBY.thread(301);
    discord.report_unavailable(Place::GUILD);
    discord.report_still_unavailable(Place::GUILD);
    discord.add_to_server(Place::GUILD);
    discord.lock(thread);
    discord.unlock(thread);
    discord.delete_channel(thread);
    discord.delete_channel(Place::LOBBY);
    discord.remove_from_server(Place::GUILD);
    let log = until("the last event", || Some(bot.log()).filter(|log| log.contains("Removed"))).await;
    let heard: Vec<_> = log.lines().filter_map(|line| Some(line.split_once("event=")?.1)).collect();
    let expected = [
        "Servers(Shard { id: 0, count: 1 }, [GuildId(200)])",
        "Joined(GuildId(200))",
        "Unavailable(GuildId(200))",
        "Unavailable(GuildId(200))",
        "Joined(GuildId(200))",
        "ChannelClosed(ChannelId(301))",
        "ChannelOpened(ChannelId(301))",
        "ChannelClosed(ChannelId(301))",
        "ChannelClosed(ChannelId(300))",
        "Removed(GuildId(200))",
    ];
    assert_eq!(heard, expected);
}
