//! Committing a change to a game, with the messages that tell of it. Every ending passes through here.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use super::{
    Games,
    board::Board,
    cache::Slot,
    decide::Effect,
    notices::{OfferCard, Reminder},
};
use crate::{
    delivery::{Cause, OutboxTx, PendingNotice, Removal},
    model::{GameState, Occasion, Origin, Place, Player},
    store::{self, Result},
};

/// A change that is written but not committed. Dropping it takes it back.
pub struct Change {
    pub write: OutboxTx,
    /// The game after the change.
    pub state: GameState,
    effect: Effect,
    games: Arc<Games>,
    slot: Slot,
}

/// A game as it is now stored, and the messages that its channel is to get.
#[must_use = "the messages wait for the sweeper unless they are delivered"]
pub struct Changed {
    pub state: GameState,
    /// The board or card that tells of the change. It may answer an interaction in the game's channel.
    pub notice: Option<PendingNotice>,
    pub others: Vec<PendingNotice>,
    pub(super) effect: Effect,
    /// Only a new position gives the computer something to think about.
    pub(super) is_new_position: bool,
}

impl Change {
    /// A result, the ratings that follow from it and whatever listeners make of it go in together, and so
    /// exactly once.
    pub(super) async fn new(
        games: Arc<Games>,
        slot: Slot,
        mut write: OutboxTx,
        mut state: GameState,
        effect: Effect,
    ) -> Result<Self> {
        if let Some(at) = state.finished_at {
            state.ratings = store::settle_ratings(&mut write.tx, &state, at).await?;
            write.tx.close_seats(&state, at).await?;
            if state.origin == Origin::Challenge && !state.has_computer() {
                Games::return_challenge(&mut write, &state, effect).await?;
            }
            for listener in &games.listeners {
                listener.game_ended(&mut write.tx, &state).await?;
            }
        }
        state.revision += 1;
        Ok(Self { write, state, effect, games, slot })
    }

    pub async fn commit(mut self) -> Result<Changed> {
        let (notice, others) = match self.state.place {
            Some(place) => self.announce(place).await?,
            None => (None, Vec::new()),
        };
        let Self { write, state, effect, games, mut slot } = self;
        let is_new_position = slot.state().is_none_or(|before| before.version != state.version);
        games.commit(write, &state).await?;
        games.cache.keep(&mut slot, &state, games.now());
        games.writes.fetch_add(1, Relaxed);
        games.endings.fetch_add(state.is_finished().into(), Relaxed);
        Ok(Changed { state, notice, others, effect, is_new_position })
    }

    async fn announce(&mut self, place: Place) -> Result<(Option<PendingNotice>, Vec<PendingNotice>)> {
        let (write, state, mut others) = (&mut self.write, &self.state, Vec::new());
        // A remark is about one turn, and would only be in the way once the game has moved on.
        if state.coach
            && matches!(self.effect, Effect::Board(_))
            && let Some(remark) = write.tx.replace_remark(state.id, None).await?
        {
            others.push(write.enqueue(place, Removal(remark)).await?);
        }
        let notice = match self.effect {
            Effect::Board(occasion) => write.answer(place, Board::of(state, occasion, write.now)).await?,
            Effect::Continued(by) => {
                let waiting = state.mover().and_then(Player::id).filter(|_| state.game.turn() != Some(by));
                let pings = match state.players[by].id().zip(waiting) {
                    Some((player, opponent)) => write.tx.may_ping(player, opponent, write.now).await?,
                    None => true,
                };
                others.extend(Games::opening(write, place, state).await?);
                write
                    .answer(
                        place,
                        Board::of(state, if pings { Occasion::Continued } else { Occasion::Recall }, write.now),
                    )
                    .await?
            }
            Effect::Offered(offer) => write.answer(place, OfferCard(state.at(), offer)).await?,
            Effect::Reminder => write.enqueue(place, Reminder(state.at(), place.channel)).await?,
            Effect::Search | Effect::Nothing => return Ok((None, others)),
        };
        Ok((Some(notice), others))
    }
}

impl Games {
    /// Sends a change's messages in the background, and then lets the computer reply.
    pub fn deliver(self: &Arc<Self>, Changed { state, notice, others, effect, is_new_position }: Changed) {
        let games = Arc::clone(self);
        self.resources.tasks.spawn(async move {
            for pending in others.into_iter().chain(notice) {
                Arc::clone(&games.resources.delivery).send(pending).await;
            }
            if is_new_position || effect == Effect::Search {
                games.think(state, effect == Effect::Search);
            }
        });
    }

    /// Queues a game's board again, though nothing has changed.
    pub async fn recall(&self, state: &GameState, place: Place, cause: Cause<'_>) -> Result<PendingNotice> {
        let mut write = self.resources.delivery.begin(cause).await?;
        let board = write.answer(place, Board::of(state, Occasion::Recall, write.now)).await?;
        write.commit().await.map(|()| board)
    }
}
