//! From a person's wish for a game to a challenge or a first board.

use std::sync::Arc;

use custodian_rules::{Side, Variant, engine::Level};

use super::{AfterReply, Answer, Context, Failure, Result, Services, refuse};
use crate::{
    chat::{UserKind, UserOption},
    delivery::Cause,
    games::{Changed, Games, Ping},
    model::{Challenge, ChallengeId, GameId, GameState, Person, Place, Player, Terms, Unrated, UserId},
    store::StoreError,
    views::cards,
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

/// Starts a game against the computer, or challenges a person.
pub async fn propose(cx: &Context, terms: Terms, opponent: Opponent, rematch_of: Option<GameId>) -> Result {
    let challenger = cx.request.user.clone();
    let opponent = match opponent {
        Opponent::Anyone => None,
        Opponent::Person(id) => Some(id),
        Opponent::Computer(level) => {
            let state = seat(cx, Terms { rated: false, ..terms }, challenger, &Player::Computer(level));
            return game(cx, state, terms.thread, None).await;
        }
    };
    cx.venue().check_free(&challenger, wants_thread(cx, terms.thread)).await?;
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
        expires_at: cx.now() + terms.time_control.challenge_lifetime(),
    };
    Ok(cx.notice(cx.games().propose(&challenge, Ping::Needed, cx.cause()).await?))
}

pub async fn accept(cx: &Context, challenge: Challenge) -> Result {
    let opponent = Player::Person(cx.request.user.clone());
    let state = seat(cx, challenge.terms, challenge.challenger.clone(), &opponent);
    game(cx, state, challenge.terms.thread, Some(challenge)).await
}

/// A new game here, with the challenger on their side or on one drawn by lot.
pub fn seat(cx: &Context, terms: Terms, challenger: Person, opponent: &Player) -> GameState {
    GameState::between(challenger, opponent, Some(cx.request.place), terms, cx.now())
}

/// Starts a game, using up the challenge that it comes from. Where a thread cannot be had, it stays here.
pub async fn game(cx: &Context, mut state: GameState, thread: bool, challenge: Option<Challenge>) -> Result {
    let in_thread = wants_thread(cx, thread);
    cx.venue().check_both(&state, in_thread).await?;
    if !in_thread {
        return begin(cx, state, challenge, cx.cause()).await;
    }
    let waiting = challenge.as_ref().map(|challenge| AwaitingThread::new(cx, challenge.id)).transpose()?;
    let name = cards::thread_name(state.game.variant(), state.name(Side::Black), state.name(Side::White));
    let name = name.plain(cx.public_language(Some(state.language)).await?);
    cx.resources().delivery.claim(&cx.request.token).await?;
    let cx = cx.clone();
    let work = async move {
        let _waiting = waiting;
        match cx.resources().chat.open_thread(cx.request.place.channel, &name).await {
            Ok(channel) => state.place = Some(Place { channel, ..cx.request.place }),
            Err(error) => {
                tracing::info!(%error, "a game stays in its channel");
                cx.venue().check_both(&state, false).await?;
            }
        }
        match begin(&cx, state, challenge, Cause::Claimed(&cx.request.token)).await {
            Err(Failure::Store(StoreError::Conflict)) => refuse!(challenge_gone),
            begun => begun,
        }
    };
    Ok(Answer::Eventually(Box::pin(work)).into())
}

async fn begin(cx: &Context, state: GameState, challenge: Option<Challenge>, cause: Cause<'_>) -> Result {
    let mut write = cx.resources().delivery.begin(cause).await?;
    let tapped = |challenge: &Challenge| cx.request.source().filter(|_| challenge.rematch_of.is_none());
    let challenge = challenge.map(|challenge| Challenge { card: challenge.card.or(tapped(&challenge)), ..challenge });
    let started = cx.games().start_agreed(&mut write, state, challenge.as_ref()).await?;
    let mut signpost = None;
    if !started.state.is_in(cx.request.place) {
        signpost = Some(Games::signpost(&mut write, cx.request.place, &started.state).await?);
    }
    cx.games().commit(write, &started.state).await?;
    Ok(match signpost {
        Some(signpost) => cx.notice(signpost).then([AfterReply::Publish(Box::new(started))]),
        None => cx.board(started),
    })
}

/// Starts a game with no interaction to answer.
pub async fn unasked(services: &Services, state: GameState, challenge: Option<&Challenge>) -> Result<Changed> {
    let mut write = services.resources.delivery.begin(Cause::Unasked).await?;
    let started = services.games.start_agreed(&mut write, state, challenge).await?;
    services.games.commit(write, &started.state).await?;
    Ok(started)
}

fn wants_thread(cx: &Context, thread: bool) -> bool {
    thread && cx.request.access.bot_opens_threads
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
