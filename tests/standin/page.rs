//! A page of the live board with no browser: it signs in, answers pings, and keeps what it is sent.

use std::sync::{Arc, LazyLock};

use futures_util::{SinkExt, StreamExt};
use reqwest::{Client, Method, Response, header};
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    sync::{mpsc, watch},
    time::timeout,
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{self, client::IntoClientRequest, protocol::WebSocketConfig},
};
use tokio_util::task::AbortOnDropHandle;
use url::Url;

use super::{Message, PATIENCE, Player, text};

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

static HTTP: LazyLock<Client> =
    LazyLock::new(|| Client::builder().use_rustls_tls().no_proxy().pool_max_idle_per_host(0).build().unwrap());

/// Someone at an address of the live board, with the cookie that they have been given.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub url: Url,
    pub origin: String,
    pub cookie: String,
    /// What `custodian web` gives in place of a cookie.
    pub session: String,
}

impl Visitor {
    pub fn at(link: &str) -> Self {
        let url: Url = link.parse().unwrap();
        Self { origin: url.origin().ascii_serialization(), url, cookie: String::new(), session: String::new() }
    }

    /// Follows a link as the page does. None if its secret is refused.
    pub async fn following(link: &str) -> Option<Self> {
        let mut visitor = Self::at(link);
        if let Some(secret) = visitor.url.fragment() {
            let response =
                visitor.try_request(Method::POST, "session", Some(json!({ "secret": secret }))).await.ok()?;
            if let Some(cookie) = response.headers().get(header::SET_COOKIE) {
                cookie.to_str().ok()?.split(';').next()?.clone_into(&mut visitor.cookie);
            } else {
                let answer: Value = serde_json::from_slice(&response.bytes().await.ok()?).ok()?;
                answer["session"].as_str()?.clone_into(&mut visitor.session);
            }
        }
        Some(visitor)
    }

    fn route(&self, route: &str) -> String {
        self.address(&format!("{}/{route}", self.url.path().trim_end_matches('/')))
    }

    fn address(&self, path: &str) -> String {
        let mut address = self.url.join(path).unwrap();
        if !self.session.is_empty() {
            address.query_pairs_mut().append_pair("session", &self.session);
        }
        address.into()
    }

    pub async fn request(&self, method: Method, route: &str, body: Option<Value>) -> Response {
        self.try_request(method, route, body).await.unwrap()
    }

    async fn try_request(&self, method: Method, route: &str, body: Option<Value>) -> reqwest::Result<Response> {
        let request = HTTP.request(method, self.route(route)).header(header::ORIGIN, &self.origin);
        let request = request.header(header::COOKIE, &self.cookie).header(header::CONTENT_TYPE, "application/json");
        request.body(body.map(|body| body.to_string()).unwrap_or_default()).send().await
    }

    /// Posts the link's secret, if it has one, and otherwise just asks.
    pub async fn json(&self, route: &str) -> Value {
        let secret = self
            .url
            .fragment()
            .filter(|_| (self.cookie.is_empty() && self.session.is_empty()) || self.url.path() == "/invitation");
        let method = if secret.is_some() { Method::POST } else { Method::GET };
        let response = self.request(method, route, secret.map(|secret| json!({ "secret": secret }))).await;
        serde_json::from_slice(&response.bytes().await.unwrap()).unwrap()
    }

    /// Sends a panel's request. A file goes as it is.
    async fn post(&self, path: &str, body: Vec<u8>) -> Value {
        let request = HTTP.post(self.address(&format!("{path}?language=en"))).header(header::ORIGIN, &self.origin);
        let response = request.header(header::COOKIE, &self.cookie).body(body).send().await.unwrap();
        serde_json::from_slice(&response.bytes().await.unwrap()).unwrap()
    }

    pub async fn open_panel(&self, path: &str) -> Value {
        self.post("/panel", json!({ "path": path }).to_string().into()).await
    }

    pub async fn control(&self, control: &Value, value: Option<&str>) -> Value {
        self.post("/panel", json!({"control": control, "value": value}).to_string().into()).await
    }

    pub async fn press(&self, panel: &Value, label: &str) -> Value {
        let rows = panel["rows"].as_array().unwrap_or_else(|| panic!("no rows in {panel}"));
        let mut buttons = rows.iter().filter_map(|row| row["buttons"].as_array()).flatten();
        let button = buttons.find(|button| button["label"] == label).unwrap_or_else(|| panic!("no {label} in {panel}"));
        self.control(&button["control"], None).await
    }

    pub async fn play(&self, panel: &Value, moves: &str) -> Value {
        self.control(&panel["input"]["play"], Some(moves)).await
    }

    pub async fn upload(&self, file: impl Into<Vec<u8>>) -> Value {
        self.post("/panel/upload", file.into()).await
    }

