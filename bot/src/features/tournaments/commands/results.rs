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
    chat::{Audience, File, Look, Message, Style},
    commands::{Answer, Context, Reply, Result, refuse},
    store::StoreError,
    words::say,
};

/// What `/analyse` reads back, which is less than any server allows. What does not fit comes in a further file.
const LARGEST_EXPORT: usize = custodian_rules::Record::MAX_FILE_BYTES;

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
        let file = may_attach.then(|| spreadsheet::file(&tournament, plan)).transpose()?;
        Ok(Message { file, ..standings::page(&tournament, plan, number, asker, look) })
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
    let limit = cx.request.access.upload_limit.min(LARGEST_EXPORT);
    let (mut text, mut count, mut rest) = (String::new(), 0_usize, None);
    for (fixture, game) in tournament.fixtures.iter().skip(from).filter_map(|it| it.marks.and(Some((it, it.game?)))) {
        // Reading a game replays it, and there may be thousands.
        tokio::task::yield_now().await;
        let state = match cx.store().state(game).await {
            Ok(Some(state)) if state.is_finished() => state,
            Ok(_) | Err(StoreError::SetAside(_)) => continue,
            Err(error) => return Err(error.into()),
        };
        let record = state.record().with_tag("Event", &tournament.name).with_tag("Round", &fixture.round.to_string());
        let is_void = sql::is_void(cx.store(), game).await?;
        let record = if is_void { record.with_tag("Voided", "A moderator struck the result") } else { record };
        let record = format!("{}\n\n", record.to_string().trim_end());
        if count > 0 && text.len() + record.len() > limit {
            rest = Some(
                Style::Primary
                    .button(say!(button_tournament_next_file), Press(tournament.id, Action::Export(fixture.number))),
            );
            break;
        }
        text += &record;
        count += 1;
    }
    if count == 0 {
        refuse!(tournament_no_games_yet);
    }
    let file = File { name: "games.txt".into(), bytes: text.into(), description: say!(alt_tournament_games) };
    let more = rest.as_ref().map(|_| say!(tournament_export_goes_on));
    let lines = [say!(tournament_exported, name = tournament.title(), count)].into_iter().chain(more);
    Ok(Message { file: Some(file), ..Message::lines(lines).buttons(rest) })
}
