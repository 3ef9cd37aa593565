//! The card's **Join**, **Leave** and **Start**.

use super::{
    super::{
        format::PlanError,
        sql::{self, Summary},
        tournament::{Departure, Entrant, Tournament},
        views::card,
    },
    check_threads, commit, lock, manages,
};
use crate::{
    commands::{Answer, Context, Result, refuse},
    delivery::OutboxTx,
    words::say,
};

pub async fn join(cx: &Context, summary: &Summary) -> Result {
    if cx.store().is_barred(cx.user(), cx.request.place.guild).await? {
        refuse!(tournament_barred);
    }
    let (mut write, mut tournament) = lock_unstarted(cx, summary).await?;
    let limit = tournament.format_options.most_players();
    if tournament.seed_of(cx.user()).is_some() {
        refuse!(tournament_already_joined);
    }
    if tournament.entrants.len() >= limit {
        refuse!(tournament_full, limit);
    }
    sql::enter(&mut write.tx, &tournament, &cx.request.user).await?;
    tournament.entrants.push(Entrant::new(cx.request.user.clone()));
    show(write, &tournament).await
}

pub async fn leave(cx: &Context, summary: &Summary) -> Result {
    let (mut write, mut tournament) = lock_unstarted(cx, summary).await?;
    let position = tournament.seed_of(cx.user()).ok_or_else(|| say!(tournament_not_joined))?;
    sql::depart(&mut write.tx, &tournament, cx.user(), Departure::Withdrew).await?;
    tournament.entrants.remove(position);
    show(write, &tournament).await
}

pub async fn start(cx: &Context, summary: &Summary) -> Result {
    let (mut write, mut tournament) = lock_unstarted(cx, summary).await?;
    match tournament.organiser {
        Some(organiser) if organiser != cx.user() && !manages(cx) => {
            refuse!(tournament_not_organiser, name = organiser.mention())
        }
        None if !manages(cx) => refuse!(tournament_not_manager),
        _ => check_threads(cx)?,
    }
    let count = tournament.entrants.len();
    tournament.plan = Some(tournament.format_options.plan(count).map_err(|error| match error {
        PlanError::TooFewPlayers => say!(tournament_too_few_players),
        PlanError::TooManyRounds { wished, most, players_needed } => {
            say!(tournament_too_many_rounds, wished, count, most, needed = players_needed)
        }
    })?);
    sql::seed(&mut write.tx, &tournament).await?;
    show(write, &tournament).await
}

async fn lock_unstarted(cx: &Context, summary: &Summary) -> Result<(OutboxTx, Tournament)> {
    if summary.is_started && !summary.is_over {
        refuse!(tournament_has_started, name = summary.title());
    }
    let (write, mut tournament) = lock(cx, summary).await?;
    if tournament.plan.is_some() {
        refuse!(tournament_has_started, name = tournament.title());
    }
    tournament.card = cx.request.source().filter(|_| !cx.request.source_is_private).or(tournament.card);
    Ok((write, tournament))
}

/// Answers to taps can be lost or change places, so the director writes the card once more.
async fn show(write: OutboxTx, tournament: &Tournament) -> Result {
    commit(write, tournament).await?;
    Ok(Answer::Update(card::show(tournament)).into())
}
