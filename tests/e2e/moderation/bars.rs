use serde_json::json;

use super::be_forgotten;
use crate::{
    club::{Club, assert_private, assert_public},
    standin::Place,
};

const BARRED: &str = "A moderator has barred you";

#[tokio::test]
async fn a_bar_closes_every_way_into_a_game_in_its_server() {
    let club = Club::open().await;
    let (sam, kim, whom) = (&club.sam, &club.kim, json!({"player": club.sam.id()}));
    let finished = club.rated_game(sam, kim, "black").await;
    let [from_sam, from_kim] = [sam.run("challenge seega").await, kim.run("challenge mingmang").await];
    assert_public(&club.moderate("bar", whom.clone()).await, "<@409> barred <@401>");
    assert_private(&club.moderate("bar", whom.clone()).await, "barred already");

    for options in [json!({}), json!({"level": 1}), json!({"level": 1, "thread": true})] {
        assert_private(&sam.slash("challenge seega", options).await, BARRED);
    }
    assert_private(&sam.click(&from_kim, "Accept").await, BARRED);
    assert_private(&sam.click(&finished, "Rematch").await, BARRED);
    let setup = sam.click(&sam.run("play").await, "Play the computer").await;
    assert_private(&sam.click(&setup, "Start").await, BARRED);
    assert_private(&kim.click(&from_sam, "Accept").await, "<@401> is barred");
    assert_private(&kim.slash("challenge seega", json!({"opponent": sam.id()})).await, "<@401> is barred");

    let (home, abroad) = (Place::in_guild(900, 901), json!({"level": 1, "side": "black"}));
    assert_public(&sam.at(home).slash("challenge seega", abroad).await, "Seega");
    club.discord.delete_channel(home);
    assert_private(&sam.click(&sam.run("games").await, "Continue here").await, BARRED);

    assert_public(&club.moderate("unbar", whom.clone()).await, "<@409> lifted the bar on <@401>");
    assert_private(&club.moderate("unbar", whom).await, "not barred");
    assert_public(&sam.click(&from_kim, "Accept").await, "Ming Mang");
}

#[tokio::test]
async fn a_bar_cannot_be_shed() {
    let club = Club::open().await;
    club.moderate("bar", json!({"player": club.sam.id()})).await;
    let sam = club.sam.with(crate::standin::permission::MANAGE_SERVER);
    assert_private(&sam.slash("moderate unbar", json!({"player": sam.id()})).await, "to yourself");
    assert_private(&be_forgotten(&sam).await, "your id on the bar");
    assert_private(&sam.run("challenge seega").await, BARRED);
    assert_private(&be_forgotten(&club.kim).await, "no longer store anything");
}
