//! Which game a moderator means.

use super::{managed, moderated};
use crate::{
    chat::{Choice, UserOption},
    commands::{Answer, Context, Result, declare, finished::number_in, options::Typed, refuse},
    games::Room,
    model::{GameId, GuildId, Table},
    store::{StoreError, db},
    views::lists,
    words::say,
};

declare! {
    pub struct LiveGame {
        player: Option<UserOption> => option_moderate_player,
        game: Option<Typed<200, true>> => option_moderate_game,
    }
}

impl LiveGame {
    /// The game with that number; or that player's, here or else in this server; or this channel's only one.
    pub async fn find(&self, cx: &Context) -> Result<(Room, Table)> {
        let guild = moderated(cx)?;
        let id = match (&self.game, &self.player) {
            (Some(Typed(text)), _) => number_in(text).ok_or_else(|| say!(moderate_no_such_game))?,
            (None, Some(UserOption { person, .. })) => {
                let mut games = cx.store().live_games(person.id).await?;
                let has_one_here = games.iter().any(|game| game.place == cx.request.place);
                games.retain(|game| {
                    if has_one_here { game.place == cx.request.place } else { game.place.guild == Some(guild) }
                });
                only(games.iter().map(|game| game.id).collect())?
            }
            (None, None) => only(live_here(cx).await?)?,
        };
        let (room, table) = cx.games().find(id).await?.ok_or_else(|| say!(moderate_no_such_game))?;
        check_impartial(cx, guild, &table)?;
        if self.player.as_ref().is_some_and(|player| table.side_of(player.person.id).is_none()) {
            refuse!(moderate_other_players, game = table.id);
        }
        if table.is_finished() {
            refuse!(moderate_game_over, game = table.id);
        }
        Ok((room, table))
    }
}

fn only(games: Vec<GameId>) -> Result<GameId> {
    match <[_; 1]>::try_from(games) {
        Ok([game]) => Ok(game),
        Err(games) if games.is_empty() => refuse!(moderate_no_live_game),
        Err(_) => refuse!(moderate_which_game),
    }
}

/// Refuses another server's game as if it did not exist, and the moderator's own.
pub fn check_impartial(cx: &Context, guild: GuildId, table: &Table) -> Result<()> {
    if table.place.guild != Some(guild) {
        refuse!(moderate_no_such_game);
    }
    if table.side_of(cx.user()).is_some() {
        refuse!(moderate_own_game);
    }
    Ok(())
}

async fn live_here(cx: &Context) -> Result<Vec<GameId>> {
    let sql = "SELECT DISTINCT game_id FROM seats WHERE live_channel = $1 ORDER BY game_id DESC LIMIT 25";
    games(cx, db::query_scalar(sql).bind(cx.request.place.channel.0)).await
}

async fn games(cx: &Context, query: db::QueryScalar<i64>) -> Result<Vec<GameId>> {
    let games = query.fetch_all(cx.store().read()).await.map_err(StoreError::from)?;
    Ok(games.into_iter().map(GameId).collect())
}

/// This channel's games. Those elsewhere may be hidden from this moderator.
pub async fn suggest_live(cx: Context, typed: String) -> Result {
    moderated(&cx)?;
    suggest(&cx, live_here(&cx).await?, &typed).await
}

/// Likewise, those that changed a rating.
pub async fn suggest_rated(cx: Context, typed: String) -> Result {
    let sql = "SELECT id FROM games WHERE guild_id = $1 AND channel_id = $2 AND rated = 1 AND voided = 0
            AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND rating_before IS NOT NULL)
        ORDER BY id DESC LIMIT 25";
    let query = db::query_scalar(sql).bind(managed(&cx)?.0).bind(cx.request.place.channel.0);
    suggest(&cx, games(&cx, query).await?, &typed).await
}

async fn suggest(cx: &Context, games: Vec<GameId>, typed: &str) -> Result {
    let (language, typed) = (cx.language().await?, typed.trim().to_lowercase());
    let mut choices = Vec::new();
    for game in games {
        let table = cx.store().table(game).await.ok().flatten().filter(|table| table.side_of(cx.user()).is_none());
        let label = table.map(|table| lists::title(&table));
        let label = label.filter(|label| label.plain(language).to_lowercase().contains(&typed));
        choices.extend(label.map(|label| Choice { label, value: game.to_string(), detail: None }));
    }
    Ok(Answer::Suggestions(choices).into())
}
