//! Finished games: `/history`, `/replay` and `/export`.

use std::time::Duration;

use super::takeout::{self, Part, Scope};
use crate::{
    chat::Audience,
    commands::{Context, Reply, Result, declare, finished::FinishedGame, refuse},
    model::{GameState, limits},
    views::lists,
    words::say,
};

const PAGE: u8 = 10;

pub async fn history(cx: Context, page: u16) -> Result {
    let size = u32::from(PAGE);
    let mut games = cx.store().history(cx.user(), u32::from(page) * size, size + 1).await?;
    if games.is_empty() {
        refuse!(no_finished_games);
    }
    let has_more = games.len() > PAGE.into();
    games.truncate(PAGE.into());
    Ok(cx.page(lists::history(&games, page, has_more)))
}

declare! {
    pub struct Everything {
        all: Option<Scope> => option_export_all,
    }
}

pub async fn export_named(cx: Context, (game, Everything { all }, ()): (FinishedGame, Everything, ())) -> Result {
    match all {
        Some(_) if game.game.is_some() => refuse!(export_game_and_all),
        Some(scope) => takeout::send(cx, Part::first(scope)).await,
        None => export(&cx, &game.find_any(&cx).await?),
    }
}

pub fn export(cx: &Context, state: &GameState) -> Result {
    cx.spend()?;
    let (name, record) = (format!("game-{}.txt", state.id), state.record().to_string());
    let message = lists::export(lists::title(state), name, record, cx.request.access.bot_attaches);
    Ok(Reply::private(message.ok_or_else(|| say!(cannot_attach))?))
}

pub async fn replay_named(cx: Context, game: FinishedGame) -> Result {
    let state = game.find(&cx).await?;
    replay(&cx, state, cx.audience_for_repost()).await
}

pub async fn replay(cx: &Context, state: GameState, audience: Audience) -> Result {
    if !cx.request.access.bot_attaches {
        refuse!(cannot_attach);
    }
    let (theme, language) = match audience {
        Audience::Public => (state.theme, cx.public_language(Some(state.language)).await?),
        Audience::Private => (cx.settings().await?.theme, cx.language().await?),
    };
    cx.spend()?;
    // The caption would tell of a resignation or an agreement.
    let has_words = language.has_words_in_pictures() && !state.adjudicated;
    let animate = if has_words { custodian_render::replay } else { custodian_render::wordless_replay };
    let (cx, limit) = (cx.clone(), cx.request.access.upload_limit.min(limits::REPLAY_BYTES));
    Ok(Reply::later(audience, async move {
        let game = state.game.clone();
        let encoded =
            cx.resources().pool.bulk.run(cx.user(), Duration::ZERO, move |_| animate(&game, theme, limit)).await?;
        Ok(lists::replay(&state, encoded.map_err(anyhow::Error::from)?).speaking(language))
    }))
}
