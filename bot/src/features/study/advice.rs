//! What the computer thinks: **Best** and the review. Neither touches a game in progress.

use std::{sync::Arc, time::Duration};

use custodian_rules::{
    Game,
    engine::{self, AnalysisOptions, Budget},
};

use super::{
    control::Spot,
    position::{Document, Position, aside},
    views,
};
use crate::{
    chat::{Audience, Look},
    commands::{Answer, Panel, Reply, Result, refuse},
    games::guard,
    model::{GameId, Trail},
    words::say,
};

const THINKING: Duration = Duration::from_millis(1500);
/// The end of a longer line is little more than a guess.
const TURNS_SHOWN: usize = 6;

/// Refuses if the asker is playing a person at a recent position of this game, or at any after so many `moves`.
pub async fn guard(cx: &Panel, game: &Game, moves: usize) -> Result<()> {
    if let Some(game) = own_game(cx, game, moves).await? {
        refuse!(guard_live_position, game);
    }
    Ok(())
}

async fn own_game(cx: &Panel, game: &Game, moves: usize) -> Result<Option<GameId>> {
    let (live, game) = (guard::own_games(cx.store(), cx.user(), game.variant()).await?, game.clone());
    aside(cx, move || guard::first_affected(&live, || Trail::since(&game, moves))).await
}

pub async fn best(cx: Panel, position: Position) -> Result {
    if position.game.outcome().is_some() {
        refuse!(study_over);
    }
    guard(&cx, &position.game, position.branch()).await?;
    let look = cx.look().await?;
    cx.spend()?;
    let work = async move {
        let game = position.game.clone();
        let search = move |time| engine::analyse(&game, &AnalysisOptions::new(Budget::Time(time)));
        let analysis = cx.resources().pool.advice.run(cx.user(), THINKING, search).await?;
        let mut line = analysis.lines.into_iter().next().ok_or_else(|| say!(study_over))?;
        line.turns.truncate(TURNS_SHOWN);
        // A line that runs into a live game would go on to advise on it.
        if own_game(&cx, &position.after(line.moves())?, position.moves()).await?.is_some() {
            line.turns.truncate(1);
        }
        let track = position.track_to(&cx, &position.after(line.moves())?).await?;
        let first_step = track.map(|track| Spot(track, position.moves() + line.turns.first().map_or(0, Vec::len)));
        Ok(views::best(&position, &line, first_step, look))
    };
    Ok(Answer::UpdateLater(Box::pin(work)).into())
}

pub async fn review(cx: Panel, document: Document) -> Result {
    let look = cx.look().await?;
    cx.spend()?;
    Ok(Reply::later(Audience::Private, async move {
        if let Some(game) = own_game(&cx, document.game(), 0).await? {
            refuse!(guard_live_review, game);
        }
        let game = document.game().clone();
        let search = move |_| engine::review(&game, engine::review_budget(game.variant()));
        let review = match &document.review {
            Some(review) => Arc::clone(review),
            None => Arc::new(cx.resources().pool.study.run(cx.user(), Duration::ZERO, search).await?),
        };
        if look != Look::Page {
            return aside(&cx, move || views::review(&document, &review, look)).await;
        }
        // The live board has one board, so it opens at the first turning point and keeps the graph beside it.
        cx.services.reviews.keep(cx.user(), &document.record, Arc::clone(&review));
        let turns = review.turning_points.first().map_or(usize::MAX, |point| point.turn);
        let position = Position::after_turns(&cx, Document { review: Some(review), ..document }, turns).await?;
        Ok(views::board(&position, look))
    }))
}
