//! `/help`, `/rules` and `/hint`.

use custodian_rules::Kind;

use crate::{
    commands::{Context, Reply, Result, Seated, coaching, declare},
    views::rules,
    words::say,
};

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
    // Against a person, the refusal is the same on either turn.
    let seated = if seated.state.has_computer() { seated.on_turn()? } else { seated };
    coaching::hint(cx.panel(), seated.state).await
}
