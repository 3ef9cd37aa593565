//! A bot inside the test, which can break rules that the real one keeps.

use reqwest::{
    Method,
    multipart::{Form, Part},
};
use serde_json::{Value, json};
use serenity::all::{ClientBuilder, Context, EventHandler, GatewayIntents, HttpBuilder, Interaction};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::payloads::{COMMANDS, command, option, with};
use crate::standin::{Discord, Place, TOKEN, permission, until};

/// A bot worked by hand: serenity hears the interactions, and the test answers them.
pub struct Puppet {
    pub discord: Discord,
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

pub async fn connect(discord: &Discord, intents: GatewayIntents) -> UnboundedReceiver<Interaction> {
    // With its rate limiter on, serenity ignores the proxy.
    let http = HttpBuilder::new(TOKEN).proxy(discord.origin()).ratelimiter_disabled(true).build();
    let (sender, heard) = unbounded_channel();
    let mut client = ClientBuilder::new_with_http(http, intents).event_handler(Forward(sender)).await.unwrap();
    // Had the look-up failed, this would be Discord's own address.
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    tokio::spawn(async move { client.start().await });
    heard
}

impl Puppet {
    /// Connects, with `/go` registered.
    pub async fn start() -> Self {
        let discord = Discord::start().await.with_user_installs();
        let heard = connect(&discord, GatewayIntents::empty()).await;
        let puppet = Self { discord, http: reqwest::Client::builder().no_proxy().build().unwrap(), heard };
        let options = json!([with(option("text", 3), "autocomplete", true), option("who", 6), option("where", 7)]);
        puppet.call(COMMANDS, json!([with(command(&options), "integration_types", [0, 1])])).await.unwrap();
        until("a connection", || puppet.discord.connections() == 1).await;
        // A channel exists once it has been used.
        puppet.discord.allow(Place::LOBBY, permission::INVITED);
        puppet
    }

    fn request(&self, line: &str) -> reqwest::RequestBuilder {
        let (method, path) = line.split_once(' ').unwrap();
        let url = format!("{}/api/v10/{path}", self.discord.origin());
        self.http.request(method.parse::<Method>().unwrap(), url).header("Authorization", format!("Bot {TOKEN}"))
    }

    pub async fn call(&self, line: &str, body: Value) -> Result<(), (u16, u64)> {
        verdict(self.request(line).header("Content-Type", "application/json").body(body.to_string())).await
    }

    pub async fn upload(&self, line: &str, body: Value, name: &'static str, size: usize) -> Result<(), (u16, u64)> {
        let file = Part::bytes(vec![7; size]).file_name(name);
        let file = file.mime_str(mime_guess::from_path(name).first_or_octet_stream().as_ref()).unwrap();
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

    pub async fn reply(&mut self, body: Value) -> Interaction {
        let (heard, callback, _) = self.hear().await;
        assert_eq!(self.call(&callback, body).await, Ok(()));
        heard
    }

    /// Has someone run a command, and returns how to answer it.
    pub async fn asked(&mut self, place: Place) -> (String, String) {
        let sam = self.discord.player(401, "Sam").at(place);
        tokio::spawn(async move { sam.try_slash("go", json!({})).await });
        let (_, callback, webhook) = self.hear().await;
        (callback, webhook)
    }

    pub async fn assert_invalid(&self, line: &str, body: Value, why: &str) {
        assert_eq!(self.call(line, body).await, Err((400, 50035)), "{why}");
        let faults = self.discord.take_faults();
        assert!(faults[0].why.contains(why), "{faults:?} is not about {why}");
    }

    pub fn fault_codes(&self) -> Vec<u32> {
        self.discord.take_faults().iter().map(|fault| fault.code).collect()
    }
}

/// A refusal's status and code. A broken connection counts as a bad gateway.
pub async fn verdict(request: reqwest::RequestBuilder) -> Result<(), (u16, u64)> {
    let response = request.send().await.map_err(|_| (502, 0))?;
    let status = response.status();
    let body: Value = serde_json::from_slice(&response.bytes().await.unwrap_or_default()).unwrap_or_default();
    if status.is_success() { Ok(()) } else { Err((status.as_u16(), body["code"].as_u64().unwrap_or(0))) }
}
