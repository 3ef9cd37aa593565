//! `/learn`, and a newcomer's way from `/play` to a puzzle.

use custodian_rules::engine::{self, Budget, Level};
use serde_json::json;

use crate::{
    club::{Club, assert_private, assert_shows, game, timeless},
    languages::assert_arabic,
    puzzles::{shipped, solve, tap},
    standin::{Message, Player, until},
};

/// Asks for the hint, and taps the squares that it names.
async fn pass(player: &Player, lesson: &Message) -> Message {
    let hint = player.click(lesson, "Hint").await;
    let turn = hint.content.split_once("Try **").and_then(|(_, rest)| rest.split_once("**")).unwrap().0;
    let passed = tap(player, &hint, turn.split([' ', '–'])).await;
    assert_private(&passed, "✅");
    passed
}

/// Passes the rest of a course, and returns the answer to its last lesson.
async fn finish(player: &Player, lesson: &Message) -> Message {
    let mut passed = pass(player, lesson).await;
    while passed.button("Next").is_some() {
        passed = pass(player, &player.click(&passed, "Next").await).await;
    }
    passed
}

#[tokio::test]
async fn from_play_through_lessons_a_coached_game_and_a_puzzle_with_no_other_command() {
    let club = Club::open().await;
    let sam = &club.sam;
    let contents = sam.click(&sam.run("play").await, "Learn").await;
    let last = finish(sam, &sam.click(&contents, "Seega").await).await;

    let mut board = sam.click(&last, "Play a coached game").await;
    assert_eq!(club.select("SELECT CAST(coach AS TEXT) FROM games").await, ["1"]);
    while board.button("Rematch").is_none() {
        let turn = engine::choose_turn(&club.stored_game().await, Level::TOP, Budget::Nodes(20_000), 1);
        board = tap(sam, &board, turn.iter().flat_map(|mv| mv.origin().into_iter().chain(mv.target()))).await;
        if board.button("Confirm").is_some() {
            board = sam.click(&board, "Confirm").await;
        }
        let replied = || Some(club.discord.message(&board)).filter(|board| !board.content.contains("is thinking"));
        board = until("the computer's reply", replied).await;
    }
    assert!(club.stored_game().await.outcome().is_some());

    let panel = sam.click(&board, "Puzzle").await;
    assert_private(&panel, "Seega");
    assert_private(&solve(sam, &panel, shipped(&panel)).await, "Your puzzle rating: 1");
}

#[tokio::test]
async fn a_wrong_try_is_answered_on_the_board_and_can_be_tried_again() {
    let club = Club::open().await;
    let sam = &club.sam;
    let mut seen = vec![sam.run("learn").await];
    seen.push(sam.choose(&seen[0], "Look before you flip").await);
    seen.push(tap(sam, &seen[1], ["e1", "e4"]).await);
    let record = r#"[Game "mingmang"] [Size "6"] [Position ".....w/....../wbww../....../....../bw..b."] e1-e4"#;
    assert_shows(&seen[2], &game(record));
    assert!(club.select("SELECT lesson FROM lessons_done").await.is_empty());
    seen.push(sam.click(&seen[2], "Try again").await);
    seen.push(tap(sam, &seen[3], ["e1", "c1"]).await);
    seen.push(sam.click(&seen[4], "Lessons").await);
    assert!(seen.iter().all(|message| message.id == seen[0].id), "one message serves throughout");
    insta::assert_snapshot!(seen.iter().map(timeless).collect::<Vec<_>>().join("\n"));
}

#[tokio::test]
async fn progress_is_each_persons_own_outlives_a_restart_and_goes_with_forget_me() {
    let mut club = Club::open().await;
    let resume = async |player: &Player| player.slash("learn", json!({"game": "mingmang"})).await;
    let passed = pass(&club.sam, &resume(&club.sam).await).await;
    club.bot.restart().await;
    assert_private(&resume(&club.sam).await, "lesson 2 of");
    assert_private(&resume(&club.kim).await, "lesson 1 of");

    let last = finish(&club.sam, &club.sam.click(&passed, "Next").await).await;
    assert_private(&last, "Done: 10 of 10");
    assert_private(&club.sam.click(&last, "Puzzle").await, "Ming Mang");
    assert_private(&resume(&club.sam).await, "lesson 1 of");

    club.sam.click(&club.sam.run("forget-me").await, "Forget me").await;
    assert!(club.select("SELECT lesson FROM lessons_done").await.is_empty());
}

#[tokio::test]
async fn the_warm_up_has_previews_for_those_who_want_them_and_leads_to_another_games_puzzle() {
    let club = Club::open().await;
    let sam = &club.sam;
    let first = sam.slash("learn", json!({"game": "seega3"})).await;
    assert_private(&sam.click(&finish(sam, &first).await, "Puzzle").await, "**Puzzle**");

    sam.slash("settings me", json!({"confirm": true})).await;
    let preview = sam.click(&first, "c2").await;
    assert_private(&preview, "Preview");
    assert_private(&sam.click(&preview, "Confirm").await, "Black wins with three in a row");
}

#[tokio::test]
async fn every_lesson_opens_from_the_menu_in_arabic() {
    let club = Club::open().await;
    let sam = &club.sam;
    sam.slash("settings me", json!({"language": "ar"})).await;
    let contents = sam.run("learn").await;
    assert_arabic(&contents);
    let menu = &contents.rows[1][0];
    for lesson in &menu.options {
        let task = sam.select(&contents, menu, &[&lesson.value]).await;
        assert_private(&task, &lesson.label);
        assert_arabic(&sam.click(&task, "تلميح").await);
    }
    let task = sam.select(&contents, menu, &["greed"]).await;
    for target in ["e4", "c1"] {
        assert_arabic(&tap(sam, &task, ["e1", target]).await);
    }
}
