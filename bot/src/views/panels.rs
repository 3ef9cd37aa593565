//! Private panels: **More**, and the questions asked before something that cannot be undone.

use custodian_rules::{Kind, Side};

use super::{board, lists, story};
use crate::{
    chat::{Action, Message, Style},
    model::{OfferKind, Table},
    words::say,
};

pub fn more(table: &Table, side: Side) -> Message {
    let (id, kind, on_turn) = (table.id, table.game.variant().kind(), table.game.turn() == Some(side));
    let offer = |label, offer| Style::Plain.button(label, Action::Offer(id, offer));
    let counts = kind != Kind::Seega3;
    let may_abort = !table.both_moved() && table.origin.may_abort();
    let play = [
        board::swap(table).filter(|_| on_turn),
        (table.has_computer() && on_turn).then(|| Style::Primary.button(say!(button_hint), Action::Hint(id))),
        table.undo_point(side).map(|_| offer(say!(button_undo), OfferKind::Undo)),
        Some(Style::Plain.button(say!(button_rules), Action::Lesson(kind, 0))),
    ];
    let end = [
        Some(offer(say!(button_draw), OfferKind::Draw)),
        counts.then(|| offer(say!(button_count), OfferKind::Count)),
        may_abort.then(|| Style::Plain.button(say!(button_abort), Action::Abort(id))),
        Some(Style::Danger.button(say!(button_resign), Action::AskToResign(id))),
    ];
    let lines = [lists::title(table), story::aim(table.game.variant())];
    Message::lines(lines.into_iter().chain(counts.then(|| say!(more_count).small())))
        .buttons(play.into_iter().flatten())
        .buttons(end.into_iter().flatten())
}

pub fn confirm_resignation(table: &Table, side: Side) -> Message {
    Message::new(say!(confirm_resignation, opponent = table.name(!side), rated = table.counts_for_ratings()))
        .buttons([Style::Danger.button(say!(button_resign), Action::Resign(table.id))])
}

pub fn confirm_losing_count(table: &Table, side: Side) -> Message {
    let pieces = table.game.pieces();
    Message::new(say!(confirm_losing_count, yours = pieces[side], theirs = pieces[!side]))
        .buttons([Style::Danger.button(say!(button_count_and_lose), Action::Concede(table.at()))])
}

pub fn confirm_forgetting() -> Message {
    Message::lines([say!(confirm_forgetting), say!(forgetting_keeps_bars).small()])
        .buttons([Style::Danger.button(say!(button_forget_me), Action::ForgetMe)])
}
