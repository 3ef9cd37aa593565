//! `/tournament withdraw` and `/tournament cancel`. Both ask first where something would be lost.

use super::{
    super::{
        bulletin::{Bulletin, News},
        control::{Action, Press},
        sql::{self, Summary},
        tournament::{Departure, Ending},
    },
    check_unfinished, commit, lock,
    lookup::{Named, Scope},
};
use crate::{
    chat::{Message, Style},
    commands::{AfterReply, Context, Reply, Result, refuse},
    words::{Text, say},
};

pub async fn ask_to_withdraw(cx: Context, named: Named) -> Result {
    let tournament = named.find(&cx, Scope::Playing).await?;
    if !tournament.is_started {
        return withdraw(&cx, &tournament).await;
    }
    let question = say!(tournament_confirm_withdrawal, name = tournament.title());
    Ok(confirm(question, say!(button_tournament_withdraw), Press(tournament.id, Action::Withdraw)))
}

pub async fn withdraw(cx: &Context, summary: &Summary) -> Result {
    if !summary.has_entered || summary.has_left {
        refuse!(tournament_none_entered);
    }
    let (mut write, tournament) = lock(cx, summary).await?;
    let seed = tournament.seed_of(cx.user()).filter(|&seed| tournament.is_active(seed));
    let seed = seed.ok_or_else(|| say!(tournament_none_entered))?;
    sql::depart(&mut write.tx, &tournament, cx.user(), Departure::Withdrew).await?;
    let news = match tournament.plan {
        Some(_) => Some(write.enqueue(tournament.place, Bulletin(tournament.id, News::Departure(seed))).await?),
        None => None,
    };
    commit(write, &tournament).await?;
    Ok(cx.page(Message::new(say!(tournament_you_withdrew, name = tournament.title()))).then(news.map(AfterReply::send)))
}

pub async fn ask_to_cancel(cx: Context, named: Named) -> Result {
    let tournament = named.find(&cx, Scope::Unfinished).await?;
    check_may_cancel(&cx, &tournament)?;
    let name = tournament.title();
    let question = match (tournament.is_started, tournament.players) {
        (false, 0) => return cancel(&cx, &tournament).await,
        (false, _) => say!(tournament_confirm_cancelling_unstarted, name),
        (true, _) => say!(tournament_confirm_cancelling, name),
    };
    let series = tournament.is_weekly.then(|| say!(tournament_series_cancelled));
    let question = Text::join(" ", [question].into_iter().chain(series));
    Ok(confirm(question, say!(button_tournament_cancel), Press(tournament.id, Action::Cancel)))
}

/// The director then lets its games in progress go on as ordinary ones.
pub async fn cancel(cx: &Context, summary: &Summary) -> Result {
    check_may_cancel(cx, summary)?;
    check_unfinished(summary)?;
    let (mut write, mut tournament) = lock(cx, summary).await?;
    tournament.end(Ending::Cancelled);
    if let Some(series) = &mut tournament.series {
        series.owes_next = false;
        sql::end_series(&mut write.tx, series.id, tournament.id).await?;
    }
    let news = write.enqueue(tournament.place, Bulletin(tournament.id, News::Cancelled(cx.user()))).await?;
    commit(write, &tournament).await?;
    Ok(cx.page(Message::new(say!(tournament_you_cancelled, name = tournament.title()))).then([AfterReply::send(news)]))
}

/// An organiser may end their own event even while playing in it. Any other player would be ending a rival's run.
fn check_may_cancel(cx: &Context, tournament: &Summary) -> Result<()> {
    match (tournament.organiser == Some(cx.user()), cx.request.access.manages_server) {
        (false, false) => refuse!(tournament_may_not_cancel),
        (false, true) if tournament.is_playing() => refuse!(moderate_own_tournament, name = tournament.title()),
        _ => Ok(()),
    }
}

fn confirm(question: Text, label: Text, press: Press) -> Reply {
    Reply::private(Message::new(question).buttons([Style::Danger.button(label, press)]))
}
