//! The other tests mean little unless the stand-in is as strict as Discord.

use std::time::Duration;

use reqwest::{
    Method,
    multipart::{Form, Part},
};
use serde_json::{Value, json};
use serenity::all::{ClientBuilder, Context, EventHandler, GatewayIntents, HttpBuilder, Interaction};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::standin::{Discord, Failure, Place, TOKEN, Unanswered, permission, until};

const COMMANDS: &str = "PUT applications/100/commands";
const SEND: &str = "POST channels/300/messages";

/// A bot worked by hand: serenity hears the interactions, and the test answers them.
struct Puppet {
    discord: Discord,
    http: reqwest::Client,
    heard: UnboundedReceiver<Interaction>,
}

struct Forward(UnboundedSender<Interaction>);

#[serenity::async_trait]
impl EventHandler for Forward {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.0.send(interaction).unwrap();
    }
}

async fn connect(discord: &Discord, intents: GatewayIntents) -> UnboundedReceiver<Interaction> {
    // With its rate limiter on, serenity ignores the proxy.
    let http = HttpBuilder::new(TOKEN).proxy(discord.origin()).ratelimiter_disabled(true).build();
    let (sender, heard) = unbounded_channel();
    let mut client = ClientBuilder::new_with_http(http, intents).event_handler(Forward(sender)).await.unwrap();
    // Had the look-up failed, this would be Discord's own address.
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    tokio::spawn(async move { client.start().await });
    heard
}

fn command(options: &Value) -> Value {
    json!({"name": "go", "description": "Go", "options": options})
}

fn option(name: &str, kind: u8) -> Value {
    json!({"name": name, "description": "An option", "type": kind})
}

fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}

fn say(content: &str) -> Value {
    json!({"content": content, "allowed_mentions": {"parse": []}})
}

fn button(id: &str) -> Value {
    json!({"type": 2, "style": 1, "label": "Tap", "custom_id": id})
}

fn menu(values: impl IntoIterator<Item = u8>) -> Value {
    let options = values.into_iter().map(|n| json!({"label": format!("a{n}"), "value": n.to_string()}));
    json!({"type": 3, "custom_id": "menu", "options": Value::from_iter(options)})
}

fn controls(rows: impl IntoIterator<Item = Vec<Value>>) -> Value {
    with(
        say("Board"),
        "components",
        Value::from_iter(rows.into_iter().map(|row| json!({"type": 1, "components": row}))),
    )
}

fn answer(kind: u8, data: Value) -> Value {
    with(json!({"type": kind}), "data", data)
}

impl Puppet {
    async fn start() -> Self {
        let discord = Discord::start().await.with_user_installs();
        let heard = connect(&discord, GatewayIntents::empty()).await;
        let puppet = Self { discord, http: reqwest::Client::builder().no_proxy().build().unwrap(), heard };
        let options = json!([with(option("text", 3), "autocomplete", true), option("who", 6), option("where", 7)]);
        let go = with(command(&options), "integration_types", [0, 1]);
        assert_eq!(puppet.call(COMMANDS, json!([go])).await, Ok(()));
        until("a connection", || puppet.discord.connections() == 1).await;
        assert!(puppet.discord.visible(Place::LOBBY).is_empty());
        puppet
    }

    fn request(&self, line: &str) -> reqwest::RequestBuilder {
        let (method, path) = line.split_once(' ').unwrap();
        let url = format!("{}/api/v10/{path}", self.discord.origin());
        self.http.request(method.parse::<Method>().unwrap(), url).header("Authorization", format!("Bot {TOKEN}"))
    }

    async fn call(&self, line: &str, body: Value) -> Result<(), (u16, u64)> {
        verdict(self.request(line).header("Content-Type", "application/json").body(body.to_string())).await
    }

    async fn upload(&self, line: &str, body: Value, name: &'static str, size: usize) -> Result<(), (u16, u64)> {
        let file = Part::bytes(vec![7; size]).file_name(name);
        let form = Form::new().text("payload_json", body.to_string()).part("files[0]", file);
        verdict(self.request(line).multipart(form)).await
    }

    /// The next interaction, the request that answers it, and the path of its webhook.
    async fn hear(&mut self) -> (Interaction, String, String) {
        let heard = until("an interaction", || self.heard.try_recv().ok()).await;
        let callback = format!("POST interactions/{}/{}/callback", heard.id(), heard.token());
        let webhook = format!("webhooks/100/{}", heard.token());
        (heard, callback, webhook)
    }

