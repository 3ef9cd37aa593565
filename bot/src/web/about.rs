//! What a page asks for first: its words, and on the home page someone's games.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Query, State},
};
use axum_extra::extract::CookieJar;
use serde::Serialize;

use super::{
    Web, session,
    wording::{Shell, Wishes},
};
use crate::{
    commands::Result,
    model::{GameKey, GameState, Summary},
    store::StoreError,
    words::{Text, names, say},
};

#[derive(Serialize)]
pub struct About {
    shell: Shell,
    /// Why there is nothing to show, or what is being waited for.
    notice: Option<String>,
    games: Vec<Listed>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    path: String,
    title: String,
    on_turn: bool,
}

impl About {
    fn new(shell: Shell, notice: Option<Text>, games: Vec<Listed>) -> Json<Self> {
        Json(Self { notice: notice.map(|notice| notice.plain(shell.language)), shell, games })
    }
}

pub async fn home(State(web): State<Arc<Web>>, Query(wishes): Query<Wishes>, jar: CookieJar) -> Result<Json<About>> {
    let session = session::find(&web, &jar, None).await?;
    let shell = Shell::new(&web, &wishes, session.as_ref(), None).await?;
    let Some(user) = session.map(|session| session.bearer.user) else {
        return Ok(About::new(shell, Some(say!(page_signed_out)), Vec::new()));
    };
    let mut summaries = web.store().live_games(user).await?;
    summaries.sort_by_key(Summary::urgency);
    let mut games = Vec::new();
    for game in summaries {
        let title = say!(games_against, variant = names::variant(game.variant), opponent = game.opponent.name());
        let path = web.services.game_key(game.id).await?.path();
        games.push(Listed { path, title: title.plain(shell.language), on_turn: game.on_turn });
    }
    let challenges = web.store().challenges_of(user).await?;
    let is_waiting = challenges.iter().any(|open| open.challenger.id == user && open.expires_at > web.now());
    let notice = if is_waiting { Some(say!(page_waiting)) } else { games.is_empty().then(|| say!(page_no_games)) };
    Ok(About::new(shell, notice, games))
}

pub async fn game(
    State(web): State<Arc<Web>>,
    Path(key): Path<GameKey>,
    Query(wishes): Query<Wishes>,
    jar: CookieJar,
) -> Result<Json<About>> {
    let state = find_game(&web, &key).await?;
    let session = session::find(&web, &jar, state.as_ref()).await?;
    let shell = Shell::new(&web, &wishes, session.as_ref(), state.as_ref()).await?;
    Ok(About::new(shell, state.is_none().then(|| say!(page_no_such_game)), Vec::new()))
}

pub async fn find_game(web: &Web, key: &GameKey) -> Result<Option<GameState>> {
    let Some(game) = web.store().game_with_key(key).await? else { return Ok(None) };
    match web.games().get_for_page(game, None).await {
        Err(StoreError::SetAside(_)) => Ok(None),
        state => Ok(state?),
    }
}
