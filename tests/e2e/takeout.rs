//! `/export all`.

use serde_json::{Value, json};

use crate::{
    club::{Club, assert_private},
    standin::{Message, Place, permission},
};

fn text(message: &Message, ending: &str) -> String {
    String::from_utf8(message.file(ending).unwrap_or_else(|| panic!("{message}")).bytes.to_vec()).unwrap()
}

#[tokio::test]
async fn a_person_gets_their_own_and_a_manager_the_servers() {
    let mut club = Club::open().await;
    let [mine, server] = ["mine", "server"].map(|scope| json!({ "all": scope }));
    assert_private(&club.sam.slash("export", mine.clone()).await, "nothing to export");
    club.discord.player(club.kim.id(), "=1+1");
    club.quick_seega(json!({})).await;
    club.go(Place::in_guild(201, 310));
    club.quick_game().await;
    club.go(Place::LOBBY);
    club.sam.slash("settings me", json!({"theme": "dark"})).await;

    let own = club.sam.slash("export", mine.clone()).await;
    assert_private(&own, "Games in it: 2. There is no more.");
    assert_eq!(text(&own, "games.txt").matches("[Game ").count(), 2);
    let data: Value = serde_json::from_str(&text(&own, "my-data.json")).unwrap();
    assert_eq!((data["seats"].as_array().unwrap().len(), data["ratings"].as_array().unwrap().len()), (2, 1));
    assert!(data.to_string().contains("dark") && !data.to_string().contains("=1+1"), "{data}");
    assert_private(&club.bystander.slash("export", mine).await, "nothing to export");

    assert_private(&club.sam.slash("export", server.clone()).await, "Manage Server");
    let all = club.bystander.with(permission::MANAGE_SERVER).slash("export", server).await;
    assert_private(&all, "Games in it: 1.");
    let ratings = text(&all, "ratings.csv");
    assert!(ratings.lines().count() == 3 && ratings.contains("'=1+1"), "{ratings}");
}

#[tokio::test]
async fn what_does_not_fit_comes_in_parts_with_each_game_once() {
    let club = Club::open().await;
    for _ in 0..7 {
        club.quick_game().await;
    }
    let sam = club.sam.with_quirk(|event| event["attachment_size_limit"] = 1600.into());
    let mut parts = vec![sam.slash("export", json!({"all": "mine"})).await];
    while let Some(last) = parts.last().filter(|last| last.button("Next").is_some()) {
        parts.push(sam.click(last, "Next").await);
    }
    let files = || parts.iter().flat_map(|part| &part.files);
    assert!(parts.len() > 1 && files().all(|file| file.bytes.len() <= 1600));
    let all: String = files().map(|file| String::from_utf8_lossy(&file.bytes)).collect();
    for game in 1..=7 {
        assert_eq!(all.matches(&format!("[Id \"{game}\"]")).count(), 1, "{all}");
        assert_eq!(all.matches(&format!("\"game_id\":\"{game}\"")).count(), 1, "{all}");
    }
}
