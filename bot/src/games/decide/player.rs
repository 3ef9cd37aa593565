//! What a player may do in their own game.

use custodian_rules::{Side, Termination};

use super::{Decision, Effect, end};
use crate::model::{
    Finding, Occasion, Offer, OfferKind, PauseCause, Place, PlayerAct, Refusal, Table, Time, UserId, limits,
};

pub fn decide(table: &mut Table, user: UserId, act: &PlayerAct, now: Time) -> Decision {
    let side = table.side_of(user).ok_or(Refusal::NotAPlayer)?;
    let mover = table.game.turn().ok_or(Refusal::GameOver)?;
    // Resigning saves nobody from their flag, and a game that is continued may get its time back.
    let is_timed = !matches!(act, PlayerAct::Resign | PlayerAct::Continue { .. });
    if let Some(flagged) = table.clock.flagged(now).filter(|_| is_timed) {
        return Err(Refusal::OutOfTime(flagged));
    }
    let version = table.version;
    let effect = match *act {
        PlayerAct::Play(_) | PlayerAct::Type(_) | PlayerAct::Swap if mover != side => Err(Refusal::NotYourTurn(mover)),
        PlayerAct::Play(ref chosen) => Ok(table.play(chosen, now).map(|()| Effect::Board(Occasion::Turn))?),
        PlayerAct::Type(ref text) => Ok(table.play_text(text, now).map(|()| Effect::Board(Occasion::Turn))?),
        PlayerAct::Swap if !table.may_swap() => Err(Refusal::Outdated),
        PlayerAct::Swap => {
            table.swap_sides(now);
            Ok(Effect::Board(Occasion::Turn))
        }
        PlayerAct::Resign => end(table, Termination::Resigned(side), Occasion::Turn, now),
        PlayerAct::Abort if !table.origin.may_abort() => Err(Refusal::MayNotAbort),
        PlayerAct::Abort if table.both_moved() => Err(Refusal::TooLateToAbort),
        PlayerAct::Abort => end(table, Termination::Aborted, Occasion::Abort(user), now),
        PlayerAct::Offer(kind) => offer(table, Offer { kind, by: side }, now),
        PlayerAct::Accept(offer, made_at) => {
            check_answer(table, side, offer, made_at)?;
            agree(table, side, offer, now)
        }
        PlayerAct::Decline(offer, made_at) => {
            check_answer(table, side, offer, made_at)?;
            table.offers.open = None;
            Ok(Effect::Nothing)
        }
        PlayerAct::Concede => concede(table, side, now),
        PlayerAct::Continue { place, found } => continue_in(table, side, place, found, now),
    }?;
    if table.version != version {
        // The game is being played, so whatever stopped it is over. If it is still in the opponent's way,
        // that is found again. Someone with an install of their own can move while the bot is out of the server.
        let has_moved_house = matches!(effect, Effect::Continued(_));
        table.clock.resume(|cause| cause != PauseCause::Removed || has_moved_house, now);
    }
    Ok(effect)
}

fn offer(table: &mut Table, offer: Offer, now: Time) -> Decision {
    if offer.kind == OfferKind::Undo && table.undo_point(offer.by).is_none() {
        return Err(Refusal::NothingToUndo);
    }
    match table.offers.open {
        // The computer has been asked already, since that takes a search.
        _ if table.has_computer() => agree(table, offer.by, offer, now),
        Some(open) if open == offer => Err(Refusal::AlreadyOffered),
        // Asking for what the opponent has offered is agreeing to it.
        Some(open) if open.kind == offer.kind && open.kind != OfferKind::Undo => agree(table, offer.by, open, now),
        _ if table.offers.made[offer.by] >= limits::OFFERS_PER_TURN => Err(Refusal::TooManyOffers),
        _ => {
            table.offers.make(offer, table.version);
            Ok(Effect::Offered(offer))
        }
    }
}

fn check_answer(table: &Table, side: Side, offer: Offer, made_at: i64) -> Result<(), Refusal> {
    if !table.offers.stands(offer, made_at) {
        return Err(Refusal::OfferGone);
    }
    if offer.by == side { Err(Refusal::OwnOffer) } else { Ok(()) }
}

/// Carries out an offer, unless `side` would lose by it and so has to be asked first.
fn agree(table: &mut Table, side: Side, offer: Offer, now: Time) -> Decision {
    if offer.kind == OfferKind::Count && table.game.pieces()[side] < table.game.pieces()[!side] {
        return Err(Refusal::WouldLose(side));
    }
    grant(table, offer, now)
}

fn concede(table: &mut Table, side: Side, now: Time) -> Decision {
    let count = Offer { kind: OfferKind::Count, by: if table.has_computer() { side } else { !side } };
    if table.has_computer() || table.offers.open == Some(count) {
        grant(table, count, now)
    } else {
        Err(Refusal::OfferGone)
    }
}

fn grant(table: &mut Table, offer: Offer, now: Time) -> Decision {
    table.grant(offer, now).map_err(|_| Refusal::GameOver)?;
    Ok(Effect::Board(Occasion::Granted(offer)))
}

fn continue_in(table: &mut Table, side: Side, place: Place, found: Finding, now: Time) -> Decision {
    let closure = match found {
        Finding::Blocked(cause) if cause.strands() => Some(cause),
        Finding::Blocked(_) | Finding::Clear | Finding::Unknown => None,
    };
    if table.is_in(place) || !(closure.is_some() || table.is_stranded_for(side)) {
        return Err(Refusal::NotStranded);
    }
    // Elsewhere the opponent might never see it, and its rating belongs to the server.
    if !table.has_computer() && table.guild() != place.guild {
        return Err(Refusal::OtherServer);
    }
    // A channel that is closed to one player only has cost the other no time.
    if let Some(cause) = closure.filter(|&cause| cause == PauseCause::Deleted || table.game.turn() == Some(side)) {
        table.clock.pause(cause, now);
    }
    table.continue_in(place, side);
    Ok(Effect::Continued(side))
}
