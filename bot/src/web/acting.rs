//! From what a player does on the page to the game core, and from its answer back to words.

use custodian_rules::Side;

use super::{
    Web,
    entrance::Entrance,
    panel,
    position::Position,
    protocol::{Action, Button, Event},
    rematch,
    room::Room,
    session::Session,
    view,
    wording::explain,
};
use crate::{
    chat::{Message, Picture},
    commands::{Expense, PageRequest, Reply, Result, coaching, refuse},
    delivery::Cause,
    games::{ActError, Ping},
    model::{Act, Draft, GameState, OfferKind, Origin, PlayerAct, Refusal, Target},
    views::{explain, refusals},
    words::{Language, Text, say},
};

enum Answer {
    Done,
    /// A question, and the label and action of the button that goes through with it.
    Ask(Text, Text, Action),
    Advice(Message),
    Go(String),
}

pub async fn act(
    web: &Web,
    room: &Room,
    session: Option<&Session>,
    (version, action): (i64, Action),
    language: Language,
) -> Event<'static> {
    match Box::pin(decide(web, room, session, (version, action), language)).await {
        Ok(Answer::Done) => Event::Done,
        Ok(Answer::Ask(text, label, action)) => {
            Event::Ask { text: text.plain(language), button: Button::new(&label, action, language) }
        }
        Ok(Answer::Advice(Message { lines, pictures, .. })) => Event::Advice {
            text: Text::join(" ", lines).plain(language),
            position: pictures.iter().find_map(Picture::scene).map(Position::of).unwrap_or_default(),
        },
        Ok(Answer::Go(path)) => Event::Go { path },
        Err(failure) => Event::Refused { text: explain(failure).plain(language) },
    }
}

