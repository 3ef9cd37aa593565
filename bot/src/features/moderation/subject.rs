//! Which game a moderator means.

use custodian_rules::read_number;

use crate::{
    chat::{Choice, UserOption},
    commands::{Answer, Context, Result, authority, declare, game_option, moderating, options::Typed, refuse},
    model::{GameId, GameState},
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
    pub async fn find(&self, cx: &Context) -> Result<GameState> {
        authority::moderator(cx)?;
        let id = match (&self.game, &self.player) {
            (Some(Typed(text)), _) => named(cx, text).await?,
            (None, Some(player)) => only(&moderating::games_of(cx, player.person.id).await?)?,
            (None, None) => only(&live_here(cx).await?)?,
        };
        let state = moderating::live_game(cx, id).await?;
        if self.player.as_ref().is_some_and(|player| state.side_of(player.person.id).is_none()) {
            refuse!(moderate_other_players, game = id);
        }
        Ok(state)
    }
}

/// The game that the `game` option names.
pub async fn named(cx: &Context, text: &str) -> Result<GameId> {
    Ok(game_option::read(text, |game| suggestion(cx, game)).await?.ok_or_else(|| say!(game_not_a_number))?)
}

fn only(games: &[GameId]) -> Result<GameId> {
    match *games {
        [] => refuse!(moderate_no_live_game),
        [game] => Ok(game),
        _ => refuse!(moderate_which_game),
    }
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
    authority::moderator(&cx)?;
    cx.spend_lookup()?;
    suggest(&cx, live_here(&cx).await?, &typed).await
}

/// Likewise, those that changed a rating.
pub async fn suggest_rated(cx: Context, typed: String) -> Result {
    let sql = "SELECT id FROM games WHERE guild_id = $1 AND channel_id = $2 AND rated = 1 AND voided = 0
            AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND rating_before IS NOT NULL)
        ORDER BY id DESC LIMIT 25";
    let query = db::query_scalar(sql).bind(authority::manager(&cx)?.0).bind(cx.request.place.channel.0);
    cx.spend_lookup()?;
    suggest(&cx, games(&cx, query).await?, &typed).await
}

async fn suggest(cx: &Context, games: Vec<GameId>, typed: &str) -> Result {
    let typed = read_number(typed).map_or_else(|| typed.trim().to_lowercase(), |number| number.to_string());
    let (language, mut choices) = (cx.language().await?, Vec::new());
    for game in games {
        let choice = suggestion(cx, game).await.ok().flatten();
        choices.extend(choice.filter(|choice| choice.label.plain(language).to_lowercase().contains(&typed)));
    }
    Ok(Answer::Suggestions(choices).into())
}

/// A moderator's own games are never suggested, nor those of another channel.
async fn suggestion(cx: &Context, game: GameId) -> Result<Option<Choice>> {
    let is_offered = |state: &GameState| state.is_in(cx.request.place) && state.side_of(cx.user()).is_none();
    let state = cx.store().state(game).await?.filter(is_offered);
    Ok(state.map(|state| Choice { label: lists::title(&state), value: game.to_string(), detail: None }))
}
