//! The notice that keeps one board of a game in its channel.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::guard;
use crate::{
    chat::Message,
    delivery::{self, Attempt, Notice, Operation, SendStatus},
    model::{GameId, GameState, MessageId, Occasion, PauseCause, Player, Time, UserId, Version},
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
    /// The players who had the page in view when it was queued, and so are not pinged.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    on_page: Vec<UserId>,
    /// Saves the first try from reading the game back.
    #[serde(skip)]
    state: Option<GameState>,
}

impl Board {
    pub fn of(state: &GameState, occasion: Occasion, now: Time) -> Self {
        let starts_turn = state.clock.started == now && occasion != Occasion::Recall;
        Self { at: state.at(), occasion, starts_turn, on_page: state.people_on_page(), state: Some(state.clone()) }
    }

    /// The first board of a turn, or of a result, worded from what is stored when it is sent.
    pub fn at(at: Version) -> Self {
        Self { at, occasion: Occasion::Turn, starts_turn: true, on_page: Vec::new(), state: None }
    }

    pub(super) async fn message(
        store: &Store,
        state: &GameState,
        occasion: Occasion,
        attempt: Attempt,
    ) -> Result<Message> {
        let message = guard::board(store, state, |state| views::board::public(state, occasion)).await?;
        Ok(views::board::with_open_board(message, state, attempt.has_site))
    }

    /// Notes that a message shows this position, and returns the board that it makes needless.
    pub(super) async fn note(tx: &mut Tx, at: Version, message: MessageId, now: Time) -> Result<Option<MessageId>> {
        let noted = tx.note_board(at, message, now).await?;
        if let Some(place) = noted.again {
            let again = Self { occasion: Occasion::Recall, starts_turn: false, ..Self::at(at) };
            delivery::queue(tx, place, again, now).await?;
        }
        Ok(noted.outdated)
    }

    /// A turn starts when its board is posted. On a slow clock the usual moment's delay is not worth a write.
    fn delay_matters(&self, attempt: Attempt) -> bool {
        attempt.is_late || self.state.as_ref().is_none_or(|state| state.clock.time_control.is_live())
    }
}

#[async_trait]
impl Notice for Board {
    fn kind() -> &'static str {
        "board"
    }

    async fn compose(&self, store: &Store, attempt: Attempt) -> Result<Option<Operation>> {
        let at_hand = self.state.clone().filter(|_| !attempt.is_late);
        let Some(mut state) = (if at_hand.is_some() { at_hand } else { store.state(self.at.0).await? }) else {
            return Ok(None);
        };
        if state.at() != self.at {
            // Only posting under the same nonce can find a board that went up unnoted. It is then
            // removed as outdated.
            let is_needed = attempt.may_exist && !store.guild_settings(state.guild()).await?.keep_boards;
            return Ok(is_needed.then(|| Operation::Post(views::board::outdated(&state))));
        }
        // It shows the deadline that holds once it is posted.
        state.clock.resume(|cause| matches!(cause, PauseCause::Posting | PauseCause::Unshown), attempt.now);
        let mut message = Self::message(store, &state, self.occasion, attempt).await?;
        message.pings.retain(|user| !self.on_page.contains(user));
        if let (&[user], false) = (&message.pings[..], state.is_finished())
            && !store.user_settings(user).await?.pings
        {
            message.pings.clear();
        }
        if self.occasion != Occasion::Reply {
            return Ok(Some(Operation::Post(message)));
        }
        let answered = store.board(state.id).await?.filter(|board| board.version + 1 >= state.version);
        Ok(Some(Operation::Revise(answered.map(|board| board.message), message)))
    }

    async fn settle(&self, tx: &mut Tx, status: SendStatus, attempt: Attempt) -> Result<Option<MessageId>> {
        // Everyone who plays against the computer has seen a private board.
        let is_seen = match status {
            SendStatus::Shown(_) => true,
            SendStatus::Private => self.state.as_ref().is_some_and(GameState::has_computer),
            SendStatus::Overtaken => return Ok(None),
            SendStatus::Refused | SendStatus::Gone => false,
        };
        if !is_seen {
            tx.note_unshown(self.at, self.starts_turn, attempt.now).await?;
        } else if self.starts_turn && self.delay_matters(attempt) {
            tx.note_posting(self.at, attempt.now).await?;
        }
        let SendStatus::Shown(message) = status else { return Ok(None) };
        Self::note(tx, self.at, message, attempt.now).await
    }

    async fn without_files(&self, store: &Store) -> Option<Text> {
        // The computer's reply is about to replace the text.
        let is_fleeting = self.state.as_ref().and_then(GameState::mover).and_then(Player::level).is_some();
        let is_news = !is_fleeting && store.first_without_files(self.at.0).await.unwrap_or(false);
        is_news.then(|| say!(board_is_text).small())
    }

    fn board_of(&self) -> Option<GameId> {
        Some(self.at.0)
    }
}
