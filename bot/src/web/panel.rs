//! The page's door to private panels: lessons, puzzles, analysis and setting a game up. It runs the handlers that
//! chat runs, and sends their message for the page to show.

use std::sync::Arc;

use axum::{
    Json,
    body::{Body, to_bytes},
    extract::{Query, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use custodian_rules::Record;
use serde::{Deserialize, Serialize};

use super::{
    Web, about,
    entrance::Entrance,
    keyring::Keyring,
    limits::{Account, Admission, MESSAGE_BYTES},
    panel_view::PanelView,
    session,
    wording::{Wishes, explain},
};
use crate::{
    chat::{
        Control, ControlId, Message,
        links::{
            OpenAnalysis, OpenHome, OpenLessons, OpenPuzzle, OpenPuzzleOf, OpenReview, SetUpComputer, SetUpOneScreen,
        },
    },
    commands::{AfterReply, Answer, PageRequest, Reply, Result, refuse},
    model::UserId,
    words::{Language, Paragraph, say},
};

/// A page sends no more of a file than this, which is enough to tell that it is too large.
pub const UPLOAD_BYTES: usize = Record::MAX_FILE_BYTES + 1;

#[derive(Deserialize)]
#[serde(untagged)]
enum Request {
    Control { control: String, value: Option<String> },
    Open { path: String },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Outcome {
    Panel(Box<PanelView>),
    Go { path: String },
    File { name: String, text: String },
    Refused { why: Paragraph },
}

pub async fn control(
    State(web): State<Arc<Web>>,
    Query(wishes): Query<Wishes>,
    keyring: Keyring,
    body: Body,
) -> Response {
    let Ok(body) = to_bytes(body, MESSAGE_BYTES).await else { return StatusCode::PAYLOAD_TOO_LARGE.into_response() };
    let Ok(request) = serde_json::from_slice(&body) else { return StatusCode::BAD_REQUEST.into_response() };
    respond(web, &wishes, keyring, async move |web, user, language| {
        let mut page = PageRequest::new(user, language);
        let control = match request {
            Request::Control { control, value } => {
                page.value = value;
                control
            }
            Request::Open { path } => {
                let control: ControlId = match path.parse().map_err(|_| say!(page_no_such_game))? {
                    Entrance::Computer => SetUpComputer.into(),
                    Entrance::OneScreen => SetUpOneScreen.into(),
                    Entrance::Learn => OpenLessons.into(),
                    Entrance::Puzzle(None) => OpenPuzzle.into(),
                    Entrance::Puzzle(Some(kind)) => OpenPuzzleOf(kind).into(),
                    Entrance::Review(review) => OpenReview { review }.into(),
                    Entrance::Analyse(game) => OpenAnalysis::Game(game).into(),
                    // Only this door has such a list, so no control stands for it.
                    Entrance::Games(number) => {
                        return show(&web, Reply::private(about::games(&web, user, number).await?), language).await;
                    }
                };
                control.as_str().to_owned()
            }
        };
        if OpenHome::read(&control).is_some() {
            return Ok(Outcome::Go { path: "/".into() });
        }
        show(&web, run(&web, page, &control).await?, language).await
    })
    .await
}

pub async fn upload(
    State(web): State<Arc<Web>>,
    Query(wishes): Query<Wishes>,
    keyring: Keyring,
    body: Body,
) -> Response {
    respond(web, &wishes, keyring, async move |web, user, language| {
        let _turn = web.limits.uploads.acquire().await;
        let too_large = |_| say!(study_file_too_large, most = Record::MAX_IN_FILE);
        let mut page = PageRequest::new(user, language);
        page.upload = Some(to_bytes(body, UPLOAD_BYTES).await.map_err(too_large)?);
        show(&web, run(&web, page, ControlId::from(OpenAnalysis::Upload).as_str()).await?, language).await
    })
    .await
}

async fn respond<Work: Future<Output = Result<Outcome>> + Send>(
    web: Arc<Web>,
    wishes: &Wishes,
    keyring: Keyring,
    work: impl FnOnce(Arc<Web>, UserId, Language) -> Work + Send + 'static,
) -> Response {
    let (language, tasks) = (wishes.chosen().unwrap_or_default(), web.services.resources.tasks.clone());
    // A task of its own, since a request is dropped when its connection closes.
    let working = tasks.spawn(async move {
        let (user, _admission) = admit(&web, &keyring).await?;
        work(web, user, language).await
    });
    let outcome = working.await.unwrap_or_else(|panic| Err(anyhow::Error::from(panic).into()));
    Json(outcome.unwrap_or_else(|failure| Outcome::Refused { why: explain(failure).paragraph(language) }))
        .into_response()
}

/// A panel's request counts as one of its person's pages and as one of their messages.
async fn admit(web: &Web, keyring: &Keyring) -> Result<(UserId, Admission)> {
    let _turn = web.limits.turn_at_database().await.ok_or_else(|| say!(page_failed))?;
    let user = session::find(web, keyring, None).await?.map(|session| session.bearer.user);
    let user = user.filter(|user| !user.is_guest()).ok_or_else(|| web.signed_out())?;
    match web.limits.admit(Account::Player(user)) {
        Ok(admission) if web.limits.allows_message(&admission) => Ok((user, admission)),
        _ => refuse!(page_busy),
    }
}

async fn run(web: &Web, request: PageRequest, control: &str) -> Result {
    let panel = web.panel(request);
    let running = web.controls.iter().find_map(|controls| controls.handle_page(&panel, control));
    running.ok_or_else(|| say!(page_unreadable))?.await
}

/// Waits for a reply's message. A page has no three seconds to keep, so nothing is deferred.
pub async fn finish(mut reply: Reply) -> Result<(Message, Vec<AfterReply>)> {
    loop {
        let message = match reply.answer {
            Answer::New(_, message) | Answer::Update(message) => message,
            Answer::Later(_, work) | Answer::UpdateLater(work) => work.await?,
            Answer::Eventually(work) => {
                reply = work.await?;
                continue;
            }
            Answer::Notice(..) | Answer::Suggestions(_) => refuse!(page_unreadable),
        };
        return Ok((message, reply.afterwards));
    }
}

async fn show(web: &Web, reply: Reply, language: Language) -> Result<Outcome> {
    let (message, afterwards) = finish(reply).await?;
    if let Some(AfterReply::Deliver(started)) = afterwards.into_iter().next() {
        let game = started.state.id;
        web.games().deliver(*started);
        return Ok(Outcome::Go { path: web.services.game_key(game).await?.path() });
    }
    Ok(match message.files.first() {
        Some(file) => Outcome::File { name: file.name.clone(), text: String::from_utf8_lossy(&file.bytes).into() },
        None => Outcome::Panel(Box::new(PanelView::new(&message, language))),
    })
}
