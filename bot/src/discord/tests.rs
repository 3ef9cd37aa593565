//! Sending, against a server that follows a script, and reading who may do what.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    http::{HeaderName, StatusCode},
    response::AppendHeaders,
};
use serde_json::{Value, json};
use serenity::all::Permissions;
use tokio::{net::TcpListener, time::Instant};

use super::{Discord, Rest, fallback};
use crate::{
    chat::{Audience, Chat, ChatError, InteractionToken, Outgoing, Response, Sent},
    model::{ChannelId, MessageId, UserId},
};

const CHANNEL: ChannelId = ChannelId(3);

#[derive(Default)]
struct Line {
    status: u16,
    headers: Vec<(&'static str, &'static str)>,
    body: String,
    after: Duration,
}

fn says(status: u16, body: &Value) -> Line {
    Line { status, body: body.to_string(), ..Line::default() }
}

fn made() -> Line {
    says(200, &json!({"id": "7"}))
}

/// When each request came, and its body.
type Heard = Arc<Mutex<Vec<(Instant, String)>>>;

async fn scripted(lines: impl IntoIterator<Item = Line>) -> (Discord, Heard) {
    let sign_in = says(200, &json!({"id": "1", "name": "Custodian"}));
    let script = Arc::new(Mutex::new([sign_in].into_iter().chain(lines).collect::<VecDeque<_>>()));
    let heard = Heard::default();
    let log = Arc::clone(&heard);
    let speak = async move |body: String| {
        log.lock().unwrap().push((Instant::now(), body));
        let line = script.lock().unwrap().pop_front().unwrap();
        tokio::time::sleep(line.after).await;
        let headers = line.headers.into_iter().map(|(name, value)| (HeaderName::from_static(name), value));
        (StatusCode::from_u16(line.status).unwrap(), AppendHeaders(headers.collect::<Vec<_>>()), line.body)
    };
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(axum::serve(listener, Router::new().fallback(speak)).into_future());
    let discord = Discord::sign_in(Rest::with_secret("token", Some(&origin)).unwrap()).await.unwrap();
    heard.lock().unwrap().clear();
    (discord, heard)
}

fn token() -> InteractionToken {
    InteractionToken { id: 5, secret: "secret".into(), channel: CHANNEL, received: Instant::now() }
}

fn hello() -> Outgoing {
    Outgoing { text: "Hello".into(), pings: Vec::new(), rows: Vec::new(), files: Vec::new() }
}

fn gap(heard: &Heard) -> Duration {
    let heard = heard.lock().unwrap();
    heard[1].0 - heard[0].0
}

#[tokio::test]
async fn a_slow_answer_is_asked_about_and_not_sent_again() {
    let receipt = json!({"interaction": {"response_message_id": "7", "response_message_ephemeral": true}});
    let slow = Line { after: Duration::from_secs(2), ..says(200, &receipt) };
    let (discord, heard) = scripted([slow, made(), says(400, &json!({"code": 40060}))]).await;
    let waited = InteractionToken { received: Instant::now() - Duration::from_millis(1500), ..token() };
    let sent = discord.answer(&waited, Response::New(Audience::Public, hello())).await;
    assert_eq!((sent, heard.lock().unwrap().len()), (Ok(Some(Sent { message: MessageId(7), private: true })), 2));
    assert_eq!(discord.answer(&token(), Response::Update(hello())).await, Err(ChatError::AlreadyAnswered));
}

#[tokio::test]
async fn only_a_finished_message_is_the_original() {
    let missing = [(404, 10008), (404, 10015), (401, 50027)].map(|(status, code)| says(status, &json!({"code": code})));
    let loading = says(200, &json!({"id": "7", "flags": 128}));
    let (discord, _) = scripted(missing.into_iter().chain([loading, made()])).await;
    for _ in 0..4 {
        assert_eq!(discord.original(&token()).await, Ok(None));
    }
    assert_eq!(discord.original(&token()).await, Ok(Some(Sent { message: MessageId(7), private: false })));
}

#[tokio::test]
async fn a_post_waits_for_its_channels_bucket() {
    let headers = vec![("x-ratelimit-remaining", "0"), ("x-ratelimit-reset-after", "1.0")];
    let (discord, heard) = scripted([Line { headers, ..made() }, made()]).await;
    discord.post_once(CHANNEL, 1, hello()).await.unwrap();
    assert!(!discord.has_room(CHANNEL) && discord.has_room(ChannelId(4)));
    discord.post_once(CHANNEL, 2, hello()).await.unwrap();
    assert!(gap(&heard) >= Duration::from_secs(1));
}

#[tokio::test]
async fn a_thread_waits_out_a_limit_that_is_not_json() {
    let page = Line { status: 429, headers: vec![("retry-after", "2")], body: "<html>".into(), ..Line::default() };
    let (discord, heard) = scripted([page, made()]).await;
    assert_eq!(discord.open_thread(CHANNEL, "Game").await, Ok(ChannelId(7)));
    assert!(gap(&heard) >= Duration::from_secs(2));
}

#[tokio::test]
async fn a_post_is_repeated_under_its_nonce_and_a_follow_up_never() {
    let failure = || says(502, &json!({"message": "no way to\n/webhooks/1/secret"}));
    let (discord, heard) = scripted([failure(), made(), failure()]).await;
    assert_eq!(discord.post_once(CHANNEL, 42, hello()).await, Ok(MessageId(7)));
    assert!(heard.lock().unwrap().iter().all(|(_, body)| body.contains(r#""nonce":"42""#)));
    let error = discord.follow_up(&token(), Audience::Public, hello()).await.unwrap_err();
    assert_eq!(error.to_string(), "Discord refused the request (HTTP 502, code 0): no way to/webhooks/1/…");
    assert_eq!(heard.lock().unwrap().len(), 3);
}

#[test]
fn the_bot_posts_only_where_it_is_and_may() {
    let may = (Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES).bits();
    let server = |install: &str, channel_type: u8| json!({"guild_id": "2", "authorizing_integration_owners": {install: "2"}, "channel": {"type": channel_type}});
    for (mut from, expected) in [
        (server("0", 0), true),
        (server("0", 11), false),
        (server("1", 0), false),
        (json!({"context": 1}), true),
        (json!({"context": 2}), false),
    ] {
        (from["id"], from["token"], from["app_permissions"]) = (json!("5"), json!("secret"), json!(may));
        (from["type"], from["data"]) = (json!(2), json!({"name": "help"}));
        (from["user"], from["channel_id"]) = (json!({"id": "4"}), json!("3"));
        let access = fallback::read(&from, UserId(1)).request.unwrap().access;
        assert_eq!(access.bot_posts, expected, "{from}");
    }
}
