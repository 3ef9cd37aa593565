//! From a person's wish for a game to a challenge or a first board.

use std::sync::Arc;

use custodian_rules::{Side, Variant, engine::Level};

use super::{AfterReply, Answer, Context, Failure, Result, Services, Venue, refuse};
use crate::{
    chat::{Message, UserKind, UserOption},
    delivery::Cause,
    games::{Changed, Games, Ping},
    model::{Challenge, ChallengeId, GameId, GameState, Person, Place, Player, Terms, Unrated, UserId},
    store::StoreError,
    views::cards,
    words::say,
};

#[derive(Clone, Copy)]
pub enum Opponent {
    Anyone,
    Person(UserId),
    Computer(Level),
}

/// A game in this person's theme and language, with every other option as it usually is.
pub async fn usual_terms(cx: &Context, variant: Variant) -> Result<Terms> {
    Ok(Terms::new(variant, cx.settings().await?.theme, cx.language().await?))
}

/// Refuses someone who cannot be challenged.
pub fn person(cx: &Context, named: &UserOption) -> Result<UserId> {
    match named.kind {
        UserKind::ThisBot | UserKind::OtherBot => refuse!(challenge_bot, name = &named.person.name),
        UserKind::Human if named.person.id == cx.user() => refuse!(challenge_self),
        UserKind::Human => Ok(named.person.id),
    }
}

/// Starts a game against the computer, or challenges a person. An open challenge that meets an equal one accepts it.
pub async fn propose(cx: &Context, terms: Terms, opponent: Opponent, rematch_of: Option<GameId>) -> Result {
    let challenger = cx.request.user.clone();
    let opponent = match opponent {
        Opponent::Computer(level) => {
            let state = seat(cx, Terms { rated: false, ..terms }, challenger, &Player::Computer(level));
            return Box::pin(game(cx, state, terms.thread, None)).await;
        }
        _ if cx.request.alone => refuse!(challenge_unseen),
        Opponent::Anyone => None,
        Opponent::Person(id) => Some(id),
    };
    cx.venue().check_free(&challenger, cx.request.access.bot_opens_threads).await?;
    if let Some(opponent) = opponent {
        cx.venue().check_not_barred(opponent).await?;
    }
    let can_be_rated = Unrated::of(terms.variant, cx.request.place.guild).is_none();
    let challenge = Challenge {
        id: cx.request.token.id.into(),
        place: cx.request.place,
        card: None,
        challenger,
        opponent,
        terms: Terms { rated: terms.rated && can_be_rated, coach: false, ..terms },
        rematch_of,
        expires_at: cx.now() + terms.time_control.challenge_lifetime(opponent.is_none()),
    };
    let equals = cx.store().equal_challenges(&challenge, cx.now()).await?;
    for equal in equals.iter().cloned() {
        let terms = Terms { thread: equal.terms.thread || terms.thread, ..equal.terms };
        match Box::pin(accept(cx, Challenge { terms, ..equal })).await {
            // Its challenger cannot start a game just now.
            Err(Failure::Refused(_)) => {}
            started => return started,
        }
    }
    Ok(cx.notice(cx.games().propose(&challenge, &equals, Ping::Needed, cx.cause()).await?))
}

/// Starts a challenge's game, in the challenge's own channel.
pub async fn accept(cx: &Context, challenge: Challenge) -> Result {
    let Challenge { place, terms, .. } = challenge;
    let taker = Player::Person(cx.request.user.clone());
    let state = GameState::between(challenge.challenger.clone(), &taker, Some(place), terms, cx.now());
    game(cx, state, terms.thread, Some(challenge)).await
}

/// A new game here, with the challenger on their side or on one drawn by lot.
pub fn seat(cx: &Context, terms: Terms, challenger: Person, opponent: &Player) -> GameState {
    GameState::between(challenger, opponent, Some(cx.request.place), terms, cx.now())
}

