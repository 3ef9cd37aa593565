use std::time::Duration;

use custodian_rules::Reason;
use serde_json::json;

use super::harness::{Club, KIM, SAM, SHARD, assert_one};
use crate::{
    chat::ChatError,
    commands::Expense,
    model::{ChannelId, Service, Shard, TimeControl},
    words::Language,
};

const MOMENT: Duration = Duration::from_millis(1);
const HOUR: Duration = Duration::from_hours(1);
const BOTH_MOVED: &[&str] = &["a1 a2", "b1 b2"];

fn mins(minutes: u64) -> Duration {
    Duration::from_mins(minutes)
}

#[tokio::test]
async fn every_clock_reminds_once_and_times_out_once() {
    for &time_control in
        <TimeControl as strum::VariantArray>::VARIANTS.iter().filter(|time_control| !time_control.is_live())
    {
        let mut club = Club::new().await;
        let card = club
            .command(SAM, "challenge mingmang", json!({"size": 6, "side": "black", "clock": time_control.to_string()}))
            .await;
        let board = club.click(KIM, &card, "Accept").await;
        assert!(board.text.contains(&(club.app.now() + time_control.base()).relative().plain(Language::ENGLISH)));
        club.heard();

        let fifth = time_control.base() / 5;
        assert!(club.wait((4 * fifth).saturating_sub(MOMENT)).await.is_empty());
        assert_one(&club.wait(MOMENT).await, "your time in Ming Mang 6×6 runs out", &[SAM]);
        assert!(club.wait(fifth.saturating_sub(MOMENT)).await.is_empty());
        assert_one(&club.wait(MOMENT).await, "Kim wins: Sam ran out of time.**\nNot rated", &[SAM, KIM]);
        assert!(club.wait(time_control.base()).await.is_empty());
        assert!(club.restart_after(HOUR).await.is_empty());
        assert_eq!(club.state().await.ratings, custodian_rules::BySide::default());
    }
}

#[tokio::test]
async fn reminders_can_be_switched_off_and_a_timeout_is_rated() {
    let club = Club::playing(BOTH_MOVED).await;
    club.command(SAM, "settings me", json!({"reminders": false})).await;
    assert!(club.wait(mins(59)).await.is_empty());
    assert_one(&club.wait(mins(1)).await, "Ratings: Sam 1338 (-162) · Kim 1662 (+162)", &[SAM, KIM]);
}

#[tokio::test]
async fn only_a_finished_turn_starts_a_new_clock() {
    let club = Club::playing(BOTH_MOVED).await;
    let deadline = club.state().await.clock.deadline();
    club.wait(mins(30)).await;
    club.play(SAM, "c1").await;
    club.command(SAM, "draw", json!({})).await;
    club.command(SAM, "board", json!({})).await;
    assert_eq!(club.state().await.clock.deadline(), deadline);
    club.play(SAM, "c2").await;
    assert_eq!(club.state().await.clock.deadline(), Some(club.app.now() + HOUR));
}

#[tokio::test]
async fn downtime_that_spans_a_deadline_is_given_back() {
    let mut club = Club::playing(BOTH_MOVED).await;
    club.wait(mins(20)).await;
    assert!(club.restart_after(5 * HOUR).await.is_empty());
    assert_eq!(club.state().await.clock.deadline(), Some(club.app.now() + mins(40)));
    assert_one(&club.wait(mins(39)).await, "runs out", &[SAM]);
    assert_one(&club.wait(mins(1)).await, "ran out of time", &[SAM, KIM]);
}

#[tokio::test]
async fn time_is_given_back_once_under_a_new_shard_count() {
    let club = Club::playing(BOTH_MOVED).await;
    club.wait(mins(20)).await;
    club.skip(5 * HOUR);
    for id in [1, 0, 0] {
        let (shard, now) = (Service::Shard(Shard { id, count: 2 }), club.app.now());
        club.app.resources.store.confirm(shard, Some(now), now).await.unwrap();
    }
    assert_eq!(club.state().await.clock.deadline(), Some(club.app.now() + mins(40)));
}

#[tokio::test]
async fn nobody_times_out_while_the_gateway_is_silent_or_down() {
    let club = Club::playing(BOTH_MOVED).await;
    club.wait(mins(50)).await;
    club.skip(HOUR);
    assert!(club.sweep().await.is_empty());
    club.app.presence.lost(SHARD);
    club.skip(HOUR);
    assert!(club.sweep().await.is_empty());

    club.app.presence.connected(SHARD, club.app.now());
    assert!(club.sweep().await.is_empty());
    assert_eq!(club.state().await.clock.deadline(), Some(club.app.now() + mins(10)));
}

#[tokio::test]
async fn a_clock_that_jumps_or_a_frozen_process_costs_nobody_time() {
    let club = Club::playing(BOTH_MOVED).await;
    club.wait(mins(20)).await;
    // The socket stays open, and a heartbeat is acknowledged before the next sweep.
    club.skip(2 * HOUR);
    club.app.presence.heard(SHARD, club.app.now());
    assert!(club.sweep().await.is_empty());
    assert_eq!(club.state().await.clock.deadline(), Some(club.app.now() + mins(40)));
    assert_one(&club.wait(mins(40)).await, "ran out of time", &[SAM, KIM]);
}

