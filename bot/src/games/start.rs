//! Starting a game.

use custodian_rules::Side;

use super::{
    Changed, Games,
    board::Board,
    decide::Effect,
    notices::{InThread, Opening},
};
use crate::{
    delivery::{OutboxTx, PendingNotice},
    model::{Challenge, GameClock, GameState, Occasion, Person, Place, limits},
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
    /// Writes a new game and its first messages. [Commit](Self::commit) the transaction, and then
    /// [deliver](Self::deliver) the result. Conflicts if a player has a game in that channel.
    pub async fn start(&self, write: &mut OutboxTx, mut state: GameState) -> Result<Changed, StoreError> {
        state.clock = GameClock::new(state.clock.time_control, write.now);
        state.start_clock(write.now);
        write.tx.add_game(&mut state).await?;
        let (mut notice, mut others) = (None, Vec::new());
        if let Some(place) = state.place {
            notice = Some(write.answer(place, Board::of(&state, Occasion::Turn, write.now)).await?);
            others.extend(Self::opening(write, place, &state).await?);
        }
        Ok(Changed { state, notice, others, effect: Effect::Board(Occasion::Turn), is_new_position: true })
    }

    /// [Starts](Self::start) a game that its players have asked for, and uses up the challenge that it comes from.
    pub async fn start_agreed(
        &self,
        write: &mut OutboxTx,
        state: GameState,
        challenge: Option<&Challenge>,
    ) -> Result<Changed, StartError> {
        Self::check_room_for(write, &state).await?;
        let closed = match challenge {
            Some(challenge) => Self::take_challenge(write, challenge, &state).await?,
            None => None,
        };
        let mut started = self.start(write, state).await?;
        started.others.extend(closed);
        if let Some(open) = challenge.filter(|it| it.opponent.is_none() && it.terms.time_control.is_slow()) {
            write.tx.note_taken(open, started.state.id).await?;
        }
        Ok(started)
    }

    /// Refuses if a player is at the limit. That stays true until the transaction is committed.
    async fn check_room_for(write: &mut OutboxTx, state: &GameState) -> Result<(), StartError> {
        write.tx.take_turn_to_start().await?;
        for person in Side::BOTH.into_iter().filter_map(|side| state.players[side].person()) {
            if write.tx.count_live(person.id).await? >= limits::LIVE_GAMES {
                return Err(StartError::TooManyGames(person.clone()));
            }
        }
        Ok(())
    }

    /// Queues a game's opening message, if it needs one.
    pub(super) async fn opening(
        write: &mut OutboxTx,
        place: Place,
        state: &GameState,
    ) -> Result<Option<PendingNotice>, StoreError> {
        if views::grid::fills_message(&state.game) {
            Ok(Some(write.enqueue(place, Opening(state.id)).await?))
        } else {
            Ok(None)
        }
    }

    /// Queues a link to a game's thread, for the place where it was agreed.
    pub async fn signpost(write: &mut OutboxTx, place: Place, state: &GameState) -> Result<PendingNotice, StoreError> {
        write.answer(place, InThread(state.id)).await
    }
}
