//! However a game ends, its round goes on.

use serde_json::json;

use super::cup::Cup;
use crate::{
    club::{assert_private, assert_public},
    standin::{Place, Player, eventually, permission},
};

#[tokio::test(flavor = "multi_thread")]
async fn every_ending_settles_its_game() {
    let cup = Cup::started(16, json!({"rounds": 2})).await;
    let [drawn, late, aborted, deleted, locked, unheard, damaged, judged] = cup.round(1).await;
    let (discord, database) = (&cup.club.discord, cup.database());

    drawn.white.click(&drawn.black.run("draw").await, "Accept").await;
    for player in [&aborted.black, &aborted.white.with(permission::MANAGE_MESSAGES)] {
        assert_private(&player.run("abort").await, "can't abort a tournament game");
    }
    let moderator = cup.organiser.with(permission::MANAGE_MESSAGES).at(aborted.place);
    moderator.slash("abort", json!({"player": aborted.black.id()})).await;
    moderator.at(judged.place).confirming("moderate adjudicate", json!({"result": "black"})).await;
    discord.delete_channel(deleted.place);
    let told = cup.club.until_said("deleted or locked").await;
    assert_eq!(told.pinged, deleted.by_seniority().map(Player::id));
    discord.lock(locked.place);
    discord.clone().without_place_events().delete_channel(unheard.place);
    database.query(&format!("UPDATE games SET record = '?', revision = revision + 1 WHERE id = {}", damaged.id)).await;
    late.black.play("b2").await;
    late.black.slash("holiday", json!({"days": 5})).await;
    late.white.play("a1").await;
    let locked_for_long = "UPDATE pauses SET starts_at = 1 WHERE cause = 'closed'";
    eventually("the lock", async || {
        database.number(&format!("SELECT COUNT(*) FROM pauses WHERE game_id = {}", locked.id)).await > 0
    })
    .await;
    database.query(locked_for_long).await;
    cup.club.run_out_the_clocks().await;

    cup.club.until_said("round 2 of 2").await;
    let marks =
        cup.club.select("SELECT black_mark || ' ' || white_mark FROM fixtures WHERE round = 1 ORDER BY game_id").await;
    assert_eq!(marks, [&["draw draw", "loss win"][..], &["no-result no-result"; 5], &["win loss"]].concat());
}

#[tokio::test(flavor = "multi_thread")]
async fn leavers_lose_their_games_and_the_table_still_adds_up() {
    let cup = Cup::started(6, json!({})).await;
    let [left, barred, forgotten] = cup.round(1).await;
    assert_private(&left.white.withdraw().await, "You have left");
    barred.black.slash("holiday", json!({"days": 5})).await;
    cup.organiser
        .with(permission::MANAGE_SERVER)
        .confirming("moderate bar", json!({"player": barred.black.id()}))
        .await;
    assert_eq!(cup.club.until_said("having been barred").await.pinged, [barred.black.id()]);
    forgotten.black.click(&forgotten.black.run("forget-me").await, "Forget me").await;
    assert_private(&left.white.run("tournament withdraw").await, "not playing");

    eventually("round 1 to end", async || cup.database().number("SELECT round FROM tournaments").await > 1).await;
    let has_ended = async || {
        for game in cup.live().await {
            game.black.resign().await;
        }
        cup.database().number("SELECT COUNT(ending) FROM tournaments").await == 1
    };
    eventually("the rest to be played", has_ended).await;
    assert_eq!(cup.finale().await.text().matches("withdrawn").count(), 3);
    cup.assert_games(3 + 3).await;
    // The three who stayed beat the three who left, and shared three points.
    let points = cup.points().await;
    assert_eq!((points[..3].iter().sum::<f64>(), &points[3..]), (12.0, &[0.0; 3][..]));
}

#[tokio::test(flavor = "multi_thread")]
async fn forgetting_erases_a_player_and_an_organiser_and_keeps_the_points() {
    let cup = Cup::started(2, json!({})).await;
    let [game] = cup.round(1).await;
    game.black_wins().await;
    cup.finale().await;
    let other = cup.organiser.slash("tournament create", json!({"name": "Next", "game": "seega"})).await;
    game.black.click(&other, "Join").await;
    for person in [&game.black, &cup.organiser] {
        person.click(&person.run("forget-me").await, "Forget me").await;
    }
    assert_eq!(cup.table().await[0][2..4], ["Deleted player", "1"]);
    let kept =
        "SELECT COUNT(*) + COUNT(user_id) + COUNT(name) + (SELECT COUNT(organiser_id) FROM tournaments) FROM entrants";
    assert_eq!(cup.database().number(kept).await, 2 + 1 + 1);
    let is_cleared = || cup.club.discord.message(&other).text().contains("Nobody has joined");
    eventually("the card to drop the name", async || is_cleared()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn someone_who_twice_never_moves_is_withdrawn() {
    let cup = Cup::started(4, json!({"format": "swiss"})).await;
    let absent = cup.players[3].id();
    for round in 1..=2 {
        let [one, other] = cup.round(round).await;
        let (missed, played) = if one.by_seniority()[1].id() == absent { (one, other) } else { (other, one) };
        played.black_wins().await;
        if missed.white.id() == absent {
            missed.black.play("b2").await;
        }
        assert_eq!(cup.database().number("SELECT COUNT(departure) FROM entrants").await, 0);
        let sql =
            format!("UPDATE games SET deadline = 1, wake_at = 1, revision = revision + 1 WHERE id = {}", missed.id);
        cup.database().query(&sql).await;
    }
    assert_eq!(cup.club.until_said("twice").await.pinged, [absent]);
    let [last] = cup.round(3).await;
    assert_ne!(last.by_seniority()[1].id(), absent);
    cup.club.until_said("has a bye").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_event_that_everyone_is_barred_from_ends_and_says_why() {
    let cup = Cup::started(4, json!({"format": "swiss"})).await;
    cup.round::<2>(1).await;
    cup.database().query(&format!("INSERT INTO bars SELECT {}, user_id FROM entrants", Place::GUILD)).await;
    let finale = cup.finale().await;
    assert_public(&finale, "no winner");
    assert_public(&finale, "fewer than two players");
    assert!(cup.live().await.is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_with_no_pairing_left_ends_and_says_why() {
    let cup = Cup::started(3, json!({"rounds": 3})).await;
    let [game] = cup.round(1).await;
    let resting = cup.club.until_said("has a bye").await.pinged[0];
    cup.players.iter().find(|player| player.id() == resting).unwrap().withdraw().await;
    game.white.resign().await;
    assert_public(&cup.finale().await, "could not be paired again");
    cup.assert_games(1).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_removed_the_bot_is_erased_with_its_tournaments() {
    let mut cup = Cup::started(2, json!({})).await;
    cup.round::<1>(1).await;
    cup.club.discord.remove_from_server(Place::GUILD);
    eventually("the removal", async || cup.database().number("SELECT COUNT(removed_at) FROM servers").await == 1).await;
    cup.database().query("UPDATE servers SET removed_at = 1").await;
    cup.club.bot.restart().await;
    let rows = "SELECT (SELECT COUNT(*) FROM tournaments) + (SELECT COUNT(*) FROM entrants) + COUNT(*) FROM fixtures";
    eventually("the erasure", async || cup.database().number(rows).await == 0).await;
}
