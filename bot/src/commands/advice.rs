//! Learning: `/help`, `/rules`, `/hint` and `/review`.

use std::{sync::Arc, time::Duration};

use custodian_rules::{
    Kind,
    engine::{self, Budget},
};

use super::{Answer, Context, Refusal, Reply, Result, archive::Which};
use crate::{
    chat::Audience,
    views::{advice, lessons},
};

const HINT_TIME: Duration = Duration::from_secs(1);
const REVIEW_TIME: Duration = Duration::from_secs(3);
/// A review of many moves says nothing in less.
const SHORTEST_REVIEW: Duration = Duration::from_millis(300);

pub fn help() -> Reply {
    Reply::private(lessons::help())
}

/// With no game named: the one being played here, or else Seega.
pub async fn rules(cx: Context<'_>, kind: Option<Kind>) -> Result {
    let kind = match kind {
        Some(kind) => kind,
        None => cx.room().await.table_of(cx.user()).await?.map_or(Kind::Seega, |table| table.game.variant().kind()),
    };
    lesson(cx, kind, 0).await
}

pub async fn lesson(cx: Context<'_>, kind: Kind, page: usize) -> Result {
    Ok(cx.page(lessons::page(kind, page, cx.look().await?).ok_or(Refusal::Unknown)?))
}

pub async fn hint(cx: Context<'_>) -> Result {
    let seated = cx.seated().await?;
    if !seated.table.has_computer() {
        return Err(Refusal::HintAgainstPerson.into());
    }
    let game = seated.on_turn()?.table.game;
    let (app, look) = (Arc::clone(cx.app), cx.look().await?);
    cx.spend()?;
    let search = move |time| engine::hint(&game, Budget::Time(time)).map(|hint| advice::hint(&game, &hint, look));
    let job = async move { Ok(app.pool.run(HINT_TIME, search).await?.ok_or(Refusal::GameOver)?) };
    Ok(Answer::Later(Audience::Private, Box::pin(job)).into())
}

pub async fn review(cx: Context<'_>, which: Which) -> Result {
    let table = which.find(cx).await?;
    let (app, look) = (Arc::clone(cx.app), cx.look().await?);
    cx.spend()?;
    let search = move |time: Duration| {
        advice::review(&table, &engine::review(&table.game, Budget::Time(time.max(SHORTEST_REVIEW))), look)
    };
    let job = async move { Ok(app.pool.run(REVIEW_TIME, search).await?) };
    Ok(Answer::Later(Audience::Private, Box::pin(job)).into())
}
