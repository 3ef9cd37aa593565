//! Committing a change to a game, with the messages that it owes. Every ending passes through here.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use super::{
    Games,
    board::Board,
    cache::Slot,
    decide::Effect,
    notices::{OfferCard, Reminder},
};
use crate::{
    delivery::{Cause, Entry, Parcel},
    model::{Occasion, Place, Player, Table},
    store::{self, Result},
};

/// A change that is written but not committed. Dropping it takes it back.
pub struct Change {
    pub entry: Entry,
    /// The game after the change.
    pub table: Table,
    effect: Effect,
    games: Arc<Games>,
    slot: Slot,
}

/// A game as it is now stored, and what its channel is owed.
#[must_use = "the messages wait for the sweeper unless they are delivered"]
pub struct Changed {
    pub table: Table,
    /// The board or card that tells of the change. It may answer an interaction in the game's channel.
    pub notice: Option<Parcel>,
    pub others: Vec<Parcel>,
    pub(super) effect: Effect,
}

impl Change {
    /// A result, the ratings that follow from it and whatever listeners make of it go in together, and so
    /// exactly once.
    pub(super) async fn new(
        games: Arc<Games>,
        slot: Slot,
        mut entry: Entry,
        mut table: Table,
        effect: Effect,
    ) -> Result<Self> {
        if let Some(at) = table.finished_at {
            table.ratings = store::settle_ratings(&mut entry.tx, &table, at).await?;
            entry.tx.close_seats(&table, at).await?;
            for listener in &games.listeners {
                listener.game_ended(&mut entry.tx, &table).await?;
            }
        }
        table.revision += 1;
        Ok(Self { entry, table, effect, games, slot })
    }

    pub async fn commit(mut self) -> Result<Changed> {
        let (notice, others) = match self.table.place {
            Some(place) => self.announce(place).await?,
            None => (None, Vec::new()),
        };
        let Self { entry, table, effect, games, mut slot } = self;
        games.commit(entry, &table).await?;
        games.cache.keep(&mut slot, &table, games.now());
        games.writes.fetch_add(1, Relaxed);
        games.endings.fetch_add(table.is_finished().into(), Relaxed);
        Ok(Changed { table, notice, others, effect })
    }

    async fn announce(&mut self, place: Place) -> Result<(Option<Parcel>, Vec<Parcel>)> {
        let (entry, table, mut others) = (&mut self.entry, &self.table, Vec::new());
        let notice = match self.effect {
            Effect::Board(occasion) => entry.answer(place, Board::of(table, occasion, entry.now)).await?,
            Effect::Continued(by) => {
                let waiting = table.mover().and_then(Player::id).filter(|_| table.game.turn() != Some(by));
                let pings = match table.players[by].id().zip(waiting) {
                    Some((player, opponent)) => entry.tx.may_ping(player, opponent, entry.now).await?,
                    None => true,
                };
                others.extend(Games::opening(entry, place, table).await?);
                entry
                    .answer(
                        place,
                        Board::of(table, if pings { Occasion::Continued } else { Occasion::Recall }, entry.now),
                    )
                    .await?
            }
            Effect::Offered(offer) => entry.answer(place, OfferCard(table.at(), offer)).await?,
            Effect::Reminder => entry.owe(place, Reminder(table.at(), place.channel)).await?,
            Effect::Search | Effect::Nothing => return Ok((None, others)),
        };
        Ok((Some(notice), others))
    }
}

impl Games {
    /// Sends a change's messages in the background, and then lets the computer reply.
    pub fn deliver(self: &Arc<Self>, Changed { table, notice, others, effect }: Changed) {
        let games = Arc::clone(self);
        self.ground.tasks.spawn(async move {
            for parcel in others.into_iter().chain(notice) {
                Arc::clone(&games.ground.delivery).send(parcel).await;
            }
            games.think(table, effect == Effect::Search);
        });
    }

    /// Owes a game's channel its board again, though nothing has changed.
    pub async fn recall(&self, table: &Table, place: Place, cause: Cause<'_>) -> Result<Parcel> {
        let mut entry = self.ground.delivery.begin(cause).await?;
        let board = entry.answer(place, Board::of(table, Occasion::Recall, entry.now)).await?;
        entry.commit().await.map(|()| board)
    }
}
