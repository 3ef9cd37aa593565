//! Starting ratings afresh: everyone's with a new season, or one player's.

use super::audit::{self, Action};
use crate::{
    commands::{
        Context, Result, authority,
        confirmation::{Confirmation, Intent, Preview},
        refuse,
    },
    delivery::OutboxTx,
    model::{GuildId, Season, UserId},
    store::{Ladder, StoreError},
    words::say,
};

pub async fn ask_to_end_season(cx: Context, (): ()) -> Result {
    let season = cx.store().ladder(authority::manager(&cx)?).await?.season;
    end_season(&cx, season, None).await
}

/// It treats everyone alike and changes no result, so a manager who plays may use it.
pub async fn end_season(cx: &Context, season: Season, pressed: Option<Confirmation>) -> Result {
    let guild = authority::manager(cx)?;
    if cx.store().ladder(guild).await?.season != season {
        refuse!(confirm_outdated);
    }
    let count = cx.store().count_rated(guild).await?;
    if count == 0 {
        refuse!(season_empty);
    }
    let lines = [say!(confirm_new_season, season = season.0), say!(confirm_new_season_players, count)];
    if let Some(question) = Preview::new(cx, Intent::EndSeason(season), lines, ()).question(pressed) {
        return Ok(cx.ask(question));
    }
    let author = audit::author(cx).await?;
    let mut write = cx.resources().delivery.begin(cx.cause()).await?;
    // Another press may have ended it meanwhile.
    if write.tx.end_season(guild, write.now).await? != Some(season) {
        refuse!(confirm_outdated);
    }
    audit::announce(cx, write, author.did(Action::EndedSeason(season)).of_server(guild)).await
}

pub async fn reset(cx: &Context, player: UserId, pressed: Confirmation) -> Result {
    let guild = authority::manager(cx)?;
    let ladder = cx.store().ladder(guild).await?;
    if let Some(question) = Preview::of_reset(cx, player).await?.question(Some(pressed)) {
        return Ok(cx.ask(question));
    }
    let author = audit::author(cx).await?;
    let mut write = cx.resources().delivery.begin(cx.cause()).await?;
    lock_unchanged(&mut write, guild, ladder).await?;
    write.tx.reset_ratings(player, guild).await?;
    audit::announce(cx, write, author.did(Action::ResetRatings(player))).await
}

/// Locks a server's ratings. Conflicts if any has changed since the ladder was `read`.
pub async fn lock_unchanged(write: &mut OutboxTx, guild: GuildId, read: Ladder) -> Result<()> {
    if write.tx.change_ladder(guild).await?.changes != read.changes + 1 {
        return Err(StoreError::Conflict.into());
    }
    Ok(())
}