    async fn reply(&mut self, body: Value) -> Interaction {
        let (heard, callback, _) = self.hear().await;
        assert_eq!(self.call(&callback, body).await, Ok(()));
        heard
    }

    /// Has someone run a command, and returns how to answer it.
    async fn asked(&mut self, place: Place) -> (String, String) {
        let sam = self.discord.player(401, "Sam").at(place);
        tokio::spawn(async move { sam.try_slash("go", json!({})).await });
        let (_, callback, webhook) = self.hear().await;
        (callback, webhook)
    }

    async fn assert_invalid(&self, line: &str, body: Value, why: &str) {
        assert_eq!(self.call(line, body).await, Err((400, 50035)), "{why}");
        let faults = self.discord.take_faults();
        assert!(faults[0].why.contains(why), "{faults:?} is not about {why}");
    }

    fn fault_codes(&self) -> Vec<u32> {
        self.discord.take_faults().iter().map(|fault| fault.code).collect()
    }
}

/// A refusal's status and code. A broken connection counts as a bad gateway.
async fn verdict(request: reqwest::RequestBuilder) -> Result<(), (u16, u64)> {
    let response = request.send().await.map_err(|_| (502, 0))?;
    let status = response.status();
    let body: Value = serde_json::from_slice(&response.bytes().await.unwrap_or_default()).unwrap_or_default();
    if status.is_success() { Ok(()) } else { Err((status.as_u16(), body["code"].as_u64().unwrap_or(0))) }
}

