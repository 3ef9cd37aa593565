//! Short public messages round a game: challenges, offers and reminders.

use custodian_rules::{Side, Variant};

use super::story::aim;
use crate::{
    chat::{Action, Message, Style},
    model::{Challenge, Closing, GameState, Name, Offer, OfferKind, Time, Unrated, UserId, Version, usual_turns},
    words::{
        Text,
        names::{self, stone},
        say,
    },
};

pub fn challenge(challenge: &Challenge, pings: bool) -> Message {
    let (terms, name, id) = (challenge.terms, &challenge.challenger.name, challenge.id);
    let variant = names::variant(terms.variant);
    let invitation = match challenge.opponent.map(UserId::mention) {
        Some(opponent) if challenge.rematch_of.is_some() => say!(challenge_rematch, opponent, name, variant),
        Some(opponent) => say!(challenge_direct, opponent, name, variant),
        None => say!(challenge_open, name, variant),
    };
    let why = Unrated::of(terms.variant, challenge.place.guild);
    let unrated = (!terms.rated).then(|| why.map_or_else(|| say!(unrated_by_choice, name), Unrated::words).small());
    let quiet = (challenge.opponent.is_some() && !pings).then(|| say!(challenge_quiet, name).small());
    let last = [length(terms.variant), Some(say!(terms_expires, when = challenge.expires_at.relative()))];
    let details = self::terms(challenge).chain(last.into_iter().flatten());
    let lines = [invitation, aim(terms.variant), Text::join(" · ", details).small()];
    let buttons = [
        Some(Style::Success.button(say!(button_accept), Action::Accept(id))),
        challenge.opponent.map(|_| Style::Plain.button(say!(button_decline), Action::Decline(id))),
        Some(Style::Plain.button(say!(button_cancel_challenge), Action::Cancel(id))),
    ];
    Message::lines(lines.into_iter().chain(unrated).chain(quiet))
        .pinging(challenge.opponent.filter(|_| pings))
        .buttons(buttons.into_iter().flatten())
        .speaking(terms.language)
}

/// What a challenge asks for, besides its game.
pub fn terms(Challenge { terms, challenger, .. }: &Challenge) -> impl Iterator<Item = Text> + use<> {
    let side = |side| say!(terms_side, name = &challenger.name, side).after(stone(side));
    let details = [
        Some(terms.side.map_or_else(|| say!(terms_random_sides), side)),
        terms.swap.then(|| say!(terms_swap)),
        Some(terms.time_control.described()),
        Some(if terms.rated { say!(terms_rated) } else { say!(terms_unrated) }),
    ];
    details.into_iter().flatten()
}

pub fn length(variant: Variant) -> Option<Text> {
    let each = usual_turns(variant)?.div_ceil(2);
    // Games vary too much for an exact number to mean anything.
    let about = each.next_multiple_of(if each > 50 { 10 } else { 5 });
    Some(say!(terms_length, turns = Text::notation(about)))
}

pub fn closed(challenger: &Name, variant: Variant, closing: &Closing) -> Message {
    let variant = names::variant(variant);
    let line = match closing {
        Closing::Accepted(name) => say!(challenge_accepted, name, challenger, variant),
        Closing::Declined(name) => say!(challenge_declined, name, challenger, variant),
        Closing::Cancelled => say!(challenge_cancelled, challenger, variant),
        Closing::Expired => say!(challenge_expired, challenger, variant),
    };
    Message::new(line.small())
}

pub fn thread_name(variant: Variant, one: Text, other: Text) -> Text {
    say!(thread_name, game = names::game(variant.kind()), one, other)
}

pub fn in_thread(state: &GameState) -> Option<Message> {
    let [black, white] = Side::BOTH.map(|side| state.name(side).after(stone(side)));
    let (variant, thread) = (names::variant(state.game.variant()), state.place?.channel.mention());
    Some(Message::new(say!(playing_in_thread, black, white, variant, thread)).speaking(state.language))
}

/// Stays for the game, where the grid leaves no room for **More** on the board.
pub fn opening(state: &GameState) -> Message {
    // It names no sides, which a swap would make untrue.
    let title = Text::join(" · ", [say!(title_game, game = state.id).bold(), names::variant(state.game.variant())]);
    Message::lines([title, aim(state.game.variant()), say!(opening_more).small()])
        .buttons([Style::Plain.button(say!(button_more), Action::More(state.id))])
        .speaking(state.language)
}

/// An offer in words, addressed to the `opponent` of its maker.
pub fn proposal(state: &GameState, offer: Offer, opponent: Text) -> Text {
    let (name, pieces) = (state.name(offer.by), state.game.pieces());
    match offer.kind {
        OfferKind::Draw => say!(offer_draw, opponent, name),
        OfferKind::Count => say!(offer_count, opponent, name, yours = pieces[!offer.by], theirs = pieces[offer.by]),
        OfferKind::Undo => say!(offer_undo, opponent, name),
    }
}

pub fn offer(state: &GameState, offer: Offer) -> Message {
    let to = state.players[!offer.by].id();
    let proposal = proposal(state, offer, to.map_or_else(|| state.name(!offer.by), UserId::mention));
    let at = Version(state.id, state.offers.since);
    Message::lines([proposal, say!(offer_lasts, offer = offer.kind).small()])
        .pinging(to)
        .buttons([
            Style::Success.button(say!(button_accept), Action::Grant(at, offer)),
            Style::Plain.button(say!(button_decline), Action::Deny(at, offer)),
        ])
        .speaking(state.language)
}

pub fn offer_answered(state: &GameState, Offer { kind: offer, by }: Offer, accepted: bool) -> Message {
    let (name, other) = (state.name(!by), state.name(by));
    let line =
        if accepted { say!(offer_accepted, offer, name, other) } else { say!(offer_declined, offer, name, other) };
    Message::new(line.small()).speaking(state.language)
}

pub fn reminder(state: &GameState, user: UserId, deadline: Time) -> Message {
    let (name, variant, when) = (user.mention(), names::variant(state.game.variant()), deadline.relative());
    Message::lines([say!(reminder, name, variant, when).after("⏰"), say!(reminder_setting).small()])
        .pinging([user])
        .speaking(state.language)
}
