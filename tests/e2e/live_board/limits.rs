//! Pages that misbehave cost nobody else a move.

use futures_util::{SinkExt, StreamExt};
use reqwest::Method;
use serde_json::{Value, json};

use super::{Match, assert_says};
use crate::standin::{Socket, Visitor, eventually, until};

async fn last_words(mut socket: Socket) -> Value {
    let mut last = Value::Null;
    while let Some(Ok(message)) = socket.next().await {
        last = serde_json::from_slice(&message.into_data()).unwrap_or(last);
    }
    last
}

#[tokio::test]
async fn each_limit_is_refused_in_words_while_play_goes_on() {
    let game = Match::start("1d").await;
    let (sam, kim) = (game.sam.visit().await, game.kim.visit().await);
    let spectator = Visitor { cookie: String::new(), ..sam.clone() };
    for junk in ["{".to_owned(), json!({"type": "act", "version": 0, "action": {"play": "a".repeat(2000)}}).to_string()]
    {
        let mut socket = spectator.socket().await.unwrap();
        socket.send(junk.into()).await.unwrap();
        assert_says(&last_words(socket).await, "closed", "too long or unreadable");
    }
    assert_eq!(
        spectator.request(Method::POST, "session", Some(json!({"secret": "a".repeat(2000)}))).await.status(),
        413
    );

    let mut flood = spectator.socket().await.unwrap();
    for _ in 0..1000 {
        flood.feed(json!({"type": "pong", "number": 0, "visible": true}).to_string().into()).await.unwrap();
    }
    flood.flush().await.ok();
    assert_says(&last_words(flood).await, "closed", "too fast");

    let mut pages = Vec::new();
    for _ in 0..20 {
        pages.push(kim.open().await);
    }
    assert_says(&last_words(kim.socket().await.unwrap()).await, "closed", "which is 20");
    sam.open().await.play("b8-b5").await;
    pages.pop().unwrap().play("c1-c4").await;
    eventually("room for a page", async || kim.try_open().await.is_some()).await;
}

#[tokio::test]
async fn a_socket_that_goes_quiet_on_its_turn_gets_its_player_pinged() {
    let game = Match::start("1d").await;
    let mut sam = game.sam.visit().await.open().await;
    let mut quiet = game.kim.visit().await.socket().await.unwrap();
    while sam.game()["view"]["white"]["onPage"] != true {
        let event: Value = serde_json::from_slice(&quiet.next().await.unwrap().unwrap().into_data()).unwrap();
        if event["type"] == "ping" {
            quiet
                .send(json!({"type": "pong", "number": event["number"], "visible": true}).to_string().into())
                .await
                .unwrap();
        }
    }
    sam.play("b8-b5").await;
    assert_eq!(game.pings(&game.kim), 0);
    until("the ping", || game.pings(&game.kim) == 1).await;
    assert!(game.board_with("b8–b5").await.pinged.contains(&402));
}
