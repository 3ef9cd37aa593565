//! Games against the computer, and its advice.

use custodian_rules::Side;
use serde_json::json;

use crate::{
    club::{Club, assert_private, assert_public, assert_shows},
    standin::{BOT_ID, Message, Place, until},
};

async fn reply_to(club: &Club, board: &Message) -> Message {
    let replied = || Some(club.discord.message(board)).filter(|board| !board.content.contains("is thinking"));
    until("the computer's reply", replied).await
}

#[tokio::test]
async fn the_reply_follows_in_the_same_message_until_the_end() {
    let club = Club::open().await;
    let first = club.sam.slash("challenge seega3", json!({"opponent": BOT_ID, "level": 6, "side": "white"})).await;
    assert_public(&first, "Computer (level 6) is thinking");
    let mut board = reply_to(&club, &first).await;
    let mut game = club.stored_game().await;
    while let Some(mv) = game.legal_moves().first() {
        assert_shows(&board, &game);
        let own = club.sam.play(&mv.to_string()).await;
        game.play(*mv).unwrap();
        assert_shows(&own, &game);
        board = reply_to(&club, &own).await;
        game = club.stored_game().await;
    }
    assert_public(&board, "Computer (level 6) wins");
    assert!(!board.content.contains("Ratings"));
    club.until_one_board().await;
    assert_eq!(club.sam.click(&board, "Rematch").await.pinged, [club.sam.id()]);
}

#[tokio::test]
async fn the_computer_moves_once_though_killed_while_thinking() {
    let mut club = Club::open().await;
    club.sam.slash("challenge mingmang", json!({"level": 6, "side": "black"})).await;
    club.sam.play("b17-b9").await;
    club.bot.restart().await;
    let board = club.until_said("Computer (level 6) slid").await;
    let game = club.stored_game().await;
    assert_eq!((game.plies().len(), game.turn()), (2, Some(Side::Black)));
    assert_shows(&board, &game);
}

#[tokio::test]
async fn the_computer_grants_undo_even_while_thinking_and_plays_on_when_level() {
    let club = Club::open().await;
    club.sam.slash("challenge mingmang", json!({"level": 6, "side": "black", "size": 8})).await;
    assert_private(&club.sam.run("draw").await, "declines the draw");
    club.sam.play("b8-b4").await;
    assert_public(&club.sam.run("undo").await, "taken back");
    reply_to(&club, &club.sam.play("c8-c4").await).await;
    let game = club.stored_game().await;
    assert_eq!((game.plies().len(), game.plies()[0].mv.to_string().as_str()), (2, "c8-c4"));
}

#[tokio::test]
async fn the_computer_opens_in_its_own_thread() {
    let club = Club::open().await;
    club.sam.slash("challenge seega", json!({"level": 1, "side": "white", "thread": true})).await;
    let thread = club.discord.threads(Place::LOBBY)[0];
    let board = until("a first board", || club.discord.board(thread)).await;
    assert_public(&reply_to(&club, &board).await, "Computer (level 1) placed");
}

#[tokio::test]
async fn a_hint_is_legal_and_only_for_games_against_the_computer() {
    let club = Club::open().await;
    club.start("seega3", json!({})).await;
    assert_private(&club.sam.run("hint").await, "only for games against the computer");

    club.bystander.slash("challenge seega3", json!({"level": 1, "side": "black"})).await;
    let hint = club.bystander.run("hint").await;
    assert_private(&hint, "Try **b2**.");
    assert!(hint.file(".png").is_some());
}

#[tokio::test]
async fn a_review_draws_the_graph_and_each_turning_point() {
    let club = Club::open().await;
    club.start("seega3", json!({})).await;
    let last = club.alternate(&["b2", "a1", "a2", "c1", "c3", "b1"]).await;
    let review = club.kim.click(&last, "Review").await;
    assert_private(&review, "was better");
    assert_eq!(review.files.len(), 1 + review.content.matches("was better").count());
}

