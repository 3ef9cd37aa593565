//! Issuing and closing challenges.

use super::{ClosedCard, Games, StartError, notices::Card};
use crate::{
    delivery::{self, Cause, PendingNotice},
    model::{Challenge, Closing, Shard, limits},
    store::{Result, StoreError},
};

impl Games {
    /// Stores a challenge with its card, which pings only while that is no nuisance.
    pub async fn propose(&self, challenge: &Challenge, cause: Cause<'_>) -> Result<PendingNotice, StartError> {
        let mut write = self.resources.delivery.begin(cause).await?;
        let (challenger, now) = (challenge.challenger.id, write.now);
        write.tx.take_turn_to_start().await?;
        if write.tx.count_challenges(challenger, now).await? >= limits::OPEN_CHALLENGES {
            return Err(StartError::TooManyChallenges);
        }
        write.tx.add_challenge(challenge).await?;
        let pings = match challenge.opponent {
            Some(opponent) => write.tx.may_ping(challenger, opponent, now).await?,
            None => false,
        };
        let card = write.answer(challenge.place, Card { challenge: challenge.id, pings }).await?;
        write.commit().await?;
        Ok(card)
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
