//! The `game` option, which names a finished game.

use custodian_rules::read_number;

use super::{Answer, Context, Result, declare, game_option, options::Typed, refuse};
use crate::{
    chat::Choice,
    model::{GameId, GameState},
    views::lists,
    words::say,
};

/// How far back the games are searched for typed text.
const GAMES_SEARCHED: u32 = 100;

declare! {
    pub struct FinishedGame {
        game: Option<Typed<200, true>> => option_finished_game,
    }
}

impl FinishedGame {
    /// The game that was named. Or else, in a thread, its latest; and otherwise this person's, or this channel's.
    pub async fn find(&self, cx: &Context) -> Result<GameState> {
        if let Some(id) = self.named(cx).await? {
            return numbered(cx, id).await;
        }
        let here = cx.store().latest_in(cx.request.place.channel, true).await?;
        let own = cx.store().history(cx.user(), 0, 1).await?.pop().map(|game| game.id);
        match if cx.request.parent.is_some() { here.or(own) } else { own.or(here) } {
            Some(id) => numbered(cx, id).await,
            None if cx.own_game().await?.is_some() => refuse!(game_still_going),
            None => refuse!(no_finished_games),
        }
    }

    /// The same, but a game in progress will do too, and with none named it comes first.
    pub async fn find_any(&self, cx: &Context) -> Result<GameState> {
        let id = match (self.named(cx).await?, cx.own_game().await?) {
            (Some(id), _) => Some(id),
            (None, Some(own)) => return Ok(own),
            (None, None) if cx.request.parent.is_some() => {
                cx.store().latest_in(cx.request.place.channel, false).await?
            }
            (None, None) => None,
        };
        if let Some(id) = id { readable(cx, id).await } else { self.find(cx).await }
    }

    async fn named(&self, cx: &Context) -> Result<Option<GameId>> {
        let Some(Typed(text)) = &self.game else { return Ok(None) };
        Ok(Some(game_option::read(text, |game| suggestion(cx, game)).await?.ok_or_else(|| say!(game_not_a_number))?))
    }
}

async fn suggestion(cx: &Context, game: GameId) -> Result<Option<Choice>> {
    let games = cx.store().history(cx.user(), 0, GAMES_SEARCHED).await?;
    Ok(games.iter().find(|it| it.id == game).map(lists::game_choice))
}

/// A finished game that this person may read.
pub async fn numbered(cx: &Context, id: GameId) -> Result<GameState> {
    Ok(Some(readable(cx, id).await?).filter(GameState::is_finished).ok_or_else(|| say!(no_such_game))?)
}

async fn readable(cx: &Context, id: GameId) -> Result<GameState> {
    match cx.store().state(id).await? {
        Some(state) if may_read(cx, &state).await? => Ok(state),
        _ => Err(say!(no_such_game).into()),
    }
}

/// Its players may, and whoever asks in its channel, or in that channel's parent or threads if it is public.
async fn may_read(cx: &Context, state: &GameState) -> Result<bool> {
    let here = cx.request.place;
    if state.side_of(cx.user()).is_some() || state.is_in(here) {
        return Ok(true);
    }
    let Some(place) = state.place.filter(|place| here.guild.is_some() && place.guild == here.guild) else {
        return Ok(false);
    };
    let seen = cx.request.parent.unwrap_or(here.channel);
    Ok(place.channel == seen || cx.thread(place.channel).await?.is_some_and(|it| it.is_public && it.parent == seen))
}

pub async fn complete(cx: Context, typed: String) -> Result {
    let typed = read_number(&typed).map_or_else(|| typed.trim().to_lowercase(), |number| number.to_string());
    let (games, language) = (cx.store().history(cx.user(), 0, GAMES_SEARCHED).await?, cx.language().await?);
    let choices = games.iter().map(lists::game_choice);
    let matching = choices.filter(|choice| choice.label.plain(language).to_lowercase().contains(&typed));
    Ok(Answer::Suggestions(matching.take(Choice::MOST).collect()).into())
}
