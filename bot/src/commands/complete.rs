//! Autocomplete.

use super::{Answer, Context, Result};
use crate::{
    chat::Choice,
    views::{lists, suggestions},
};

/// How far back the games are searched for typed text.
const GAMES_SEARCHED: u32 = 100;

pub async fn moves(cx: Context<'_>, typed: &str) -> Result {
    let table = cx.seated().await?.on_turn()?.table;
    Ok(Answer::Suggestions(suggestions::moves(&table.game, typed)).into())
}

pub async fn games(cx: Context<'_>, typed: &str) -> Result {
    let typed = typed.trim().to_lowercase();
    let tables = cx.app.store.history(cx.user(), 0, GAMES_SEARCHED).await?;
    let choices = tables.iter().filter_map(|table| lists::game_choice(table, cx.user()));
    let matching = choices.filter(|choice| choice.label.to_lowercase().contains(&typed));
    Ok(Answer::Suggestions(matching.take(Choice::MOST).collect()).into())
}
