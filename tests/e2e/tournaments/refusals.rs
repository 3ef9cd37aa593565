//! Creating, joining and choosing tournaments: what is refused, and what works instead.

use futures_util::future::join_all;
use serde_json::json;

use super::cup::Cup;
use crate::{
    club::{Club, assert_private, assert_public},
    standin::{Place, Player, eventually, permission},
};

#[tokio::test(flavor = "multi_thread")]
async fn create_refuses_at_once_what_could_not_work() {
    let club = Club::open().await;
    let (manager, usual) = (club.sam.with(permission::MANAGE_SERVER), json!({"name": "Cup", "game": "seega"}));
    club.discord.deny(Place::channel(301), permission::CREATE_THREADS);
    for (person, why) in [
        (club.sam.clone(), "Manage Events"),
        (manager.at(Place::channel(301)), "can't open threads"),
        (manager.at(Place::LOBBY.thread(302)), "can't open threads"),
        (manager.at(Place::bot_dm(manager.id())), "in a server"),
    ] {
        assert_private(&person.slash("tournament create", usual.clone()).await, why);
    }
    for (options, why) in [
        (json!({"name": " \u{202e}", "game": "seega"}), "1 to 60"),
        (json!({"name": "Cup", "game": "seega", "size": 6}), "5, 7 or 9"),
        (json!({"name": "Cup", "game": "seega3", "size": 5}), "no choice of `size`"),
        (json!({"name": "Cup", "game": "mingmang", "goal": "row"}), "no choice of `goal`"),
        (json!({"name": "Cup", "game": "seega", "format": "round-robin", "rounds": 2}), "Leave out `rounds`"),
    ] {
        assert_private(&manager.slash("tournament create", options).await, why);
    }
    assert_private(&manager.run("tournament standings").await, "no such tournament");

    let create = async |name: &str| manager.slash("tournament create", json!({"name": name, "game": "mingmang"})).await;
    assert_public(&create("Cup 0").await, "Ming Mang");
    assert_private(&create("cup 0").await, "Choose another name");
    for number in 1..10 {
        create(&format!("Cup {number}")).await;
    }
    assert_private(&create("One more").await, "10 unfinished");
    assert_private(&manager.run("tournament cancel").await, "Which tournament?");
    assert_private(&manager.slash("tournament cancel", json!({"name": "Cup"})).await, "can't find");
    let [suggested] = manager.complete("tournament cancel", "name", "p 3").await.try_into().unwrap();
    assert_private(&manager.slash("tournament cancel", json!({"name": suggested.value})).await, "**Cup 3**");
    assert_private(&manager.slash("tournament cancel", json!({"name": "CUP 4"})).await, "**Cup 4**");
    assert_public(&create("Cup 3").await, "Join");

    let database = club.bot.setup.database();
    database.query("UPDATE tournaments SET created_at = 1, wake_at = 0, revision = revision + 1").await;
    eventually("the cancelled to go", async || database.number("SELECT COUNT(*) FROM tournaments").await == 9).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_card_says_who_may_do_what() {
    let cup = Cup::of(1, json!({"rounds": 3})).await;
    let (card, first, second, barred) = (&cup.card, &cup.players[0], &cup.club.sam, &cup.club.kim);
    cup.database().query(&format!("INSERT INTO bars VALUES ({}, {})", Place::GUILD, barred.id())).await;
    assert_private(&barred.click(card, "Join").await, "barred");
    assert_private(&first.click(card, "Join").await, "already joined");
    assert_private(&second.click(card, "Leave").await, "not joined");
    assert_private(&first.click(card, "Start").await, "Only the organiser");
    assert_private(&cup.organiser.click(card, "Start").await, "at least two");
    assert_private(&first.at(Place::channel(301)).run("tournament standings").await, "has not started");
    assert_private(&cup.organiser.run("tournament cancel").await, "loses their place");
    assert_public(&second.click(card, "Join").await, "**2 players:** Sam and P1");
    assert_private(&cup.organiser.click(card, "Start").await, "Wait until 3 have joined");
    assert_public(&second.click(card, "Leave").await, "**1 player:** P1");
    assert_private(&first.run("tournament withdraw").await, "You have left");
    for player in [first, second, &cup.organiser] {
        player.click(card, "Join").await;
    }
    cup.club.discord.deny(Place::LOBBY, permission::CREATE_THREADS);
    assert_private(&cup.organiser.click(card, "Start").await, "can't open threads");
    cup.club.discord.allow(Place::LOBBY, permission::CREATE_THREADS);
    cup.start().await;
    assert_private(&second.click(card, "Join").await, "already started");
    assert_private(&first.click(card, "Leave").await, "`/tournament withdraw`");

    let outsider = barred.at(Place::channel(301));
    let standings = outsider.run("tournament standings").await;
    assert_private(&outsider.click(&standings, "Export").await, "to its end yet");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rush_to_join_fills_a_round_robin_exactly() {
    let cup = Cup::of(15, json!({"format": "round-robin"})).await;
    let late: Vec<_> = (601..609).map(|id| cup.club.discord.player(id, "Late")).collect();
    // A slow disk can make the last in the queue try again.
    let join = async |player: &Player| {
        Some(player.click(&cup.card, "Join").await).filter(|it| !it.text().contains("database"))
    };
    let answers = join_all(late.iter().map(|player| eventually("an answer", async || join(player).await))).await;
    assert_eq!(answers.iter().filter(|it| it.is_private() && it.text().contains("the limit")).count(), 3);
    eventually("the card", async || cup.club.discord.message(&cup.card).text().contains("**20 players:**")).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_card_can_be_had_again_and_any_manager_starts_from_it() {
    let cup = Cup::of(2, json!({})).await;
    cup.club.discord.delete_message(&cup.card);
    let card = cup.standings().await;
    assert_public(&cup.club.sam.with(permission::MANAGE_EVENTS).click(&card, "Start").await, "round 1 of");
}