async fn decide(
    web: &Web,
    room: &Room,
    session: Option<&Session>,
    (version, action): (i64, Action),
    language: Language,
) -> Result<Answer> {
    let snapshot = room.snapshot();
    let state = &snapshot.state;
    let seated = session.and_then(|session| Some((session, state.side_of(session.bearer.user)?)));
    let Some((session, seat)) = seated else { refuse!(page_only_watching) };
    if !session.is_valid(web).await? {
        return Err(web.signed_out().into());
    }
    let (user, side) = (session.bearer.user, actor(state, seat, &action));
    let panel = || web.panel(PageRequest::new(user, language));
    let (pinned, loose) = (Target { game: state.id, version: Some(version) }, Target::from(state.id));
    let asks_computer = matches!(action, Action::Offer(OfferKind::Draw | OfferKind::Count) | Action::Concede);
    let starts_game = action == Action::Rematch || (matches!(action, Action::TakeBack(_)) && state.is_finished());
    if starts_game || (asks_computer && state.has_computer()) {
        let spent = web.services.allowances.spend(user, Expense::Work, web.now());
        spent.map_err(|_| say!(page_too_costly, limit = Expense::Work.most()))?;
    }
    let (target, act) = match action {
        Action::Tap(moves) if state.version == version && loses(state, side, &moves) => {
            return Ok(Answer::Ask(say!(preview_loses), say!(button_confirm), Action::Play(moves)));
        }
        Action::Tap(moves) | Action::Play(moves) => (pinned, PlayerAct::Type(moves)),
        Action::Swap => (pinned, PlayerAct::Swap),
        Action::Concede => (pinned, PlayerAct::Concede),
        Action::Offer(kind) => (loose, PlayerAct::Offer(kind)),
        Action::Accept(offer, made_at) => (loose, PlayerAct::Accept(offer, made_at)),
        Action::Decline(offer, made_at) => (loose, PlayerAct::Decline(offer, made_at)),
        Action::Abort => (loose, PlayerAct::Abort),
        Action::Resign => (loose, PlayerAct::Resign),
        Action::AskToResign => {
            let question = say!(page_confirm_resignation, rated = state.counts_for_ratings());
            return Ok(Answer::Ask(question, say!(button_resign), Action::Resign));
        }
        Action::Rematch => {
            let is_here = state.players[!side].id().is_some_and(|opponent| room.attendance.lag_of(opponent).is_some());
            let begun =
                Box::pin(rematch::ask(web, state, side, if is_here { Ping::Unneeded } else { Ping::Needed })).await?;
            room.reload();
            return Ok(begun.map_or(Answer::Done, |key| Answer::Go(key.path())));
        }
        Action::Hint if state.game.turn() != Some(side) => refuse!(page_moved_on),
        Action::Hint => return advice(coaching::hint(panel(), state.clone()).await?).await,
        Action::ShowMistake(moves) => {
            return advice(coaching::show_mistake(panel(), state.clone(), moves).await?).await;
        }
        Action::TakeBack(moves) => {
            coaching::check_take_back(state, moves).map_err(|_| say!(page_moved_on))?;
            if state.is_finished() {
                let resumed = rematch::begin(web, user, state.resumed(moves, web.now()), None).await?;
                return Ok(Answer::Go(resumed.path()));
            }
            (pinned, PlayerAct::Offer(OfferKind::Undo))
        }
        Action::Review => return Ok(Answer::Go(Entrance::Review(state.id).to_string())),
        Action::Puzzle => return Ok(Answer::Go(Entrance::Puzzle(Some(state.game.variant().kind())).to_string())),
        Action::NextGame => {
            let waiting = web.store().waiting_games(user, Some(state.id)).await?;
            let next = waiting.first().ok_or_else(|| say!(page_none_waiting))?;
            return Ok(Answer::Go(web.services.game_key(next.id).await?.path()));
        }
    };
    let player = state.players[side].id().unwrap_or(user);
    match web.games().act(target, Act::Player(player, act.clone()), Cause::Unasked).await {
        Ok(changed) => {
            web.games().deliver(changed);
            Ok(Answer::Done)
        }
        Err(ActError::Refused(Refusal::WouldLose(side), state)) => {
            let pieces = state.game.pieces();
            let question = say!(page_confirm_losing_count, yours = pieces[side], theirs = pieces[!side]);
            Ok(Answer::Ask(question, say!(button_count_and_lose), Action::Concede))
        }
        Err(ActError::Refused(refusal, state)) => Err(words(&refusal, &state, &act).into()),
        Err(error) => Err(error.into()),
    }
}

/// The side that an action is by. On one screen, that follows from the action.
fn actor(state: &GameState, seat: Side, action: &Action) -> Side {
    let side = match action {
        _ if state.origin != Origin::OneScreen => None,
        Action::Accept(offer, _) | Action::Decline(offer, _) => Some(!offer.by),
        Action::Concede => state.offers.open.map(|offer| !offer.by),
        Action::Offer(OfferKind::Undo) => state.game.plies().last().map(|ply| ply.side),
        _ => None,
    };
    side.unwrap_or_else(|| view::playing_side(state, seat))
}

async fn advice(reply: Reply) -> Result<Answer> {
    Ok(Answer::Advice(panel::finish(reply).await?.0))
}

fn loses(state: &GameState, side: Side, moves: &str) -> bool {
    let mut after = state.game.clone();
    state.game.turn() == Some(side) && after.play_turn(moves).is_ok() && Draft::loses(&state.game, &after)
}

/// As in chat, but for the refusals that point to a command.
fn words(refusal: &Refusal, state: &GameState, act: &PlayerAct) -> Text {
    match (refusal, act) {
        (Refusal::Illegal(error), PlayerAct::Type(text)) => explain::typed(&state.game, text, error),
        (Refusal::Outdated | Refusal::TooLateToAbort, _) => say!(page_moved_on),
        (Refusal::GameOver, _) => say!(illegal_game_over),
        (Refusal::Declined(_), _) => say!(page_computer_declines),
        _ => refusals::words(refusal, state),
    }
}
