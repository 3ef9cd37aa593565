//! Striking a finished game from the ratings.
//!
//! The season is read and counted again outside any transaction, so a long one holds up no move.
//! The outcome is written only if the server's ratings have not changed meanwhile.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use custodian_rules::{Reason, Side};

use super::{
    audit::{self, Action, Effect},
    ratings,
    recount::{self, Corrections},
    results, subject,
};
use crate::{
    commands::{
        Answer, Context, Failure, Result, authority,
        confirmation::{Confirmation, Intent, Preview},
        declare,
        options::Typed,
        refuse,
    },
    delivery::Cause,
    model::{GameId, GameState, GuildId, Origin, Season},
    store::StoreError,
    views::lists,
    words::say,
};

/// How often the season is counted again when a result arrives during the count.
const RECOUNTS: ConstantBuilder = ConstantBuilder::new().with_delay(Duration::ZERO).with_max_times(7);

declare! {
    pub struct VoidOptions {
        game: Typed<200, true> => option_void_game,
    }
}

pub async fn ask_to_void(cx: Context, options: VoidOptions) -> Result {
    authority::manager(&cx)?;
    void(&cx, subject::named(&cx, &options.game.0).await?, None).await
}

pub async fn void(cx: &Context, game: GameId, pressed: Option<Confirmation>) -> Result {
    let guild = authority::manager(cx)?;
    let state = cx.store().state(game).await?.ok_or_else(|| say!(moderate_no_such_game))?;
    authority::over_game(cx, &state).await?;
    let outcome = state.game.outcome().ok_or_else(|| say!(void_live, game))?;
    let season = results::season_unless_void(cx.store(), game).await?.ok_or_else(|| say!(void_already, game))?;
    let is_rated = Side::BOTH.iter().any(|&side| state.ratings[side].is_some());
    // A tournament counts its games whether or not they are rated.
    let in_tournament = state.origin == Origin::Tournament && outcome.reason != Reason::Aborted;
    let effect = match (is_rated, in_tournament) {
        (false, false) => refuse!(void_unrated, game),
        (false, true) => Effect::Unrated,
        (true, _) if season == cx.store().ladder(guild).await?.season => Effect::Recounted,
        (true, _) => Effect::SeasonOver,
    };
    let lines = [lists::title(&state), say!(confirm_void, recounts = effect == Effect::Recounted)];
    let lines = lines.into_iter().chain(in_tournament.then(|| say!(void_changes_standings)));
    if let Some(question) = Preview::new(cx, Intent::Void(game), lines, ()).question(pressed) {
        return Ok(cx.ask(question));
    }
    cx.spend()?;
    cx.resources().delivery.claim(&cx.request.token).await?;
    let cx = cx.clone();
    Ok(Answer::Eventually(Box::pin(async move {
        let is_conflict = |failure: &Failure| matches!(failure, Failure::Store(StoreError::Conflict));
        let struck = (|| strike(&cx, guild, &state, season, effect)).retry(RECOUNTS).when(is_conflict).await;
        struck.map_err(|failure| if is_conflict(&failure) { say!(void_busy).into() } else { failure })
    }))
    .into())
}

async fn strike(cx: &Context, guild: GuildId, state: &GameState, season: Season, effect: Effect) -> Result {
    let (author, game, kind) = (audit::author(cx).await?, state.id, state.game.variant().kind());
    let (ladder, pool) = (cx.store().ladder(guild).await?, &cx.resources().pool);
    let corrections = match effect {
        Effect::Unrated | Effect::SeasonOver => Corrections::new(),
        Effect::Recounted if season != ladder.season => refuse!(confirm_outdated),
        Effect::Recounted => {
            let history = pool.bulk.load(cx.user(), results::history(cx.store(), guild, kind, season)).await?;
            pool.bulk.run(cx.user(), Duration::ZERO, move |_| recount::without(game, &history)).await?
        }
    };
    let mut write = cx.resources().delivery.begin(Cause::Claimed(&cx.request.token)).await?;
    ratings::lock_unchanged(&mut write, guild, ladder).await?;
    // Ratings are locked before seats, in the order that `/forget-me` takes them.
    results::correct(&mut write.tx, guild, kind, &corrections).await?;
    if !results::mark_void(&mut write.tx, game).await? {
        refuse!(void_already, game);
    }
    let notice = author.did(Action::Voided(game, effect));
    audit::announce(cx, write, if state.is_in(cx.request.place) { notice } else { notice.remote() }).await
}
