//! The live board: a second door on the game core. The server holds the rules, the clock and the words, and the
//! page in `bot/web` shows what it is sent.

mod about;
mod acting;
mod assets;
mod attendance;
mod clocks;
mod coach;
mod entrance;
mod gallery;
mod invitation;
mod keyring;
mod limits;
mod listening;
mod panel;
mod panel_view;
mod position;
pub mod protocol;
mod reach;
mod rematch;
mod room;
mod session;
mod socket;
mod view;
mod wording;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    http::StatusCode,
    middleware::{from_fn_with_state, map_response},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

pub use self::reach::Reach;
use self::{entrance::Entrance, limits::Limits, room::Rooms};
use crate::{
    commands::{Controls, Failure, PageRequest, Panel, PanelRequest, Services},
    features,
    games::Games,
    model::{Site, Time},
    store::Store,
    words::{Text, say},
};

/// The path by which `doctor` knows the live board.
pub const PROBE: &str = "/probe";
const BETWEEN_RENEWALS: Duration = Duration::from_secs(5);

/// What every handler has at hand.
struct Web {
    site: Site,
    reach: Reach,
    services: Arc<Services>,
    controls: Vec<Controls>,
    rooms: Rooms,
    limits: Limits,
}

impl Web {
    fn store(&self) -> &Store {
        &self.services.resources.store
    }

    fn games(&self) -> &Arc<Games> {
        &self.services.games
    }

    const fn is_local(&self) -> bool {
        matches!(self.reach, Reach::Local(_))
    }

    /// How to sign in.
    fn signed_out(&self) -> Text {
        if self.is_local() { say!(page_local_signed_out) } else { say!(page_signed_out) }
    }

    fn panel(&self, request: PageRequest) -> Panel {
        Panel { services: Arc::clone(&self.services), request: Arc::new(PanelRequest::Page(request)) }
    }

    fn now(&self) -> Time {
        self.services.resources.clock.now()
    }
}

pub async fn serve(listener: TcpListener, site: Site, reach: Reach, services: Arc<Services>) {
    let controls = features::all().iter().flat_map(|feature| feature.controls()).collect();
    let web = Arc::new(Web { site, reach, services, controls, rooms: Rooms::default(), limits: Limits::new() });
    let upkeep = async {
        loop {
            if let Err(error) = web.games().renew_page_lease().await {
                tracing::debug!(%error, "the live board's lease is not renewed");
            }
            web.limits.evict_idle();
            tokio::time::sleep(BETWEEN_RENEWALS).await;
        }
    };
    tokio::join!(listening::accept(listener, router(&web), &web.limits), web.rooms.follow(web.games()), upkeep);
}

pub fn probe() -> Router {
    Router::new().route(PROBE, get(async || "custodian_live_board\n"))
}

/// Each page has the same routes beside it, so that a guest's cookie can be kept to one game's path.
fn router(web: &Arc<Web>) -> Router {
    let sessions = || post(session::sign_in).delete(session::sign_out);
    let stored = Router::new()
        .route("/about", get(about::home))
        .route("/session", sessions())
        .route("/invitation/about", post(invitation::show))
        .route("/invitation/accept", post(invitation::accept))
        .route("/game/{key}/about", get(about::game))
        .route("/game/{key}/session", sessions())
        .route("/game/{key}/socket", get(socket::open))
        .route_layer(from_fn_with_state(Arc::clone(web), limits::queue));
    let pages = ["/", "/invitation", "/game/{key}"].into_iter().chain(Entrance::ROUTES);
    (pages.fold(Router::new(), |router, path| router.route(path, get(assets::page))))
        .route("/panel", post(panel::control))
        .route("/panel/upload", post(panel::upload))
        .route("/assets/{name}", get(assets::file))
        .merge(stored)
        .with_state(Arc::clone(web))
        .merge(probe())
        .layer(CompressionLayer::new())
        .layer(from_fn_with_state(Arc::clone(web), session::check_origin))
        .layer(from_fn_with_state(Arc::clone(web), limits::throttle))
        .layer(map_response(assets::secure))
}

/// A refusal that a person should read is part of a handler's own answer. This is for what the page tries again.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        tracing::warn!(error = %self, "a page's request failed");
        StatusCode::SERVICE_UNAVAILABLE.into_response()
    }
}
