//! Finding the game that a request is about, and acting in it.
//!
//! What is found is a copy to show or to choose from. The game core checks every act again.

use custodian_rules::Side;

use super::{Context, Failure, Result};
use crate::{
    games::{ActError, Changed},
    model::{Act, GameId, GameState, Person, PlayerAct, Refusal, Target, Version},
    views::{refusals, story},
    words::{Text, say},
};

/// Someone at their live game.
pub struct Seated {
    pub state: GameState,
    pub side: Side,
}

impl Seated {
    pub fn on_turn(self) -> Result<Self> {
        if self.state.game.turn() == Some(self.side) {
            Ok(self)
        } else {
            Err(refused(&Refusal::NotYourTurn(!self.side), &self.state))
        }
    }
}

fn refused(refusal: &Refusal, state: &GameState) -> Failure {
    refusals::words(refusal, state).into()
}

impl Context {
    /// Acts as this person, in a game that was found through this context.
    pub async fn act(&self, target: impl Into<Target>, act: PlayerAct) -> Result<Changed, ActError> {
        Box::pin(self.games().act(target, Act::Player(self.user(), act), self.cause())).await
    }

    /// The game that this person is playing in this channel, if any.
    pub async fn own_game(&self) -> Result<Option<GameState>> {
        Ok(self.games().playing_in(self.request.place.channel, self.user()).await?)
    }

    /// This person's game in this channel.
    pub async fn seated(&self) -> Result<Seated> {
        match self.own_game().await? {
            Some(state) => self.seat(state),
            None => Err(self.why_no_game().await?.into()),
        }
    }

    /// The game that a named person is playing in this channel.
    pub async fn game_of(&self, person: &Person) -> Result<GameState> {
        let state = self.games().playing_in(self.request.place.channel, person.id).await?;
        Ok(state.ok_or_else(|| say!(player_has_no_game, name = &person.name))?)
    }

    /// A game of this channel, live or finished.
    pub async fn game_here(&self, game: GameId) -> Result<Option<GameState>> {
        let is_here = |state: &GameState| state.place.is_some_and(|place| place.channel == self.request.place.channel);
        Ok(self.games().get(game).await?.filter(is_here))
    }

    /// The game that a control belongs to.
    pub async fn seated_in(&self, game: GameId) -> Result<Seated> {
        self.seat(self.game_here(game).await?.ok_or_else(|| say!(no_game))?)
    }

    /// The game that a control belongs to, if it still stands as the control shows it.
    pub async fn seated_at(&self, at: Version) -> Result<Seated> {
        let seated = self.seated_in(at.0).await?;
        if seated.state.at() == at { Ok(seated) } else { Err(refused(&Refusal::Outdated, &seated.state)) }
    }

    pub fn side_in(&self, state: &GameState) -> Result<Side> {
        state.side_of(self.user()).ok_or_else(|| refused(&Refusal::NotAPlayer, state))
    }

    pub fn seat(&self, state: GameState) -> Result<Seated> {
        let side = self.side_in(&state)?;
        if state.is_finished() { Err(refused(&Refusal::GameOver, &state)) } else { Ok(Seated { state, side }) }
    }

    async fn why_no_game(&self) -> Result<Text> {
        let latest = self.store().history(self.user(), 0, 1).await?.pop();
        let state = match latest.filter(|game| game.place == Some(self.request.place)) {
            Some(game) => self.store().state(game.id).await.ok().flatten(),
            None => None,
        };
        Ok(match state.and_then(|state| story::of(&state).result()) {
            Some(result) => Text::join(" ", [say!(game_ended), result, say!(game_ended_next)]),
            None => say!(no_game),
        })
    }
}
