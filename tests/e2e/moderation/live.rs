//! Adjudicating and extending, and who may.

use serde_json::json;

use crate::{
    club::{Club, assert_private, assert_public},
    standin::{Place, permission, until},
};

#[tokio::test]
async fn an_adjudicated_game_never_claims_that_a_player_gave_in() {
    let club = Club::open().await;
    for (result, words, ending) in
        [("white", "Kim wins by a moderator's decision", "resigned"), ("draw", "Draw by a moderator's", "agreed-draw")]
    {
        let board = club.rated_game(&club.sam, &club.kim, result).await;
        assert_public(&board, words);
        for part in ["<@409> adjudicated", "Ratings:", "<@401> and <@402>, your game is over"] {
            assert_public(&board, part);
        }
        for said in [club.sam.run("board").await, club.sam.run("replay").await] {
            assert!(said.content.contains(words), "{said}");
        }
        let export = club.sam.run("export").await;
        let record = String::from_utf8_lossy(&export.file(".txt").unwrap().bytes).into_owned();
        assert!(
            record.contains(&format!("[Termination \"{ending}\"]")) && record.contains("[Adjudicated "),
            "{record}"
        );
    }
}

#[tokio::test]
async fn a_game_in_another_channel_is_told_there_and_here_once() {
    let club = Club::open().await;
    club.start("seega", json!({})).await;
    let office = club.moderator().at(Place::channel(310));
    assert_public(&office.slash("moderate extend", json!({"game": "1", "time": "1d"})).await, "<@409> added 1 day");
    club.until_said("The turn of Sam is now due").await;
    let ruling = json!({"player": club.kim.id(), "result": "black"});
    assert_public(&office.confirming("moderate adjudicate", ruling.clone()).await, "<@409> adjudicated game 1");
    club.until_said("<@409> adjudicated").await;
    assert_private(&office.slash("moderate adjudicate", ruling).await, "no such game in progress");
    let told = club.discord.visible(office.place());
    assert_eq!(told.iter().map(|it| it.text().contains("Sam")).collect::<Vec<_>>(), [false; 2]);
}

#[tokio::test]
async fn two_processes_add_time_once() {
    let club = Club::open().await;
    let _second = club.discord.bot().sharing(&club.bot.setup).start().await;
    club.start("seega", json!({})).await;
    club.moderator().heard_by_all().slash("moderate extend", json!({"time": "1h"})).await;
    until("the notice", || club.discord.newest(Place::LOBBY, |said| said.content.contains("added 1 hour"))).await;
    assert_eq!(club.bot.setup.database().number("SELECT extension FROM games").await, 3_600_000);
}

#[tokio::test]
async fn each_tool_needs_its_permission_and_somebody_elses_game_in_this_server() {
    let club = Club::open().await;
    club.rated_game(&club.sam, &club.kim, "black").await;
    club.start("seega", json!({})).await;
    let all = permission::MANAGE_MESSAGES | permission::MANAGE_SERVER;
    let (player, abroad) = (club.sam.with(all), club.moderator().at(Place::in_guild(900, 901)));
    let games = [
        ("moderate adjudicate", json!({"game": "2", "result": "black"}), "Manage Messages"),
        ("moderate extend", json!({"game": "2", "time": "7d"}), "Manage Messages"),
        ("moderate void", json!({"game": "1"}), "Manage Server"),
    ];
    for (tool, options, needed) in games {
        assert_private(&club.bystander.slash(tool, options.clone()).await, needed);
        assert_private(&player.slash(tool, options.clone()).await, "You play in that game");
        assert_private(&abroad.slash(tool, options).await, "no game with that number");
        assert!(club.bystander.complete(tool, "game", "").await.is_empty());
        assert_eq!(club.moderator().complete(tool, "game", "kim").await.len(), 1);
    }
    let junior = club.bystander.with(permission::MANAGE_MESSAGES);
    assert_private(&junior.slash("moderate void", json!({"game": "1"})).await, "Manage Server");
    assert_private(&junior.run("moderate new-season").await, "Manage Server");
    assert_private(&club.bystander.slash("moderate bar", json!({"player": 401})).await, "Manage Server");
    assert_private(&club.moderate("void", json!({"game": "2"})).await, "still in progress");
    assert_private(&club.moderate("extend", json!({"game": "1", "time": "1h"})).await, "is over");
    for _ in 0..4 {
        assert_public(&club.moderate("extend", json!({"time": "7d"})).await, "added 7 days");
    }
    assert_private(&club.moderate("extend", json!({"time": "3d"})).await, "at most 30 extra days");
}

#[tokio::test]
async fn a_holiday_outlives_a_restart_and_not_its_person() {
    let mut club = Club::open().await;
    club.start("seega", json!({})).await;
    assert_private(&club.sam.slash("holiday", json!({"days": 2})).await, "on holiday until");
    club.until_said("Sam is on holiday").await;
    club.bot.restart().await;
    assert_public(&club.kim.run("board").await, "the holiday of Sam");
    club.sam.slash("holiday", json!({"days": 0})).await;
    club.until_said("Sam is back").await;
    super::be_forgotten(&club.sam).await;
    let kept = "SELECT (SELECT COUNT(*) FROM holiday_days) + (SELECT COUNT(*) FROM pauses)";
    assert_eq!(club.bot.setup.database().number(kept).await, 0);
}
