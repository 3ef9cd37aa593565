//! Finding games, and taking them away: `/games`, `/history`, `/replay` and `/export`.

use std::{sync::Arc, time::Duration};

use super::{Answer, Context, Refusal, Reply, Result};
use crate::{
    chat::Audience,
    model::{GameId, Table},
    views::lists,
};

const PAGE: u16 = 10;
/// A GIF larger than this loads too slowly on a phone, whatever the server allows.
pub const LARGEST_REPLAY: usize = 8 << 20;

#[derive(Clone, Copy)]
pub enum Which {
    Latest,
    Numbered(GameId),
}

impl Which {
    /// Reads a number, or an autocomplete label, which Discord sends if it is edited.
    pub fn typed(text: Option<&str>) -> Result<Self> {
        let Some(text) = text else { return Ok(Self::Latest) };
        let text = text.to_lowercase();
        let number = text.trim().trim_start_matches("game").trim_start_matches([' ', '#']).split(' ').next();
        Ok(Self::Numbered(GameId(number.and_then(|number| number.parse().ok()).ok_or(Refusal::NoSuchGame)?)))
    }

    /// A finished game is open to its players, and to anyone in the channel where it was played.
    pub async fn find(self, cx: Context<'_>) -> Result<Table> {
        let visible = |table: &Table| table.side_of(cx.user()).is_some() || table.place == cx.request.place;
        let found = match self {
            Self::Latest => cx.app.store.history(cx.user(), 0, 1).await?.pop().ok_or(Refusal::NoFinishedGames),
            Self::Numbered(id) => cx
                .app
                .store
                .table(id)
                .await?
                .filter(|table| table.is_finished() && visible(table))
                .ok_or(Refusal::NoSuchGame),
        };
        Ok(found?)
    }
}

pub async fn games(cx: Context<'_>) -> Result {
    Ok(Reply::private(lists::games(cx.app.store.live_tables(cx.user()).await?, cx.user())))
}

pub async fn history(cx: Context<'_>, page: u16) -> Result {
    let size = u32::from(PAGE);
    let mut tables = cx.app.store.history(cx.user(), u32::from(page) * size, size + 1).await?;
    if tables.is_empty() {
        return Err(Refusal::NoFinishedGames.into());
    }
    let has_more = tables.len() > PAGE.into();
    tables.truncate(PAGE.into());
    Ok(cx.page(lists::history(&tables, cx.user(), page, has_more)))
}

pub async fn export(cx: Context<'_>, which: Which) -> Result {
    let table = which.find(cx).await?;
    cx.spend()?;
    Ok(Reply::private(lists::export(&table, cx.request.access.bot_attaches).ok_or(Refusal::CannotAttach)?))
}

pub async fn replay(cx: Context<'_>, which: Which, audience: Audience) -> Result {
    let table = which.find(cx).await?;
    if !cx.request.access.bot_attaches {
        return Err(Refusal::CannotAttach.into());
    }
    let theme = match audience {
        Audience::Public => table.theme,
        Audience::Private => cx.app.store.user_settings(cx.user()).await?.theme,
    };
    cx.spend()?;
    let (app, limit) = (Arc::clone(cx.app), cx.request.access.upload_limit.min(LARGEST_REPLAY));
    let job = async move {
        let game = table.game.clone();
        let encoded = app.pool.run(Duration::ZERO, move |_| custodian_render::replay(&game, theme, limit)).await?;
        Ok(lists::replay(&table, encoded.map_err(anyhow::Error::from)?))
    };
    Ok(Answer::Later(audience, Box::pin(job)).into())
}
