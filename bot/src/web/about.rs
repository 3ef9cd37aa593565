//! What a page asks for first: its words, and on the home page someone's games and what else they can do.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Query, State},
};
use serde::Serialize;

use super::{
    Web,
    entrance::Entrance,
    keyring::Keyring,
    session,
    wording::{Shell, Wishes},
};
use crate::{
    chat::{Message, Row},
    commands::Result,
    model::{GameKey, GameState, Summary, UserId},
    store::StoreError,
    views::lists,
    words::{Text, names, say},
};

const GAMES_PER_PAGE: u16 = 25;

#[derive(Serialize)]
pub struct About {
    shell: Shell,
    /// Why there is nothing to show, or what is being waited for.
    notice: Option<String>,
    games: Vec<Listed>,
    /// Each address with its label.
    menu: Vec<(String, String)>,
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
        Json(Self { notice: notice.map(|notice| notice.plain(shell.language)), shell, games, menu: Vec::new() })
    }
}

pub async fn home(State(web): State<Arc<Web>>, Query(wishes): Query<Wishes>, keyring: Keyring) -> Result<Json<About>> {
    let session = session::find(&web, &keyring, None).await?;
    let shell = Shell::new(&web, &wishes, session.as_ref(), None).await?;
    let Some(user) = session.map(|session| session.bearer.user) else {
        return Ok(About::new(shell, Some(web.signed_out()), Vec::new()));
    };
    let (language, mut games) = (shell.language, Vec::new());
    for (game, path) in live_games(&web, user).await? {
        games.push(Listed { path, title: title(&game).plain(language), on_turn: game.on_turn });
    }
    let challenges = web.store().challenges_of(user).await?;
    let is_waiting = challenges.iter().any(|open| open.challenger.id == user && open.expires_at > web.now());
    let notice = match games.is_empty() {
        _ if is_waiting => Some(say!(page_waiting)),
        true if web.store().is_newcomer(user).await? => Some(Text::join(" ", [say!(home), say!(home_newcomer)])),
        true => Some(if web.is_local() { say!(home) } else { say!(page_no_games) }),
        false => None,
    };
    let menu = [
        (Entrance::Learn, say!(button_learn)),
        (Entrance::Computer, say!(button_play_computer)),
        (Entrance::OneScreen, say!(button_two_players)),
        (Entrance::Puzzle(None), say!(button_puzzle)),
        (Entrance::Games(0), say!(button_my_games)),
    ];
    let mut about = About::new(shell, notice, games);
    about.menu = menu.map(|(entrance, label)| (entrance.to_string(), label.plain(language))).into();
    Ok(about)
}

/// With the path of each, the most urgent first.
async fn live_games(web: &Web, user: UserId) -> Result<Vec<(Summary, String)>> {
    let (mut summaries, mut keys) = (web.store().live_games(user).await?, web.store().live_game_keys(user).await?);
    summaries.sort_by_key(Summary::urgency);
    let mut games = Vec::new();
    for game in summaries {
        let key = match keys.remove(&game.id) {
            Some(key) => key,
            None => web.services.game_key(game.id).await?,
        };
        games.push((game, key.path()));
    }
    Ok(games)
}

fn title(game: &Summary) -> Text {
    say!(games_against, variant = names::variant(game.variant), opponent = game.opponent.name())
}

/// A page of **My games**: those in progress, and then the finished ones, each of which opens for analysis.
pub async fn games(web: &Web, user: UserId, page: u16) -> Result<Message> {
    let live = if page == 0 { live_games(web, user).await? } else { Vec::new() };
    let size = u32::from(GAMES_PER_PAGE);
    let finished = web.store().history(user, u32::from(page) * size, size + 1).await?;
    let mut rows: Vec<_> = live.into_iter().map(|(game, path)| Row::Link(title(&game).after("▶"), path)).collect();
    let link = |game: &Summary| Row::Link(lists::game_choice(game).label, Entrance::Analyse(game.id).to_string());
    rows.extend(finished.iter().take(GAMES_PER_PAGE.into()).map(link));
    let none = rows.is_empty().then(|| say!(page_no_games_yet));
    let older = page.checked_add(1).filter(|_| finished.len() > GAMES_PER_PAGE.into());
    rows.extend(older.map(|page| Row::Link(say!(button_older), Entrance::Games(page).to_string())));
    Ok(Message::lines([say!(button_my_games).bold()].into_iter().chain(none)).rows(rows))
}

pub async fn game(
    State(web): State<Arc<Web>>,
    Path(key): Path<GameKey>,
    Query(wishes): Query<Wishes>,
    keyring: Keyring,
) -> Result<Json<About>> {
    let state = find_game(&web, &key).await?;
    let session = session::find(&web, &keyring, state.as_ref()).await?;
    let shell = Shell::new(&web, &wishes, session.as_ref(), state.as_ref()).await?;
    let signed_out = (web.is_local() && session.is_none()).then(|| web.signed_out());
    Ok(About::new(shell, signed_out.or_else(|| state.is_none().then(|| say!(page_no_such_game))), Vec::new()))
}

pub async fn find_game(web: &Web, key: &GameKey) -> Result<Option<GameState>> {
    let Some(game) = web.store().game_with_key(key).await? else { return Ok(None) };
    match web.games().get_for_page(game, None).await {
        Err(StoreError::SetAside(_)) => Ok(None),
        state => Ok(state?),
    }
}
