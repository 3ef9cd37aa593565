//! `/stats` and `/leaderboard`.

use custodian_rules::Kind;

use super::{Context, Refusal, Reply, Result};
use crate::{chat::UserOption, views::standings};

pub async fn stats(cx: Context<'_>, player: Option<&UserOption>) -> Result {
    let person = player.map_or(&cx.request.user, |player| &player.person);
    let (store, guild) = (&cx.app.store, cx.request.place.guild);
    // Games outside servers are private, so only their own player may count them.
    if guild.is_none() && person.id != cx.user() {
        return Err(Refusal::ServerOnly.into());
    }
    cx.spend()?;
    let ratings = store.standings(person.id, guild).await?;
    let graph = match ratings.iter().max_by_key(|standing| standing.rating.games) {
        Some(most_played) => Some((most_played.kind, store.rating_history(person.id, guild, most_played).await?)),
        None => None,
    };
    let tallies = store.tallies(person.id, guild).await?;
    Ok(Reply::private(standings::stats(&person.name, &ratings, &tallies, graph, cx.look().await?)))
}

pub async fn leaderboard(cx: Context<'_>, kind: Option<Kind>) -> Result {
    let guild = cx.request.place.guild.ok_or(Refusal::ServerOnly)?;
    let (kinds, places) = if kind.is_some() { (kind.as_slice(), 15) } else { (Kind::ALL, 5) };
    let mut boards = Vec::new();
    for &kind in kinds {
        boards.push((kind, cx.app.store.leaderboard(guild, kind, places).await?));
    }
    Ok(Reply::public(standings::leaderboard(&boards)))
}
