//! The daily puzzle and streaks, as days go by.

use std::time::Duration;

use serde_json::json;

use super::harness::{Club, KIM, LEE, SAM, assert_one};
use crate::{
    chat::{ChatError, Outgoing},
    model::GuildId,
};

const MINUTE: Duration = Duration::from_mins(1);
const DAY: Duration = Duration::from_hours(24);
/// A club opens at 08:00 on 2027-01-15, which is day 20833.
const TO_MIDNIGHT: Duration = Duration::from_hours(16);

/// The first five days have a puzzle that does not ship, as if an earlier release had chosen it.
async fn with_known_dailies() -> Club {
    let club = Club::new().await;
    club.tamper(
        "INSERT INTO daily_puzzles SELECT 20833 + value, '0000000a',
        '0000000a seega 5 standard capture ....w/bww../...b./.bw../w.... black 1 1 900 best-capture d3-d2'
        FROM json_each('[0, 1, 2, 3, 4]')",
    )
    .await;
    club
}

async fn open(club: &Club) -> Outgoing {
    club.command(SAM, "puzzle", json!({"daily": true})).await
}

async fn solve(club: &Club, panel: &Outgoing) -> String {
    club.click(SAM, &club.click(SAM, panel, "d3").await, "d2").await.text
}

/// One sweep queues a post, and the next sends it.
async fn posts_after(club: &mut Club, time: Duration) -> Vec<Outgoing> {
    [club.wait(time).await, club.sweep().await].concat()
}

async fn post_in(club: &mut Club, channel: i64) -> Vec<Outgoing> {
    club.command(LEE, "settings server", json!({"puzzle-channel": {"channel": channel}})).await;
    posts_after(club, MINUTE).await
}

#[tokio::test]
async fn the_stated_day_is_credited_once_whenever_it_is_solved() {
    let mut club = with_known_dailies().await;
    club.wait(TO_MIDNIGHT.saturating_sub(MINUTE)).await;
    let late = open(&club).await;
    club.wait(2 * MINUTE).await;
    for _ in 0..2 {
        let end = solve(&club, &late).await;
        assert!(end.contains("2027-01-15") && end.contains("Streak: 1 day. That day is solved."), "{end}");
    }
    assert!(solve(&club, &open(&club).await).await.contains("Streak: 2 days. Today is solved."));

    club.wait(DAY).await;
    let yesterdays = post_in(&mut club, 7).await.remove(0);
    assert!(open(&club).await.text.contains("Streak: 2 days"), "today may yet be solved");
    club.wait(DAY).await;
    assert!(!open(&club).await.text.contains("Streak"));
    assert!(solve(&club, &open(&club).await).await.contains("Streak: 1 day"));
    assert!(solve(&club, &club.click(SAM, &yesterdays, "Solve").await).await.contains("Streak: 4 days"));
    assert_eq!(club.number("SELECT games FROM puzzle_ratings").await, 1);
}

#[tokio::test]
async fn seeing_the_solution_is_not_solving() {
    let club = with_known_dailies().await;
    club.click(SAM, &open(&club).await, "Solution").await;
    assert_eq!(club.number("SELECT COUNT(*) FROM dailies_solved").await, 0);
}

#[tokio::test]
async fn everyone_has_the_same_daily_all_day_and_none_comes_back() {
    let mut club = Club::new().await;
    let first = open(&club).await;
    club.restart_after(TO_MIDNIGHT.saturating_sub(MINUTE)).await;
    let other = club.command(KIM, "puzzle", json!({"daily": true})).await;
    assert_eq!((&other.text, &other.files[0].bytes), (&first.text, &first.files[0].bytes));
    for _ in 0..9 {
        club.skip(DAY);
        open(&club).await;
    }
    assert_eq!(club.number("SELECT COUNT(DISTINCT puzzle_id) FROM daily_puzzles").await, 10);
}

#[tokio::test]
async fn a_channel_gets_one_post_a_day_and_none_for_days_that_were_missed() {
    let mut club = Club::new().await;
    assert_one(&post_in(&mut club, 7).await, "Daily puzzle, 2027-01-15", &[]);
    assert!(club.restart_after(MINUTE).await.is_empty());
    assert!(posts_after(&mut club, TO_MIDNIGHT.saturating_sub(3 * MINUTE)).await.is_empty());
    assert_one(&posts_after(&mut club, MINUTE).await, "2027-01-16", &[]);

    assert!(club.wait(DAY).await.is_empty(), "it is owed, and the bot stops before sending it");
    assert_one(&club.restart_after(MINUTE).await, "2027-01-17", &[]);

    assert!(club.wait(DAY).await.is_empty());
    assert_one(&[club.restart_after(3 * DAY).await, club.sweep().await].concat(), "2027-01-21", &[]);
    assert!(posts_after(&mut club, MINUTE).await.is_empty());
}

#[tokio::test]
async fn the_post_can_be_moved_and_switched_off_but_not_repeated() {
    let mut club = Club::new().await;
    let off = async |club: &Club| club.command(LEE, "settings server", json!({"puzzle-channel-off": true})).await;
    assert_eq!(post_in(&mut club, 7).await.len(), 1);
    off(&club).await;
    assert!(post_in(&mut club, 7).await.is_empty());
    assert_eq!(post_in(&mut club, 8).await.len(), 1);
    assert!(post_in(&mut club, 7).await.is_empty());

    assert!(club.wait(DAY).await.is_empty());
    assert!(off(&club).await.text.contains("`puzzle-channel`: **off**"));
    assert!(posts_after(&mut club, MINUTE).await.is_empty(), "what was owed is not sent");
    assert!(posts_after(&mut club, DAY).await.is_empty());
}

#[tokio::test]
async fn a_closed_channel_is_tried_again_the_next_day_and_a_server_that_has_left_is_not() {
    let mut club = Club::new().await;
    club.chat.refuse(Some(ChatError::MissingPermission));
    post_in(&mut club, 7).await;
    club.wait(20 * MINUTE).await;
    assert_eq!(club.number("SELECT COUNT(*) FROM owed").await, 0);
    club.chat.refuse(None);
    assert_one(&posts_after(&mut club, DAY).await, "2027-01-16", &[]);

    club.app.resources.store.note_removed(GuildId(1), club.app.now()).await.unwrap();
    assert!(posts_after(&mut club, 31 * DAY).await.is_empty());
    club.app.notice(crate::chat::Event::Servers(super::harness::SHARD, Vec::new()));
    club.app.tidy().await.unwrap();
    assert_eq!(club.number("SELECT COUNT(*) FROM daily_posts").await, 0);
}
