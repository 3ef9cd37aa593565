//! Rows that cannot be read.

use std::time::Duration;

use serde_json::json;

use super::harness::{Club, KIM, SAM, assert_one};

const HOUR: Duration = Duration::from_hours(1);

#[tokio::test]
async fn a_damaged_game_is_set_aside_and_its_players_carry_on() {
    for damage in [
        "UPDATE games SET record = record || ' z9', revision = revision + 1",
        "UPDATE games SET record = 'nonsense', revision = revision + 1",
        "UPDATE games SET rules_version = 2, revision = revision + 1",
        "UPDATE games SET clock = 5, revision = revision + 1",
    ] {
        let club = Club::playing(&["a1 a2", "b1 b2"]).await;
        club.tamper(damage).await;
        let length = club.number("SELECT LENGTH(record) FROM games").await;
        assert!(club.command(SAM, "resign", json!({})).await.text.contains("set it aside"), "{damage}");
        assert!(club.wait(2 * HOUR).await.is_empty());

        for told in [true, false] {
            assert!(club.command(KIM, "games", json!({})).await.text.contains("no games in progress"));
            assert_eq!(
                club.heard().iter().filter(|said| said.text.contains("set it aside")).count(),
                usize::from(told)
            );
        }
        assert!(
            club.command(SAM, "challenge seega3", json!({"level": 1, "side": "black"})).await.text.contains("begins")
        );
        let question = club.command(KIM, "forget-me", json!({})).await;
        assert!(club.click(KIM, &question, "Forget me").await.text.starts_with("Done"));
        assert_eq!(club.number("SELECT LENGTH(record) FROM games WHERE id = 1").await, length);
    }
}

#[tokio::test]
async fn a_mended_game_comes_back_at_the_next_start() {
    let mut club = Club::playing(&["a1 a2", "b1 b2"]).await;
    club.tamper("UPDATE games SET rules_version = 2, revision = revision + 1").await;
    assert!(club.wait(2 * HOUR).await.is_empty());
    club.tamper("UPDATE games SET rules_version = 1").await;
    assert!(club.restart_after(HOUR).await.is_empty());
    assert!(club.play(SAM, "c1 c2").await.text.contains("Sam placed c1 and c2"));
}

#[tokio::test]
async fn a_damaged_challenge_or_notice_stops_no_clock() {
    let club = Club::playing(&["a1 a2", "b1 b2"]).await;
    club.command(super::harness::LEE, "challenge seega", json!({})).await;
    club.tamper("UPDATE challenges SET record = 'nonsense', expires_at = 1").await;
    club.tamper(
        "INSERT INTO owed (id, guild_id, channel_id, kind, notice, holds_game, owed_at, due_at)
        VALUES (1, 1, 1, 'board', 'nonsense', 1, 1, 1)",
    )
    .await;
    club.sweep().await;
    club.sweep().await;
    assert_one(&club.wait(HOUR).await, "ran out of time", &[SAM, KIM]);
}

#[tokio::test]
async fn a_challenge_with_a_newer_versions_value_is_left_alone() {
    for newer in [
        "UPDATE challenges SET clock = 5",
        "UPDATE challenges SET theme = 'marble'",
        "UPDATE challenges SET language = 'bo'",
    ] {
        let club = Club::new().await;
        let card = club.command(SAM, "challenge seega", json!({})).await;
        club.tamper(newer).await;
        assert!(club.click(KIM, &card, "Accept").await.text.contains("try again"), "{newer}");
        assert!(club.command(SAM, "games", json!({})).await.text.contains("no games in progress"));
        club.command(KIM, "challenge seega", json!({})).await;
        club.wait(8 * 24 * HOUR).await;
        assert_eq!(club.number("SELECT SUM(challenger_id) FROM challenges").await, SAM.0, "{newer}");
    }
}

#[tokio::test]
async fn lists_replay_no_game() {
    let club = Club::playing(&["a1 a2", "b1 b2"]).await;
    club.click(SAM, &club.command(SAM, "resign", json!({})).await, "Resign").await;
    club.command(SAM, "challenge mingmang", json!({"level": 1, "side": "black", "size": 8, "limit": 0})).await;
    club.tamper("UPDATE games SET record = record || ' z9'").await;
    assert!(club.command(SAM, "history", json!({})).await.text.contains("**Lost** v Kim · Seega 5×5"));
    assert!(club.command(SAM, "games", json!({})).await.text.contains("Ming Mang 8×8 (no limit) v Computer"));
}
