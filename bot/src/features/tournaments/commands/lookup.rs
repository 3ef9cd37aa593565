//! The `name` option, which tournament is meant without it, and who may read one.

use std::collections::BTreeSet;

use tokio::time::timeout;

use super::super::sql::{self, Summary};
use crate::{
    chat::{Choice, deadline},
    commands::{Answer, Context, Result, declare, options::Typed, refuse},
    model::{ChannelId, GuildId},
    words::{Text, is_printable, say},
};

declare! {
    pub struct Named {
        name: Option<Typed<100, true>> => option_tournament_name,
    }
}

/// The tournaments of this server that a command can be about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    All,
    Unfinished,
    /// Unfinished, with the person who asks still in them.
    Playing,
}

impl Named {
    /// Refuses a tournament that the person may not read as if it did not exist.
    /// With [`Scope::All`] it may take longer than a first answer can wait.
    pub async fn find(&self, cx: &Context, scope: Scope) -> Result<Summary> {
        let mut found = candidates(cx, scope).await?;
        match &self.name {
            Some(Typed(text)) => {
                found.retain(|it| {
                    is_named(&it.name, text) || it.id.0.to_string() == text.trim() || choice(it).is_shown_as(text)
                });
            }
            None if found.iter().any(|it| is_here(cx, it.channel)) => found.retain(|it| is_here(cx, it.channel)),
            None => {}
        }
        let found = match scope {
            Scope::All => readable(cx, found, scope).await?,
            // Manage Server can cancel any tournament, but has to name one that it cannot see.
            Scope::Unfinished if self.name.is_some() && cx.request.access.manages_server => found,
            Scope::Unfinished | Scope::Playing => readable_in_time(cx, found, scope).await,
        };
        // What cannot be undone is not guessed at.
        if found.len() > 1 && scope != Scope::All {
            refuse!(tournament_which, names = Text::any_of(found.iter().map(|it| Text::typed(&it.name).bold())));
        }
        found.into_iter().next().ok_or_else(|| {
            match (scope, &self.name) {
                (Scope::Playing, _) => say!(tournament_none_entered),
                (_, Some(_)) => say!(tournament_no_such_name),
                (_, None) => say!(tournament_none),
            }
            .into()
        })
    }
}

pub async fn complete(cx: Context, typed: String, scope: Scope) -> Result {
    let (mut found, typed) = (candidates(&cx, scope).await?, typed.trim());
    found.retain(|it| it.name.to_lowercase().contains(&typed.to_lowercase()) || choice(it).is_shown_as(typed));
    let found = readable_in_time(&cx, found, scope).await;
    Ok(Answer::Suggestions(found.iter().take(Choice::MOST).map(choice).collect()).into())
}

/// A name can be used again, so the date tells them apart.
fn choice(tournament: &Summary) -> Choice {
    let label = Text::join(" · ", [Text::typed(&tournament.name), Text::notation(tournament.created_at.date())]);
    Choice { label, value: tournament.id.0.to_string(), detail: None }
}

/// The likeliest first.
async fn candidates(cx: &Context, scope: Scope) -> Result<Vec<Summary>> {
    let mut found = sql::summaries(cx.store(), server(cx)?, cx.user()).await?;
    found.retain(|it| match scope {
        Scope::All => it.is_started || !it.is_over,
        Scope::Unfinished => !it.is_over,
        Scope::Playing => it.is_playing(),
    });
    found.sort_by_key(|it| (!is_here(cx, it.channel), !it.is_started, it.is_over, !it.is_playing()));
    Ok(found)
}

/// Keeps those that the person has entered, or whose channel they see.
pub async fn readable(cx: &Context, mut found: Vec<Summary>, scope: Scope) -> Result<Vec<Summary>> {
    let doubtful: BTreeSet<_> = found.iter().filter(|it| !is_known(cx, it, scope)).map(|it| it.channel).collect();
    if !doubtful.is_empty() {
        cx.spend_lookup()?;
        let seen = cx.resources().chat.visible_to(&cx.request, doubtful).await.channels;
        found.retain(|it| is_known(cx, it, scope) || seen.contains(&it.channel));
    }
    Ok(found)
}

/// Likewise, but if Discord is slow or has been asked too often, whatever is in doubt is left out.
async fn readable_in_time(cx: &Context, found: Vec<Summary>, scope: Scope) -> Vec<Summary> {
    match timeout(deadline::LOOKUP, readable(cx, found.clone(), scope)).await {
        Ok(Ok(readable)) => readable,
        _ => found.into_iter().filter(|it| is_known(cx, it, scope)).collect(),
    }
}

/// Whether it is plain, without asking Discord, that the person may be shown it.
fn is_known(cx: &Context, tournament: &Summary, scope: Scope) -> bool {
    let may_cancel = scope == Scope::Unfinished && tournament.organiser == Some(cx.user());
    tournament.has_entered || is_here(cx, tournament.channel) || may_cancel
}

pub fn server(cx: &Context) -> Result<GuildId> {
    Ok(cx.request.place.guild.ok_or_else(|| say!(server_only))?)
}

/// Whether the request comes from this channel, or from one of its threads.
pub fn is_here(cx: &Context, channel: ChannelId) -> bool {
    cx.request.place.channel == channel || cx.request.parent == Some(channel)
}

fn is_named(name: &str, typed: &str) -> bool {
    name.to_lowercase() == typed.replace(|letter| !is_printable(letter), "").trim().to_lowercase()
}
