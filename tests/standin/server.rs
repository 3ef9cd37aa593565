//! HTTP: decodes requests, injects failures and encodes answers.

use std::{io, net::SocketAddr, time::Duration};

use axum::{
    Router,
    body::{Body, Bytes},
    extract::{DefaultBodyLimit, FromRequest, Multipart, Request, State},
    http::{HeaderName, HeaderValue, StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
    routing::any,
    serve::ListenerExt,
};
use serde_json::{Value, json};

use super::{
    Failure, Fault, File, Logged, gateway, is_bot_token,
    posting::Draft,
    ration::GlobalLimit,
    refusal::{Checked, Refusal, require},
    rest::{Call, Reply},
    trouble::Latency,
    world::{Shared, World},
};

const REQUEST_BYTES: usize = 25 << 20;
const JSON: (HeaderName, HeaderValue) = (header::CONTENT_TYPE, HeaderValue::from_static("application/json"));

/// A port into the world. Each bot process has its own, which is how they are told apart.
#[derive(Clone)]
pub struct Door {
    pub world: Shared,
    pub address: SocketAddr,
}

impl Door {
    pub fn open(world: Shared) -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let door = Self { world, address: listener.local_addr().unwrap() };
        let listener = tokio::net::TcpListener::from_std(listener).unwrap().tap_io(|tcp| drop(tcp.set_nodelay(true)));
        let routes = Router::new()
            .route("/ws", any(gateway::upgrade))
            .route("/ws/", any(gateway::upgrade))
            .route("/ws/resume", any(gateway::upgrade))
            .fallback(handle)
            .layer(DefaultBodyLimit::max(REQUEST_BYTES));
        tokio::spawn(axum::serve(listener, routes.with_state(door.clone())).into_future());
        door
    }

    pub fn origin(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}/ws", self.address)
    }
}

async fn handle(State(door): State<Door>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    // The body is too large, or breaks off because the bot was killed.
    let Ok(body) = Bytes::from_request(Request::from_parts(head.clone(), body), &()).await else {
        return StatusCode::PAYLOAD_TOO_LARGE.into_response();
    };
    let draft = decode(&head, body).await;
    let one_way = door.world.lock().latency.as_mut().map(Latency::one_way).unwrap_or_default();
    delay(one_way).await;
    let Some((response, lateness)) = answer(&door, &head, draft) else { return std::future::pending().await };
    delay(one_way + lateness).await;
    response
}

/// Even the shortest sleep takes a millisecond, which the benchmarks would measure.
async fn delay(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

async fn decode(head: &Parts, body: Bytes) -> Checked<Draft> {
    let parse = |bytes: &[u8]| serde_json::from_slice(bytes).map_err(Refusal::invalid);
    let mut draft = Draft::default();
    let content_type = header_text(head, &header::CONTENT_TYPE);
    if content_type.starts_with("multipart/form-data") {
        let request = Request::from_parts(head.clone(), body.into());
        let mut form = Multipart::from_request(request, &()).await.map_err(Refusal::invalid)?;
        while let Some(part) = form.next_field().await.map_err(Refusal::invalid)? {
            let (field, name) = (part.name().unwrap_or_default().to_owned(), part.file_name().map(str::to_owned));
            if let Some(name) = &name {
                let told = part.content_type().unwrap_or_default();
                let is_right = mime_guess::from_path(name).first_or_octet_stream() == told;
                // The earlier release that a benchmark measures may send none.
                let is_excused = told.is_empty() && std::env::var_os("CUSTODIAN_OLD_BIN").is_some();
                require(is_right || is_excused, &format!("{name} has the Content-Type {told:?}"))?;
            }
            let bytes = part.bytes().await.map_err(Refusal::invalid)?;
            let index = field.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')?.parse().ok());
            match index.zip(name) {
                Some((id, name)) => draft.uploads.push(File { id, name, size: bytes.len(), bytes, description: None }),
                None if field == "payload_json" => draft.json = parse(&bytes)?,
                None => return Err(Refusal::invalid(format!("the part {field:?} is not a named file"))),
            }
        }
    } else if content_type.starts_with("application/json") && !body.is_empty() {
        draft.json = parse(&body)?;
    } else if !body.is_empty() {
        return Err(Refusal::invalid("the body has no Content-Type"));
    }
    Ok(draft)
}

fn header_text<'a>(head: &'a Parts, name: &HeaderName) -> &'a str {
    head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// The answer and how long to hold it back, or nothing if the request is to hang.
