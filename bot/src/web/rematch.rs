//! **Rematch** on the page. It is the same challenge as in chat, so either player may use either door.

use custodian_rules::Side;

use super::Web;
use crate::{
    commands::{Failure, Result, Venue, refuse},
    delivery::Cause,
    games::{Games, Ping},
    model::{Challenge, ChallengeId, Finding, GameKey, GameState, Person, Place, Player},
};

/// What has followed a finished game.
#[derive(Clone, PartialEq, Eq)]
pub enum Rematch {
    None,
    Offered(Side),
    /// The same two are playing in the same channel, at this path.
    Begun(String),
}

impl Rematch {
    pub async fn of(web: &Web, state: &GameState) -> Result<Self> {
        let people: Vec<_> = state.people().collect();
        let (&[black, white], Some(place), true) = (&people[..], state.place, state.is_finished()) else {
            return Ok(Self::None);
        };
        let offered = web.store().rematch(state.id).await?;
        if let Some(side) = offered.and_then(|offered| state.side_of(offered.challenger.id)) {
            return Ok(Self::Offered(side));
        }
        match web.store().live_game(black, place.channel).await? {
            Some(game) if web.store().live_game(white, place.channel).await? == Some(game) => {
                Ok(Self::Begun(web.services.game_key(game).await?.path()))
            }
            _ => Ok(Self::None),
        }
    }

    pub fn path(&self) -> Option<String> {
        if let Self::Begun(path) = self { Some(path.clone()) } else { None }
    }
}

/// Offers a rematch, or accepts the opponent's offer. Returns the new game's key if it has begun.
pub async fn ask(web: &Web, state: &GameState, side: Side, ping: Ping) -> Result<Option<GameKey>> {
    let (Some(asker), Some(place), true) = (state.players[side].person(), state.place, state.is_finished()) else {
        refuse!(unknown);
    };
    let (opponent, venue) = (&state.players[!side], venue(web, place, asker).await?);
    let theme = web.store().user_settings(asker.id).await?.theme;
    let terms = state.rematch_terms(side, theme, state.language);
    let offered = web.store().rematch(state.id).await?.filter(|offered| offered.expires_at > web.now());
    let game = match (&offered, opponent) {
        (_, Player::Guest(_) | Player::Deleted) => refuse!(opponent_gone),
        (Some(offered), _) if offered.challenger.id == asker.id => refuse!(rematch_offered),
        (Some(offered), _) => {
            GameState::between(offered.challenger.clone(), &state.players[side], place, offered.terms, web.now())
        }
        (None, _) => GameState::between(asker.clone(), opponent, place, terms, web.now()),
    };
    // The refusals of chat name channels and people in Discord's markup.
    let allowed = async { venue.settings_if_allowed().await.and(venue.check_both(&game, false).await) };
    match allowed.await {
        Err(Failure::Refused(_)) => refuse!(page_no_rematch),
        checked => checked?,
    }
    if offered.is_some() || game.has_computer() {
        return begin(web, game, offered.as_ref(), asker).await.map(Some);
    }
    let challenge = Challenge {
        // No interaction made it, and Discord's ids are positive.
        id: ChallengeId(fastrand::i64(..0)),
        place,
        card: None,
        challenger: asker.clone(),
        opponent: opponent.id(),
        terms,
        rematch_of: Some(state.id),
        expires_at: web.now() + terms.time_control.challenge_lifetime(),
    };
    web.services.resources.delivery.send_in_background(web.games().propose(&challenge, ping, Cause::Unasked).await?);
    Ok(None)
}

/// A session outlasts its person's place in a channel, so Discord is asked whether they may still play there.
async fn venue<'a>(web: &'a Web, place: Place, asker: &Person) -> Result<Venue<'a>> {
    if matches!(web.games().check_channel(place, asker.id).await, Finding::Blocked(_)) {
        refuse!(page_no_rematch);
    }
    let thread = web.services.resources.chat.thread(place.channel).await.ok().flatten();
    Ok(Venue { store: web.store(), place, parent: thread.map(|thread| thread.parent), asker: asker.id })
}

async fn begin(web: &Web, game: GameState, offered: Option<&Challenge>, asker: &Person) -> Result<GameKey> {
    let mut write = web.services.resources.delivery.begin(Cause::Unasked).await?;
    Games::check_room_for(&mut write, &game).await?;
    let closed = match offered {
        Some(offered) => Games::take_challenge(&mut write, offered, asker).await?,
        None => None,
    };
    let mut started = web.games().start(&mut write, game).await?;
    web.games().commit(write, &started.state).await?;
    let game = started.state.id;
    started.others.extend(closed);
    web.games().deliver(started);
    web.services.game_key(game).await
}
