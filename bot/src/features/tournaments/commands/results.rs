//! `/tournament standings`, its pages, and all the games as one file.

use std::time::Duration;

use super::{
    super::{
        control::{Action, Press},
        sql::{self, Summary},
        tournament::Tournament,
        views::{card, spreadsheet, standings},
    },
    lookup::{self, Named, Scope, is_here},
};
use crate::{
    chat::{Audience, Look, Message, Style},
    commands::{Answer, Context, Reply, Result, record_file::RecordFile, refuse},
    model::GameState,
    words::say,
};

pub async fn standings(cx: Context, named: Named) -> Result {
    let work = async move {
        let tournament = read(&cx, &named.find(&cx, Scope::All).await?).await?;
        // Its card may have been deleted, or have scrolled far away.
        if tournament.plan.is_none() && tournament.place == cx.request.place {
            return Ok(Answer::New(cx.audience_for_repost(), card::show(&tournament)).into());
        }
        let is_at_home = tournament.plan.is_some() && is_here(&cx, tournament.place.channel);
        Ok(match if is_at_home { cx.audience_for_repost() } else { Audience::Private } {
            Audience::Private => Reply::private(page(&cx, tournament, 0, cx.look().await?).await?),
            Audience::Public => {
                let (look, language) = (Look::Drawn(tournament.theme), tournament.language);
                Answer::New(Audience::Public, page(&cx, tournament, 0, look).await?.speaking(language)).into()
            }
        })
    };
    Ok(Answer::Eventually(Box::pin(work)).into())
}

pub fn turn_to(cx: Context, summary: Summary, number: usize) -> Reply {
    let work = async move {
        let tournament = read(&cx, &if_readable(&cx, summary).await?).await?;
        Ok(cx.page(page(&cx, tournament, number, cx.look().await?).await?))
    };
    Answer::Eventually(Box::pin(work)).into()
}

/// A private message keeps its buttons after its reader has lost sight of the channel.
async fn if_readable(cx: &Context, summary: Summary) -> Result<Summary> {
    Ok(lookup::readable(cx, vec![summary], Scope::All).await?.pop().ok_or_else(|| say!(tournament_gone))?)
}

async fn read(cx: &Context, summary: &Summary) -> Result<Tournament> {
    // A single page of standings costs no more than a board.
    if summary.players > standings::PAGE {
        cx.spend()?;
    }
    let found = cx.resources().pool.quick.load(cx.user(), sql::tournament(cx.store(), summary.id)).await?;
    Ok(found.ok_or_else(|| say!(tournament_gone))?)
}

async fn page(cx: &Context, tournament: Tournament, number: usize, look: Look) -> Result<Message> {
    let Some(plan) = tournament.plan else {
        refuse!(tournament_not_started, name = tournament.title(), place = tournament.place.link());
    };
    let (asker, may_attach) = (cx.user(), cx.request.access.bot_attaches);
    let compose = move |_| {
        let files = Vec::from_iter(may_attach.then(|| spreadsheet::file(&tournament, plan)).transpose()?);
        Ok(Message { files, ..standings::page(&tournament, plan, number, asker, look) })
    };
    cx.resources().pool.quick.run(asker, Duration::ZERO, compose).await?
}

/// The records of the finished games, from the fixture of this number on.
pub fn export(cx: Context, summary: Summary, from: usize) -> Result {
    if !cx.request.access.bot_attaches {
        refuse!(cannot_attach);
    }
    cx.spend()?;
    Ok(Reply::later(Audience::Private, async move {
        let summary = if_readable(&cx, summary).await?;
        let work = async {
            let tournament = sql::tournament(cx.store(), summary.id).await?.ok_or_else(|| say!(tournament_gone))?;
            records(&cx, &tournament, from).await
        };
        cx.resources().pool.bulk.load(cx.user(), work).await
    }))
}

async fn records(cx: &Context, tournament: &Tournament, from: usize) -> Result<Message> {
    let (mut records, mut rest) = (RecordFile::new(cx.request.access.upload_limit), None);
    for (fixture, game) in tournament.fixtures.iter().skip(from).filter_map(|it| it.marks.and(Some((it, it.game?)))) {
        let (is_void, round) = (sql::is_void(cx.store(), game).await?, fixture.round.to_string());
        let tag = |state: &GameState| {
            RecordFile::voided_if(is_void, state.record().with_tag("Event", &tournament.name).with_tag("Round", &round))
        };
        if !records.add(cx, game, tag).await? {
            rest = Some(
                Style::Primary.button(say!(button_next_file), Press(tournament.id, Action::Export(fixture.number))),
            );
            break;
        }
    }
    let heading = say!(tournament_exported, name = tournament.title(), count = records.count);
    let file = records.finish("games.txt".into(), say!(alt_tournament_games));
    let files = vec![file.ok_or_else(|| say!(tournament_no_games_yet))?];
    let more = rest.as_ref().map(|_| say!(export_goes_on));
    Ok(Message { files, ..Message::lines([heading].into_iter().chain(more)).buttons(rest) })
}
