//! Who may start a game where, whichever door they come by.

use custodian_rules::Side;

use super::{Result, Services, refuse, start};
use crate::{
    games::StartError,
    model::{ChannelId, GameState, GuildSettings, Person, Place, UserId, limits},
    store::Store,
    words::Text,
};

/// A place in which someone wants a game to start. Refusals are worded for that person.
#[derive(Clone, Copy)]
pub struct Venue<'a> {
    pub store: &'a Store,
    pub place: Place,
    /// The channel of a thread.
    pub parent: Option<ChannelId>,
    pub asker: UserId,
}

impl Venue<'_> {
    /// Refuses where the server lets no game start.
    pub async fn settings_if_allowed(self) -> Result<GuildSettings> {
        let settings = self.store.guild_settings(self.place.guild).await?;
        let here = |&channel: &_| channel == self.place.channel || Some(channel) == self.parent;
        if !settings.channels.is_empty() && !settings.channels.iter().any(here) {
            refuse!(wrong_channel, channels = Text::any_of(settings.channels.iter().map(|channel| channel.mention())));
        }
        Ok(settings)
    }

    /// Whether one of a new game's players has a game here already.
    pub async fn is_taken_by(self, state: &GameState) -> Result<bool> {
        for user in state.people() {
            if self.store.live_game(user, self.place.channel).await?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// For a game that no interaction starts: checks its players, and gives it a thread if one of them has a game here.
    pub async fn make_room(self, services: &Services, state: &mut GameState) -> Result<()> {
        self.check_both(state, true).await?;
        let is_moved = self.is_taken_by(state).await? && start::move_to_thread(services, state).await?;
        self.check_both(state, is_moved).await
    }

    pub async fn check_both(self, state: &GameState, elsewhere: bool) -> Result<()> {
        let mut people: Vec<_> = Side::BOTH.iter().filter_map(|&side| state.players[side].person()).collect();
        people.sort_by_key(|person| person.id != self.asker);
        for person in people {
            self.check_free(person, elsewhere).await?;
        }
        Ok(())
    }

    /// Checks that someone may start another game: here, unless it goes `elsewhere`.
    pub async fn check_free(self, person: &Person, elsewhere: bool) -> Result<()> {
        self.check_not_barred(person.id).await?;
        if !elsewhere {
            self.check_no_game(person).await?;
        }
        if self.store.count_live(person.id).await? >= limits::LIVE_GAMES {
            return Err(StartError::TooManyGames(person.clone()).into());
        }
        Ok(())
    }

    pub async fn check_not_barred(self, user: UserId) -> Result<()> {
        match self.store.is_barred(user, self.place.guild).await? {
            true if user == self.asker => refuse!(barred_self),
            true => refuse!(barred_other, name = user.mention()),
            false => Ok(()),
        }
    }

    pub async fn check_no_game(self, person: &Person) -> Result<()> {
        match self.store.live_game(person.id, self.place.channel).await? {
            Some(_) if person.id == self.asker => refuse!(already_playing),
            Some(_) => refuse!(other_already_playing, name = &person.name),
            None => Ok(()),
        }
    }
}