    /// The same person at the path that a panel has sent them to.
    pub fn going(&self, answer: &Value) -> Self {
        let path = answer["path"].as_str().unwrap_or_else(|| panic!("no path in {answer}"));
        Self { url: self.url.join(path).unwrap(), ..self.clone() }
    }

    pub async fn socket(&self) -> Result<Socket, tungstenite::Error> {
        let mut request = self.route("socket?language=en").replacen("http", "ws", 1).into_client_request()?;
        request.headers_mut().insert(header::ORIGIN, self.origin.parse().unwrap());
        request.headers_mut().insert(header::COOKIE, self.cookie.parse().unwrap());
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(connect_async_with_config(request, Some(config), true).await?.0)
    }

    /// None unless the first board arrives.
    pub async fn try_open(&self) -> Option<Page> {
        let (requests, inbox) = mpsc::unbounded_channel();
        let ((outbox, answers), (shown, games)) = (mpsc::unbounded_channel(), watch::channel(Arc::default()));
        let task = AbortOnDropHandle::new(tokio::spawn(relay(self.socket().await.ok()?, inbox, outbox, shown)));
        let mut page = Page { requests, answers, games, _task: task };
        page.games.changed().await.ok()?;
        Some(page)
    }

    pub async fn open(&self) -> Page {
        self.try_open().await.expect("a first board")
    }
}

async fn relay(
    mut socket: Socket,
    mut requests: mpsc::UnboundedReceiver<Value>,
    answers: mpsc::UnboundedSender<Value>,
    shown: watch::Sender<Arc<Value>>,
) -> Option<()> {
    let mut visible = true;
    loop {
        let request = tokio::select! {
            request = requests.recv() => request?,
            message = socket.next() => {
                let event: Value = serde_json::from_slice(&message?.ok()?.into_data()).ok()?;
                match text(&event["type"]) {
                    "ping" => json!({"type": "pong", "number": event["number"], "visible": visible}),
                    "game" => { shown.send_replace(Arc::new(event)); continue }
                    "clocks" | "waiting" => continue,
                    _ => { answers.send(event).ok()?; continue }
                }
            }
        };
        visible = request["visible"].as_bool().unwrap_or(visible);
        socket.send(request.to_string().into()).await.ok()?;
    }
}

/// Dropping it closes its socket.
pub struct Page {
    requests: mpsc::UnboundedSender<Value>,
    answers: mpsc::UnboundedReceiver<Value>,
    games: watch::Receiver<Arc<Value>>,
    _task: AbortOnDropHandle<Option<()>>,
}

impl Page {
    /// The latest message that showed the game.
    pub fn game(&self) -> Arc<Value> {
        Arc::clone(&self.games.borrow())
    }

    pub fn version(&self) -> u64 {
        self.game()["view"]["version"].as_u64().unwrap()
    }

    /// Waits for a view that fits. None if the socket closes first.
    pub async fn try_until(&self, fits: impl Fn(&Value) -> bool) -> Option<Arc<Value>> {
        let mut games = self.games.clone();
        let found = timeout(PATIENCE, games.wait_for(|game| fits(&game["view"]))).await;
        found.unwrap_or_else(|_| panic!("the page stays at {}", self.game())).ok().map(|game| Arc::clone(&game))
    }

    pub async fn until(&self, fits: impl Fn(&Value) -> bool) -> Value {
        self.try_until(fits).await.expect("an open socket")["view"].clone()
    }

    pub fn send(&self, request: Value) {
        self.requests.send(request).ok();
    }

    /// The next message that answers a request. None if the socket has closed.
    pub async fn answer(&mut self) -> Option<Value> {
        timeout(PATIENCE, self.answers.recv()).await.expect("an answer")
    }

    pub async fn act_at(&mut self, version: u64, action: Value) -> Option<Value> {
        self.send(json!({"type": "act", "version": version, "action": action}));
        self.answer().await
    }

    pub async fn act(&mut self, action: Value) -> Value {
        self.act_at(self.version(), action).await.expect("an open socket")
    }

    /// Waits for its turn, plays, and waits to see that.
    pub async fn play(&mut self, moves: &str) {
        self.until(|view| view["choices"].is_object()).await;
        let before = self.version();
        assert_eq!(self.act(json!({ "play": moves })).await, json!({"type": "done"}));
        self.until(|view| view["version"].as_u64() > Some(before)).await;
    }
}

impl Message {
    /// The address of its link button.
    pub fn link(&self) -> Option<&str> {
        self.controls().find_map(|control| control.url.as_deref())
    }
}

impl Player {
    /// Presses **Open board** in `/play`, and follows the link.
    pub async fn try_visit(&self) -> Option<Visitor> {
        let home = self.try_slash("play", json!({})).await.ok()?;
        Visitor::following(self.try_press(&home, home.button("Open board")?).await.ok()?.link()?).await
    }

    pub async fn visit(&self) -> Visitor {
        self.try_visit().await.expect("a link that signs in")
    }
}
