use std::time::Duration;

use serde_json::json;

use super::harness::{Club, KIM, SAM, SHARD, assert_one};
use crate::{
    delivery::Cause,
    model::{Act, ChannelId, GameId, PlayerAct, UserId, limits},
};

/// Stores a move as a process would that then dies.
async fn store(club: &Club, user: UserId, text: &str) {
    drop(club.games().act(GameId(1), Act::Player(user, PlayerAct::Type(text.into())), Cause::Unasked).await.unwrap());
}

#[tokio::test]
async fn a_panic_is_answered_and_touches_no_other_game() {
    let club = Club::playing(&["a1 a2"]).await;
    let answer = club.command(SAM, "challenge seega", json!({"level": 1, "thread": true})).await;
    assert!(answer.text.starts_with("Something went wrong on my side."));
    assert!(club.play(KIM, "b1 b2").await.text.contains("Kim placed b1 and b2"));
}

#[tokio::test]
async fn a_move_that_was_stored_but_never_shown_is_posted_later() {
    let mut club = Club::playing(&["a1 a2"]).await;
    store(&club, KIM, "b1 b2").await;
    assert_one(&club.restart_after(Duration::from_mins(1)).await, "Kim placed b1 and b2", &[SAM]);
    assert!(club.wait(Duration::from_mins(1)).await.is_empty());
}

#[tokio::test]
async fn an_idle_channel_leaves_memory_and_comes_back() {
    let club = Club::playing(&["a1 a2"]).await;
    club.app.tidy().await.unwrap();
    assert_eq!(club.app.services.games.channels_cached(), 1);
    club.skip(Duration::from_mins(10));
    club.app.tidy().await.unwrap();
    assert_eq!(club.app.services.games.channels_cached(), 0);
    assert!(club.play(KIM, "a1 b2").await.text.contains("a1 is taken"));
}

#[tokio::test]
async fn open_challenges_and_live_games_are_limited() {
    let mut club = Club::new().await;
    for _ in 0..limits::OPEN_CHALLENGES {
        assert!(club.command(SAM, "challenge seega3", json!({})).await.text.starts_with("Who will play"));
    }
    assert!(club.command(SAM, "challenge seega3", json!({})).await.text.starts_with("You have 25 challenges waiting"));

    for channel in 0..=limits::LIVE_GAMES {
        club.channel = ChannelId(100 + channel);
        let answer = club.command(SAM, "challenge seega3", json!({"level": 1, "side": "black"})).await;
        assert_eq!(answer.text.contains("already has 100 games"), channel == limits::LIVE_GAMES);
    }
    let mut page = club.command(SAM, "games", json!({})).await;
    for _ in 0..17 {
        page = club.click(SAM, &page, "Next").await;
    }
    assert_eq!(page.text.matches("Your open Seega 3×3 challenge").count(), 125 % 7, "{}", page.text);
}

#[tokio::test]
async fn a_tap_that_outruns_the_picture_still_follows_the_one_before() {
    let club = Club::playing(&[]).await;
    let board = club.command(SAM, "board", json!({})).await;
    club.click(SAM, &board, "a5").await;
    club.skip(Duration::from_secs(3));
    assert!(club.click(SAM, &board, "b5").await.text.contains("or b5 again to clear it"));
    assert!(club.click(SAM, &board, "b5").await.text.starts_with("b5 is selected."));
    assert!(club.click(SAM, &board, "c5").await.text.contains("Sam placed b5 and c5"));
}

#[tokio::test]
async fn connecting_restarts_a_lost_search_but_not_one_begun_since() {
    let mut club = Club::new().await;
    club.command(SAM, "challenge seega3", json!({"level": 1, "side": "black"})).await;
    club.skip(Duration::from_secs(1));
    club.app.presence.connected(SHARD, club.app.now());
    store(&club, SAM, "b2").await;

    assert!(club.sweep().await.is_empty());
    assert_one(&club.restart_after(Duration::from_secs(1)).await, "Computer (level 1) placed", &[SAM]);
    assert_eq!(club.state().await.game.plies().len(), 2);
}