#[tokio::test]
async fn a_move_just_after_an_outage_does_not_double_the_clock() {
    let club = Club::playing(BOTH_MOVED).await;
    club.skip(5 * HOUR);
    club.app.presence.connected(SHARD, club.app.now());
    club.play(SAM, "c1 c2").await;
    club.sweep().await;
    assert_eq!(club.state().await.clock.deadline(), Some(club.app.now() + HOUR));
}

#[tokio::test]
async fn a_move_after_the_flag_is_refused_even_before_the_sweeper_has_seen_it() {
    let club = Club::playing(BOTH_MOVED).await;
    club.pass(HOUR);
    assert!(club.play(SAM, "c1 c2").await.text.contains("run out"));
    assert_one(&club.sweep().await, "Sam ran out of time", &[SAM, KIM]);
    assert_eq!(club.state().await.game.plies().len(), 4);
}

#[tokio::test]
async fn a_live_game_shows_both_banks_and_ends_when_one_is_empty() {
    let club = Club::new().await;
    let card = club.command(SAM, "challenge seega", json!({"side": "black", "clock": "5+3"})).await;
    club.click(KIM, &card, "Accept").await;
    club.play(SAM, "a1 a2").await;
    club.play(KIM, "b1 b2").await;
    club.wait(mins(1)).await;
    let board = club.play(SAM, "c1 c2").await;
    assert!(board.text.contains("4:03") && board.text.contains("5:00"), "{}", board.text);
    assert!(club.wait(mins(5).saturating_sub(MOMENT)).await.is_empty());
    assert_one(&club.wait(MOMENT).await, "Kim ran out of time.**\nRatings", &[SAM, KIM]);
}

#[tokio::test]
async fn a_live_challenge_lasts_a_quarter_of_an_hour_and_a_first_turn_two_minutes() {
    let club = Club::new().await;
    let challenge = async || club.command(SAM, "challenge seega", json!({"side": "black", "clock": "10+5"})).await;
    challenge().await;
    club.wait(mins(15)).await;
    assert_eq!(club.number("SELECT COUNT(*) FROM challenges").await, 0);
    club.click(KIM, &challenge().await, "Accept").await;
    club.heard();
    assert_one(&club.wait(mins(2)).await, "no first turn", &[SAM, KIM]);
    assert_eq!(club.state().await.game.outcome().unwrap().reason, Reason::Aborted);
}

#[tokio::test]
async fn a_result_that_cannot_be_posted_shows_once_at_each_players_next_command() {
    let mut club = Club::playing(BOTH_MOVED).await;
    club.chat.refuse(Some(ChatError::MissingPermission));
    assert!(club.wait(HOUR).await.is_empty());
    club.restart_after(HOUR).await;
    club.channel = ChannelId(2);
    for user in [SAM, KIM] {
        club.command(user, "help", json!({})).await;
        assert_one(&club.heard(), "Sam ran out of time", &[]);
        club.command(user, "help", json!({})).await;
        assert!(club.heard().is_empty());
    }
}

#[tokio::test]
async fn a_challenge_expires_after_a_day_or_if_it_is_open_and_slow_a_week() {
    for (clock, hours) in [("1h", 24), ("1d", 7 * 24)] {
        let club = Club::new().await;
        let card = club.command(SAM, "challenge seega", json!({ "clock": clock })).await;
        assert!(club.wait((hours * HOUR).saturating_sub(MOMENT)).await.is_empty());
        club.skip(MOMENT);
        assert!(club.click(KIM, &card, "Accept").await.text.contains("no longer open"));
        assert_one(&club.sweep().await, "expired", &[]);
        assert!(club.sweep().await.is_empty());
    }
}

#[tokio::test]
async fn an_open_challenge_comes_back_if_its_taker_never_moves() {
    let club = Club::new().await;
    let card = club.command(SAM, "challenge mingmang", json!({"side": "white", "clock": "1d"})).await;
    club.click(KIM, &card, "Accept").await;
    club.wait(23 * HOUR).await;
    let heard = club.wait(HOUR).await;
    let card = heard.iter().find(|message| message.text.contains("is open again")).unwrap();
    // This time it is the challenger who gives up.
    club.click(KIM, card, "Accept").await;
    club.command(SAM, "abort", json!({})).await;
    assert_eq!(club.number("SELECT COUNT(*) FROM challenges").await, 0);
}

#[tokio::test]
async fn costly_commands_are_limited_for_a_minute() {
    let club = Club::new().await;
    let refused = async |user| club.command(user, "stats", json!({})).await.text.contains("which is the limit");
    for _ in 0..Expense::Work.most() {
        assert!(!refused(SAM).await);
    }
    assert!(refused(SAM).await && !refused(KIM).await);
    club.skip(mins(1));
    assert!(!refused(SAM).await);
}
