//! What the outbox does with notices that it cannot read, or that nobody waits for.

use std::time::Duration;

use serde_json::json;

use super::harness::{Club, LEE, assert_one};
use crate::chat::ChatError;

const MINUTE: Duration = Duration::from_mins(1);

#[tokio::test]
async fn a_later_versions_notices_are_neither_dropped_nor_leased_nor_in_the_way() {
    let club = Club::playing(&[]).await;
    club.tamper(
        r#"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 250)
        INSERT INTO owed (id, guild_id, channel_id, kind, notice, owed_at, due_at)
        SELECT i, 1, 1, CASE WHEN i % 2 = 0 THEN 'hologram' ELSE 'board' END,
            '{"at": [1, 0], "occasion": "eclipse", "starts_turn": true}', 1, 1 FROM n"#,
    )
    .await;
    club.tamper(
        "INSERT INTO owed (id, guild_id, channel_id, kind, notice, owed_at, due_at)
        VALUES (999, 1, 1, 'in-thread', '1', 2, 2)",
    )
    .await;
    assert_one(&club.sweep().await, "<#1>", &[]);
    assert!(club.wait(MINUTE).await.is_empty());
    assert_eq!(club.number("SELECT COUNT(*) FROM owed WHERE due_at = 1").await, 250);
}

#[tokio::test]
async fn a_daily_puzzle_that_is_refused_is_not_tried_again_that_day() {
    let club = Club::new().await;
    club.chat.refuse(Some(ChatError::MissingPermission));
    club.command(LEE, "settings server", json!({"puzzle-channel": {"channel": 7}})).await;
    club.sweep().await;
    club.sweep().await;
    assert_eq!(club.number("SELECT COUNT(*) FROM daily_posts").await, 1);
    assert_eq!(club.number("SELECT COUNT(*) FROM owed").await, 0);
}
