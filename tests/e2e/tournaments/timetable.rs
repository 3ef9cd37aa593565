//! Tournaments that start by themselves.

use serde_json::json;

use super::cup::Cup;
use crate::{club::assert_private, standin::eventually};

impl Cup {
    /// Makes it time for the tournament that is waiting to start.
    pub async fn let_the_hour_come(&self) {
        let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis();
        let set = format!("starts_at = {now}, wake_at = {now}, revision = revision + 1");
        self.database().query(&format!("UPDATE tournaments SET {set} WHERE format IS NULL AND ending IS NULL")).await;
    }

    async fn until_editions(&self, count: i64) {
        let posted = "SELECT COUNT(card_id) FROM tournaments";
        eventually("the next card", async || self.database().number(posted).await == count).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn one_starts_at_its_time() {
    let cup = Cup::of(2, json!({"starts": "3s"})).await;
    let [game] = cup.round(1).await;
    game.black_wins().await;
    cup.finale().await;
    assert_eq!(cup.database().number("SELECT COUNT(*) FROM tournaments").await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_weekly_one_that_is_twice_called_off_says_so_and_stops() {
    let cup = Cup::of(1, json!({"starts": "1d", "repeat": "weekly"})).await;
    cup.let_the_hour_come().await;
    cup.club.until_said("is called off, since fewer than two").await;
    cup.until_editions(2).await;
    cup.let_the_hour_come().await;
    cup.club.until_said("no longer repeats").await;
    assert_eq!(cup.database().number("SELECT COUNT(*) FROM tournaments WHERE ending IS NULL").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_start_must_be_a_time_to_come() {
    let cup = Cup::of(0, json!({})).await;
    for (starts, words) in [("friday", "can't read that"), ("<t:1000>", "in the future"), ("400d", "within a year")] {
        let options = json!({"name": "Cup", "game": "seega", "starts": starts});
        assert_private(&cup.organiser.slash("tournament create", options).await, words);
    }
}
