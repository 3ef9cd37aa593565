//! `/help`, `/rules` and `/hint`.

use std::time::Duration;

use custodian_rules::{
    Kind,
    engine::{self, Budget},
};

use crate::{
    chat::Audience,
    commands::{Context, Reply, Result, Seated, declare, refuse},
    games::guard,
    views::{advice, rules},
    words::say,
};

const HINT_TIME: Duration = Duration::from_secs(1);

declare! {
    pub struct RulesOptions {
        game: Option<Kind> => option_rules_game,
    }
}

pub async fn help(_: Context, (): ()) -> Result {
    Ok(Reply::private(rules::help()))
}

/// With no game named: the one being played here, or else Seega.
pub async fn rules(cx: Context, options: RulesOptions) -> Result {
    let kind = match options.game {
        Some(kind) => kind,
        None => cx.own_game().await?.map_or(Kind::Seega, |state| state.game.variant().kind()),
    };
    rules_page(&cx, kind, 0).await
}

pub async fn rules_page(cx: &Context, kind: Kind, page: usize) -> Result {
    Ok(cx.page(rules::page(kind, page, cx.look().await?).ok_or_else(|| say!(unknown))?))
}

pub async fn hint_here(cx: Context, (): ()) -> Result {
    hint(&cx, cx.seated().await?).await
}

pub async fn hint(cx: &Context, seated: Seated) -> Result {
    if !seated.state.has_computer() {
        refuse!(hint_against_person);
    }
    let state = seated.on_turn()?.state;
    if let Some(game) = guard::mirrored_by(cx.store(), &state).await? {
        refuse!(guard_live_position, game);
    }
    let (game, cx, look) = (state.game, cx.clone(), cx.look().await?);
    cx.spend()?;
    let search = move |time| engine::hint(&game, Budget::Time(time)).map(|hint| advice::hint(&game, &hint, look));
    Ok(Reply::later(Audience::Private, async move {
        Ok(cx.resources().pool.advice.run(cx.user(), HINT_TIME, search).await?.ok_or_else(|| say!(game_over))?)
    }))
}