#[tokio::test]
async fn serenity_reads_every_kind_of_interaction_from_every_place() {
    let mut bot = Puppet::start().await;
    let places = [
        Place::LOBBY,
        Place::LOBBY.thread(301),
        Place::bot_dm(401),
        Place::group_dm(302),
        Place::user_install(201, 303),
    ];
    for place in places {
        let sam = bot.discord.player(401, "Sam").at(place).with(permission::MANAGE_SERVER);
        let options = json!({"text": "c3", "who": bot.discord.other_bot(500), "where": 300});
        let shown = answer(4, controls([vec![button("tap")], vec![menu([10, 1])]]));
        let (board, heard) = tokio::join!(sam.slash("go", options), bot.reply(shown));
        let heard = heard.command().unwrap();
        assert_eq!((heard.user.display_name(), heard.channel_id.get()), ("Sam", place.id));
        assert_eq!(heard.guild_id.map(u64::from), place.guild);
        assert!(heard.member.is_none_or(|member| member.permissions.unwrap().manage_guild()));
        assert!(heard.data.resolved.users.values().all(|user| user.bot));
        assert_eq!((heard.data.resolved.users.len(), heard.data.resolved.channels.len()), (1, 1));

        let (edited, heard) = tokio::join!(sam.click(&board, "Tap"), bot.reply(answer(7, say("Tapped"))));
        assert_eq!(heard.message_component().unwrap().data.custom_id, "tap");
        assert_eq!((edited.id, edited.text().as_str(), edited.edits), (board.id, "Tapped", 1));

        let private = answer(4, with(say("Chosen"), "flags", 64));
        let (chosen, heard) = tokio::join!(sam.choose(&board, "a1"), bot.reply(private));
        assert!(format!("{:?}", heard.message_component().unwrap().data.kind).contains(r#"["1"]"#));
        assert_eq!(chosen.private_to, Some(401));

        let suggested = answer(8, json!({"choices": [{"name": "a1", "value": "a1"}]}));
        let (choices, heard) = tokio::join!(sam.complete("go", "text", "a"), bot.reply(suggested));
        assert_eq!(heard.autocomplete().unwrap().data.autocomplete().unwrap().value, "a");
        assert_eq!(choices[0].value, "a1");
    }
    bot.discord.assert_no_faults();
}

#[tokio::test]
async fn messages_over_a_limit_are_refused() {
    let bot = Puppet::start().await;
    let buttons = |count: u8| (0..count).map(|n| button(&n.to_string()));
    let embed = json!({"description": "x".repeat(3001)});
    for (body, why) in [
        (say(&"é".repeat(2001)), "content"),
        (with(say(""), "embeds", [embed.clone(), embed]), "all embeds"),
        (controls(buttons(6).map(|button| vec![button])), "rows"),
        (controls([buttons(6).collect()]), "controls in a row"),
        (controls([vec![menu([1]), button("a")]]), "controls in a row"),
        (controls([vec![button("a")], vec![button("a")]]), "custom_id"),
        (controls([vec![button(&"x".repeat(101))]]), "custom_id"),
        (controls([vec![with(button("a"), "label", "x".repeat(81))]]), "label"),
        (controls([vec![menu(0..26)]]), "menu options"),
        (controls([vec![menu([1, 1])]]), "option value"),
        (json!({"content": "Hello"}), "allowed_mentions"),
        (with(say("Hello"), "allowed_mentions", json!({"parse": ["everyone"]})), "everyone"),
    ] {
        bot.assert_invalid(SEND, body, why).await;
    }
    let described = with(say(""), "attachments", [json!({"id": 0, "description": "x".repeat(1025)})]);
    assert_eq!(bot.upload(SEND, described, "a.png", 1).await, Err((400, 50035)));
    assert_eq!(bot.upload(SEND, say(""), "a.png", (10 << 20) + 1).await, Err((413, 40005)));
    assert_eq!(bot.call(SEND, say("")).await, Err((400, 50006)));
    assert_eq!(bot.fault_codes(), [50035, 40005, 50006]);
    assert!(bot.discord.visible(Place::LOBBY).is_empty());
    assert_eq!(bot.call(SEND, say(&"é".repeat(2000))).await, Ok(()));
}

#[tokio::test]
async fn commands_over_a_limit_are_refused() {
    let bot = Puppet::start().await;
    let choices = |count| Value::from(vec![json!({"name": "x".repeat(100), "value": "y".repeat(100)}); count]);
    let wordy = |name| with(option(name, 3), "choices", choices(25));
    for (options, why) in [
        (json!([option("Size", 4)]), "lower-case"),
        (json!([with(option("a", 4), "description", "")]), "description"),
        (json!([option("a", 4), with(option("b", 4), "required", true)]), "required"),
        (json!([with(option("a", 3), "choices", choices(26))]), "choices"),
        (json!([wordy("a"), wordy("b")]), "characters"),
    ] {
        bot.assert_invalid(COMMANDS, json!([command(&options)]), why).await;
    }
    let scoped = with(command(&json!([])), "contexts", [0]);
    bot.assert_invalid("PUT applications/100/guilds/200/commands", json!([scoped]), "contexts").await;

    let installable = Value::from(bot.discord.commands(None));
    Puppet { discord: Discord::start().await, ..bot }.assert_invalid(COMMANDS, installable, "user installs").await;
}

#[tokio::test]
async fn an_interaction_is_answered_once_and_in_time() {
    let mut bot = Puppet::start().await;
    let (callback, webhook) = bot.asked(Place::group_dm(302)).await;
    let follow_up = format!("POST {webhook}");
    assert_eq!(bot.call(&callback, answer(7, say("Edit"))).await, Err((400, 50035)));
    assert_eq!(bot.call(&callback, answer(4, say("One"))).await, Ok(()));
    assert_eq!(bot.call(&callback, answer(4, say("Two"))).await, Err((400, 40060)));
    for _ in 0..5 {
        assert_eq!(bot.call(&follow_up, say("More")).await, Ok(()));
    }
    assert_eq!(bot.call(&follow_up, say("More")).await, Err((400, 40094)));

    let (late, _) = bot.asked(Place::LOBBY).await;
    bot.discord.age_tokens(Duration::from_secs(3));
    assert_eq!(bot.call(&late, answer(4, say("Late"))).await, Err((404, 10062)));
    bot.discord.age_tokens(Duration::from_mins(15));
    assert_eq!(bot.call(&format!("PATCH {webhook}/messages/@original"), say("Old")).await, Err((401, 50027)));
    assert_eq!(bot.fault_codes(), [50035, 40060, 40094, 10062, 50027]);
}

#[tokio::test]
async fn a_deferral_fixes_the_audience_and_an_edit_lists_the_files_that_stay() {
    let mut bot = Puppet::start().await;
    let (callback, webhook) = bot.asked(Place::LOBBY).await;
    bot.call(&callback, json!({"type": 5})).await.unwrap();
    let text = json!({"content": "<@402>", "flags": 64, "allowed_mentions": {"users": ["402"]}});
    bot.upload(&format!("POST {webhook}"), text, "a.png", 1).await.unwrap();
    assert!(bot.discord.board(Place::LOBBY).unwrap().pinged.is_empty());

    let edit = format!("PATCH {webhook}/messages/@original");
    let files = || Vec::from_iter(bot.discord.board(Place::LOBBY).unwrap().files.into_iter().map(|file| file.name));
    bot.upload(&edit, say("Appended"), "b.png", 1).await.unwrap();
    assert_eq!(files(), ["a.png", "b.png"]);
    bot.upload(&edit, with(say("Replaced"), "attachments", [json!({"id": 0})]), "c.png", 1).await.unwrap();
    assert_eq!(files(), ["c.png"]);

    bot.call(SEND, json!({"content": "<@401> <@402>", "allowed_mentions": {"users": ["402", "403"]}})).await.unwrap();
    assert_eq!(bot.discord.visible(Place::LOBBY)[1].pinged, [402]);
}

#[tokio::test]
async fn a_changed_world_refuses_without_blaming_the_bot() {
    let bot = Puppet::start().await;
    bot.call("POST channels/300/threads", json!({"name": "Game", "type": 11})).await.unwrap();
    let thread = bot.discord.threads(Place::LOBBY)[0];
    let in_thread = format!("POST channels/{}/messages", thread.id);
    bot.discord.deny(Place::LOBBY, permission::SEND_MESSAGES | permission::ATTACH_FILES);
    assert_eq!(bot.call(SEND, say("Hello")).await, Err((403, 50013)));
    assert_eq!(bot.upload(&in_thread, say(""), "a.png", 1).await, Err((403, 50013)));
    assert_eq!(bot.call(&in_thread, say("Hello")).await, Ok(()));

    let message = bot.discord.visible(thread).remove(0);
    let edit = format!("PATCH channels/{}/messages/{}", thread.id, message.id);
    bot.discord.archive(thread);
    assert_eq!(bot.call(&edit, say("Edit")).await, Err((400, 50083)));
    bot.discord.delete_message(&message);
    assert_eq!(bot.call(&edit, say("Edit")).await, Err((404, 10008)));
    bot.discord.lock(thread);
    assert_eq!(bot.call(&in_thread, say("Hello")).await, Err((403, 160_005)));
    bot.discord.delete_channel(Place::LOBBY);
    assert_eq!(bot.call(&in_thread, say("Hello")).await, Err((404, 10003)));
    bot.discord.assert_no_faults();
}

#[tokio::test]
async fn only_a_lost_response_carries_the_request_out() {
    let bot = Puppet::start().await;
    for (failure, status, posted) in [
        (Failure::RateLimit(Duration::from_secs(1)), 429, 0),
        (Failure::Status(503), 503, 0),
        (Failure::LostResponse, 502, 1),
    ] {
        bot.discord.fail_next(1, "POST /channels", failure);
        assert_eq!(bot.call(SEND, say("Hello")).await, Err((status, 0)));
        assert_eq!(bot.discord.visible(Place::LOBBY).len(), posted);
    }
}

#[tokio::test]
async fn a_dropped_session_resumes_and_an_invalid_one_identifies_again() {
    let mut bot = Puppet::start().await;
    bot.discord.drop_gateway();
    bot.asked(Place::LOBBY).await;
    assert_eq!((bot.discord.counts().identifies, bot.discord.counts().resumes), (1, 1));
    bot.discord.invalidate_sessions();
    assert_eq!(bot.discord.player(401, "Sam").try_slash("go", json!({})).await.err(), Some(Unanswered));
    until("a new session", || bot.discord.counts().identifies == 2).await;
}

#[tokio::test]
async fn a_wrong_token_and_a_privileged_intent_are_refused() {
    let discord = Discord::start().await;
    let _heard = connect(&discord, GatewayIntents::MESSAGE_CONTENT).await;
    assert_eq!(until("a fault", || discord.take_faults().pop()).await.code, 4014);
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = http.get(discord.origin() + "/api/v10/users/@me").header("Authorization", "Bot wrong");
    assert_eq!(verdict(request).await, Err((401, 0)));
}
