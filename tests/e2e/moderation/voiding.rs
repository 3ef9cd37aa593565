use serde_json::json;

use super::be_forgotten;
use crate::{
    club::{Club, assert_private, assert_public},
    standin::{Place, Player},
};

/// Black and White among Sam, Kim and Lee, and the result.
const SEASON: [(usize, usize, &str); 4] = [(0, 1, "black"), (1, 2, "white"), (2, 0, "draw"), (0, 1, "white")];

impl Club {
    fn members(&self) -> [&Player; 3] {
        [&self.sam, &self.kim, &self.bystander]
    }

    async fn play_season(&self, games: impl IntoIterator<Item = usize>) {
        for (black, white, result) in games.into_iter().map(|game| SEASON[game]) {
            self.rated_game(self.members()[black], self.members()[white], result).await;
        }
    }

    async fn void(&self, game: usize) -> crate::standin::Message {
        self.moderate("void", json!({"game": game.to_string()})).await
    }

    /// Whether the answer was the notice or came before it.
    async fn void_and_wait(&self, game: usize, words: &str) {
        self.void(game).await;
        assert_public(&self.until_said(&format!("<@409> voided game {game}.")).await, words);
    }
}

#[tokio::test]
async fn ratings_are_as_in_a_club_that_never_played_the_game() {
    let (club, other) = tokio::join!(Club::open(), Club::open());
    tokio::join!(club.play_season(0..4), other.play_season([1, 3]));
    club.void_and_wait(1, "as if it had never been played").await;
    club.void_and_wait(3, "as if it had never been played").await;
    assert_eq!(club.ratings_in_full().await, other.ratings_in_full().await);
    assert_private(&club.void(1).await, "void already");
    assert_private(&club.sam.run("stats").await, "0 won, 0 drawn, 1 lost");
    assert_eq!(club.sam.run("history").await.content.matches("voided").count(), 2);

    club.void_and_wait(4, "never been played").await;
    assert!(!club.kim.run("leaderboard").await.content.contains("Sam"));
}

#[tokio::test]
async fn a_reset_and_a_forgotten_person_stay_as_they_are() {
    let (club, other) = tokio::join!(Club::open(), Club::open());
    for (club, games) in [(&club, 0..2), (&other, 1..2)] {
        club.play_season(games).await;
        club.moderator().confirming("settings server", json!({"reset-rating": club.kim.id()})).await;
        be_forgotten(&club.bystander).await;
        club.play_season([3]).await;
    }
    club.void_and_wait(1, "never been played").await;
    assert_eq!(club.ratings_in_full().await, other.ratings_in_full().await);
    club.void_and_wait(2, "never been played").await;
    assert_eq!(club.ratings_in_full().await, other.ratings_in_full().await);
}

#[tokio::test]
async fn an_ended_season_is_final_and_an_unrated_game_has_nothing_to_strike() {
    let club = Club::open().await;
    club.play_season([0]).await;
    club.moderate("new-season", json!({})).await;
    club.play_season([0]).await;
    let ratings = club.ratings_in_full().await;
    club.void_and_wait(1, "Its season is over").await;
    assert_eq!(club.ratings_in_full().await, ratings);
    club.void_and_wait(2, "never been played").await;
    assert_eq!(club.ratings_in_full().await, [""; 0]);
    assert_public(&club.sam.slash("leaderboard", json!({"season": 1})).await, "`1662?` Sam");

    club.start("seega", json!({})).await;
    club.moderate("adjudicate", json!({"result": "draw"})).await;
    assert_private(&club.void(3).await, "nothing to strike");
}

#[tokio::test]
async fn a_result_that_arrives_while_a_long_season_is_counted_is_kept() {
    const OLD_GAMES: u32 = 20_000;
    let (club, other) = tokio::join!(Club::open(), Club::open());
    tokio::join!(club.play_season([0]), other.play_season([3]));
    // Two strangers have drawn many games.
    let numbers = format!("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {OLD_GAMES})");
    club.run_sql(&format!(
        "{numbers} INSERT INTO games (id, revision, version, guild_id, channel_id, clock, rated, theme, started_at,
            finished_at, record) SELECT 100 + i, 0, 0, 200, 1, 0, 1, '', i, i, '' FROM n"
    ))
    .await;
    club.run_sql(
        "INSERT INTO seats (game_id, side, user_id, guild_id, kind, result, rating_before, rating_after)
        SELECT id, side, who, 200, 'seega', 'draw', 1500000000, 1500000000 FROM games,
            (SELECT 'black' AS side, 7 AS who UNION SELECT 'white', 8) sides WHERE id > 100",
    )
    .await;
    let [sam, kim] = [&club.sam, &club.kim].map(|player| player.at(Place::channel(310)));
    kim.click(&sam.slash("challenge seega", json!({"side": "black"})).await, "Accept").await;
    sam.play("a1 a2").await;
    kim.play("b1 b2").await;
    let doubt = sam.run("resign").await;

    tokio::join!(club.void_and_wait(1, "never been played"), sam.click(&doubt, "Resign"));
    assert_eq!(club.ratings_in_full().await, other.ratings_in_full().await);
}
