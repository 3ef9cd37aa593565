//! Runs the tests in `tests/browser`, and lends them the stand-in for Discord over HTTP.

use std::collections::HashMap;

use axum::{Json, Router, routing::post};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    net::TcpListener,
    process::Command,
    sync::{mpsc, oneshot},
};

use crate::standin::{Bot, Control, Discord, Message, Place};

/// A Discord with its bot, for one test.
#[derive(Default)]
struct Club {
    running: Option<(Discord, Vec<Bot>)>,
    seen: HashMap<String, Message>,
}

#[derive(Deserialize)]
struct Person {
    id: u64,
    name: String,
    process: usize,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Order {
    /// Ends the last test's bot. Two processes need PostgreSQL.
    Start {
        processes: usize,
    },
    Slash {
        person: Person,
        command: String,
        options: Value,
    },
    Click {
        person: Person,
        message: String,
        label: String,
    },
    Channel,
    Sql {
        sql: String,
    },
    Kill,
    Restart,
}

impl Club {
    async fn obey(&mut self, order: Order) -> Vec<Message> {
        if let Order::Start { processes } = order {
            self.running.take().inspect(|(discord, _)| discord.excuse_lateness().assert_no_faults());
            let discord = Discord::start().await;
            let first = if processes == 1 { discord.bot().sqlite() } else { discord.bot() };
            let mut bots = Vec::new();
            for _ in 0..processes {
                bots.push(discord.bot().sharing(&first).with_live_board().start().await);
            }
            self.running = Some((discord, bots));
        }
        let (discord, bots) = self.running.as_mut().unwrap();
        let player = |person: &Person| discord.player(person.id, &person.name).through(&bots[person.process]);
        match order {
            Order::Slash { person, command, options } => return vec![player(&person).slash(&command, options).await],
            Order::Click { person, message, label } => {
                return vec![player(&person).click(&self.seen[&message], &label).await];
            }
            Order::Channel => return discord.visible(Place::LOBBY),
            Order::Sql { sql } => drop(bots[0].setup.database().query(&sql).await),
            Order::Kill => bots[0].kill().await,
            Order::Restart => bots[0].restart().await,
            Order::Start { .. } => {}
        }
        Vec::new()
    }
}

fn describe(message: &Message) -> Value {
    let picture = message.file(".png").map(|file| BASE64_STANDARD.encode(&file.bytes));
    let control = |it: &Control| {
        let emoji = it.emoji.as_ref().map(|emoji| &emoji.name);
        json!({"label": it.label.as_ref().or(it.placeholder.as_ref()), "emoji": emoji, "style": it.style})
    };
    let rows: Vec<Vec<_>> = message.rows.iter().map(|row| row.iter().map(control).collect()).collect();
    json!({
        "id": message.id.to_string(), "text": message.content, "link": message.link(), "pinged": message.pinged,
        "isBoard": picture.is_some(), "picture": picture, "rows": rows,
    })
}

#[tokio::test]
#[ignore = "needs Node, `npm ci` and Chromium; .ci/run has them"]
async fn in_a_real_browser() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let (sender, mut orders) = mpsc::unbounded_channel();
    let pass_on = async move |Json(order): Json<Order>| {
        let (reply, answer) = oneshot::channel::<Vec<Value>>();
        sender.send((order, reply)).unwrap();
        Json(answer.await.unwrap())
    };
    tokio::spawn(axum::serve(listener, Router::new().route("/", post(pass_on))).into_future());
    let mut club = Club::default();
    let obeying = async {
        while let Some((order, reply)) = orders.recv().await {
            let messages = club.obey(order).await;
            club.seen.extend(messages.iter().map(|message| (message.id.to_string(), message.clone())));
            reply.send(messages.iter().map(describe).collect()).ok();
        }
    };
    let mut node = Command::new("node");
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]);
    node.args(std::env::var("BROWSER_TEST").map(|name| format!("--test-name-pattern={name}")));
    node.args(["playing", "lines", "looks", "local", "pictures"].map(|name| format!("tests/browser/{name}.test.js")));
    node.env("CUSTODIAN_BIN", crate::standin::binary());
    node.env("STAND_IN", address).current_dir(env!("CARGO_MANIFEST_DIR")).kill_on_drop(true);
    tokio::select! {
        status = node.status() => assert!(status.unwrap().success()),
        () = obeying => unreachable!("the server never stops"),
    }
}
