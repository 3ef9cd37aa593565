//! What the computer thinks: **Best** and the review. Neither touches a game in progress.

use std::time::Duration;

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
    chat::Audience,
    commands::{Answer, Context, Reply, Result, refuse},
    model::Trail,
    words::say,
};

const THINKING: Duration = Duration::from_millis(1500);
/// The end of a longer line is little more than a guess.
const TURNS_SHOWN: usize = 6;

/// Refuses if two people are playing a recent position of this game, or any after so many `moves`.
pub async fn guard(cx: &Context, game: &Game, moves: usize) -> Result<()> {
    if is_live(cx, game, moves).await? {
        refuse!(guard_live_position);
    }
    Ok(())
}

async fn is_live(cx: &Context, game: &Game, moves: usize) -> Result<bool> {
    let game = game.clone();
    Ok(cx.store().is_being_played(&aside(cx, move || Trail::since(&game, moves)).await?, cx.user()).await?)
}

pub async fn best(cx: Context, position: Position) -> Result {
    if position.game.outcome().is_some() {
        refuse!(study_over);
    }
    guard(&cx, &position.game, position.branch()).await?;
    let look = cx.look().await?;
    cx.spend()?;
    let work = async move {
        let game = position.game.clone();
        let search = move |time| engine::analyse(&game, &AnalysisOptions::new(Budget::Time(time)));
        let analysis = cx.ground().pool.advice.run(cx.user(), THINKING, search).await?;
        let mut line = analysis.lines.into_iter().next().ok_or_else(|| say!(study_over))?;
        line.turns.truncate(TURNS_SHOWN);
        // A line that runs into a live game would go on to advise on it.
        if is_live(&cx, &position.after(line.moves())?, position.moves()).await? {
            line.turns.truncate(1);
        }
        let track = position.track_to(&cx, &position.after(line.moves())?).await?;
        let first_step = track.map(|track| Spot(track, position.moves() + line.turns.first().map_or(0, Vec::len)));
        Ok(views::best(&position, &line, first_step, look))
    };
    Ok(Answer::UpdateLater(Box::pin(work)).into())
}

pub async fn review(cx: Context, document: Document) -> Result {
    let look = cx.look().await?;
    cx.spend()?;
    Ok(Reply::later(Audience::Private, async move {
        let (study, game) = (&cx.ground().pool.study, document.game().clone());
        let trail = study.run(cx.user(), Duration::ZERO, move |_| Trail::since(&game, 0)).await?;
        if cx.store().is_being_played(&trail, cx.user()).await? {
            refuse!(guard_live_review);
        }
        let search = move |_| {
            let game = document.game();
            views::review(&document, &engine::review(game, engine::review_budget(game.variant())), look)
        };
        Ok(study.run(cx.user(), Duration::ZERO, search).await?)
    }))
}
