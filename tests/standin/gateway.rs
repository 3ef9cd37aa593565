//! The gateway: sessions, shards and their sockets.

use std::{
    collections::VecDeque,
    net::SocketAddr,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        State,
        ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade},
    },
    http::Uri,
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT_ID, Fault, is_bot_token, server::Door, text, world::World};

const GUILDS_INTENT: u64 = 1;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
/// How many events a resumed session can catch up on.
const BACKLOG: usize = 256;

/// Takes frames to a socket. `None` drops the connection without a word.
type Line = UnboundedSender<Option<Frame>>;

pub struct Gateway {
    pub heartbeat_interval: Duration,
    pub acknowledges_heartbeats: bool,
    pub handshakes_to_stall: usize,
    pub holds_handshakes: bool,
    /// How many sockets were opened at READY's `resume_gateway_url`.
    pub calls_at_resume_url: usize,
    pub recommended_shards: u64,
    /// Discord's is 1. Zero states no limit, so that a restart need not wait five seconds.
    pub max_concurrency: u64,
    pub identified_at: Vec<Instant>,
    /// The close code that answers every identify.
    pub refuses_identifies: Option<u16>,
    pub sessions: Vec<Session>,
}

pub struct Session {
    pub door: SocketAddr,
    pub line: Line,
    pub hears_guilds: bool,
    id: String,
    shard: u64,
    shard_count: u64,
    sequence: u64,
    backlog: VecDeque<(u64, Frame)>,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            heartbeat_interval: Duration::from_millis(41_250),
            acknowledges_heartbeats: true,
            handshakes_to_stall: 0,
            holds_handshakes: false,
            calls_at_resume_url: 0,
            recommended_shards: 1,
            max_concurrency: 0,
            identified_at: Vec::new(),
            refuses_identifies: None,
            sessions: Vec::new(),
        }
    }
}

impl Gateway {
    /// The newest session for a server's shard, a connected one if there is any.
    pub fn session(&mut self, guild: Option<u64>, door: Option<SocketAddr>) -> Option<&mut Session> {
        self.sessions
            .iter_mut()
            .filter(|session| session.serves(guild))
            .filter(|session| door.is_none_or(|door| door == session.door))
            .max_by_key(|session| session.is_connected())
    }

    pub fn broadcast(&self, frame: Option<&Frame>) {
        self.sessions.iter().for_each(|session| send(&session.line, frame.cloned()));
    }
}

impl Session {
    pub fn serves(&self, guild: Option<u64>) -> bool {
        (guild.unwrap_or(0) >> 22) % self.shard_count == self.shard
    }

    pub fn is_connected(&self) -> bool {
        !self.line.is_closed()
    }

    pub fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        // Quicker than its `Display`.
        let data = serde_json::to_string(data).unwrap();
        let frame = Frame::text(format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, self.sequence));
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, frame.clone()));
        send(&self.line, Some(frame));
    }
}

pub fn op(code: u8, data: impl Into<Value>) -> Frame {
    Frame::text(json!({"op": code, "d": data.into()}).to_string())
}

pub fn close(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: "".into() }))
}

/// What is sent to a closed socket is lost, as on a real network.
fn send(line: &Line, frame: Option<Frame>) {
    line.send(frame).ok();
}

pub async fn upgrade(State(door): State<Door>, uri: Uri, upgrade: WebSocketUpgrade) -> Response {
    door.world.lock().gateway.calls_at_resume_url += usize::from(uri.path().ends_with("/resume"));
    while door.world.lock().gateway.holds_handshakes {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    let stalls = {
        let left = &mut door.world.lock().gateway.handshakes_to_stall;
        std::mem::replace(left, left.saturating_sub(1)) > 0
    };
    if stalls {
        std::future::pending::<()>().await;
    }
    upgrade.on_upgrade(|socket| converse(door, socket))
}

async fn converse(door: Door, mut socket: WebSocket) {
    let (line, mut outgoing) = unbounded_channel();
    let interval = door.world.lock().gateway.heartbeat_interval;
    send(&line, Some(op(10, json!({"heartbeat_interval": interval.as_millis()}))));
    loop {
        tokio::select! {
            frame = outgoing.recv() => {
                let Some(frame) = frame.flatten() else { return };
                if matches!(frame, Frame::Close(_)) {
                    outgoing.close();
                    socket.send(frame).await.ok();
                    // Hanging up on unread frames would reset the connection, and lose the code.
                    while let Some(Ok(_)) = socket.recv().await {}
                    return;
                }
                if socket.send(frame).await.is_err() {
                    return;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(payload))) => {
                    door.world.lock().hear(&door, &line, &serde_json::from_str(&payload).unwrap_or_default());
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}

impl World {
    fn hear(&mut self, door: &Door, line: &Line, payload: &Value) {
        let data = &payload["d"];
        let heard = match payload["op"].as_u64() {
            Some(2 | 6) if !is_bot_token(text(&data["token"])) => Err((4004, "authentication failed")),
            Some(2) => self.identify(door, line, data),
            Some(6) => {
                self.resume(line, data);
                Ok(())
            }
            Some(1) if self.gateway.acknowledges_heartbeats => {
                send(line, Some(op(11, Value::Null)));
                Ok(())
            }
            Some(1 | 3) => Ok(()),
            _ => Err((4001, "unknown opcode")),
        };
        if let Err((code, why)) = heard {
            self.faults.push(Fault { code: code.into(), why: format!("gateway: {why}") });
            send(line, Some(close(code)));
        }
    }

    fn identify(&mut self, door: &Door, line: &Line, data: &Value) -> Result<(), (u16, &'static str)> {
        self.counts.identifies += 1;
        self.gateway.identified_at.push(Instant::now());
        if let Some(code) = self.gateway.refuses_identifies {
            send(line, Some(close(code)));
            return Ok(());
        }
        let intents = data["intents"].as_u64().ok_or((4013, "invalid intents"))?;
        if intents & PRIVILEGED_INTENTS != 0 {
            return Err((4014, "a privileged intent"));
        }
        let (shard, shard_count) = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        if shard >= shard_count {
            return Err((4010, "invalid shard"));
        }
        let id = self.new_id().to_string();
        let servers = self.servers(shard, shard_count);
        let guilds: Value = servers.iter().map(|id| json!({"id": id.to_string(), "unavailable": true})).collect();
        let ready = json!({
            "v": 10, "user": self.user(BOT_ID), "guilds": guilds, "session_id": id, "shard": [shard, shard_count],
            "resume_gateway_url": door.gateway_url() + "/resume",
            "application": {"id": BOT_ID.to_string(), "flags": 0},
        });
        let (door, line, hears_guilds) = (door.address, line.clone(), intents & GUILDS_INTENT != 0);
        let mut session =
            Session { door, line, hears_guilds, id, shard, shard_count, sequence: 0, backlog: VecDeque::new() };
        session.dispatch("READY", &ready);
        self.gateway.sessions.retain(|old| (old.door, old.shard) != (door, shard));
        self.gateway.sessions.push(session);
        for guild in servers {
            self.tell_joined(guild);
        }
        Ok(())
    }

    fn resume(&mut self, line: &Line, data: &Value) {
        let Some(session) = self.gateway.sessions.iter_mut().find(|session| data["session_id"] == session.id) else {
            return send(line, Some(op(9, false)));
        };
        self.counts.resumes += 1;
        session.line = line.clone();
        let missed = session.backlog.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64());
        missed.for_each(|(_, frame)| send(line, Some(frame.clone())));
        session.dispatch("RESUMED", &json!({}));
    }
}
