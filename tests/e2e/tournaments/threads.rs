//! Discord is slow to open threads, refuses them, or does not say.

use std::time::Duration;

use serde_json::json;

use super::cup::Cup;
use crate::{
    club::assert_public,
    standin::{Failure, Place, eventually, permission, until},
};

const AT_ONCE: Failure = Failure::LateAck(Duration::ZERO);

impl Cup {
    async fn failures(&self, least: i64) {
        let sql = format!("SELECT COUNT(*) FROM fixtures WHERE failures > 0 HAVING SUM(failures) >= {least}");
        eventually("some tries", async || !self.database().query(&sql).await.is_empty()).await;
    }

    /// As if threads had been failing for a long time.
    async fn lose_patience(&self) {
        self.database()
            .query("UPDATE tournaments SET hindered_since = 1, retry_at = 1, wake_at = 0, revision = revision + 1")
            .await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_long_rate_limit_is_waited_out_with_no_clock_running() {
    let mut cup = Cup::of(8, json!({})).await;
    let discord = cup.club.discord.clone();
    discord.fail_next(2, "/threads", AT_ONCE);
    discord.fail_next(1, "/threads", Failure::RateLimit(Duration::from_secs(220)));
    cup.start().await;
    cup.failures(3).await;
    assert_eq!(discord.requests("/threads").len(), 3, "the limit is heeded");
    cup.assert_games(2).await;

    // A new process knows of no limit, which saves waiting for its end.
    cup.club.bot.terminate().await;
    cup.club.bot.restart().await;
    cup.round::<4>(1).await;
    cup.assert_games(4).await;
    assert_eq!(cup.pings(), [1; 8]);
    assert!(discord.newest(Place::LOBBY, |it| it.text().contains("can't open")).is_none());
}

#[tokio::test(flavor = "multi_thread")]
async fn lost_answers_single_refusals_and_deleted_messages_make_no_second_thread() {
    let cup = Cup::of(8, json!({})).await;
    let discord = &cup.club.discord;
    for failure in [Failure::LostResponse, AT_ONCE, Failure::Invalid, AT_ONCE, Failure::Status(502), AT_ONCE] {
        discord.fail_next(1, "/threads", failure);
    }
    discord.fail_next(1000, "/threads", Failure::Status(403));
    cup.start().await;
    cup.failures(1).await;
    discord.delete_message(&discord.newest(Place::LOBBY, |it| it.text().contains(" v ")).unwrap());
    discord.stop_failing();
    cup.round::<4>(1).await;
    cup.assert_games(4).await;
    assert_eq!(cup.pings(), [1; 8]);
    let names: Vec<_> = discord.requests("/threads").iter().map(|it| it.body["name"].to_string()).collect();
    assert!(names[0].contains("Winter Cup") && names[3] == "\"Tournament game, round 1\"", "{names:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lasting_refusal_is_reported_once_and_the_games_are_played_in_the_channel() {
    let cup = Cup::of(2, json!({"double": true})).await;
    let discord = &cup.club.discord;
    discord.fail_next(1000, "/threads", Failure::Status(403));
    cup.start().await;
    assert_eq!(cup.club.until_said("can't open threads").await.pinged, [cup.organiser.id()]);
    assert_public(&cup.standings().await, "waiting for their threads");
    cup.assert_games(0).await;
    for _ in 0..2 {
        cup.lose_patience().await;
        let [game] = cup.round(1).await;
        assert_eq!(game.place, Place::LOBBY);
        game.black_wins().await;
    }
    cup.finale().await;
    assert_eq!(discord.history(Place::LOBBY).iter().filter(|it| it.text().contains("can't open")).count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn no_clock_runs_before_its_board_is_posted() {
    let cup = Cup::of(2, json!({})).await;
    let discord = &cup.club.discord;
    discord.fail_next(1, "/threads", Failure::LateAck(Duration::from_secs(1)));
    cup.start().await;
    until("the thread", || cup.threads().len() == 1).await;
    discord.deny(Place::LOBBY, permission::SEND_IN_THREADS);
    cup.club.until_paused().await;
    let posts = || discord.requests(&format!("POST /channels/{}/messages", cup.threads()[0].id)).len();
    let so_far = posts();
    until("further tries", || posts() >= so_far + 2).await;
    discord.allow(Place::LOBBY, permission::SEND_IN_THREADS);
    let [game] = cup.round(1).await;
    assert_eq!(cup.database().number("SELECT MIN(starts_at - turn_started_at) FROM pauses, games").await, 0);
    game.black_wins().await;
    assert_eq!(cup.finale().await.pinged, [game.black.id()]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tournament_ends_with_its_channel() {
    let cup = Cup::started(4, json!({})).await;
    let [game, _] = cup.round(1).await;
    cup.club.discord.delete_channel(Place::LOBBY);
    let elsewhere = game.black.at(Place::channel(301));
    let is_over = "SELECT COUNT(*) FROM tournaments WHERE wake_at IS NULL";
    eventually("the end", async || cup.database().number(is_over).await == 1).await;
    assert!(elsewhere.run("tournament standings").await.text().contains("channel was deleted"));
    assert!(cup.live().await.is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_call_that_was_refused_for_good_is_made_again() {
    let cup = Cup::of(2, json!({})).await;
    cup.club.discord.fail_next(1000, &format!("POST /channels/{}/messages", Place::LOBBY.id), Failure::Invalid);
    cup.start().await;
    cup.failures(1).await;
    cup.club.discord.stop_failing();
    cup.round::<1>(1).await;
    cup.assert_games(1).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_whose_other_game_holds_up_the_round_is_warned_and_then_forfeits() {
    let cup = Cup::of(2, json!({})).await;
    cup.players[0].slash("challenge seega3", json!({"level": 1, "side": "black"})).await;
    cup.club.discord.fail_next(1000, "/threads", Failure::Status(403));
    cup.start().await;
    cup.club.until_said("can't open threads").await;
    cup.lose_patience().await;
    cup.club.until_said("has another game going").await;
    cup.database().query("UPDATE fixtures SET forfeit_at = 1").await;
    cup.lose_patience().await;
    assert_eq!(cup.club.until_said("by forfeit").await.pinged, [cup.players[1].id()]);
}
