//! Boards that cannot be shown, and what that does to clocks and ratings.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use serde_json::json;

use super::harness::{Club, KIM, SAM, SHARD, assert_one};
use crate::chat::Event;
use crate::{
    chat::ChatError,
    delivery::Cause,
    model::{ChannelId, GuildId, Occasion},
};

const HOUR: Duration = Duration::from_hours(1);
const MINUTE: Duration = Duration::from_mins(1);
const BOTH_MOVED: &[&str] = &["a1 a2", "b1 b2"];

/// Sam's turn is stored, but no answer shows it, and posts meet with this.
async fn unshown_turn(refusal: ChatError) -> Club {
    let club = Club::playing(BOTH_MOVED).await;
    *club.chat.refusal.lock().unwrap() = Some(refusal);
    let mut table = club.table().await;
    table.play_text("c1 c2", club.app.now()).unwrap();
    let room = club.app.services.games.enter(club.channel).await;
    drop(room.show(table, Occasion::Turn, Cause::Unasked).await.unwrap());
    club
}

#[tokio::test]
async fn a_clock_waits_for_its_board_however_long_discord_is_down() {
    let mut club = unshown_turn(ChatError::Unreachable("down".into())).await;
    for _ in 0..3 {
        assert!(club.wait(HOUR).await.is_empty());
    }
    *club.chat.refusal.lock().unwrap() = None;
    assert_one(&club.wait(MINUTE).await, "Sam placed c1 and c2", &[KIM]);
    assert_eq!(club.table().await.deadline(), Some(club.app.now() + HOUR));
    assert!(club.wait(MINUTE).await.is_empty());
}

#[tokio::test]
async fn a_channel_that_opens_again_soon_gets_its_board_and_the_game_stays_rated() {
    let mut club = unshown_turn(ChatError::MissingPermission).await;
    assert!(club.wait(MINUTE).await.is_empty());
    *club.chat.refusal.lock().unwrap() = None;
    assert_one(&club.wait(MINUTE).await, "Sam placed c1 and c2", &[KIM]);
    assert_one(&club.wait(HOUR).await, "Kim ran out of time.**\nRatings", &[SAM, KIM]);
}

#[tokio::test]
async fn a_turn_that_was_never_shown_costs_no_rating() {
    let mut club = unshown_turn(ChatError::MissingPermission).await;
    for _ in 0..3 {
        assert!(club.wait(HOUR).await.is_empty());
    }
    assert!(club.table().await.is_finished());
    assert_eq!(club.number("SELECT COUNT(*) FROM ratings").await, 0);
    assert_eq!(club.number("SELECT COUNT(*) FROM owed").await, 0);
}

#[tokio::test]
async fn a_timeout_in_a_thread_that_went_unannounced_is_unrated() {
    let mut club = Club::playing(BOTH_MOVED).await;
    club.chat.channels_gone.store(true, Relaxed);
    assert_one(&club.wait(HOUR).await, "Not rated, since the game's channel", &[SAM, KIM]);
    assert_eq!(club.number("SELECT COUNT(*) FROM ratings").await, 0);
}

#[tokio::test]
async fn a_result_that_is_refused_again_is_not_told_again() {
    let mut club = Club::playing(BOTH_MOVED).await;
    *club.chat.refusal.lock().unwrap() = Some(ChatError::MissingPermission);
    club.wait(HOUR).await;
    for told in [1, 0] {
        club.command(SAM, "help", json!({})).await;
        assert_eq!(club.heard().len(), told);
        club.wait(MINUTE).await;
    }
}

#[tokio::test]
async fn a_position_edited_into_a_board_that_is_being_deleted_is_posted_again() {
    let mut club = Club::playing(BOTH_MOVED).await;
    // Whatever shows the next position is then older than the board.
    club.tamper("UPDATE games SET board_id = 1000000000").await;
    club.play(SAM, "c1").await;
    assert_one(&club.sweep().await, "Sam placed c1", &[]);
}

#[tokio::test]
async fn a_position_that_format_1_left_unshown_is_posted() {
    let mut club = Club::playing(BOTH_MOVED).await;
    club.tamper("UPDATE games SET repost_at = 1, turn = NULL").await;
    assert_one(&club.restart_after(MINUTE).await, "Kim placed b1 and b2", &[SAM]);
    assert!(club.command(SAM, "games", json!({})).await.text.contains("Your turn"));
}

#[tokio::test]
async fn a_server_is_erased_thirty_days_after_removing_the_bot_unless_it_comes_back() {
    let mut club = Club::playing(BOTH_MOVED).await;
    club.click(SAM, &club.command(SAM, "resign", json!({})).await, "Resign").await;
    club.channel = ChannelId(2);
    club.command(SAM, "challenge seega", json!({"level": 1, "side": "black"})).await;
    let (store, server) = (club.app.ground.store.clone(), GuildId(1));
    let rows_after = async |days: u32| {
        club.skip(days * 24 * HOUR);
        club.app.tidy().await.unwrap();
        let all = "SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM seats) + (SELECT COUNT(*) FROM ratings)";
        club.number(all).await
    };
    store.note_removed(server, club.app.now()).await.unwrap();
    assert_eq!(rows_after(29).await, 8);
    store.note_joined(server).await.unwrap();
    assert_eq!(rows_after(29).await, 8);

    // It removed the bot while the bot was away.
    store.note_servers(SHARD, &[], club.app.now()).await.unwrap();
    assert_eq!(rows_after(29).await, 8);
    assert_eq!(rows_after(1).await, 8, "Discord has not yet said where the bot is");

    // As if the database were behind with these events.
    let told = |event| club.app.membership.note(&event);
    told(Event::Servers(SHARD, vec![server]));
    assert_eq!(rows_after(1).await, 8);
    told(Event::Servers(SHARD, Vec::new()));
    told(Event::Joined(server));
    assert_eq!(rows_after(1).await, 8);
    told(Event::Removed(server));
    club.app.presence.lost(SHARD);
    assert_eq!(rows_after(1).await, 8, "it may have added the bot again since");
    club.app.presence.connected(SHARD, club.app.now());
    assert_eq!(rows_after(0).await, 0);
}
