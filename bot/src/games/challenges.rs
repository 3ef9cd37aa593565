//! Issuing and closing challenges.

use custodian_rules::{Outcome, Termination};

use super::{ClosedCard, Games, StartError, decide::Effect, notices::Card};
use crate::{
    delivery::{self, Cause, OutboxTx, PendingNotice},
    model::{Challenge, Closing, GameState, Occasion, Shard, limits},
    store::{Result, StoreError},
};

/// Whether the person who is challenged has to be told in chat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ping {
    Needed,
    /// They see the challenge on the page.
    Unneeded,
}

impl Games {
    /// Stores a challenge with its card, which pings only while that is no nuisance. Conflicts if an equal one has come
    /// meanwhile: that is, one other than those that were `passed_over`.
    pub async fn propose(
        &self,
        challenge: &Challenge,
        passed_over: &[Challenge],
        ping: Ping,
        cause: Cause<'_>,
    ) -> Result<PendingNotice, StartError> {
        let mut write = self.resources.delivery.begin(cause).await?;
        Self::add_challenge(&mut write, challenge).await?;
        let equals = write.tx.equal_challenges(challenge, write.now).await?;
        if equals.iter().any(|equal| passed_over.iter().all(|seen| seen.id != equal.id)) {
            return Err(StoreError::Conflict.into());
        }
        let is_unneeded = ping == Ping::Unneeded;
        let pings = match challenge.opponent.filter(|_| !is_unneeded) {
            Some(opponent) => write.tx.may_ping(challenge.challenger.id, opponent, write.now).await?,
            None => false,
        };
        let card =
            write.answer(challenge.place, Card { challenge: challenge.id, pings, is_unneeded, is_back: false }).await?;
        match challenge.rematch_of {
            // The finished game's page shows the offer.
            Some(game) => self.publish(write, game, 0).await?,
            None => write.commit().await?,
        }
        Ok(card)
    }

    /// Writes a challenge, unless its challenger has too many.
    pub async fn add_challenge(write: &mut OutboxTx, challenge: &Challenge) -> Result<(), StartError> {
        write.tx.take_turn_to_start().await?;
        if write.tx.count_challenges(challenge.challenger.id, write.now).await? >= limits::OPEN_CHALLENGES {
            return Err(StartError::TooManyChallenges);
        }
        Ok(write.tx.add_challenge(challenge).await?)
    }

    /// Uses a challenge up, and queues its card's last wording. Conflicts if someone else was first.
    pub(super) async fn take_challenge(
        write: &mut OutboxTx,
        challenge: &Challenge,
        game: &GameState,
    ) -> Result<Option<PendingNotice>> {
        write.tx.remove_challenge(challenge.id).await?;
        let taker = game.side_of(challenge.challenger.id).and_then(|side| game.players[!side].person());
        let Some(by) = taker else { return Ok(None) };
        write.tx.forgive_pings(challenge.challenger.id, by.id).await?;
        let Some(card) = challenge.card else { return Ok(None) };
        let accepted = ClosedCard::of(challenge, card, Closing::Accepted(by.name.clone()));
        write.enqueue(challenge.place, accepted).await.map(Some)
    }

    /// Puts a slow, open challenge up again if the game that it began has ended because its taker never moved.
    pub(super) async fn return_challenge(write: &mut OutboxTx, state: &GameState, effect: Effect) -> Result<()> {
        let Some(challenge) = write.tx.take_taken(state, write.now).await? else { return Ok(()) };
        let Some(taker) = state.side_of(challenge.challenger.id).map(|side| !side) else { return Ok(()) };
        let quitter = match (effect, state.game.outcome().and_then(Outcome::termination)) {
            (Effect::Board(Occasion::Abort(by)), _) => state.side_of(by),
            (_, Some(Termination::Timeout(side) | Termination::Resigned(side))) if !state.adjudicated => Some(side),
            _ => None,
        };
        let has_moved = state.both_moved() || state.game.plies().iter().any(|ply| ply.side == taker);
        let has_room = write.tx.count_challenges(challenge.challenger.id, write.now).await? < limits::OPEN_CHALLENGES;
        if quitter == Some(taker) && !has_moved && has_room {
            write.tx.add_challenge(&challenge).await?;
            let card = Card { challenge: challenge.id, pings: false, is_unneeded: false, is_back: true };
            delivery::queue(&mut write.tx, challenge.place, card, write.now).await?;
        }
        Ok(())
    }

    pub async fn expire_challenges(&self, shard: Shard) -> Result<()> {
        let now = self.now();
        for challenge in self.resources.store.expired(shard, now).await? {
            let mut tx = self.resources.store.write().await?;
            match tx.remove_challenge(challenge.id).await {
                Err(StoreError::Conflict) => continue,
                removed => removed?,
            }
            if let Some(card) = challenge.card {
                delivery::queue(&mut tx, challenge.place, ClosedCard::of(&challenge, card, Closing::Expired), now)
                    .await?;
            }
            tx.commit().await?;
        }
        Ok(())
    }
}
