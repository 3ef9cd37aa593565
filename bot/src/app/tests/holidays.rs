//! Holidays and extensions, against everything else that sets a deadline.

use std::time::Duration;

use serde_json::json;

use super::harness::{Club, KIM, LEE, SAM, assert_one};
use crate::{
    chat::Outgoing,
    model::{Time, UserId},
};

const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);

impl Club {
    /// Sam is to move against Kim, with a day for each turn.
    async fn playing_slowly() -> Self {
        let club = Self::new().await;
        club.start_slow_game().await;
        club
    }

    async fn start_slow_game(&self) -> Outgoing {
        let card = self.command(SAM, "challenge seega", json!({"side": "black", "clock": "1d"})).await;
        let board = self.click(KIM, &card, "Accept").await;
        self.heard();
        board
    }

    async fn holiday(&self, user: UserId, days: u8) -> String {
        self.command(user, "holiday", json!({ "days": days })).await.text
    }

    async fn time_left(&self) -> Duration {
        self.state().await.clock.deadline().unwrap().since(self.app.now())
    }
}

#[tokio::test]
async fn going_and_coming_back_refills_no_clock_and_costs_each_day_once() {
    let club = Club::playing_slowly().await;
    club.wait(23 * HOUR).await;
    for left in (0..30).rev() {
        club.holiday(SAM, 1).await;
        club.wait(12 * HOUR).await;
        assert!(club.holiday(SAM, 0).await.contains(&format!("this year: {left} of 30")));
        club.holiday(SAM, 1).await;
        club.wait(12 * HOUR).await;
        assert_eq!(club.time_left().await, HOUR);
    }
    assert!(club.holiday(SAM, 1).await.contains("no holiday left"));
    club.sweep().await;
    assert_one(&club.wait(HOUR).await, "Sam ran out of time", &[SAM, KIM]);
}

#[tokio::test]
async fn an_opponent_is_told_and_a_holiday_ends_by_itself_with_a_reminder() {
    let club = Club::playing_slowly().await;
    club.wait(23 * HOUR).await;
    club.holiday(SAM, 10).await;
    assert_one(&club.sweep().await, "Sam is on holiday until", &[]);
    assert!(club.command(KIM, "board", json!({})).await.text.contains("allows for the holiday of Sam"));
    assert_one(&club.heard(), "**More** has", &[]);
    assert!(club.wait(9 * DAY).await.is_empty());
    assert_one(&club.wait(DAY).await, "runs out", &[SAM]);
    assert_one(&club.wait(HOUR).await, "Sam ran out of time", &[SAM, KIM]);
}

#[tokio::test]
async fn turns_that_begin_during_a_holiday_wait_for_it_when_both_are_away() {
    let club = Club::new().await;
    club.holiday(SAM, 5).await;
    club.start_slow_game().await;
    assert_eq!(club.time_left().await, 6 * DAY);
    club.holiday(KIM, 3).await;
    assert_eq!(club.time_left().await, 6 * DAY);

    club.wait(DAY).await;
    assert!(club.play(SAM, "a1 a2").await.text.contains("holiday of Kim"));
    assert_eq!(club.time_left().await, 3 * DAY);
    club.holiday(SAM, 0).await;
    club.holiday(KIM, 7).await;
    assert_eq!(club.time_left().await, 8 * DAY);
    club.holiday(KIM, 0).await;
    assert_eq!(club.time_left().await, DAY);
    assert!(!club.play(KIM, "b1 b2").await.text.contains("holiday"));
    assert_eq!(club.time_left().await, DAY);
}

#[tokio::test]
async fn an_outage_neither_eats_a_holiday_nor_adds_to_a_paused_clock() {
    let mut club = Club::playing_slowly().await;
    club.wait(23 * HOUR).await;
    club.holiday(SAM, 5).await;
    club.restart_after(2 * DAY).await;
    assert_eq!(club.time_left().await, 3 * DAY + HOUR);
    club.restart_after(4 * DAY).await;
    assert_eq!(club.time_left().await, HOUR);
}

#[tokio::test]
async fn a_holiday_spans_new_year() {
    const NOON_ON_30_DECEMBER: Time = Time(1_830_168_000_000);
    let club = Club::new().await;
    club.holiday(SAM, 28).await;
    club.wait(NOON_ON_30_DECEMBER.since(club.app.now())).await;
    club.start_slow_game().await;
    club.wait(HOUR).await;
    assert!(club.holiday(SAM, 6).await.contains("this year: 0 of 30"));
    club.wait(2 * DAY + HOUR).await;
    assert!(club.holiday(SAM, 0).await.contains("this year: 29 of 30"));
    assert_eq!(club.time_left().await, 23 * HOUR);
}

#[tokio::test]
async fn fast_games_and_tournaments_do_not_pause() {
    let (fast, tournament) = (Club::playing(&[]).await, Club::playing_slowly().await);
    tournament.tamper("UPDATE games SET origin = 'tournament', revision = revision + 1").await;
    for (club, clock) in [(fast, HOUR), (tournament, DAY)] {
        club.holiday(SAM, 5).await;
        club.holiday(KIM, 5).await;
        assert!(club.sweep().await.is_empty());
        assert_eq!(club.time_left().await, clock);
        club.play(SAM, "a1 a2").await;
        assert_eq!(club.time_left().await, clock);
    }
}

#[tokio::test]
async fn an_extension_outlasts_an_outage_and_goes_with_the_turn() {
    let mut club = Club::playing(&[]).await;
    club.wait(HOUR / 2).await;
    club.command(LEE, "moderate extend", json!({"time": "1d"})).await;
    club.restart_after(5 * HOUR).await;
    assert_eq!(club.time_left().await, DAY + HOUR / 2);
    assert!(club.wait(DAY).await.is_empty());
    club.play(SAM, "a1 a2").await;
    club.restart_after(HOUR).await;
    assert_eq!(club.time_left().await, HOUR);
}