#[tokio::test]
async fn the_notice_about_attach_files_outlasts_the_computers_reply() {
    let club = Club::open().await;
    club.discord.deny(Place::LOBBY, crate::standin::permission::ATTACH_FILES);
    let first = club.sam.slash("challenge seega", json!({"level": 1, "side": "white"})).await;
    assert_public(&reply_to(&club, &first).await, "**Attach Files**");
}

#[tokio::test]
async fn the_goal_is_still_there_after_the_computer_has_opened() {
    let club = Club::open().await;
    let first = club.sam.slash("challenge seega", json!({"level": 1, "side": "white", "goal": "no-row"})).await;
    assert_public(&reply_to(&club, &first).await, "Five in a row loses");
}

#[tokio::test]
async fn the_computer_swaps_a_strong_opening_and_can_be_swapped() {
    let mut club = Club::open().await;
    club.sam.slash("challenge seega", json!({"level": 5, "side": "black", "swap": true})).await;
    assert_public(&reply_to(&club, &club.sam.play("c3 c1").await).await, "Computer (level 5) now has Black");

    club.go(Place::channel(301));
    let first = club.sam.slash("challenge seega", json!({"level": 2, "side": "white", "swap": true})).await;
    let swapped = club.sam.click(&reply_to(&club, &first).await, "Swap").await;
    let reply = reply_to(&club, &swapped).await;
    assert_public(&reply, "Sam now has Black");
    assert_public(&reply, "⚪ Computer (level 2) placed");
}

/// Makes Sam's game against the computer stand in a position, with him to move.
async fn set_up(club: &Club, options: serde_json::Value, tags: &str) {
    club.sam.slash("challenge mingmang", options).await;
    let record = crate::club::game(&format!(r#"[Game "mingmang"] [Size "5"] {tags}"#));
    let (record, channel) = (custodian_rules::Record::new(record), club.sam.place().id);
    let sql = format!("UPDATE games SET record = '{record}', revision = revision + 1 WHERE channel_id = {channel}");
    club.bot.setup.database().query(&sql).await;
}

/// A coached game in which White threatens c2–c1.
pub async fn set_up_a_threat(club: &Club) {
    set_up(club, json!({"coach": true, "side": "black", "size": 5}), r#"[Position "b.b.b/...../...../..w../wb..w"]"#)
        .await;
}

#[tokio::test]
async fn a_count_that_loses_is_asked_about_first() {
    let club = Club::open().await;
    set_up(&club, json!({"level": 1, "side": "black", "size": 5}), r#"[Position "b...b/...../...../...../www.w"]"#)
        .await;
    let question = club.sam.run("count").await;
    assert_private(&question, "you have 2, and your opponent has 4");
    assert_eq!(club.stored_game().await.outcome(), None);
    assert_public(&club.sam.click(&question, "Count and lose").await, "wins, 4 pieces to 2");
}

#[tokio::test]
async fn the_coach_marks_threats_explains_a_mistake_and_takes_it_back() {
    let club = Club::open().await;
    let Club { sam, kim, .. } = &club;
    assert_private(
        &sam.slash("challenge seega", json!({"opponent": kim.id(), "coach": true})).await,
        "only helps against",
    );
    set_up_a_threat(&club).await;
    let before = club.stored_game().await;
    let board = sam.run("board").await;
    assert_public(&board, "your piece on b1 could be flipped");
    assert!(board.files[0].description.as_ref().unwrap().contains("Threatened: b1"));

    sam.play("e5-e4").await;
    let remark = club.until_said("Coach: e5–e4").await;
    let reply = ["c2–c1", "e1–c1"].into_iter().find(|reply| remark.content.contains(reply)).expect("a flip of b1");
    assert_private(&sam.click(&remark, "Show me").await, &format!("Your opponent can answer **{reply}**"));
    assert_private(&kim.click(&remark, "Take back").await, "is between");
    assert_shows(&sam.click(&remark, "Take back").await, &before);

    reply_to(&club, &sam.play("b1-b5").await).await;
    club.bot.setup.database().until_nothing_owed().await;
    assert!(club.discord.history(Place::LOBBY).iter().all(|it| !it.content.contains("Coach: b1–b5")));
    assert!(club.discord.visible(Place::LOBBY).iter().all(|it| it.id != remark.id), "the game has moved on");
}
