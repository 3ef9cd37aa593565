//! **Invite by link**.

use serde_json::json;

use super::assert_says;
use crate::standin::{Discord, Place, Player, Visitor, until};

async fn invite(player: &Player) -> Visitor {
    let setup = player.click(&player.slash("play", json!({})).await, "Invite by link").await;
    let answer = player.click(&setup, "Start").await;
    assert!(answer.is_private());
    Visitor::at(answer.content.lines().find_map(|line| line.strip_prefix("<")?.strip_suffix('>')).unwrap())
}

#[tokio::test]
async fn the_first_to_accept_plays_that_game_unrated_and_nothing_else() {
    let discord = Discord::start().await;
    let _bot = discord.bot().with_live_board().start().await;
    let sam = discord.player(401, "Sam");
    let invitation = invite(&sam).await;
    assert_eq!(invitation.json("about").await["lines"][0], "Sam invites you to Ming Mang 8×8.");
    let own = Visitor { cookie: sam.visit().await.cookie, ..invitation.clone() };
    assert_eq!(own.json("accept").await["open"], false);
    assert!(sam.slash("games", json!({})).await.content.contains("challenge to Guest"));

    let (one, other) = tokio::join!(invitation.json("accept"), invitation.json("accept"));
    let links: Vec<_> = [&one, &other].into_iter().filter_map(|card| card["link"].as_str()).collect();
    let [link] = links[..] else { panic!("{one} {other}") };
    assert!(Visitor::following(link).await.is_some(), "it is a way back");
    let mut guest = Visitor::following(link).await.unwrap().open().await;
    assert!(guest.game()["view"]["title"].as_str().unwrap().ends_with("unrated"));
    if guest.game()["view"]["own"] == "black" {
        guest.play("b8-b5").await;
        sam.slash("move", json!({"move": "c1-c4"})).await;
    } else {
        sam.slash("move", json!({"move": "b8-b5"})).await;
        guest.play("c1-c4").await;
    }
    guest.until(|view| view["version"] == 2).await;
    guest.act(json!("resign")).await;
    let result =
        until("the result", || discord.board(Place::LOBBY).filter(|it| it.content.contains("Guest resigned"))).await;
    assert!(result.button("Rematch").is_none() && !result.content.contains("Ratings"), "{result}");
    guest.until(|view| view["turn"].is_null()).await;
    assert_says(&guest.act(json!("rematch")).await, "refused", "I don't know");
    assert!(sam.slash("history", json!({})).await.content.contains("v Guest"));
    discord.assert_no_faults();
}

#[tokio::test]
async fn an_invitation_gets_a_thread_if_its_inviter_is_busy_there_and_expires_like_a_challenge() {
    let discord = Discord::start().await;
    let bot = discord.bot().with_live_board().start().await;
    let sam = discord.player(401, "Sam");
    let (accepted, invitation) = (invite(&sam).await, invite(&sam).await);
    sam.slash("challenge seega", json!({"level": 1})).await;
    accepted.json("accept").await;
    assert_eq!(discord.threads(sam.place()).len(), 1);
    assert_eq!(bot.setup.database().number("SELECT COUNT(DISTINCT channel_id) FROM games").await, 2);
    assert_eq!(invitation.json("about").await["open"], true);
    bot.setup.database().query("UPDATE challenges SET expires_at = 1").await;
    assert!(invitation.json("accept").await["lines"][0].as_str().unwrap().contains("has expired"));
}