/// Starts a game, using up the challenge that it comes from. It gets a thread if one is wanted, or if a player has a
/// game in its channel already. Where a thread cannot be had, it stays in the channel.
pub async fn game(cx: &Context, mut state: GameState, thread: bool, challenge: Option<Challenge>) -> Result {
    let place = state.place.unwrap_or(cx.request.place);
    let venue = Venue { place, ..cx.venue() };
    // Discord tells what the bot may do only where the request was made.
    let may_thread = place != cx.request.place || cx.request.access.bot_opens_threads;
    let in_thread = may_thread && (thread || venue.is_taken_by(&state).await?);
    venue.check_both(&state, in_thread).await?;
    if !in_thread {
        return Box::pin(begin(cx, place, state, challenge, cx.cause())).await;
    }
    let waiting = challenge.as_ref().map(|challenge| AwaitingThread::new(cx, challenge.id)).transpose()?;
    cx.resources().delivery.claim(&cx.request.token).await?;
    let cx = cx.clone();
    let work = async move {
        let _waiting = waiting;
        if !move_to_thread(&cx.services, &mut state).await? {
            Venue { place, ..cx.venue() }.check_both(&state, false).await?;
        }
        match begin(&cx, place, state, challenge, Cause::Claimed(&cx.request.token)).await {
            Err(Failure::Store(StoreError::Conflict)) => refuse!(challenge_gone),
            begun => begun,
        }
    };
    Ok(Answer::Eventually(Box::pin(work)).into())
}

/// Gives a game that is about to start a new thread of its channel. False if Discord opens none.
pub async fn move_to_thread(services: &Services, state: &mut GameState) -> Result<bool> {
    let Some(place) = state.place.filter(|place| place.guild.is_some()) else { return Ok(false) };
    let language = services.resources.store.chosen_language(None, place.guild).await?.unwrap_or(state.language);
    let name = cards::thread_name(state.game.variant(), state.name(Side::Black), state.name(Side::White));
    let opened = services.resources.chat.open_thread(place.channel, &name.plain(language)).await;
    let opened = opened.inspect_err(|error| tracing::info!(%error, "a game stays in its channel")).ok();
    state.place = Some(opened.map_or(place, |channel| Place { channel, ..place }));
    Ok(opened.is_some())
}

/// `agreed_in` is the game's channel, or the parent of its thread.
async fn begin(
    cx: &Context,
    agreed_in: Place,
    state: GameState,
    challenge: Option<Challenge>,
    cause: Cause<'_>,
) -> Result {
    let mut write = cx.resources().delivery.begin(cause).await?;
    let tapped = cx.request.source().filter(|_| !cx.request.source_is_private);
    let challenge =
        challenge.map(|it| Challenge { card: it.card.or(tapped.filter(|_| it.rematch_of.is_none())), ..it });
    let mut started = cx.games().start_agreed(&mut write, state, challenge.as_ref()).await?;
    let mut signpost = None;
    if !started.state.is_in(agreed_in) {
        signpost = Some(Games::signpost(&mut write, agreed_in, &started.state).await?);
    }
    cx.games().commit(write, &started.state).await?;
    let reply = match signpost {
        _ if agreed_in != cx.request.place => {
            started.others.extend(signpost);
            cx.page(Message::new(say!(game_started_in, place = started.state.place.unwrap_or(agreed_in).link())))
        }
        Some(signpost) => cx.notice(signpost),
        None => return Ok(cx.board(started)),
    };
    Ok(reply.then([AfterReply::Deliver(Box::new(started))]))
}

/// Starts a game with no interaction to answer.
pub async fn unasked(services: &Services, state: GameState, challenge: Option<&Challenge>) -> Result<Changed> {
    let mut write = services.resources.delivery.begin(Cause::Unasked).await?;
    let started = services.games.start_agreed(&mut write, state, challenge).await?;
    services.games.commit(write, &started.state).await?;
    Ok(started)
}

/// Keeps a second **Accept** from opening a second thread.
struct AwaitingThread(Arc<Services>, ChallengeId);

impl AwaitingThread {
    fn new(cx: &Context, challenge: ChallengeId) -> Result<Self> {
        if !cx.services.awaiting_threads.insert(challenge) {
            refuse!(challenge_gone);
        }
        Ok(Self(Arc::clone(&cx.services), challenge))
    }
}

impl Drop for AwaitingThread {
    fn drop(&mut self) {
        self.0.awaiting_threads.remove(&self.1);
    }
}
