//! `custodian web`, with no Discord.

use std::{fs, net::TcpListener, path::Path, process::Stdio};

use reqwest::{Client, Method, StatusCode, header};
use serde_json::json;
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use super::assert_reads;
use crate::standin::{Visitor, binary};

fn command(folder: &Path, address: &str) -> Command {
    let mut command = Command::new(binary());
    command.args(["web", "--addr", address]).current_dir(folder).env_clear().kill_on_drop(true);
    command
}

/// The process, and the link that it prints.
async fn start(folder: &Path) -> (Child, String) {
    let mut child = command(folder, "127.0.0.1:0").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    let link = loop {
        let line = lines.next_line().await.unwrap().expect("a link");
        if line.contains("http://") {
            break line.trim().to_owned();
        }
    };
    (child, link)
}

#[tokio::test]
async fn two_play_on_one_screen_and_all_survives_a_kill_beside_the_bots_own_files() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("custodian.db"), "the bot's").unwrap();
    fs::write(folder.path().join(".env"), "DATABASE_URL=sqlite:custodian.db").unwrap();
    let (mut child, link) = start(folder.path()).await;
    let owner = Visitor::following(&link).await.unwrap();
    let lesson = owner.press(&owner.open_panel("/learn").await, "Seega").await;
    assert_reads(&owner.play(&lesson, "d5-d4").await, "✅");
    let game = owner.press(&owner.open_panel("/two-players").await, "Start").await;
    let mut page = owner.going(&game).open().await;
    for turn in ["b8-b5", "a7-c7", "h7-g7"] {
        page.play(turn).await;
    }
    page.act(json!({"offer": "undo"})).await;
    let asked = page.until(|view| view["offer"].is_string()).await;
    page.act(asked["answers"][0]["action"].clone()).await;
    page.until(|view| view["position"]["path"] == json!(["a7", "c7"]) && view["own"] == "black").await;
    child.kill().await.unwrap();

    let (_child, new_link) = start(folder.path()).await;
    let old_secret = link.split_once('#').unwrap().1;
    assert!(Visitor::following(&format!("{}#{old_secret}", new_link.split_once('#').unwrap().0)).await.is_none());
    let owner = Visitor::following(&new_link).await.unwrap();
    assert_reads(&owner.open_panel("/learn").await, "Done: 1 of 11");
    let mut page = owner.going(&game).open().await;
    page.play("h7-g7").await;
    page.act(json!("resign")).await;
    assert_eq!(page.until(|view| view["turn"].is_null()).await["prompt"], "🏁 Black wins: White resigned.");
    assert_eq!(owner.going(&page.act(json!("rematch")).await).open().await.game()["view"]["own"], "black");
    assert_eq!(fs::read_to_string(folder.path().join("custodian.db")).unwrap(), "the bot's");
}

#[tokio::test]
async fn nobody_else_reaches_it_by_request_or_by_another_name() {
    let folder = TempDir::new().unwrap();
    let (_child, link) = start(folder.path()).await;
    let owner = Visitor::following(&link).await.unwrap();
    assert!(Visitor::following(&link).await.is_some(), "the link works again");
    assert_eq!(owner.cookie, "", "a cookie would go to every other port too");
    let game = owner.going(&owner.press(&owner.open_panel("/computer").await, "Start").await);

    let stranger = Visitor::at(game.url.as_str());
    assert!(stranger.try_open().await.is_none());
    assert!(stranger.json("about").await["notice"].as_str().unwrap().contains("custodian web"));
    assert_reads(&stranger.open_panel("/games/0").await, "not signed in");

    let other_site = Visitor { origin: "http://127.0.0.1:1".into(), ..owner.clone() };
    let asked = other_site.request(Method::POST, "panel", Some(json!({"path": "/learn"}))).await;
    assert_eq!(asked.status(), StatusCode::FORBIDDEN);
    assert!(Visitor { origin: other_site.origin, ..game }.try_open().await.is_none());

    let client = Client::builder().use_rustls_tls().no_proxy().build().unwrap();
    for path in ["/", "/about"] {
        let rebound = client.get(owner.url.join(path).unwrap()).header(header::HOST, "rebound.example");
        let answer = rebound.query(&[("session", &owner.session)]).send().await.unwrap();
        assert_eq!(answer.status(), StatusCode::MISDIRECTED_REQUEST);
    }
}

#[tokio::test]
async fn what_stops_it_is_named_in_one_line() {
    let (folder, taken) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let fails = async |address: &str, status, cause: &str| {
        let output = command(folder.path(), address).output().await.unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && error.lines().next().unwrap().contains(cause), "{error}");
        error.lines().count()
    };
    fails("0.0.0.0:0", 2, "loopback").await;
    assert_eq!(fails(&taken.local_addr().unwrap().to_string(), 1, "in use").await, 1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    fs::create_dir(folder.path().join("custodian-local.db")).unwrap();
    assert_eq!(fails("127.0.0.1:0", 1, "custodian-local.db").await, 1);
}
