//! Why the game core refused an act, and what would work.

use custodian_rules::Side;

use super::explain;
use crate::{
    model::{GameState, Refusal, limits},
    words::{Text, say},
};

pub fn words(refusal: &Refusal, state: &GameState) -> Text {
    match *refusal {
        Refusal::NotAPlayer => say!(bystander, black = state.name(Side::Black), white = state.name(Side::White)),
        Refusal::GameOver => say!(game_over),
        Refusal::Outdated => say!(old_button),
        Refusal::NotYourTurn(mover) => say!(not_your_turn, name = state.name(mover)),
        Refusal::OutOfTime(side) => say!(out_of_time, name = state.name(side)),
        Refusal::Illegal(ref error) => explain::chosen(&state.game, error),
        Refusal::Advice(game) => say!(guard_live_position, game),
        Refusal::NothingToUndo => say!(nothing_to_undo),
        Refusal::AlreadyOffered => say!(already_offered),
        Refusal::TooManyOffers => say!(too_many_offers, limit = limits::OFFERS_PER_TURN),
        Refusal::OfferGone => say!(offer_gone),
        Refusal::OwnOffer => say!(own_offer),
        Refusal::Declined(offer) => say!(computer_declines, offer),
        Refusal::WouldLose(side) => {
            say!(confirm_losing_count, yours = state.game.pieces()[side], theirs = state.game.pieces()[!side])
        }
        Refusal::MayNotAbort => say!(tournament_no_abort),
        Refusal::TooLateToAbort => say!(too_late_to_abort),
        Refusal::NotStranded => state.place.map_or_else(|| say!(no_game), |it| say!(not_stranded, place = it.link())),
        Refusal::OtherServer => say!(continue_in_same_server),
        Refusal::NoClock => say!(extend_computer),
        Refusal::ExtendedTooFar => say!(extend_too_far, limit = limits::EXTENSION_DAYS),
    }
}
