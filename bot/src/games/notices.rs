//! What a game's channel is told besides its board.

use async_trait::async_trait;
use custodian_rules::{Game, Record};
use serde::{Deserialize, Serialize};

use super::{board::Board, refresh::Refresh};
use crate::{
    delivery::{Attempt, Notice, NoticeKind, Operation, SendStatus},
    model::{
        Challenge, ChallengeId, ChannelId, Closing, GameId, MessageId, Mistake, Name, Offer, PauseCause, Player,
        Version, as_text,
    },
    store::{Among, Result, Store, Tx},
    views::{advice, board, cards},
    words::{Language, say},
};

pub fn notice_kinds() -> Vec<NoticeKind> {
    vec![
        NoticeKind::of::<Board>(),
        NoticeKind::of::<Card>(),
        NoticeKind::of::<ClosedCard>(),
        NoticeKind::of::<InThread>(),
        NoticeKind::of::<Opening>(),
        NoticeKind::of::<OfferCard>(),
        NoticeKind::of::<OfferAnswer>(),
        NoticeKind::of::<Refresh>(),
        NoticeKind::of::<Remark>(),
        NoticeKind::of::<Reminder>(),
    ]
}

/// An open challenge.
#[derive(Serialize, Deserialize)]
pub struct Card {
    pub challenge: ChallengeId,
    pub pings: bool,
    /// The ping is left out because its person is on the page, which needs no explaining.
    #[serde(default)]
    pub is_unneeded: bool,
    /// It was accepted by someone who then never moved.
    #[serde(default)]
    pub is_back: bool,
}

#[async_trait]
impl Notice for Card {
    fn kind() -> &'static str {
        "card"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Operation>> {
        let Some(open) = store.challenge(self.challenge).await? else { return Ok(None) };
        let mut card = cards::challenge(&open, self.pings || self.is_unneeded);
        card.lines.extend(self.is_back.then(|| say!(challenge_is_back).small()));
        Ok(Some(Operation::Post(if self.is_unneeded { card.pinging([]) } else { card })))
    }

    async fn settle(&self, tx: &mut Tx, status: SendStatus, _: Attempt) -> Result<Option<MessageId>> {
        if let SendStatus::Shown(card) = status {
            tx.note_card(self.challenge, card).await?;
        }
        Ok(None)
    }
}

/// A card's last wording. The challenge is gone by then, so this holds what there is to say.
#[derive(Serialize, Deserialize)]
pub struct ClosedCard {
    card: MessageId,
    challenger: Name,
    #[serde(with = "as_text")]
    variant: Record,
    #[serde(with = "as_text")]
    language: Language,
    closing: Closing,
}

impl ClosedCard {
    pub fn of(challenge: &Challenge, card: MessageId, closing: Closing) -> Self {
        let variant = Record::new(Game::new(challenge.terms.variant));
        let (challenger, language) = (challenge.challenger.name.clone(), challenge.terms.language);
        Self { card, challenger, variant, language, closing }
    }
}

#[async_trait]
impl Notice for ClosedCard {
    fn kind() -> &'static str {
        "closed-card"
    }

    async fn compose(&self, _: &Store, _: Attempt) -> Result<Option<Operation>> {
        let message = cards::closed(&self.challenger, self.variant.game().variant(), &self.closing);
        Ok(Some(Operation::Edit(self.card, message.speaking(self.language))))
    }
}

/// The way to a game in its own thread.
#[derive(Serialize, Deserialize)]
pub struct InThread(pub GameId);

#[async_trait]
impl Notice for InThread {
    fn kind() -> &'static str {
        "in-thread"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Operation>> {
        Ok(store.state(self.0).await?.and_then(|state| cards::in_thread(&state)).map(Operation::Post))
    }
}

/// The goal and **More**, for a game whose grid leaves no room on its board.
#[derive(Serialize, Deserialize)]
pub struct Opening(pub GameId);

#[async_trait]
impl Notice for Opening {
    fn kind() -> &'static str {
        "opening"
    }

    async fn compose(&self, store: &Store, attempt: Attempt) -> Result<Option<Operation>> {
        let live = store.state(self.0).await?.filter(|state| !state.is_finished());
        Ok(live.map(|state| Operation::Post(board::with_open_board(cards::opening(&state), &state, attempt.has_site))))
    }
}

#[derive(Serialize, Deserialize)]
pub struct OfferCard(pub Version, pub Offer);

#[async_trait]
impl Notice for OfferCard {
    fn kind() -> &'static str {
        "offer"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Operation>> {
        let Self(Version(game, version), offer) = *self;
        let state = store.state(game).await?.filter(|state| state.offers.stands(offer, version));
        Ok(state.map(|state| {
            let mut card = cards::offer(&state, offer);
            card.pings.retain(|user| !state.people_on_page().contains(user));
            Operation::Post(card)
        }))
    }
}

#[derive(Serialize, Deserialize)]
pub struct OfferAnswer {
    pub card: MessageId,
    pub game: GameId,
    pub offer: Offer,
    pub accepted: bool,
}

#[async_trait]
impl Notice for OfferAnswer {
    fn kind() -> &'static str {
        "offer-answer"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Operation>> {
        let state = store.state(self.game).await?;
        Ok(state.map(|state| Operation::Edit(self.card, cards::offer_answered(&state, self.offer, self.accepted))))
    }
}

/// The coach's.
#[derive(Serialize, Deserialize)]
pub struct Remark(pub GameId, pub Mistake);

#[async_trait]
impl Notice for Remark {
    fn kind() -> &'static str {
        "remark"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Operation>> {
        Ok(store.state(self.0).await?.map(|state| Operation::Post(advice::coach(&state, &self.1))))
    }

    async fn settle(&self, tx: &mut Tx, status: SendStatus, _: Attempt) -> Result<Option<MessageId>> {
        if let SendStatus::Shown(remark) = status { tx.replace_remark(self.0, Some(remark)).await } else { Ok(None) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Reminder(pub Version, pub ChannelId);

#[async_trait]
impl Notice for Reminder {
    fn kind() -> &'static str {
        "reminder"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Operation>> {
        let Some(state) = store.state(self.0.0).await?.filter(|state| state.at() == self.0) else { return Ok(None) };
        let Some((person, deadline)) = state.mover().and_then(Player::person).zip(state.clock.deadline()) else {
            return Ok(None);
        };
        let is_wanted = store.user_settings(person.id).await?.reminders;
        Ok(is_wanted.then(|| Operation::Post(cards::reminder(&state, person.id, deadline))))
    }

    async fn settle(&self, tx: &mut Tx, status: SendStatus, attempt: Attempt) -> Result<Option<MessageId>> {
        if status == SendStatus::Gone {
            tx.pause_games(Among::Channel(self.1), PauseCause::Closed, attempt.now).await?;
        }
        Ok(None)
    }
}
