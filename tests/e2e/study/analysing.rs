//! The analysis board.

use std::time::Duration;

use custodian_rules::{Reason, Side};
use serde_json::json;

use super::{TURNS, record};
use crate::{
    club::{Club, QUICK_WIN, assert_private, assert_public, assert_shows, game},
    standin::{Failure, Place, eventually},
};

#[tokio::test]
async fn a_finished_game_is_stepped_through_in_one_private_message() {
    let club = Club::open().await;
    assert_private(&club.sam.run("analyse").await, "no finished games");
    club.quick_game().await;
    let (played, mut board) = (club.stored_game().await, club.sam.run("analyse").await);
    assert_private(&board, "Sam wins with three in a row");
    assert!(board.button("Best").is_none() && board.button("Play from here").is_none());
    let id = board.id;
    for (label, moves) in [("Next", 5), ("Back", 4), ("First", 0), ("Back", 0), ("Next", 1), ("Last", 5)] {
        board = club.sam.click(&board, label).await;
        assert_eq!(board.id, id);
        assert_shows(&board, &played.rewound(moves));
    }
    let exported = club.sam.exported(&board).await;
    assert_eq!((exported.game(), exported.tag("White")), (&played, Some("Kim")));

    let best = club.sam.walk(&board, &["Back", "Best"]).await;
    assert_private(&best, &format!("Best is **{}**. Black wins by force.", QUICK_WIN[4]));
    assert!(best.id == id && best.files[0].description.as_ref().unwrap().contains("uggest"), "{best}");
    assert_private(&club.bystander.at(Place::channel(301)).slash("analyse", json!({"game": "1"})).await, "can't find");
}

#[tokio::test]
async fn moves_are_tried_for_either_side_and_the_game_is_rejoined() {
    let club = Club::open().await;
    let board = club.attach(&club.sam, record(&TURNS)).await;
    let tried = club.sam.walk(&board, &["First", "Next", "c1", "c5", "Move", "g8", "g4"]).await;
    let line = game(&record(&["b8-b6", "c1-c5", "g8-g4"]));
    assert_private(&tried, "Trying from turn 2: c1–c5, g8–g4.");
    assert_shows(&tried, &line);
    assert_eq!(club.sam.studied(&tried).await, line);
    assert_shows(&club.sam.walk(&tried, &["Back", "Next"]).await, &line);

    let other = club.sam.walk(&tried, &["Back", "g8", "Cancel", "e8", "e4"]).await;
    assert_shows(&other, &game(&record(&["b8-b6", "c1-c5", "e8-e4"])));
    assert_shows(&club.sam.walk(&other, &["Back", "Back", "Next"]).await, &game(&record(&TURNS[..2])));
    // Trying the game's own move is a step along it.
    assert_private(&club.sam.walk(&other, &["Back to the game", "g1", "g3"]).await, "Turn 2 of 8");
}

#[tokio::test]
async fn the_computers_line_can_be_followed() {
    let club = Club::open().await;
    let best = club.sam.click(&club.attach(&club.sam, record(&TURNS)).await, "Best").await;
    let mut expected = game(&record(&TURNS));
    expected.play_turn(best.content.split("Best is **").nth(1).unwrap().split('*').next().unwrap()).unwrap();
    let drawn = best.files[0].description.as_ref().unwrap();
    assert!(drawn.contains("Suggested") && drawn.contains("Expected"), "two turns are drawn: {drawn}");
    assert_private(&best, "Dots mark the turn expected next");
    let alt_text = best.files[0].description.as_deref().unwrap();
    assert!(alt_text.contains("Expected after the suggested turn") && !alt_text.contains("Played"), "{alt_text}");
    let followed = club.sam.click(&best, "Follow the line").await;
    assert_shows(&followed, &expected);
    assert!(club.sam.studied(&club.sam.click(&followed, "Last").await).await.plies().starts_with(expected.plies()));
}

#[tokio::test]
async fn placements_and_capture_chains_can_be_tried() {
    let club = Club::open().await;
    let empty = club.attach(&club.sam, "[Game \"seega\"]").await;
    let placed = club.sam.choose(&club.sam.choose(&empty, "c3").await, "a1").await;
    assert_shows(&placed, &game("[Game \"seega\"]\nc3 a1"));

    let chain = "[Game \"seega\"][Rules \"traditional\"][Position \"w...w/.b.../.w.../b..wb/....w\"]\n";
    let taken = club.sam.walk(&club.attach(&club.sam, chain).await, &["a2", "b2"]).await;
    for (labels, turn) in [(["Stop"], "stop"), (["c2"], "b2-c2")] {
        let board = club.sam.walk(&taken, &labels).await;
        assert_eq!(club.sam.studied(&board).await, game(&format!("{chain}a2-b2 {turn}")));
    }
}

