//! `/tournament`, and the buttons of its messages.

mod create;
mod leaving;
mod lookup;
mod results;
mod sign_up;

use self::lookup::Scope;
use super::{
    control::{Action, Press},
    sql::{self, Summary},
    tournament::Tournament,
};
use crate::{
    commands::{Command, Context, Result, refuse},
    delivery::OutboxTx,
    words::say,
};

pub fn group() -> Command {
    let subcommands = vec![
        Command::new("create", say!(command_tournament_create), create::create),
        Command::new("standings", say!(command_tournament_standings), results::standings)
            .completing(|cx, typed| lookup::complete(cx, typed, Scope::All)),
        Command::new("withdraw", say!(command_tournament_withdraw), leaving::ask_to_withdraw)
            .completing(|cx, typed| lookup::complete(cx, typed, Scope::Playing)),
        Command::new("cancel", say!(command_tournament_cancel), leaving::ask_to_cancel)
            .completing(|cx, typed| lookup::complete(cx, typed, Scope::Unfinished)),
    ];
    Command::group("tournament", say!(command_tournament), subcommands)
}

pub async fn act(cx: Context, Press(id, action): Press) -> Result {
    let tournament = sql::summary(cx.store(), lookup::server(&cx)?, cx.user(), id).await?;
    let tournament = tournament.ok_or_else(|| say!(tournament_gone))?;
    match action {
        // The card is only ever in the tournament's channel, and Manage Events elsewhere does not count there.
        Action::Join | Action::Leave | Action::Start if !lookup::is_here(&cx, tournament.channel) => {
            refuse!(tournament_gone)
        }
        Action::Join => sign_up::join(&cx, &tournament).await,
        Action::Leave => sign_up::leave(&cx, &tournament).await,
        Action::Start => sign_up::start(&cx, &tournament).await,
        Action::Withdraw => leaving::withdraw(&cx, &tournament).await,
        Action::Cancel => leaving::cancel(&cx, &tournament).await,
        Action::Standings(page) => Ok(results::turn_to(cx, tournament, page)),
        Action::Export(from) => results::export(cx, tournament, from),
    }
}

/// Begins a change to a tournament that is not over. Those who tap at once wait their turns.
/// What the summary can refuse, it refuses first, since locking reads the whole tournament.
async fn lock(cx: &Context, summary: &Summary) -> Result<(OutboxTx, Tournament)> {
    check_unfinished(summary)?;
    let mut write = cx.resources().delivery.begin(cx.cause()).await?;
    let mut tournament = sql::locked(&mut write.tx, summary.id).await?.ok_or_else(|| say!(tournament_gone))?;
    if tournament.ending.is_some() {
        refuse!(tournament_is_over, name = tournament.title());
    }
    tournament.card_is_stale = true;
    Ok((write, tournament))
}

fn check_unfinished(tournament: &Summary) -> Result<()> {
    if tournament.is_over {
        refuse!(tournament_is_over, name = tournament.title());
    }
    Ok(())
}

async fn commit(mut write: OutboxTx, tournament: &Tournament) -> Result<()> {
    sql::save(&mut write.tx, tournament).await?;
    Ok(write.commit().await?)
}

fn manages(cx: &Context) -> bool {
    cx.request.access.manages_events || cx.request.access.manages_server
}

fn check_threads(cx: &Context) -> Result<()> {
    if !(cx.request.access.bot_posts && cx.request.access.bot_opens_threads) {
        refuse!(tournament_needs_threads);
    }
    Ok(())
}
