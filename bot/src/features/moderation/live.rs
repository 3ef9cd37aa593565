//! Adjudicating a game in progress, and adding time to it.

use custodian_rules::Side;

use super::{
    audit::{self, Action},
    subject::LiveGame,
};
use crate::{
    chat::Given,
    commands::{
        AfterReply, Context, Result,
        confirmation::{Confirmation, Intent, Preview, Ruling},
        declare, moderating,
        options::Choices,
    },
    delivery,
    model::{GameId, GameState, ModeratorAct, Origin, TimeControl},
    views::lists,
    words::{Text, say},
};

declare! {
    pub struct AdjudicateOptions {
        result: Ruling => option_adjudicate_result,
    }
}

declare! {
    pub struct ExtendOptions {
        time: Extension => option_extend_time,
    }
}

/// As long as one of the clocks that give a time for each turn.
#[derive(Clone, Copy)]
pub struct Extension(TimeControl);

impl Choices for Extension {
    fn choices() -> Vec<(Self, Given, Text)> {
        let per_turn = TimeControl::choices().into_iter().filter(|(time_control, ..)| !time_control.is_live());
        per_turn.map(|(time_control, value, name)| (Self(time_control), value, name)).collect()
    }
}

pub async fn ask_to_adjudicate(cx: Context, (options, game, ()): (AdjudicateOptions, LiveGame, ())) -> Result {
    adjudicate(&cx, game.find(&cx).await?.id, options.result, None).await
}

pub async fn adjudicate(cx: &Context, game: GameId, ruling: Ruling, pressed: Option<Confirmation>) -> Result {
    let state = moderating::live_game(cx, game).await?;
    let winner = match ruling {
        Ruling::Black => Some(Side::Black),
        Ruling::White => Some(Side::White),
        Ruling::Draw => None,
    };
    let question = match winner {
        Some(side) => say!(confirm_adjudicate_win, winner = state.name(side), loser = state.name(!side)),
        None => say!(confirm_adjudicate_draw),
    };
    let lines = [lists::title(&state), question, say!(confirm_adjudicate_ratings, rated = state.counts_for_ratings())];
    let in_tournament = (state.origin == Origin::Tournament).then(|| say!(confirm_adjudicate_tournament));
    let preview =
        Preview::new(cx, Intent::Adjudicate(game, ruling), lines.into_iter().chain(in_tournament), state.version);
    match preview.question(pressed) {
        Some(question) => Ok(cx.ask(question)),
        None => store_result(cx, &state, winner).await,
    }
}

async fn store_result(cx: &Context, checked: &GameState, winner: Option<Side>) -> Result {
    let author = audit::author(cx).await?;
    let mut change = moderating::prepare(cx, checked, ModeratorAct::Adjudicate(winner)).await?;
    if checked.is_in(cx.request.place) {
        return Ok(cx.board(change.commit().await?));
    }
    let notice = change.write.answer(cx.request.place, author.did(Action::Adjudicated(checked.id)).remote()).await?;
    Ok(cx.notice(notice).then([AfterReply::Deliver(Box::new(change.commit().await?))]))
}

pub async fn extend(cx: Context, (options, game, ()): (ExtendOptions, LiveGame, ())) -> Result {
    let (state, author, Extension(time)) = (game.find(&cx).await?, audit::author(&cx).await?, options.time);
    let action = Action::Extended(state.id, time);
    let for_players = author.speaking(state.language).did(action);
    let mut change = moderating::prepare(&cx, &state, ModeratorAct::Extend(time.base())).await?;
    let (write, here) = (&mut change.write, cx.request.place);
    let notice = match state.place.filter(|&place| place != here) {
        Some(place) => {
            delivery::queue(&mut write.tx, place, for_players, write.now).await?;
            write.answer(here, author.did(action).remote()).await?
        }
        None => write.answer(here, for_players).await?,
    };
    cx.games().deliver(change.commit().await?);
    Ok(cx.notice(notice))
}