/// Black is two pieces behind, so a third repetition loses.
#[tokio::test]
async fn one_board_gets_the_verdict_of_each_history_and_keeps_it() {
    const START: &str = "[Game \"mingmang\"][Size \"6\"][Position \"bb..../b...../....../.....w/....ww/....ww\"]\n";
    const SHUFFLE: &str = "b6-c6 f3-f4 c6-b6 f4-f3 ";
    let club = Club::open().await;
    let [fresh, worn] = [0, 1].map(|laps| format!("{START}{}b6-c6 f3-f4 c6-b6", SHUFFLE.repeat(laps)));
    assert_eq!(game(&fresh).board(), game(&worn).board());
    for file in [&fresh, &worn, &fresh] {
        let best = club.sam.click(&club.attach(&club.sam, &**file).await, "Best").await;
        assert_eq!(best.content.contains("Best is **f4–f3**. White wins by force."), *file == worn, "{best}");
    }

    let board = club.attach(&club.sam, &*worn).await;
    assert_eq!(club.sam.studied(&board).await, game(&worn));
    let started = club.sam.click(&board, "Play from here").await;
    assert_public(&started, &format!("<@{}>", club.sam.id()));
    assert_eq!(club.select("SELECT origin FROM games WHERE rated = 0").await, ["study"]);
    club.sam.play("f4-f3").await;
    let outcome = club.stored_game().await.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::White), Reason::Repetition));
}

#[tokio::test]
async fn a_resigned_game_can_be_played_on_and_the_computer_replies() {
    let club = Club::open().await;
    club.start("mingmang", json!({"size": 8})).await;
    club.alternate(&TURNS).await;
    club.sam.click(&club.sam.run("resign").await, "Resign").await;
    let board = club.sam.run("analyse").await;
    assert_private(&board, "resign");
    assert_private(&board, "You can try moves for Black.");
    assert_private(&club.sam.click(&board, "Back").await, "White is to move.");
    assert_public(&club.sam.click(&board, "Play from here").await, "White slid b1–b2.");
    club.sam.play("b6-b5").await;
    club.until_said("Computer (level 3) slid").await;
    assert_eq!(club.stored_game().await.plies().len(), TURNS.len() + 2);
    assert_public(&club.sam.click(&board, "Play from here").await, "are playing **Ming Mang 8×8** in <#");
}

#[tokio::test]
async fn an_old_board_outlives_its_token_its_file_a_restart_and_a_week() {
    let mut club = Club::open().await;
    let tried = club.sam.walk(&club.attach(&club.sam, record(&TURNS)).await, &["First", "c8", "c5"]).await;
    club.discord.age_tokens(Duration::from_mins(16));
    club.discord.fail_next(usize::MAX, "/attachments/", Failure::Status(404));
    let age = |days: i64| format!("UPDATE studies SET used_at = used_at - {}", days * 24 * 3600 * 1000);
    for _ in 0..2 {
        club.bot.setup.database().query(&age(7)).await;
        club.bot.restart().await;
        assert_shows(&club.sam.walk(&tried, &["Next", "First", "Next"]).await, &game(&record(&TURNS[..1])));
    }
    assert_private(&club.sam.click(&tried, "Best").await, "Best is");

    club.bot.setup.database().query(&age(9)).await;
    club.bot.restart().await;
    let is_empty = async || club.select("SELECT kind FROM studies").await.is_empty();
    eventually("unused studies to go", is_empty).await;
    assert_private(&club.sam.click(&tried, "Next").await, "no longer have that analysis");
}

#[tokio::test(flavor = "multi_thread")]
async fn people_move_while_the_longest_record_is_stepped_through() {
    let club = Club::open().await;
    let long = format!("[Game \"mingmang\"][Limit \"0\"]\n{}", "b17-b16 b1-b2 b16-b17 b2-b1 ".repeat(2500));
    let board = club.attach(&club.bystander, &*long).await;
    assert_private(&board, "Turn 10000 of 10000");
    club.start("mingmang", json!({"size": 8})).await;
    let (stepped, _) = tokio::join!(club.bystander.walk(&board, &["Back"; 10]), club.alternate(&TURNS));
    let expected = game(&long).rewound(9990);
    assert_eq!(club.bystander.studied(&stepped).await, expected);
}
