//! Asking a loopback server that answers by path.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    http::{StatusCode, Uri},
};
use serde_json::{Value, json};
use serenity::all::Permissions;
use tokio::{net::TcpListener, time::Instant};

use crate::{
    chat::{Access, ChannelAccess, Chat, Event, Input, InteractionToken, Request, Requester},
    discord::{Discord, Rest},
    model::{ChannelId, GuildId, Name, Person, Place, Shard, UserId},
};

const THREAD: Place = Place { guild: Some(GuildId(1)), channel: ChannelId(3) };
const SAM: UserId = UserId(9);
const PLAYING: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::USE_APPLICATION_COMMANDS).union(Permissions::SEND_MESSAGES_IN_THREADS);

type Route = (&'static str, u16, Value);

fn roles(everyone: Permissions) -> Route {
    ("/guilds/1", 200, json!({"id": "1", "owner_id": "8", "roles": [{"id": "1", "permissions": everyone}]}))
}

fn thread(kind: u8, locked: bool) -> Route {
    let metadata = json!({"archived": true, "locked": locked, "auto_archive_duration": 60});
    (
        "/channels/3",
        200,
        json!({"id": "3", "name": "game", "type": kind, "parent_id": "2", "thread_metadata": metadata}),
    )
}

fn parent(denied: Permissions) -> Route {
    parent_denying("9", denied)
}

fn parent_denying(member: &str, denied: Permissions) -> Route {
    let overwrite = json!({"id": member, "type": 1, "allow": "0", "deny": denied});
    ("/channels/2", 200, json!({"id": "2", "name": "games", "type": 0, "permission_overwrites": [overwrite]}))
}

fn error(path: &'static str, status: u16, code: u32) -> Route {
    (path, status, json!({"code": code, "retry_after": 60}))
}

/// Sam may play in a public thread, but for these changes. Returns the paths that are asked for, too.
async fn server(changes: Vec<Route>) -> (Discord, Arc<Mutex<Vec<String>>>) {
    let usual = [
        ("/oauth2/applications/@me", 200, json!({"id": "100", "name": "Custodian"})),
        ("/guilds/1/members/9", 200, json!({"roles": []})),
        ("/guilds/1/members/100", 200, json!({"roles": []})),
        ("/guilds/1/channels", 200, json!([parent(Permissions::empty()).2])),
        roles(PLAYING),
        parent(Permissions::empty()),
        thread(11, false),
    ];
    let routes: HashMap<_, _> =
        usual.into_iter().chain(changes).map(|(path, status, body)| (path, (status, body))).collect();
    let asked = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&asked);
    let answer = async move |uri: Uri| {
        let path = uri.path().trim_start_matches("/api/v10");
        log.lock().unwrap().push(path.to_owned());
        let (status, body) = routes.get(path).cloned().unwrap_or((404, json!({"code": 0})));
        (StatusCode::from_u16(status).unwrap(), body.to_string())
    };
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(axum::serve(listener, Router::new().fallback(answer)).into_future());
    let discord = Discord::sign_in(Rest::with_secret("token", Some(&origin)).unwrap()).await.unwrap();
    asked.lock().unwrap().clear();
    (discord, asked)
}

#[tokio::test]
async fn a_place_is_open_if_the_person_can_write_there_and_the_bot_can_post() {
    use ChannelAccess::{Closed, Deleted, Open, Unknown};

    let (member, in_thread) = ("/guilds/1/members/9", "/channels/3/thread-members/9");
    let (private, left_out) = (|| thread(12, false), || error(in_thread, 404, 10007));
    let timed_out = |until| (member, 200, json!({"roles": [], "communication_disabled_until": until}));
    for (changes, expected) in [
        (vec![], Some(Open)),
        (vec![error("/channels/3", 404, 10003)], Some(Deleted)),
        (vec![thread(11, true)], Some(Closed)),
        (vec![parent(Permissions::VIEW_CHANNEL)], Some(Closed)),
        (vec![parent(Permissions::USE_APPLICATION_COMMANDS)], Some(Closed)),
        (vec![timed_out("2999-01-01T00:00:00Z")], Some(Closed)),
        (vec![timed_out("2020-01-01T00:00:00Z")], Some(Open)),
        (vec![private(), (in_thread, 200, json!({}))], Some(Open)),
        (vec![private(), left_out()], Some(Closed)),
        (vec![private(), left_out(), error("/guilds/1", 404, 0)], Some(Closed)),
        (vec![private(), left_out(), roles(PLAYING | Permissions::MANAGE_THREADS)], Some(Open)),
        (vec![private(), left_out(), error(member, 404, 10007)], Some(Open)),
        (vec![private()], Some(Open)),
        (vec![error("/channels/3", 403, 50001)], Some(Closed)),
        (vec![error("/channels/3", 403, 50001), error("/guilds/1", 404, 10004)], Some(Unknown)),
        (vec![parent(Permissions::SEND_MESSAGES_IN_THREADS)], Some(Closed)),
        (vec![parent_denying("100", Permissions::SEND_MESSAGES_IN_THREADS)], Some(Closed)),
        (vec![error("/channels/3", 404, 0)], Some(Unknown)),
        (vec![error("/channels/3", 429, 0)], None),
        (vec![error(member, 429, 0)], None),
    ] {
        let (discord, _) = server(changes.clone()).await;
        assert_eq!(discord.access(THREAD, SAM).await.ok(), expected, "{changes:?}");
    }
}