fn answer(door: &Door, head: &Parts, draft: Checked<Draft>) -> Option<(Response, Duration)> {
    let route = head.uri.path().strip_prefix("/api/v10/").unwrap_or(head.uri.path()).trim_start_matches('/');
    let (line, path) = (format!("{} /{route}", head.method), route.split('/').collect::<Vec<_>>());
    let mut world = door.world.lock();
    let body = draft.as_ref().ok().filter(|_| !world.lean).map(|draft| draft.json.clone());
    let failure = world.trouble.strike(&line);
    if let (Some(_), ["interactions", id, ..]) = (failure, &path[..])
        && let Some(interaction) = id.parse().ok().and_then(|id| world.interactions.get_mut(&id))
    {
        interaction.hindered = true;
    }
    let carry_out = |world: &mut World| {
        let authorization = header_text(head, &header::AUTHORIZATION);
        if let ["attachments", id] = path[..] {
            return world.download(id, authorization);
        }
        let reply = draft.and_then(|draft| {
            world.serve(Call {
                method: head.method.as_str(),
                path: &path,
                with_response: head.uri.query().is_some_and(|query| query.contains("with_response=true")),
                authorised: authorization.starts_with("Bot ") && is_bot_token(authorization),
                gateway_url: &door.gateway_url(),
                draft,
            })
        });
        if let Err(Refusal { is_fault: true, code, why, .. }) = &reply {
            world.faults.push(Fault { code: *code, why: format!("{line}: {why}") });
        }
        encode(reply)
    };
    let is_exempt = matches!(path[..], ["interactions" | "webhooks", ..]);
    if let Some(Err(seconds)) = world.global_limit.as_mut().filter(|_| !is_exempt).map(GlobalLimit::spend) {
        let json = json!({"message": "You are being rate limited.", "retry_after": seconds, "global": true});
        return Some((([("x-ratelimit-global", "true")], respond(429, &json)).into_response(), Duration::ZERO));
    }
    let response = match failure {
        None | Some(Failure::LateAck(_)) => {
            let mut ration = world.ration.take();
            let response = match (&mut ration, &path[..]) {
                (Some(ration), ["channels", channel, "messages"]) => ration.spend(channel, || carry_out(&mut world)),
                _ => carry_out(&mut world),
            };
            world.ration = ration;
            Some(response)
        }
        Some(Failure::Blocked(seconds)) => Some(blocked(seconds)),
        Some(Failure::Invalid) => Some(invalid_form()),
        Some(Failure::Hang) => None,
        Some(Failure::Status(status)) => Some(respond(status, &json!({"code": 0, "message": "injected failure"}))),
        Some(Failure::RateLimit(wait)) => Some(rate_limited(wait.as_secs_f64())),
        Some(Failure::LostResponse) => {
            carry_out(&mut world);
            Some(broken())
        }
    };
    world.request_count += 1;
    if let Some(body) = body {
        let delivered = response.as_ref().filter(|_| failure != Some(Failure::LostResponse));
        world.requests.push(Logged { line, body, status: delivered.map(|response| response.status().as_u16()) });
    }
    Some((response?, if let Some(Failure::LateAck(lateness)) = failure { lateness } else { Duration::ZERO }))
}

fn encode(reply: Reply) -> Response {
    match reply {
        Ok(None) => StatusCode::NO_CONTENT.into_response(),
        Ok(Some(json)) => ([JSON], json).into_response(),
        Err(refusal) => respond(refusal.status, &json!({"code": refusal.code, "message": refusal.why})),
    }
}

fn respond(status: u16, json: &Value) -> Response {
    let status = StatusCode::from_u16(status).unwrap();
    (status, [JSON], json.to_string()).into_response()
}

fn invalid_form() -> Response {
    let errors = json!({"0": {"name": {"_errors": [{"code": "BASE_TYPE_REQUIRED", "message": "This is required"}]}}});
    respond(400, &json!({"code": 50035, "message": "Invalid Form Body", "errors": errors}))
}

fn blocked(seconds: u64) -> Response {
    (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, seconds.to_string())], "<html>1015</html>").into_response()
}

pub fn rate_limited(seconds: f64) -> Response {
    let json = json!({"message": "You are being rate limited.", "retry_after": seconds, "global": false});
    ([(header::RETRY_AFTER, seconds.ceil().to_string())], respond(429, &json)).into_response()
}

/// A failing body makes the server drop the connection. Should the head get out first, it says 502.
fn broken() -> Response {
    let failing = futures_util::stream::iter([Err::<Bytes, _>(io::Error::other("lost"))]);
    (StatusCode::BAD_GATEWAY, Body::from_stream(failing)).into_response()
}
