//! Private panels: **More**, and the questions asked before something that cannot be undone.

use custodian_rules::Side;

use super::{board, lists, story};
use crate::{
    chat::{Action, Message, Style},
    model::{GameState, OfferKind},
    words::say,
};

pub fn more(state: &GameState, side: Side) -> Message {
    let (id, kind, on_turn) = (state.id, state.game.variant().kind(), state.game.turn() == Some(side));
    let offer = |label, offer| Style::Plain.button(label, Action::Offer(id, offer));
    let counts = state.may_count();
    let play = [
        board::swap(state).filter(|_| on_turn),
        (state.has_computer() && on_turn).then(|| Style::Primary.button(say!(button_hint), Action::Hint(id))),
        state.undo_point(side).map(|_| offer(say!(button_undo), OfferKind::Undo)),
        Some(Style::Plain.button(say!(button_rules), Action::Lesson(kind, 0))),
    ];
    let end = [
        Some(offer(say!(button_draw), OfferKind::Draw)),
        counts.then(|| offer(say!(button_count), OfferKind::Count)),
        state.may_abort().then(|| Style::Plain.button(say!(button_abort), Action::Abort(id))),
        Some(Style::Danger.button(say!(button_resign), Action::AskToResign(id))),
    ];
    let lines = [lists::title(state), story::aim(state.game.variant())];
    Message::lines(lines.into_iter().chain(counts.then(|| say!(more_count).small())))
        .buttons(play.into_iter().flatten())
        .buttons(end.into_iter().flatten())
}

pub fn confirm_resignation(state: &GameState, side: Side) -> Message {
    Message::new(say!(confirm_resignation, opponent = state.name(!side), rated = state.counts_for_ratings()))
        .buttons([Style::Danger.button(say!(button_resign), Action::Resign(state.id))])
}

pub fn confirm_losing_count(state: &GameState, side: Side) -> Message {
    let pieces = state.game.pieces();
    Message::new(say!(confirm_losing_count, yours = pieces[side], theirs = pieces[!side]))
        .buttons([Style::Danger.button(say!(button_count_and_lose), Action::Concede(state.at()))])
}

pub fn confirm_forgetting() -> Message {
    Message::lines([say!(confirm_forgetting), say!(forgetting_keeps_bars).small()])
        .buttons([Style::Danger.button(say!(button_forget_me), Action::ForgetMe)])
}