#[tokio::test]
async fn nothing_is_asked_about_a_direct_message_or_a_server_without_the_bot() {
    let (discord, asked) = server(vec![]).await;
    discord.note_event(&Event::Servers(Shard { id: 0, count: 1 }, vec![GuildId(2)]));
    for place in [Place { guild: None, ..THREAD }, THREAD] {
        assert_eq!(discord.access(place, SAM).await, Ok(ChannelAccess::Unknown));
    }
    assert!(asked.lock().unwrap().is_empty());
    discord.note_event(&Event::Joined(GuildId(1)));
    assert_eq!(discord.access(THREAD, SAM).await, Ok(ChannelAccess::Open));
    discord.note_event(&Event::Removed(GuildId(1)));
    assert_eq!(discord.access(THREAD, SAM).await, Ok(ChannelAccess::Unknown));
}

#[tokio::test]
async fn a_ping_is_one_request_and_fails_only_if_no_request_would_work() {
    let me = "/users/@me";
    let global = (me, 429, json!({"retry_after": 60, "global": true}));
    for (answer, is_up, requests) in [
        ((me, 200, json!({})), true, 2),
        (error(me, 429, 0), true, 1),
        (error(me, 503, 0), false, 2),
        (global, false, 1),
    ] {
        let (discord, asked) = server(vec![answer]).await;
        assert_eq!((discord.ping().await.is_ok(), discord.last_failure().is_none()), (is_up, is_up));
        assert_eq!(discord.ping().await.is_ok(), is_up);
        assert_eq!(asked.lock().unwrap().len(), requests);
    }
}

fn request(input: Input) -> Request {
    let place = Place { channel: ChannelId(7), ..THREAD };
    Request {
        token: InteractionToken { id: 5, secret: "secret".into(), channel: place.channel, received: Instant::now() },
        user: Person { id: SAM, name: Name::new("Sam") },
        roles: Some(Vec::new()),
        place,
        parent: None,
        alone: false,
        locale: None,
        source_is_private: false,
        access: Access { bot_is_member: true, ..Access::default() },
        input,
    }
}

#[tokio::test]
async fn typing_reuses_a_servers_channels_and_a_command_asks_afresh() {
    let (discord, asked) = server(vec![]).await;
    let typing = || Input::Complete { command: "tournament standings".into(), typed: String::new() };
    for (input, requests) in [(typing(), 4), (typing(), 0), (Input::Unknown, 3)] {
        let sight = discord.visible_to(&request(input), [THREAD.channel].into()).await;
        assert_eq!(sight.channels, [THREAD.channel].into());
        assert_eq!(std::mem::take(&mut *asked.lock().unwrap()).len(), requests);
    }
}

#[tokio::test]
async fn refusals_stop_after_a_few_however_many_channels_are_hidden() {
    let hidden = 1000..1200;
    let routes = hidden.clone().map(|id| error(format!("/channels/{id}").leak(), 403, 50001));
    let (discord, asked) = server(routes.collect()).await;
    let requester = Requester { server: THREAD.guild, person: Some(SAM), in_background: false };
    for _ in 0..10 {
        let (request, channels) = (request(Input::Unknown), hidden.clone().chain([2]).map(ChannelId).collect());
        assert_eq!(requester.scope(discord.visible_to(&request, channels)).await.channels, [ChannelId(2)].into());
    }
    assert_eq!(asked.lock().unwrap().iter().filter(|path| path.starts_with("/channels/")).count(), 20);
}
