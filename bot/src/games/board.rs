//! The notice that keeps one board of a game in its channel.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::guard;
use crate::{
    delivery::{self, Attempt, Fate, Letter, Notice},
    model::{GameId, MessageId, Occasion, PauseCause, Player, Table, Time, Version},
    store::{Result, Store, Tx},
    views,
    words::{Text, say},
};

#[derive(Serialize, Deserialize)]
pub struct Board {
    at: Version,
    occasion: Occasion,
    /// Whether a clock starts with it.
    starts_turn: bool,
    /// Saves the first try from reading the game back.
    #[serde(skip)]
    table: Option<Table>,
}

impl Board {
    pub fn of(table: &Table, occasion: Occasion, now: Time) -> Self {
        let starts_turn = table.clock.started == now && occasion != Occasion::Recall;
        Self { at: table.at(), occasion, starts_turn, table: Some(table.clone()) }
    }

    /// The first board of a turn, or of a result, worded from what is stored when it is sent.
    pub fn at(at: Version) -> Self {
        Self { at, occasion: Occasion::Turn, starts_turn: true, table: None }
    }

    /// A turn starts when its board is posted. On a slow clock the usual moment's delay is not worth a write.
    fn delay_matters(&self, attempt: Attempt) -> bool {
        attempt.is_late || self.table.as_ref().is_none_or(|table| table.clock.pace.is_live())
    }
}

#[async_trait]
impl Notice for Board {
    fn kind() -> &'static str {
        "board"
    }

    async fn compose(&self, store: &Store, attempt: Attempt) -> Result<Option<Letter>> {
        let at_hand = self.table.clone().filter(|_| !attempt.is_late);
        let Some(mut table) = (if at_hand.is_some() { at_hand } else { store.table(self.at.0).await? }) else {
            return Ok(None);
        };
        if table.at() != self.at {
            // Only posting under the same nonce can find a board that went up unnoted. It is then
            // removed as outdated.
            let is_needed = attempt.may_exist && !store.guild_settings(table.guild()).await?.keep_boards;
            return Ok(is_needed.then(|| Letter::Post(views::board::outdated(&table))));
        }
        // It shows the deadline that holds once it is posted.
        table.clock.resume(|cause| matches!(cause, PauseCause::Posting | PauseCause::Unshown), attempt.now);
        let mut message = guard::board(store, &table, |table| views::board::public(table, self.occasion)).await?;
        if let (&[user], false) = (&message.pings[..], table.is_finished())
            && !store.user_settings(user).await?.pings
        {
            message.pings.clear();
        }
        if self.occasion != Occasion::Reply {
            return Ok(Some(Letter::Post(message)));
        }
        let answered = store.board(table.id).await?.filter(|board| board.version + 1 >= table.version);
        Ok(Some(Letter::Revise(answered.map(|board| board.message), message)))
    }

    async fn settle(&self, tx: &mut Tx, fate: Fate, attempt: Attempt) -> Result<Option<MessageId>> {
        // Everyone who plays against the computer has seen a private board.
        let is_seen = match fate {
            Fate::Shown(_) => true,
            Fate::Private => self.table.as_ref().is_some_and(Table::has_computer),
            Fate::Overtaken => return Ok(None),
            Fate::Refused | Fate::Gone => false,
        };
        if !is_seen {
            tx.note_unshown(self.at, self.starts_turn, attempt.now).await?;
        } else if self.starts_turn && self.delay_matters(attempt) {
            tx.note_posting(self.at, attempt.now).await?;
        }
        let Fate::Shown(message) = fate else { return Ok(None) };
        let noted = tx.note_board(self.at, message, attempt.now).await?;
        if let Some(place) = noted.again {
            let again = Self { occasion: Occasion::Recall, starts_turn: false, ..Self::at(self.at) };
            delivery::queue(tx, place, again, attempt.now).await?;
        }
        Ok(noted.outdated)
    }

    async fn without_files(&self, store: &Store) -> Option<Text> {
        // The computer's reply is about to replace the text.
        let is_fleeting = self.table.as_ref().and_then(Table::mover).and_then(Player::level).is_some();
        let is_news = !is_fleeting && store.first_without_files(self.at.0).await.unwrap_or(false);
        is_news.then(|| say!(board_is_text).small())
    }

    fn board_of(&self) -> Option<GameId> {
        Some(self.at.0)
    }
}
