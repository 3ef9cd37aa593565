//! What the log says, and what it never says.

use serde_json::Value;
use tokio::net::TcpListener;
use url::Url;

use super::{Scene, assert_fails};
use crate::standin::{Database, Discord, Failure, TOKEN, until};

#[tokio::test(flavor = "multi_thread")]
async fn no_token_is_logged_at_any_level() {
    let mut scene = Scene::with(|setup| setup.env("RUST_LOG", "trace,serenity=trace,tungstenite=trace")).await;
    for failure in [Failure::Status(500), Failure::LostResponse, Failure::Hang] {
        scene.discord.fail_next(1, "callback", failure);
        scene.plays_on().await;
    }
    scene.discord.fail_next(1, "DELETE", Failure::Status(404));
    scene.discord.drop_gateway();
    until("a resumption", || scene.discord.counts().resumes == 1).await;
    scene.plays_on().await;
    scene.discord.close_gateway(4004);
    scene.bot.exit().await;

    let log = scene.bot.log();
    assert!(log.contains("trying a request again"), "the failures are in the log");
    let part = &TOKEN[20..30];
    let hex = part.bytes().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().concat();
    let decimal = format!("{:?}", part.as_bytes());
    for secret in [part, &hex, decimal.trim_matches(['[', ']']), "interaction-secret"] {
        assert!(!log.contains(secret), "{secret}");
    }
}

#[tokio::test]
async fn no_error_repeats_the_database_password() {
    let discord = Discord::start().await;
    let rude = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let hangs_up = format!("postgres://custodian:hunter2@{}/games", rude.local_addr().unwrap());
    tokio::spawn(async move { while rude.accept().await.is_ok() {} });
    let unknown_user = Database::postgres_server().map(|server| {
        let mut url = Url::parse(&server).unwrap();
        url.set_username("nobody_at_all").and(url.set_password(Some("hunter2"))).unwrap();
        url.to_string()
    });
    for url in [format!("{hangs_up}?sslmode=verify-full"), hangs_up].into_iter().chain(unknown_user) {
        for arguments in [&[][..], &["doctor"], &["backup", "copy.db"]] {
            let output = discord.bot().env("DATABASE_URL", &url).env("RUST_LOG", "trace").run(arguments).await;
            assert_fails(&output, "PostgreSQL");
            assert!(!format!("{output:?}").contains("hunter2"), "{output:#?}");
        }
    }
}

#[tokio::test]
async fn json_logs_are_one_object_a_line_with_fields() {
    let scene = Scene::with(|setup| setup.env("LOG_FORMAT", "json")).await;
    let log = until("the connection", || Some(scene.bot.log()).filter(|log| log.contains("connected to"))).await;
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().all(|line| ["timestamp", "level", "message"].iter().all(|&field| line[field].is_string())));
    assert!(lines.iter().any(|line| line["message"] == "connected to Discord" && line["shard"] == 0));
}

#[tokio::test]
async fn the_link_for_user_installs_is_given_only_where_it_works() {
    for (discord, is_given) in [(Discord::start().await, false), (Discord::start().await.with_user_installs(), true)] {
        let log = discord.bot().start().await.log();
        assert_eq!(log.contains("client_id=100&scope=applications.commands&integration_type=1"), is_given, "{log}");
    }
}
