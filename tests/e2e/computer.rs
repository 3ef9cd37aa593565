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
    club.bot.kill().await;
    assert_eq!(club.stored_game().await.plies().len(), 1);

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
