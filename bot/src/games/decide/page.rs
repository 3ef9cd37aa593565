//! What follows from a player having the game's page in view.

use custodian_rules::Side;

use super::{Decision, Effect};
use crate::model::{GameState, Occasion, PageAct, Refusal, Time, UserId};

pub fn decide(state: &mut GameState, user: UserId, act: PageAct, now: Time) -> Decision {
    let side = state.side_of(user).ok_or(Refusal::NotAPlayer)?;
    let pages = &mut state.pages;
    match act {
        // Each write makes the sweeper start again, so a page that kept arriving could hold off a timeout.
        PageAct::Arrive(_) if let Some(flagged) = state.clock.flagged(now) => return Err(Refusal::OutOfTime(flagged)),
        PageAct::Arrive(viewer) => pages.viewers[side] = Some(viewer),
        PageAct::Leave(host) => {
            // They may have come back through another process.
            pages.viewers[side].take_if(|viewer| viewer.host == host).ok_or(Refusal::Outdated)?;
            if state.game.turn() == Some(side) && std::mem::take(&mut pages.unpinged) {
                return Ok(Effect::Board(Occasion::Turn));
            }
        }
    }
    Ok(Effect::Nothing)
}

/// A turn that begins on the page needs no ping, and starts once it has had time to get there.
pub fn begin_turn(state: &mut GameState, now: Time) {
    let viewer = state.game.turn().and_then(|side| state.pages.viewers[side]);
    state.pages.unpinged = viewer.is_some();
    if let Some(viewer) = viewer {
        state.clock.started = now + viewer.forgiven();
    }
}

/// Whether the channel can wait for a change, since everyone who plays sees it on the page.
pub fn is_seen_on_page(state: &GameState, effect: Effect) -> bool {
    let sees = |side: Side| state.pages.viewers[side].is_some() || state.players[side].level().is_some();
    match effect {
        Effect::Board(_) => !state.is_finished() && Side::BOTH.into_iter().all(sees),
        Effect::Offered(offer) => sees(!offer.by),
        Effect::Continued(_) | Effect::Reminder | Effect::Search | Effect::Nothing => false,
    }
}
