//! `/draw`, `/count` and `/undo`, which need the opponent's consent.

use std::cmp::Ordering;

use custodian_rules::{
    Game, Phase, Side,
    engine::{self, Budget},
};

use super::{Answer, Chore, Context, Refusal, Reply, Result, context::Seated};
use crate::{
    model::{Offer, OfferKind, Version, turn_start},
    views::{board::Occasion, cards},
};

/// A few milliseconds, so that the answer need not be deferred.
const GLANCE: Budget = Budget::Nodes(20_000);
const ABOUT_LEVEL: f32 = 0.15;
const HOPELESS: f32 = -0.85;
/// A level game is played on until it has gone this many steps without a capture.
const DULL_STEPS: usize = 20;

pub async fn make(cx: Context<'_>, kind: OfferKind) -> Result {
    let mut seated = cx.seated().await?;
    let (table, offer) = (&mut seated.table, Offer { kind, by: seated.side });
    if kind == OfferKind::Undo && turn_start(&table.game, offer.by).is_none() {
        return Err(Refusal::NothingToUndo.into());
    }
    if table.has_computer() {
        return ask_computer(cx, seated, offer).await;
    }
    match table.offer {
        Some(standing) if standing == offer => Err(Refusal::AlreadyOffered.into()),
        // Asking for what the opponent has offered is agreeing to it.
        Some(standing) if standing.kind == kind && kind != OfferKind::Undo => carry_out(cx, seated, standing).await,
        _ => {
            table.offer = Some(offer);
            Ok(Reply::public(cards::offer(&seated.save().await?, offer)))
        }
    }
}

pub async fn grant(cx: Context<'_>, at: Version, offer: Offer) -> Result {
    let seated = offered(cx, at, offer).await?;
    let card = cards::offer_answered(&seated.table, offer, true);
    Ok(carry_out(cx, seated, offer).await?.then(cx.request.source().map(|message| Chore::Rewrite(message, card))))
}

pub async fn deny(cx: Context<'_>, at: Version, offer: Offer) -> Result {
    let mut seated = offered(cx, at, offer).await?;
    seated.table.offer = None;
    Ok(Answer::Update(cards::offer_answered(&seated.save().await?, offer, false)).into())
}

async fn offered(cx: Context<'_>, at: Version, offer: Offer) -> Result<Seated<'_>> {
    let seated = cx.seated_in(at.0).await?;
    if (seated.table.at(), seated.table.offer) != (at, Some(offer)) {
        Err(Refusal::OfferGone.into())
    } else if offer.by == seated.side {
        Err(Refusal::OwnOffer.into())
    } else {
        Ok(seated)
    }
}

async fn carry_out(cx: Context<'_>, mut seated: Seated<'_>, offer: Offer) -> Result {
    seated.table.grant(offer, cx.app.now()).map_err(Refusal::from)?;
    Ok(Reply::board(seated.save().await?, Occasion::Granted(offer)))
}

async fn ask_computer(cx: Context<'_>, seated: Seated<'_>, offer: Offer) -> Result {
    if offer.kind != OfferKind::Undo {
        cx.spend()?;
        let game = seated.table.game.clone();
        let agrees = tokio::task::spawn_blocking(move || computer_agrees(&game, offer));
        if !agrees.await.map_err(anyhow::Error::from)? {
            return Ok(Reply::private(cards::computer_declines(offer.kind)));
        }
    }
    carry_out(cx, seated, offer).await
}

/// The computer takes an ending that is at least as good as it expects from playing on.
fn computer_agrees(game: &Game, offer: Offer) -> bool {
    let own = !offer.by;
    let advantage = engine::assess(game, GLANCE) * if own == Side::Black { 1.0 } else { -1.0 };
    let quiet = game.plies().iter().rev().take_while(|ply| ply.captures == 0 && ply.mv.origin().is_some()).count();
    let takes_a_draw = advantage < -ABOUT_LEVEL || (advantage <= ABOUT_LEVEL && quiet >= DULL_STEPS);
    match (offer.kind, game.pieces()[own].cmp(&game.pieces()[!own])) {
        // While placing, a count would only reward whoever placed last.
        (OfferKind::Count, _) if matches!(game.phase(), Some(Phase::Placing { .. })) => false,
        (OfferKind::Count, Ordering::Greater) => true,
        (OfferKind::Count, Ordering::Less) => advantage < HOPELESS,
        _ => takes_a_draw,
    }
}

#[cfg(test)]
mod tests {
    use custodian_rules::{Kind, Variant};

    use super::*;

    #[test]
    fn the_computer_takes_only_endings_that_suit_it() {
        let agrees = |board: &str, kind, by| {
            let game = Game::from_position(Variant::ming_mang(6).unwrap(), board.parse().unwrap(), by).unwrap();
            computer_agrees(&game, Offer { kind, by })
        };
        let black_ahead = "bbbbbb/.....b/.....b/w....b/w...../www...";
        assert!(agrees(black_ahead, OfferKind::Count, Side::White));
        assert!(!agrees(black_ahead, OfferKind::Draw, Side::White));
        assert!(agrees(black_ahead, OfferKind::Draw, Side::Black));

        let mut placing = Game::new(Variant::new(Kind::Seega));
        placing.play_turn("a1 a2").unwrap();
        assert!(!computer_agrees(&placing, Offer { kind: OfferKind::Count, by: Side::White }));

        let start = "bbbbbb/w....b/w....b/w....b/w....b/wwwwww";
        assert!(!agrees(start, OfferKind::Draw, Side::Black));
        assert!(!agrees("bbbbbb/b....b/w....b/w....b/w....b/wwwwww", OfferKind::Count, Side::Black));
    }
}
