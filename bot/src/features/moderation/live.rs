//! Adjudicating a game in progress, and adding time to it.

use std::time::Duration;

use custodian_rules::{Side, Termination};

use super::{
    audit::{self, Action},
    subject::LiveGame,
};
use crate::{
    commands::{
        Chore, Context, Result,
        confirmation::{Confirmation, Intent, Preview, Ruling},
        declare, moderating, refuse,
    },
    delivery,
    model::{GameId, Occasion, Origin, Pace, Table},
    views::lists,
    words::say,
};

/// What moderators may add to one turn, in all.
const MOST_DAYS_ADDED: u64 = 30;

declare! {
    pub struct AdjudicateOptions {
        result: Ruling => option_adjudicate_result,
    }
}

declare! {
    pub struct ExtendOptions {
        time: Pace => option_extend_time,
    }
}

pub async fn ask_to_adjudicate(cx: Context, (options, game, ()): (AdjudicateOptions, LiveGame, ())) -> Result {
    adjudicate(&cx, game.find(&cx).await?.id, options.result, None).await
}

pub async fn adjudicate(cx: &Context, game: GameId, ruling: Ruling, pressed: Option<Confirmation>) -> Result {
    let table = moderating::live_game(cx, game).await?;
    let winner = match ruling {
        Ruling::Black => Some(Side::Black),
        Ruling::White => Some(Side::White),
        Ruling::Draw => None,
    };
    let question = match winner {
        Some(side) => say!(confirm_adjudicate_win, winner = table.name(side), loser = table.name(!side)),
        None => say!(confirm_adjudicate_draw),
    };
    let lines = [lists::title(&table), question, say!(confirm_adjudicate_ratings, rated = table.counts_for_ratings())];
    let in_tournament = (table.origin == Origin::Tournament).then(|| say!(confirm_adjudicate_tournament));
    let preview =
        Preview::new(cx, Intent::Adjudicate(game, ruling), lines.into_iter().chain(in_tournament), table.version);
    match preview.question(pressed) {
        Some(question) => Ok(cx.ask(question)),
        None => store_result(cx, &table, winner).await,
    }
}

async fn store_result(cx: &Context, checked: &Table, winner: Option<Side>) -> Result {
    let (author, occasion) = (audit::author(cx).await?, Occasion::Adjudication(cx.user()));
    let (room, mut table) = moderating::lock(cx, checked).await?;
    // A record has no word for this, so it gets the ending that gives the same result.
    let ending = winner.map_or(Termination::AgreedDraw, |winner| Termination::Resigned(!winner));
    table.end(ending, cx.now()).map_err(|_| say!(moderate_game_over, game = table.id))?;
    table.adjudicated = true;
    let mut change = room.change(table, cx.cause()).await?;
    if checked.place == cx.request.place {
        return Ok(cx.board(change.show(occasion).await?));
    }
    let notice = change.entry.answer(cx.request.place, author.did(Action::Adjudicated(checked.id)).remote()).await?;
    Ok(cx.notice(notice).then([Chore::Publish(Box::new(change.show_elsewhere(occasion).await?))]))
}

pub async fn extend(cx: Context, (options, game, ()): (ExtendOptions, LiveGame, ())) -> Result {
    store_extension(&cx, &game.find(&cx).await?, options.time).await
}

async fn store_extension(cx: &Context, checked: &Table, time: Pace) -> Result {
    let author = audit::author(cx).await?;
    let (room, mut table) = moderating::lock(cx, checked).await?;
    if table.deadline().is_none() {
        refuse!(extend_computer);
    }
    table.extend(time.turn(), cx.now());
    if table.respite.extension > Duration::from_hours(24 * MOST_DAYS_ADDED) {
        refuse!(extend_too_far, limit = MOST_DAYS_ADDED);
    }
    let (place, action) = (table.place, Action::Extended(table.id, time));
    let for_players = author.speaking(table.language).did(action);
    let mut change = room.change(table, cx.cause()).await?;
    let notice = if place == cx.request.place {
        change.entry.answer(place, for_players).await?
    } else {
        delivery::queue(&mut change.entry.tx, place, for_players, change.entry.now).await?;
        change.entry.answer(cx.request.place, author.did(action).remote()).await?
    };
    change.commit().await?;
    Ok(cx.notice(notice))
}
