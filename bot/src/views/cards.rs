//! Short messages around a game: challenges, offers, reminders and confirmations.

use custodian_rules::{Side, Variant};

use super::words::{aim, stone};
use crate::{
    chat::{Action, Message, Style},
    model::{Challenge, Name, Offer, OfferKind, Person, Table, Time, UserId},
};

pub fn challenge(challenge: &Challenge) -> Message {
    let (terms, name) = (challenge.terms, &challenge.challenger.name);
    let game = if challenge.rematch_of.is_some() { "a rematch at " } else { "" };
    let invitation = match challenge.opponent {
        Some(opponent) => format!("{}, {name} challenges you to {game}**{}**.", opponent.mention(), terms.variant),
        None => format!("Who will play {name} at **{}**? Anyone may accept.", terms.variant),
    };
    let sides =
        terms.side.map_or("Random sides".into(), |side| format!("{name} plays {} {}", stone(side), side.name()));
    let rated = if terms.rated { "rated" } else { "unrated" };
    let details =
        format!("-# {sides} · {} a turn · {rated} · expires {}", terms.pace.words(), challenge.expires_at.relative());
    Message::lines([invitation, aim(terms.variant).to_owned(), details]).pinging(challenge.opponent).buttons([
        Style::Success.button("Accept", Action::Accept(challenge.id)),
        Style::Plain.button("Decline", Action::Decline(challenge.id)),
        Style::Plain.button("Cancel", Action::Cancel(challenge.id)),
    ])
}

pub fn accepted(challenge: &Challenge, by: &Person) -> Message {
    Message::new(format!("-# {} accepted {}.", by.name, title(challenge)))
}

pub fn declined(challenge: &Challenge, by: &Person) -> Message {
    Message::new(format!("-# {} declined {}.", by.name, title(challenge)))
}

pub fn cancelled(challenge: &Challenge) -> Message {
    Message::new(format!("-# {} was cancelled.", title(challenge)))
}

pub fn expired(challenge: &Challenge) -> Message {
    Message::new(format!("-# {} expired.", title(challenge)))
}

fn title(challenge: &Challenge) -> String {
    format!("{}'s {} challenge", challenge.challenger.name, challenge.terms.variant)
}

pub fn thread_name(variant: Variant, one: &Name, other: &Name) -> String {
    format!("{}: {} v {}", variant.kind().name(), one.plain(), other.plain())
}

pub fn in_thread(table: &Table) -> Message {
    let [black, white] = Side::BOTH.map(|side| table.name(side));
    Message::new(format!(
        "⚫ {black} and ⚪ {white} are playing **{}** in {}.",
        table.game.variant(),
        table.place.channel.mention()
    ))
}

pub fn offer(table: &Table, offer: Offer) -> Message {
    let (name, pieces) = (table.name(offer.by), table.game.pieces());
    let proposal = match offer.kind {
        OfferKind::Draw => format!("{name} offers a draw."),
        OfferKind::Count => format!(
            "{name} offers to stop and count: more pieces on the board wins. You have {}, and they have {}.",
            pieces[!offer.by], pieces[offer.by]
        ),
        OfferKind::Undo => format!("{name} asks to take back their last turn, and anything played since."),
    };
    let to = table.players[!offer.by].id();
    Message::new(format!("{}, {proposal}\n-# A move withdraws the offer.", to.map(UserId::mention).unwrap_or_default()))
        .pinging(to)
        .buttons([
            Style::Success.button("Accept", Action::Grant(table.at(), offer)),
            Style::Plain.button("Decline", Action::Deny(table.at(), offer)),
        ])
}

pub fn offer_answered(table: &Table, offer: Offer, accepted: bool) -> Message {
    let answer = if accepted { "accepted" } else { "declined" };
    let what = match offer.kind {
        OfferKind::Draw => "offer of a draw",
        OfferKind::Count => "offer to count",
        OfferKind::Undo => "request to undo",
    };
    Message::new(format!("-# {} {answer} {}'s {what}.", table.name(!offer.by), table.name(offer.by)))
}

pub fn computer_declines(kind: OfferKind) -> Message {
    Message::new(format!("The computer declines the {kind}, and wants to play on. `/resign` ends the game."))
}

pub fn reminder(table: &Table, user: UserId) -> Message {
    let due = table.deadline().map(Time::relative).unwrap_or_default();
    let text = format!(
        "⏰ {}, your time in {} runs out {due}. `/board` shows the game.",
        user.mention(),
        table.game.variant()
    );
    Message::new(text + "\n-# `/settings me` turns reminders off.").pinging(Some(user))
}

pub fn confirm_resignation(table: &Table, side: Side) -> Message {
    let stake = if table.rated && table.both_moved() { "a rated loss" } else { "a loss, but an unrated one" };
    Message::new(format!(
        "Resign against {}? It counts as {stake}. To play on, dismiss this message.",
        table.name(!side)
    ))
    .buttons([Style::Danger.button("Resign", Action::Resign(table.id))])
}

pub fn confirm_forgetting() -> Message {
    Message::new(
        "This resigns your games in progress and erases your id, name, ratings and settings, in every server. \
        Your opponents keep their games, against “Deleted player”. **It can't be undone.**",
    )
    .buttons([Style::Danger.button("Forget me", Action::ForgetMe)])
}

pub fn forgotten() -> Message {
    Message::new("Done: I no longer store anything about you. Messages already posted stay in their channels.")
}

pub fn not_forgotten() -> Message {
    Message::new(
        "My database failed part of the way: some games may be resigned, but your data is not erased. Please run `/forget-me` again.",
    )
}
