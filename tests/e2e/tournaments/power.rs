//! Who may read, moderate and cancel a tournament.

use serde_json::json;

use super::cup::Cup;
use crate::{
    club::{assert_private, assert_public},
    standin::{Holder, Place, permission, until},
};

const OFFICE: Place = Place::channel(301);

#[tokio::test(flavor = "multi_thread")]
async fn an_entrant_has_no_power_over_their_tournament_until_they_leave_it() {
    let cup = Cup::started(6, json!({"game": "seega"})).await;
    let [own, live, finished] = cup.round(1).await;
    finished.black.play("a1 a2").await;
    finished.white.play("b1 b2").await;
    finished.black.resign().await;
    let entrant = own.black.with(permission::MANAGE_MESSAGES | permission::MANAGE_SERVER).at(Place::LOBBY);
    let (rival, game) = (live.white.id(), live.id.to_string());
    for (tool, options) in [
        ("moderate adjudicate", json!({"game": game, "result": "draw"})),
        ("moderate extend", json!({"game": game, "time": "1h"})),
        ("abort", json!({"player": rival})),
        ("moderate bar", json!({"player": rival})),
        ("moderate unbar", json!({"player": rival})),
        ("moderate void", json!({"game": finished.id.to_string()})),
        ("settings server", json!({"reset-rating": finished.white.id()})),
        ("tournament cancel", json!({})),
    ] {
        assert_private(&entrant.slash(tool, options).await, "You are playing in **Winter Cup**");
    }

    entrant.withdraw().await;
    let question = entrant.slash("moderate bar", json!({"player": rival})).await;
    assert_private(&question, "Their tournaments: 1. Their games in progress there: 1.");
    assert_eq!(cup.database().number("SELECT COUNT(*) FROM bars").await, 0);
    entrant.click(&question, "Confirm").await;
    cup.club.until_said(&format!("<@{}> barred <@{rival}>", entrant.id())).await;
    until("the cause", || cup.club.discord.newest(live.place, |it| it.text().contains("having been barred"))).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_who_cancels_still_has_a_rated_game_to_lose() {
    let mut cup = Cup::of(1, json!({"game": "seega"})).await;
    cup.organiser.click(&cup.card, "Join").await;
    cup.players.push(cup.organiser.clone());
    cup.start().await;
    let [game] = cup.round(1).await;
    game.black.play("a1 a2").await;
    game.white.play("b1 b2").await;
    assert_private(&cup.club.sam.with(permission::MANAGE_EVENTS).run("tournament cancel").await, "Only its organiser");
    let question = cup.organiser.run("tournament cancel").await;
    assert_private(&question, "go on as ordinary games");
    assert_private(&cup.organiser.click(&question, "Cancel the tournament").await, "You have cancelled");
    assert_private(&cup.organiser.click(&question, "Cancel the tournament").await, "is over");
    cup.club.until_said("has cancelled").await;
    until("the thread to be told", || cup.club.discord.newest(game.place, |it| it.text().contains("Play on"))).await;

    let organiser = cup.organiser.at(game.place);
    assert_private(&organiser.run("abort").await, "too late to abort");
    game.black.play("c1 c2").await;
    assert_public(&organiser.resign().await, "Lee 1338 (-162)");
    assert_eq!(cup.points().await, [0.0, 0.0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hidden_tournament_is_read_only_by_its_entrants() {
    let cup = Cup::started(2, json!({"name": "كأس 7"})).await;
    let (member, entrant) = (cup.club.sam.at(OFFICE), cup.players[0].at(OFFICE));
    let mut names = vec!["كأس 7".to_owned()];
    for language in ["ar", "en"] {
        member.slash("settings me", json!({"language": language})).await;
        let [suggested] = member.complete("tournament standings", "name", "").await.try_into().unwrap();
        names.extend([suggested.label, suggested.value]);
    }
    for name in &names {
        assert_private(&member.slash("tournament standings", json!({"name": name})).await, "P1");
    }
    let earlier = member.run("tournament standings").await;

    cup.club.discord.overwrite_view(Place::LOBBY, Holder::Everyone, false);
    assert_private(&member.run("tournament standings").await, "no such tournament");
    assert_private(&member.click(&earlier, "Export").await, "no longer here");
    let mut page = earlier.button("Export").unwrap().clone();
    page.custom_id = page.custom_id.map(|id| id.replace("export", "standings"));
    assert_private(&member.press(&earlier, &page).await, "no longer here");
    let manager = member.with(permission::MANAGE_SERVER);
    for command in ["tournament standings", "tournament cancel"] {
        assert!(manager.complete(command, "name", "").await.is_empty());
        for name in &names {
            assert_private(&member.slash(command, json!({"name": name})).await, "can't find");
        }
    }
    assert_private(&manager.slash("tournament cancel", json!({"name": names[0]})).await, "Cancel **");
    entrant.withdraw().await;
    assert!(entrant.run("tournament standings").await.file(".csv").is_some());
}
