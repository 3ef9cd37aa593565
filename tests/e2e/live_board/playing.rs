//! Playing on the page, and what the channel gets meanwhile.

use serde_json::json;

use super::{Match, assert_says};
use crate::standin::{Database, Discord, Place, Visitor, until};

#[tokio::test]
async fn two_on_the_page_are_not_pinged_and_the_channel_keeps_one_board_and_gets_the_result() {
    let game = Match::start("5+3").await;
    let [mut sam, mut kim] = game.pages().await;
    let board = game.discord.board(Place::LOBBY).unwrap();
    let link = game.discord.player(403, "Lee").click(&board, "Open board").await;
    let watching = Visitor::following(link.link().unwrap()).await.unwrap().open().await;
    let (pings, requests) = (game.pings(&game.sam), game.discord.requests("/channels/300/messages").len());
    for (black, white) in [("b8-b5", "c1-c4"), ("d8-d5", "e1-e4"), ("f8-f5", "g1-g4")] {
        sam.play(black).await;
        kim.play(white).await;
    }
    let seen = watching.until(|view| view["version"] == 6).await;
    assert!(seen["choices"].is_null() && seen["actions"] == json!([]), "{seen}");
    assert_eq!(sam.until(|view| view["version"] == 6).await["choices"]["capturing"], json!([]), "it is rated");
    let clocks = &kim.game()["clocks"];
    assert!(clocks["running"] == "black" && clocks["white"].as_u64() > Some(290_000), "{clocks}");

    assert_eq!(game.board_with("g1–g4").await.id, board.id);
    assert!(game.discord.requests("/channels/300/messages").len() <= requests + 2);
    assert_says(&kim.act(json!("ask-to-resign")).await, "ask", "rated loss");
    kim.act(json!("resign")).await;
    game.board_with("Sam wins").await;
    assert!(watching.until(|view| view["turn"].is_null()).await["prompt"].as_str().unwrap().contains("Ratings"));
    until("one board", || game.discord.message(&board).deleted).await;
    assert_eq!((game.pings(&game.sam), game.pings(&game.kim)), (pings, 0));

    sam.until(|view| view["turn"].is_null()).await;
    sam.act(json!("rematch")).await;
    kim.until(|view| view["offer"] == "Sam offers a rematch.").await;
    let path = kim.act(json!("rematch")).await["path"].clone();
    assert_eq!(sam.until(|view| view["rematch"].is_string()).await["rematch"], path);
    game.board_with("game 2").await;
    game.discord.assert_no_faults();
}

#[tokio::test]
async fn a_player_who_leaves_the_page_on_their_turn_is_pinged_once() {
    let game = Match::start("1d").await;
    let kim = game.kim.visit().await.open().await;
    kim.until(|view| view["white"]["onPage"] == true).await;
    game.sam.slash("move", json!({"move": "b8-b5"})).await;
    kim.until(|view| view["version"] == 1).await;
    assert_eq!(game.pings(&game.kim), 0);
    for _ in 0..2 {
        for visible in [false, true] {
            kim.send(json!({"type": "visibility", "visible": visible}));
            kim.until(|view| view["white"]["onPage"] == visible).await;
        }
    }
    game.bot.setup.database().until_nothing_owed().await;
    assert_eq!(game.pings(&game.kim), 1);

    let (mut kim, before) = (kim, game.pings(&game.sam));
    kim.play("c1-c4").await;
    assert_eq!((game.board_with("c1–c4").await.pinged, game.pings(&game.sam)), (vec![401], before + 1));
    game.discord.assert_no_faults();
}

#[tokio::test]
async fn a_player_whose_process_has_died_is_pinged_by_the_next() {
    let mut game = Match::start("1d").await;
    let [mut sam, _kim] = game.pages().await;
    sam.play("b8-b5").await;
    game.bot.kill().await;
    game.bot.setup.database().query("UPDATE page_hosts SET alive_until = 0").await;
    game.bot.restart().await;
    until("the ping", || game.pings(&game.kim) == 1).await;
}

