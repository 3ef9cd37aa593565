//! What a game's channel is told besides its board.

use async_trait::async_trait;
use custodian_rules::{Game, Record};
use serde::{Deserialize, Serialize};

use super::board::Board;
use crate::{
    delivery::{Attempt, Fate, Letter, Notice, NoticeKind},
    model::{
        Challenge, ChallengeId, ChannelId, Closing, GameId, MessageId, Mistake, Name, Offer, PauseCause, Player,
        Version, as_text,
    },
    store::{Among, Result, Store, Tx},
    views::{advice, cards},
    words::Language,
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
        NoticeKind::of::<Remark>(),
        NoticeKind::of::<Reminder>(),
    ]
}

/// An open challenge.
#[derive(Serialize, Deserialize)]
pub struct Card {
    pub challenge: ChallengeId,
    pub pings: bool,
}

#[async_trait]
impl Notice for Card {
    fn kind() -> &'static str {
        "card"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Letter>> {
        Ok(store.challenge(self.challenge).await?.map(|open| Letter::Post(cards::challenge(&open, self.pings))))
    }

    async fn settle(&self, tx: &mut Tx, fate: Fate, _: Attempt) -> Result<Option<MessageId>> {
        if let Fate::Shown(card) = fate {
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

    async fn compose(&self, _: &Store, _: Attempt) -> Result<Option<Letter>> {
        let message = cards::closed(&self.challenger, self.variant.game().variant(), &self.closing);
        Ok(Some(Letter::Edit(self.card, message.speaking(self.language))))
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

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Letter>> {
        Ok(store.table(self.0).await?.and_then(|table| cards::in_thread(&table)).map(Letter::Post))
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

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Letter>> {
        let live = store.table(self.0).await?.filter(|table| !table.is_finished());
        Ok(live.map(|table| Letter::Post(cards::opening(&table))))
    }
}

#[derive(Serialize, Deserialize)]
pub struct OfferCard(pub Version, pub Offer);

#[async_trait]
impl Notice for OfferCard {
    fn kind() -> &'static str {
        "offer"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Letter>> {
        let Self(Version(game, version), offer) = *self;
        let table = store.table(game).await?.filter(|table| table.offers.stands(offer, version));
        Ok(table.map(|table| Letter::Post(cards::offer(&table, offer))))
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

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Letter>> {
        let table = store.table(self.game).await?;
        Ok(table.map(|table| Letter::Edit(self.card, cards::offer_answered(&table, self.offer, self.accepted))))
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

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Letter>> {
        Ok(store.table(self.0).await?.map(|table| Letter::Post(advice::coach(&table, &self.1))))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Reminder(pub Version, pub ChannelId);

#[async_trait]
impl Notice for Reminder {
    fn kind() -> &'static str {
        "reminder"
    }

    async fn compose(&self, store: &Store, _: Attempt) -> Result<Option<Letter>> {
        let Some(table) = store.table(self.0.0).await?.filter(|table| table.at() == self.0) else { return Ok(None) };
        let Some((user, deadline)) = table.mover().and_then(Player::id).zip(table.clock.deadline()) else {
            return Ok(None);
        };
        let is_wanted = store.user_settings(user).await?.reminders;
        Ok(is_wanted.then(|| Letter::Post(cards::reminder(&table, user, deadline))))
    }

    async fn settle(&self, tx: &mut Tx, fate: Fate, attempt: Attempt) -> Result<Option<MessageId>> {
        if fate == Fate::Gone {
            tx.pause_games(Among::Channel(self.1), PauseCause::Closed, attempt.now).await?;
        }
        Ok(None)
    }
}
