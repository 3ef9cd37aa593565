use std::time::Duration;

use custodian_rules::{Side, Termination};
use serde_json::json;

use super::harness::{Club, KIM, SAM, SHARD, assert_one};
use crate::{app::Limits, model::ChannelId, store::StoreError};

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
    let mut table = club.table().await;
    table.play_text("b1 b2", club.app.now()).unwrap();
    club.app.store.save(&mut table, club.app.now()).await.unwrap();
    assert_one(&club.restart_after(Duration::from_mins(1)).await, "Kim placed b1 and b2", Some(SAM));
    assert!(club.wait(Duration::from_mins(1)).await.is_empty());
}

#[tokio::test]
async fn a_stale_or_finished_game_cannot_be_written() {
    let club = Club::playing(&["a1 a2", "b1 b2"]).await;
    let (store, now) = (&club.app.store, club.app.now());
    let (mut first, mut second) = (club.table().await, club.table().await);
    first.end(Termination::Resigned(Side::Black), now).unwrap();
    second.end(Termination::Resigned(Side::White), now).unwrap();
    store.save(&mut first, now).await.unwrap();
    assert!(matches!(store.save(&mut second, now).await, Err(StoreError::Conflict)));
    second.revision = first.revision;
    assert!(matches!(store.save(&mut second, now).await, Err(StoreError::Conflict)));

    assert_eq!(club.table().await.game, first.game);
    let standings = store.standings(KIM, first.place.guild).await.unwrap();
    assert_eq!(standings.iter().map(|standing| standing.rating.games).collect::<Vec<_>>(), [1]);
}

#[tokio::test]
async fn an_idle_channel_leaves_memory_and_comes_back() {
    let club = Club::playing(&["a1 a2"]).await;
    club.app.evict();
    assert_eq!(club.app.tables.len(), 1);
    club.skip(Duration::from_mins(10));
    club.app.evict();
    assert_eq!(club.app.tables.len(), 0);
    assert!(club.play(KIM, "a1 b2").await.text.contains("a1 is taken"));
}

#[tokio::test]
async fn open_challenges_and_live_games_are_limited() {
    let mut club = Club::new().await;
    for _ in 0..Limits::OPEN_CHALLENGES {
        assert!(club.command(SAM, "challenge seega3", json!({})).await.text.starts_with("Who will play"));
    }
    assert!(club.command(SAM, "challenge seega3", json!({})).await.text.starts_with("You have 25 open challenges"));

    for channel in 0..=Limits::LIVE_GAMES {
        club.channel = ChannelId(100 + channel);
        let answer = club.command(SAM, "challenge seega3", json!({"level": 1, "side": "black"})).await;
        assert_eq!(answer.text.contains("already has 100 games"), channel == Limits::LIVE_GAMES);
    }
    let list = club.command(SAM, "games", json!({})).await.text;
    assert!(list.starts_with("**Your games**") && list.ends_with("less urgent."), "{list}");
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
    let mut table = club.table().await;
    table.play_text("b2", club.app.now()).unwrap();
    club.app.store.save(&mut table, club.app.now()).await.unwrap();

    assert!(club.sweep().await.is_empty());
    assert_one(&club.restart_after(Duration::from_secs(1)).await, "Computer (level 1) placed", Some(SAM));
    assert_eq!(club.table().await.game.plies().len(), 2);
}
