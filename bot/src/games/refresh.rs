//! Keeps a channel's board roughly up to date while its game is played on the page.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::board::Board;
use crate::{
    delivery::{Attempt, Notice, Operation, SendStatus},
    model::{ChannelId, GameId, GameState, MessageId, Occasion, Pages, Time, Version},
    store::{Result, Store, Tx},
};

const BETWEEN_REFRESHES: Duration = Duration::from_secs(10);
/// Between any two refreshes of this process. That leaves most of Discord's 50 requests a second to turns in chat.
const SPACING: Duration = Duration::from_millis(100);
/// A refresh that is due sooner than this might read the game before the present change is committed.
const MARGIN: Duration = Duration::from_secs(1);

/// Gives each refresh its time.
#[derive(Default)]
pub(super) struct Schedule(Mutex<Option<Time>>);

impl Schedule {
    /// Books a refresh, unless one is booked already that will show the present change.
    pub fn book(&self, pages: &mut Pages, now: Time) -> Option<Time> {
        if pages.refresh_at > Some(now + MARGIN) {
            return None;
        }
        let earliest = pages.refresh_at.map_or(now, |last| last.max(now)) + BETWEEN_REFRESHES;
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *latest = Some(latest.map_or(earliest, |latest| earliest.max(latest + SPACING)));
        pages.refresh_at = *latest;
        *latest
    }
}

/// Edits a game's board to show whatever the position is by then. It pings nobody.
#[derive(Serialize, Deserialize)]
pub struct Refresh {
    game: GameId,
    channel: ChannelId,
    due: Time,
    #[serde(skip)]
    composed: Mutex<Option<Version>>,
}

impl Refresh {
    pub fn new(game: GameId, channel: ChannelId, due: Time) -> Self {
        Self { game, channel, due, composed: Mutex::default() }
    }
}

#[async_trait]
impl Notice for Refresh {
    fn kind() -> &'static str {
        "refresh"
    }

    async fn compose(&self, store: &Store, attempt: Attempt) -> Result<Option<Operation>> {
        // The outbox is swept once a second. This spreads a second's pictures out again, so that moves need not wait.
        tokio::time::sleep(Time(self.due.0 % 1000).since(Time(0))).await;
        let is_still_here =
            |state: &GameState| !state.is_finished() && state.place.is_some_and(|place| place.channel == self.channel);
        let Some(state) = store.state(self.game).await?.filter(is_still_here) else { return Ok(None) };
        let shown = store.board(self.game).await?;
        if shown.is_some_and(|shown| shown.version >= state.version) {
            return Ok(None);
        }
        *self.composed.lock().unwrap_or_else(PoisonError::into_inner) = Some(state.at());
        let message = Board::message(store, &state, Occasion::Recall, attempt).await?;
        Ok(Some(match shown {
            Some(shown) => Operation::Edit(shown.message, message),
            None => Operation::Post(message),
        }))
    }

    async fn settle(&self, tx: &mut Tx, status: SendStatus, attempt: Attempt) -> Result<Option<MessageId>> {
        let composed = *self.composed.lock().unwrap_or_else(PoisonError::into_inner);
        match (composed, status) {
            (Some(at), SendStatus::Shown(message)) => Board::note(tx, at, message, attempt.now).await,
            _ => Ok(None),
        }
    }

    fn is_optional(&self) -> bool {
        true
    }
}

#[test]
fn a_game_is_refreshed_every_ten_seconds_at_most_and_a_crowd_waits_its_turn() {
    let (schedule, mut pages) = (Schedule::default(), Pages::default());
    let booked: Vec<_> = (0..30).filter_map(|second| schedule.book(&mut pages, Time(second * 1000))).collect();
    assert_eq!(booked, [10_000, 20_000, 30_000, 40_000].map(Time));
    let last = (0..1000).filter_map(|_| schedule.book(&mut Pages::default(), Time(50_000))).last();
    assert_eq!(last, Some(Time(60_000) + 999 * SPACING));
}
