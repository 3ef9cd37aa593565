//! No advice on the asker's own games against people. How alike positions must be is tested in `model`.

use serde_json::json;

use super::{MING_MANG, TURNS, record};
use crate::{
    club::{Club, assert_private, assert_public, game},
    standin::{Place, Player, until},
};

const WHY: &str = "your game 1, which is still in progress";
const COACH: &str = "UPDATE games SET coach = 1, revision = revision + 1 WHERE origin = 'study'";

/// Sam and Kim have played so many of the turns. The second is Sam in another server.
async fn live(turns: usize) -> (Club, Player) {
    let club = Club::open().await;
    club.start("mingmang", json!({"size": 8})).await;
    club.alternate(&TURNS[..turns]).await;
    let elsewhere = club.sam.at(Place::in_guild(201, 310));
    (club, elsewhere)
}

#[tokio::test]
async fn a_player_gets_no_advice_on_their_game_and_a_stranger_does() {
    let (club, sam) = live(8).await;
    let moved_a_stone = game(&record(&TURNS)).board().to_string().replacen("b.", ".b", 1);
    let turned = format!("[Position \"{}\"]{MING_MANG}", moved_a_stone.chars().rev().collect::<String>());
    let mut opened = Vec::new();
    for file in [record(&TURNS), record(&TURNS) + "b6-b5 c4-c3", turned] {
        let board = club.attach(&sam, file).await;
        for label in ["Best", "Play from here"] {
            assert_private(&sam.click(&board, label).await, WHY);
        }
        opened.push(board);
    }
    assert_private(&sam.click(&opened[0], "Review").await, WHY);
    let lee = &club.bystander;
    assert_private(&lee.click(&club.attach(lee, record(&TURNS)).await, "Best").await, "Best is");

    club.sam.click(&club.sam.run("resign").await, "Resign").await;
    assert_private(&sam.click(&opened[0], "Best").await, "Best is");
}

#[tokio::test]
async fn a_game_against_the_computer_waits_there_and_is_never_ended() {
    let (club, sam) = live(2).await;
    for player in [&sam, &club.bystander] {
        player.click(&club.attach(player, record(&TURNS)).await, "Play from here").await;
    }
    club.bot.setup.database().query(COACH).await;
    assert!(!sam.run("board").await.content.contains(WHY));

    club.alternate(&TURNS[2..]).await;
    for refused in [sam.run("hint").await, sam.run("count").await, sam.play("b6-b5").await] {
        assert_private(&refused, WHY);
    }
    assert_public(&sam.run("board").await, "The coach is silent");
    sam.run("board").await;
    sam.run("board").await;
    assert_private(&sam.run("board").await, "The coach is silent");
    assert_public(&club.bystander.play("b6-b5").await, "b6–b5");

    club.sam.click(&club.sam.run("resign").await, "Resign").await;
    assert_public(&sam.play("b6-b5").await, "b6–b5");
}

#[tokio::test]
async fn the_coach_does_not_show_a_mistake_that_its_player_has_since_repeated() {
    let turns = ["d8-d7", "d1-d2", "f8-f7", "e1-e2", "g8-g7", "b1-b2", "b8-b6"];
    let (club, sam) = live(2).await;
    sam.click(&club.attach(&sam, record(&turns[..6])).await, "Play from here").await;
    club.bot.setup.database().query(COACH).await;
    sam.play(turns[6]).await;
    let remark = || club.discord.newest(sam.place(), |message| message.button("Show me").is_some());
    let remark = until("the coach to see that b6 is lost", remark).await;
    assert_private(&sam.click(&remark, "Show me").await, "c1–c6");

    club.alternate(&["b6-b8", "g3-g1"]).await;
    club.alternate(&turns).await;
    assert_private(&sam.click(&remark, "Show me").await, WHY);
}
