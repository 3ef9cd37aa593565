//! What a player may do in their own game.

use custodian_rules::{Side, Termination};

use super::{Decision, Effect, end};
use crate::model::{
    Finding, GameState, Occasion, Offer, OfferKind, PauseCause, Place, PlayerAct, Refusal, Time, UserId, limits,
};

pub fn decide(state: &mut GameState, user: UserId, act: &PlayerAct, now: Time) -> Decision {
    let side = state.side_of(user).ok_or(Refusal::NotAPlayer)?;
    let mover = state.game.turn().ok_or(Refusal::GameOver)?;
    // Resigning saves nobody from their flag, and a game that is continued may get its time back.
    let is_timed = !matches!(act, PlayerAct::Resign | PlayerAct::Continue { .. });
    if let Some(flagged) = state.clock.flagged(now).filter(|_| is_timed) {
        return Err(Refusal::OutOfTime(flagged));
    }
    let version = state.version;
    let effect = match *act {
        PlayerAct::Play(_) | PlayerAct::Type(_) | PlayerAct::Swap if mover != side => Err(Refusal::NotYourTurn(mover)),
        PlayerAct::Play(ref chosen) => Ok(state.play(chosen, now).map(|()| Effect::Board(Occasion::Turn))?),
        PlayerAct::Type(ref text) => Ok(state.play_text(text, now).map(|()| Effect::Board(Occasion::Turn))?),
        PlayerAct::Swap if !state.may_swap() => Err(Refusal::Outdated),
        PlayerAct::Swap => {
            state.swap_sides(now);
            Ok(Effect::Board(Occasion::Turn))
        }
        PlayerAct::Resign => end(state, Termination::Resigned(side), Occasion::Turn, now),
        PlayerAct::Abort if !state.origin.may_abort() => Err(Refusal::MayNotAbort),
        PlayerAct::Abort if state.both_moved() => Err(Refusal::TooLateToAbort),
        PlayerAct::Abort => end(state, Termination::Aborted, Occasion::Abort(user), now),
        PlayerAct::Offer(kind) => offer(state, Offer { kind, by: side }, now),
        PlayerAct::Accept(offer, made_at) => {
            check_answer(state, side, offer, made_at)?;
            agree(state, side, offer, now)
        }
        PlayerAct::Decline(offer, made_at) => {
            check_answer(state, side, offer, made_at)?;
            state.offers.open = None;
            Ok(Effect::Nothing)
        }
        PlayerAct::Concede => concede(state, side, now),
        PlayerAct::Continue { place, found } => continue_in(state, side, place, found, now),
    }?;
    if state.version != version {
        // The game is being played, so whatever stopped it is over. If it is still in the opponent's way,
        // that is found again. Someone with an install of their own can move while the bot is out of the server.
        let has_moved_house = matches!(effect, Effect::Continued(_));
        state.clock.resume(|cause| cause != PauseCause::Removed || has_moved_house, now);
    }
    Ok(effect)
}

fn offer(state: &mut GameState, offer: Offer, now: Time) -> Decision {
    if offer.kind == OfferKind::Undo && state.undo_point(offer.by).is_none() {
        return Err(Refusal::NothingToUndo);
    }
    match state.offers.open {
        // The computer has been asked already, since that takes a search.
        _ if state.has_computer() => agree(state, offer.by, offer, now),
        Some(open) if open == offer => Err(Refusal::AlreadyOffered),
        // Asking for what the opponent has offered is agreeing to it.
        Some(open) if open.kind == offer.kind && open.kind != OfferKind::Undo => agree(state, offer.by, open, now),
        _ if state.offers.made[offer.by] >= limits::OFFERS_PER_TURN => Err(Refusal::TooManyOffers),
        _ => {
            state.offers.make(offer, state.version);
            Ok(Effect::Offered(offer))
        }
    }
}

fn check_answer(state: &GameState, side: Side, offer: Offer, made_at: i64) -> Result<(), Refusal> {
    if !state.offers.stands(offer, made_at) {
        return Err(Refusal::OfferGone);
    }
    if offer.by == side { Err(Refusal::OwnOffer) } else { Ok(()) }
}

/// Carries out an offer, unless `side` would lose by it and so has to be asked first.
fn agree(state: &mut GameState, side: Side, offer: Offer, now: Time) -> Decision {
    if offer.kind == OfferKind::Count && state.game.pieces()[side] < state.game.pieces()[!side] {
        return Err(Refusal::WouldLose(side));
    }
    grant(state, offer, now)
}

fn concede(state: &mut GameState, side: Side, now: Time) -> Decision {
    let count = Offer { kind: OfferKind::Count, by: if state.has_computer() { side } else { !side } };
    if state.has_computer() || state.offers.open == Some(count) {
        grant(state, count, now)
    } else {
        Err(Refusal::OfferGone)
    }
}

fn grant(state: &mut GameState, offer: Offer, now: Time) -> Decision {
    state.grant(offer, now).map_err(|_| Refusal::GameOver)?;
    Ok(Effect::Board(Occasion::Granted(offer)))
}

fn continue_in(state: &mut GameState, side: Side, place: Place, found: Finding, now: Time) -> Decision {
    let closure = match found {
        Finding::Blocked(cause) if cause.strands() => Some(cause),
        Finding::Blocked(_) | Finding::Clear | Finding::Unknown => None,
    };
    if state.is_in(place) || !(closure.is_some() || state.is_stranded_for(side)) {
        return Err(Refusal::NotStranded);
    }
    // Elsewhere the opponent might never see it, and its rating belongs to the server.
    if !state.has_computer() && state.guild() != place.guild {
        return Err(Refusal::OtherServer);
    }
    // A channel that is closed to one player only has cost the other no time.
    if let Some(cause) = closure.filter(|&cause| cause == PauseCause::Deleted || state.game.turn() == Some(side)) {
        state.clock.pause(cause, now);
    }
    state.continue_in(place, side);
    Ok(Effect::Continued(side))
}
