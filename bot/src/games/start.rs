//! Starting a game.

use custodian_rules::Side;

use super::{
    Changed, Games,
    board::Board,
    decide::Effect,
    notices::{InThread, Opening},
};
use crate::{
    delivery::{Entry, Parcel},
    model::{GameClock, Occasion, Person, Place, Table, limits},
    store::StoreError,
    views,
};

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("a player has too many games")]
    TooManyGames(Person),
    #[error("the challenger has too many challenges")]
    TooManyChallenges,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Games {
    /// Writes a new game and what it owes its channel. [Commit](Self::commit) the entry, and then
    /// [deliver](Self::deliver) the result. Conflicts if a player has a game in that channel.
    pub async fn start(&self, entry: &mut Entry, mut table: Table) -> Result<Changed, StoreError> {
        table.clock = GameClock::new(table.clock.pace, entry.now);
        table.start_clock(entry.now);
        entry.tx.add_game(&mut table).await?;
        let (mut notice, mut others) = (None, Vec::new());
        if let Some(place) = table.place {
            notice = Some(entry.answer(place, Board::of(&table, Occasion::Turn, entry.now)).await?);
            others.extend(Self::opening(entry, place, &table).await?);
        }
        Ok(Changed { table, notice, others, effect: Effect::Board(Occasion::Turn) })
    }

    /// Refuses if a player is at the limit. That stays true until the entry is committed.
    pub async fn check_room_for(entry: &mut Entry, table: &Table) -> Result<(), StartError> {
        entry.tx.take_turn_to_start().await?;
        for person in Side::BOTH.into_iter().filter_map(|side| table.players[side].person()) {
            if entry.tx.count_live(person.id).await? >= limits::LIVE_GAMES {
                return Err(StartError::TooManyGames(person.clone()));
            }
        }
        Ok(())
    }

    /// Owes a game's channel its opening message, if it needs one.
    pub(super) async fn opening(entry: &mut Entry, place: Place, table: &Table) -> Result<Option<Parcel>, StoreError> {
        if views::grid::fills_message(&table.game) {
            Ok(Some(entry.owe(place, Opening(table.id)).await?))
        } else {
            Ok(None)
        }
    }

    /// Owes the place where a game was agreed the way to its thread.
    pub async fn signpost(entry: &mut Entry, place: Place, table: &Table) -> Result<Parcel, StoreError> {
        entry.answer(place, InThread(table.id)).await
    }
}
