//! What is rated, the leaderboard, seasons and `/stats versus`.

use serde_json::json;

use super::be_forgotten;
use crate::{
    club::{Club, QUICK_WIN, assert_private, assert_public},
    standin::{Discord, Place},
};

#[tokio::test]
async fn a_card_says_why_its_game_is_unrated() {
    let mut club = Club::on(Discord::start().await.with_user_installs()).await;
    assert_public(&club.challenge("seega", json!({"limit": 20})).await, "· rated ·");
    assert_public(&club.challenge("seega", json!({"limit": 1, "rated": true})).await, "a `limit` under 20");
    assert_public(&club.challenge("seega", json!({"rated": false})).await, "Not rated, as Sam chose");
    let card = club.challenge("seega3", json!({})).await;
    assert_public(&card, "it is solved");
    club.kim.click(&card, "Accept").await;
    club.alternate(QUICK_WIN).await;
    assert_eq!(club.ratings_in_full().await, [""; 0]);
    club.go(Place::group_dm(700));
    assert_public(&club.challenge("seega", json!({})).await, "outside a server");
}

#[tokio::test]
async fn established_players_lead_and_every_page_has_ones_own_place_in_any_season() {
    let club = Club::open().await;
    club.rated_game(&club.sam, &club.kim, "black").await;
    club.run_sql(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20)
        INSERT INTO ratings SELECT i, 200, 'seega', 'Regular ' || i, (1500 - i / 2) * 1000000, 80000000, 60000, 40,
            (SELECT MAX(rated_at) FROM ratings) FROM n",
    )
    .await;
    for is_over in [false, true] {
        let first = club.sam.slash("leaderboard", json!({"season": 1})).await;
        assert_public(&first, "1. `1500` Regular 1 · 40 games\n2. `1499` Regular 2 · 40 games\n3. `1499` Regular 3");
        assert_public(&first, "15. `1493` Regular 15 · 40 games\n📍 Place 21: `1662?` Sam · 1 game");
        assert_eq!(first.content.contains("**Season 1**, as it ended"), is_over);
        let second = club.kim.click(&first, "Next").await;
        assert_private(&second, "-# Provisional\n21. `1662?` Sam · 1 game\n22. `1338?` Kim · 1 game 📍");
        assert!(second.button("Next").is_none());
        assert_private(&club.kim.click(&second, "Back").await, "Place 22");
        let regular = club.discord.player(19, "Regular");
        assert_private(&regular.click(&first, "Next").await, "19. `1491` Regular 19 · 40 games 📍");
        if !is_over {
            let news = club.moderate("new-season", json!({})).await;
            assert_public(&news, "<@409> began **season 2**");
            assert_public(&news, "🏆 Seega champion: **Regular 1**, rated 1500");
            assert_eq!(news.content.matches("champion").count(), 1, "nobody played Ming Mang");
        }
    }
    assert_private(&club.moderate("new-season", json!({})).await, "nothing to archive");
    assert_private(&club.sam.slash("leaderboard", json!({"season": 3})).await, "in season 2");
}

#[tokio::test]
async fn a_rating_that_has_been_idle_for_years_is_provisional_everywhere() {
    let club = Club::open().await;
    club.rated_game(&club.sam, &club.kim, "black").await;
    club.run_sql("UPDATE ratings SET deviation = 60000000").await;
    club.run_sql("UPDATE ratings SET rated_at = rated_at - 100000000000 WHERE name = 'Sam'").await;
    let order = "1. `1338` Kim · 1 game\n-# Provisional\n2. `1662?` Sam · 1 game 📍";
    assert_public(&club.sam.run("leaderboard").await, order);
    assert_private(&club.sam.run("stats").await, "rating 1662?");
    club.moderate("new-season", json!({})).await;
    assert_public(&club.sam.slash("leaderboard", json!({"season": 1})).await, order);
}

#[tokio::test]
async fn a_season_starts_afresh_and_keeps_the_place_of_someone_forgotten() {
    let club = Club::open().await;
    club.rated_game(&club.sam, &club.kim, "black").await;
    club.moderate("new-season", json!({})).await;
    assert_public(&club.rated_game(&club.sam, &club.kim, "white").await, "Sam 1338 (-162)");
    be_forgotten(&club.sam).await;
    let present = club.kim.run("leaderboard").await;
    assert_public(&present, "**Season 2**\n**Seega**\n1. `1662?` Kim");
    assert_private(&club.kim.click(&present, "Season 1").await, "1. Deleted player\n2. `1338?` Kim");
    assert_eq!(club.select("SELECT name FROM past_places WHERE COALESCE(user_id, rating) IS NOT NULL").await, ["Kim"]);
}

#[tokio::test]
async fn head_to_head_counts_only_the_games_between_two() {
    let club = Club::open().await;
    let (sam, kim, lee) = (&club.sam, &club.kim, &club.bystander);
    for (black, white, result) in [(sam, kim, "black"), (kim, sam, "draw"), (sam, lee, "white")] {
        club.rated_game(black, white, result).await;
    }
    sam.slash("challenge seega", json!({"level": 1, "side": "black"})).await;
    club.moderate("adjudicate", json!({"result": "white"})).await;
    let versus = async |player: u64, versus: u64| lee.slash("stats", json!({"player": player, "versus": versus})).await;
    assert_private(&versus(401, 402).await, "**Sam** against **Kim**\n- **Seega**: 1 won, 1 drawn, 0 lost");
    assert_private(&versus(402, 401).await, "0 won, 1 drawn, 1 lost");
    assert_private(&versus(401, crate::standin::BOT_ID).await, "0 won, 0 drawn, 1 lost");
    assert_private(&versus(402, 403).await, "no game against each other");
    assert_private(&versus(401, 401).await, "same person");
}
