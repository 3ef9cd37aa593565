//! Ratings, history, records and replays.

use custodian_rules::Record;
use serde_json::json;

use crate::{
    club::{Club, assert_private, assert_public},
    standin::Place,
};

#[tokio::test]
async fn ratings_are_per_server_and_per_game() {
    let mut club = Club::open().await;
    assert_public(&club.quick_seega(json!({})).await, "Ratings: Sam 1662 (+162) · Kim 1338 (-162)");
    assert_public(&club.quick_seega(json!({})).await, "Ratings: Sam 1720 (+58) · Kim 1280 (-58)");
    assert!(!club.quick_seega(json!({"rated": false})).await.content.contains("Ratings"));

    let stats = club.kim.slash("stats", json!({"player": club.sam.id()})).await;
    assert_private(&stats, "rating 1720? after 2 rated games\n- against people: 3 won, 0 drawn, 0 lost");
    assert!(stats.file(".png").is_some());
    let leaders = club.kim.slash("leaderboard", json!({"game": "seega"})).await;
    assert_public(&leaders, "1. `1720?` Sam · 2 games\n2. `1280?` Kim");
    assert_public(&club.kim.slash("leaderboard", json!({"game": "mingmang"})).await, "Nobody has a rating");

    club.go(Place::in_guild(201, 310));
    assert_public(&club.quick_seega(json!({})).await, "Sam 1662 (+162)");
}

#[tokio::test]
async fn history_is_paged_latest_first() {
    let club = Club::open().await;
    assert_private(&club.sam.run("history").await, "no finished games");
    for _ in 0..11 {
        club.start("seega3", json!({})).await;
        club.sam.run("abort").await;
    }
    let first = club.sam.run("history").await;
    assert_private(&first, "page 1\n`11` **Aborted** v Kim");
    assert!(first.content.contains("`2`") && first.button("Newer").is_none());
    let second = club.sam.click(&first, "Older").await;
    assert_private(&second, "page 2\n`1` **Aborted**");
    assert!(second.id == first.id && second.button("Older").is_none());
    assert_eq!(club.sam.click(&second, "Newer").await.content, first.content);
}

#[tokio::test]
async fn an_export_reads_back_whatever_the_names() {
    let club = Club::open().await;
    let name = r#"a"] [Size "9"] {“b”} \"#;
    club.discord.player(club.sam.id(), name);
    club.start("seega", json!({"size": 7, "goal": "no-row", "limit": 12})).await;
    club.alternate(&["a1 a2", "b1 b2", "c3"]).await;
    let last = club.kim.click(&club.kim.run("resign").await, "Resign").await;

    let file = club.bystander.click(&last, "Export").await.files.remove(0);
    let record = Record::from_bytes(&file.bytes).unwrap();
    assert_eq!((record.game(), record.tag("Black")), (&club.stored_game().await, Some(name)));
    std::fs::write(club.bot.setup.folder().join(&file.name), &file.bytes).unwrap();
    let shown = club.bot.setup.run(&["show", &file.name, "--json"]).await.stdout;
    assert!(shown.ends_with("\"result\":{\"winner\":\"black\",\"reason\":\"resigned\"}}\n"), "{shown}");
}

#[tokio::test]
async fn a_finished_game_is_found_by_autocomplete_and_replayed() {
    let club = Club::open().await;
    let last = club.quick_game().await;
    club.start("seega", json!({})).await;
    let found = club.kim.complete("replay", "game", "sam").await;
    assert_eq!(found.iter().map(|choice| choice.value.as_str()).collect::<Vec<_>>(), ["1"]);

    for options in [json!({}), json!({"game": found[0].label}), json!({"game": "#1"})] {
        let replay = club.kim.slash("replay", options).await;
        assert_public(&replay, "Sam wins with three in a row.");
        assert!(replay.file(".gif").unwrap().bytes.starts_with(b"GIF89a"));
    }
    assert_private(&club.bystander.click(&last, "Replay").await, "**Game 1**");
    for (player, game) in [(&club.kim, "2"), (&club.bystander.at(Place::channel(301)), "1")] {
        assert_private(&player.slash("replay", json!({"game": game})).await, "can't find that finished game");
    }
}