#[tokio::test]
async fn a_move_is_played_once_and_offers_and_past_positions_work() {
    let game = Match::start("1d").await;
    let [mut sam, mut kim] = game.pages().await;
    assert_says(&sam.act(json!({"play": "b8-c5"})).await, "refused", "slides straight");
    assert_says(&kim.act(json!({"play": "c1-c4"})).await, "refused", "not your turn");
    sam.play("b8-b5").await;
    kim.play("c1-c4").await;
    assert_says(&sam.act_at(0, json!({"play": "d8-d5"})).await.unwrap(), "refused", "moved on");
    sam.send(json!({"type": "look", "turn": 1}));
    assert_eq!(sam.answer().await.unwrap()["position"]["path"], json!(["b8", "b5"]));

    kim.act(json!({"offer": "undo"})).await;
    let asked = sam.until(|view| view["offer"].is_string()).await;
    sam.act(asked["answers"][0]["action"].clone()).await;
    let undone = kim.try_until(|view| view["version"] == 3).await.unwrap();
    assert_eq!((&undone["kept"], &undone["turns"]), (&json!(1), &json!([])));
    assert!(game.discord.newest(Place::LOBBY, |message| message.content.contains("take back")).is_none());
}

#[tokio::test]
async fn the_computer_replies_on_the_page_and_next_game_leads_to_what_waits() {
    let game = Match::start("1d").await;
    let elsewhere = game.sam.at(Place::channel(301));
    elsewhere.slash("challenge seega", json!({"level": 1, "side": "black"})).await;
    let mut page = elsewhere.visit().await.open().await;
    page.play("a1 a2").await;
    assert_eq!(page.until(|view| view["version"] == 2).await["white"]["pieces"], 2);
    assert_says(&page.act(json!({"offer": "count"})).await, "refused", "computer declines");
    assert_eq!(page.act(json!("next-game")).await["path"], game.sam.visit().await.url.path());
    for _ in 0..19 {
        page.act(json!({"offer": "count"})).await;
    }
    assert_says(&page.act(json!({"offer": "count"})).await, "refused", "20 a minute");
}

#[tokio::test]
async fn a_page_on_another_shards_process_gets_moves_and_a_running_clock() {
    if Database::postgres_server().is_none() {
        return;
    }
    let discord = Discord::start().await;
    let shard = |number| discord.bot().with_live_board().env("SHARD_COUNT", "2").env("SHARDS", number);
    let first = shard("0").start().await;
    let bots = [shard("1").sharing(&first.setup).start().await, first];
    let (sam, kim) = (discord.player(401, "Sam"), discord.player(402, "Kim"));
    kim.click(&sam.slash("challenge mingmang", json!({"size": 8, "side": "black", "clock": "5+3"})).await, "Accept")
        .await;
    let mut pages = Vec::new();
    for (player, bot) in [sam, kim].iter().zip(&bots) {
        let Visitor { url, cookie, .. } = player.visit().await;
        pages.push(Visitor { cookie, ..Visitor::at(&format!("{}{}", bot.setup.site(), url.path())) }.open().await);
    }
    pages[0].play("b8-b5").await;
    pages[1].play("c1-c4").await;
    for page in &pages {
        let view = page.until(|view| view["version"] == 2 && view["rulings"] == json!([])).await;
        assert_eq!(view["news"], "Kim slid c1–c4.");
    }
    assert_eq!(pages[0].game()["clocks"]["running"], "black");
}

#[tokio::test]
async fn with_no_web_address_nothing_leads_to_a_page() {
    let discord = Discord::start().await;
    let mut bot = discord.bot().with_live_board().start().await;
    let sam = discord.player(401, "Sam");
    let old = sam.slash("challenge mingmang", json!({"level": 1, "side": "black"})).await;
    bot.setup = bot.setup.clone().without("WEB_URL");
    bot.restart().await;
    assert!(sam.click(&old, "Open board").await.content.contains("switched off"));
    for message in
        [sam.slash("play", json!({})).await, sam.click(&old, "More").await, sam.slash("board", json!({})).await]
    {
        assert!(message.button("Open board").or(message.button("Invite by link")).is_none(), "{message}");
    }
    assert_eq!(bot.log().matches("the live board listens").count(), 1);
}
