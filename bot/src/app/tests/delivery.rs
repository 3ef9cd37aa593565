//! Boards that cannot be shown, and what that does to clocks and ratings.

use std::time::Duration;

use serde_json::json;

use super::harness::{Club, KIM, SAM, SHARD, assert_one};
use crate::{
    chat::{ChannelAccess, ChatError, Event},
    delivery::Cause,
    model::{Act, ChannelId, GameId, GuildId, PlayerAct},
};

const HOUR: Duration = Duration::from_hours(1);
const MINUTE: Duration = Duration::from_mins(1);
const BOTH_MOVED: &[&str] = &["a1 a2", "b1 b2"];

/// Sam's turn is stored, but no answer shows it, and posts meet with this.
async fn unshown_turn(refusal: ChatError) -> Club {
    let club = Club::playing(BOTH_MOVED).await;
    club.chat.refuse(Some(refusal));
    drop(club.games().act(GameId(1), Act::Player(SAM, PlayerAct::Type("c1 c2".into())), Cause::Unasked).await.unwrap());
    club
}

#[tokio::test]
async fn a_clock_waits_for_its_board_however_long_discord_is_down() {
    let club = unshown_turn(ChatError::Unreachable("down".into())).await;
    for _ in 0..3 {
        assert!(club.wait(HOUR).await.is_empty());
    }
    club.chat.refuse(None);
    assert_one(&club.wait(MINUTE).await, "Sam placed c1 and c2", &[KIM]);
    assert_eq!(club.state().await.clock.deadline(), Some(club.app.now() + HOUR));
    assert!(club.wait(MINUTE).await.is_empty());
}

#[tokio::test]
async fn a_channel_that_opens_again_soon_gets_its_board_and_the_game_stays_rated() {
    let club = unshown_turn(ChatError::MissingPermission).await;
    assert!(club.wait(MINUTE).await.is_empty());
    club.chat.refuse(None);
    assert_one(&club.wait(MINUTE).await, "Sam placed c1 and c2", &[KIM]);
    assert_one(&club.wait(HOUR).await, "Kim ran out of time.**\nRatings", &[SAM, KIM]);
}

#[tokio::test]
async fn a_turn_that_is_never_shown_waits_a_week_and_costs_no_rating() {
    let club = unshown_turn(ChatError::MissingPermission).await;
    for (time, is_over) in [(HOUR, false), (160 * HOUR, false), (8 * HOUR, true), (HOUR, true)] {
        assert!(club.wait(time).await.is_empty());
        assert_eq!(club.state().await.is_finished(), is_over);
    }
    assert_eq!(club.number("SELECT COUNT(*) FROM ratings").await, 0);
    assert_eq!(club.number("SELECT COUNT(*) FROM owed").await, 0);
}

#[tokio::test]
async fn a_player_who_is_shut_out_unannounced_keeps_their_time_and_can_continue_elsewhere() {
    let mut club = Club::playing(BOTH_MOVED).await;
    club.chat.set_access(ChannelAccess::Closed);
    assert!(club.wait(2 * HOUR).await.is_empty());
    club.channel = ChannelId(2);
    let board = club.click(SAM, &club.command(SAM, "games", json!({})).await, "Continue here").await;
    assert_eq!((club.state().await.clock.deadline(), board.pings), (Some(club.app.now() + HOUR), vec![SAM]));

    club.chat.set_access(ChannelAccess::Open);
    club.heard();
    assert_one(&club.wait(HOUR).await, "Sam ran out of time.**\nRatings", &[SAM, KIM]);
}

#[tokio::test]
async fn a_result_that_is_refused_again_is_not_told_again() {
    let club = Club::playing(BOTH_MOVED).await;
    club.chat.refuse(Some(ChatError::MissingPermission));
    club.wait(HOUR).await;
    for told in [1, 0] {
        club.command(SAM, "help", json!({})).await;
        assert_eq!(club.heard().len(), told);
        club.wait(MINUTE).await;
    }
}

#[tokio::test]
async fn a_position_edited_into_a_board_that_is_being_deleted_is_posted_again() {
    let club = Club::playing(BOTH_MOVED).await;
    // Whatever shows the next position is then older than the board.
    club.tamper("UPDATE games SET board_id = 1000000000").await;
    club.play(SAM, "c1").await;
    assert_one(&club.sweep().await, "Sam placed c1", &[]);
}

#[tokio::test]
async fn a_server_is_erased_thirty_days_after_removing_the_bot_unless_it_comes_back() {
    let mut club = Club::playing(BOTH_MOVED).await;
    club.click(SAM, &club.command(SAM, "resign", json!({})).await, "Resign").await;
    club.channel = ChannelId(2);
    club.command(SAM, "challenge seega", json!({"level": 1, "side": "black"})).await;
    let (store, server) = (club.app.resources.store.clone(), GuildId(1));
    let rows_after = async |days: u32| {
        club.skip(days * 24 * HOUR);
        club.app.tidy().await.unwrap();
        let all = "SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM seats) + (SELECT COUNT(*) FROM ratings)";
        club.number(all).await
    };
    store.note_removed(server, club.app.now()).await.unwrap();
    assert_eq!(rows_after(29).await, 8);
    store.note_joined(server, club.app.now()).await.unwrap();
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
