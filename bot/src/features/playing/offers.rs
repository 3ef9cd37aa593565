//! Draws, counts and undos, which need the opponent's consent.

use super::moves;
use crate::{
    commands::{Answer, Context, Result, Seated, refuse},
    delivery::ResponseStyle,
    games::{ActError, Change, OfferAnswer},
    model::{Act, Offer, OfferKind, PlayerAct, Refusal, Version},
    views::panels,
    words::say,
};

pub async fn make_here(cx: Context, kind: OfferKind) -> Result {
    make(&cx, cx.seated().await?, kind).await
}

pub async fn make(cx: &Context, Seated { state, .. }: Seated, kind: OfferKind) -> Result {
    if state.has_computer() && kind != OfferKind::Undo {
        cx.spend()?;
    }
    match cx.act(state.id, PlayerAct::Offer(kind)).await {
        Ok(changed) => Ok(moves::succeeding(cx, changed)),
        // The computer moved while it was being asked.
        Err(ActError::Refused(Refusal::Outdated, _)) => refuse!(position_changed),
        Err(error) => ask_or_refuse(cx, error),
    }
}

pub async fn grant(cx: &Context, at: Version, offer: Offer) -> Result {
    let card = cx.request.source().ok_or_else(|| say!(unknown))?;
    let mut change = match prepare(cx, at, PlayerAct::Accept(offer, at.1)).await? {
        Ok(change) => change,
        Err(error) => return ask_or_refuse(cx, error),
    };
    let answer = OfferAnswer { card, game: at.0, offer, accepted: true };
    let answer = change.write.enqueue(cx.request.place, answer).await?;
    let mut changed = change.commit().await?;
    changed.others.push(answer);
    Ok(cx.board(changed))
}

pub async fn deny(cx: &Context, at: Version, offer: Offer) -> Result {
    let card = cx.request.source().ok_or_else(|| say!(unknown))?;
    let mut change = prepare(cx, at, PlayerAct::Decline(offer, at.1)).await??;
    let answer = OfferAnswer { card, game: at.0, offer, accepted: false };
    let answer = change.write.answer(cx.request.place, answer).await?;
    drop(change.commit().await?);
    Ok(Answer::Notice(answer, ResponseStyle::InPlace).into())
}

/// Goes through with a count that the player has been told loses.
pub async fn concede(cx: &Context, at: Version) -> Result {
    if cx.seated_at(at).await?.state.has_computer() {
        cx.spend()?;
    }
    Ok(cx.board(cx.act(at, PlayerAct::Concede).await?))
}

/// An offer of a draw outlives its maker's move, so an answer is not tied to the version on its card.
async fn prepare(cx: &Context, at: Version, act: PlayerAct) -> Result<Result<Change, ActError>> {
    cx.seated_in(at.0).await?;
    Ok(Box::pin(cx.games().prepare(at.0, Act::Player(cx.user(), act), cx.cause())).await)
}

fn ask_or_refuse(cx: &Context, error: ActError) -> Result {
    match error {
        ActError::Refused(Refusal::WouldLose(side), state) => Ok(cx.page(panels::confirm_losing_count(&state, side))),
        error => Err(error.into()),
    }
}
