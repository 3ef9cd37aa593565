//! **Rematch** on the page. It is the same challenge as in chat, so either player may use either door.

use custodian_rules::Side;

use super::Web;
use crate::{
    commands::{Failure, Result, Venue, refuse, start},
    delivery::Cause,
    games::Ping,
    model::{Challenge, ChallengeId, Finding, GameKey, GameState, Origin, Player, UserId},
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
        let offered = open_offer(web, state).await?;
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
    let Some(asker) = state.players[side].person().filter(|_| state.is_finished()) else { refuse!(unknown) };
    if state.origin == Origin::OneScreen {
        return begin(web, asker.id, state.resumed(0, web.now()), None).await.map(Some);
    }
    let (opponent, now) = (&state.players[!side], web.now());
    match open_offer(web, state).await? {
        _ if matches!(opponent, Player::Guest(_) | Player::Deleted) => refuse!(opponent_gone),
        Some(offered) if offered.challenger.id == asker.id => refuse!(rematch_offered),
        Some(offered) => {
            let game =
                GameState::between(offered.challenger.clone(), &state.players[side], state.place, offered.terms, now);
            return begin(web, asker.id, game, Some(&offered)).await.map(Some);
        }
        None => {}
    }
    let terms = state.rematch_terms(side, web.store().user_settings(asker.id).await?.theme, state.language);
    let game = GameState::between(asker.clone(), opponent, state.place, terms, now);
    let Some(place) = state.place.filter(|_| !game.has_computer()) else {
        return begin(web, asker.id, game, None).await.map(Some);
    };
    check_venue(web, asker.id, &game).await?;
    let challenge = Challenge {
        // No interaction made it, and Discord's ids are positive.
        id: ChallengeId(fastrand::i64(..0)),
        place,
        card: None,
        challenger: asker.clone(),
        opponent: opponent.id(),
        terms,
        rematch_of: Some(state.id),
        expires_at: web.now() + terms.time_control.challenge_lifetime(false),
    };
    web.services
        .resources
        .delivery
        .send_in_background(web.games().propose(&challenge, &[], ping, Cause::Unasked).await?);
    Ok(None)
}

async fn open_offer(web: &Web, state: &GameState) -> Result<Option<Challenge>> {
    Ok(web.store().rematch(state.id).await?.filter(|offered| offered.expires_at > web.now()))
}

/// A session outlasts its person's place in a channel, so Discord is asked whether they may still play there.
async fn check_venue(web: &Web, asker: UserId, game: &GameState) -> Result<()> {
    let Some(place) = game.place else { return Ok(()) };
    if matches!(web.games().check_channel(place, asker).await, Finding::Blocked(_)) {
        refuse!(page_no_rematch);
    }
    let thread = web.services.resources.chat.thread(place.channel).await.ok().flatten();
    let venue = Venue { store: web.store(), place, parent: thread.map(|thread| thread.parent), asker };
    match venue.settings_if_allowed().await.and(venue.check_both(game, thread.is_none() && place.guild.is_some()).await)
    {
        // The refusals of chat name channels and people in Discord's markup.
        Err(Failure::Refused(_)) => refuse!(page_no_rematch),
        checked => checked,
    }
}

/// Starts a game that follows a finished one, in the same place.
pub async fn begin(web: &Web, asker: UserId, mut game: GameState, offered: Option<&Challenge>) -> Result<GameKey> {
    check_venue(web, asker, &game).await?;
    if let Some(place) = game.place {
        match (Venue { store: web.store(), place, parent: None, asker }).make_room(&web.services, &mut game).await {
            Err(Failure::Refused(_)) => refuse!(page_no_rematch),
            made => made?,
        }
    }
    let started = start::unasked(&web.services, game, offered).await?;
    let game = started.state.id;
    web.games().deliver(started);
    web.services.game_key(game).await
}
