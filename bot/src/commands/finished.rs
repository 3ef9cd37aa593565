//! The `game` option, which names a finished game.

use custodian_rules::read_number;

use super::{Answer, Context, Result, declare, game_option, options::Typed};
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
    /// The game that was named, or else the latest.
    pub async fn find(&self, cx: &Context) -> Result<GameState> {
        let id = match &self.game {
            Some(Typed(text)) => {
                game_option::read(text, |game| suggestion(cx, game)).await?.ok_or_else(|| say!(game_not_a_number))?
            }
            None => cx.store().history(cx.user(), 0, 1).await?.pop().ok_or_else(|| say!(no_finished_games))?.id,
        };
        numbered(cx, id).await
    }
}

async fn suggestion(cx: &Context, game: GameId) -> Result<Option<Choice>> {
    let games = cx.store().history(cx.user(), 0, GAMES_SEARCHED).await?;
    Ok(games.iter().find(|it| it.id == game).map(lists::game_choice))
}

/// A finished game that this person may read.
pub async fn numbered(cx: &Context, id: GameId) -> Result<GameState> {
    match cx.store().state(id).await? {
        Some(state) if state.is_finished() && may_read(cx, &state).await? => Ok(state),
        _ => Err(say!(no_such_game).into()),
    }
}

/// Its players may, and whoever asks in its channel or in the parent of its public thread.
async fn may_read(cx: &Context, state: &GameState) -> Result<bool> {
    let here = cx.request.place;
    if state.side_of(cx.user()).is_some() || state.is_in(here) {
        return Ok(true);
    }
    let could_be_parent = here.guild.is_some() && cx.request.parent.is_none();
    let Some(place) = state.place.filter(|place| could_be_parent && place.guild == here.guild) else {
        return Ok(false);
    };
    Ok(cx.thread(place.channel).await?.is_some_and(|thread| thread.is_public && thread.parent == here.channel))
}

pub async fn complete(cx: Context, typed: String) -> Result {
    let typed = read_number(&typed).map_or_else(|| typed.trim().to_lowercase(), |number| number.to_string());
    let (games, language) = (cx.store().history(cx.user(), 0, GAMES_SEARCHED).await?, cx.language().await?);
    let choices = games.iter().map(lists::game_choice);
    let matching = choices.filter(|choice| choice.label.plain(language).to_lowercase().contains(&typed));
    Ok(Answer::Suggestions(matching.take(Choice::MOST).collect()).into())
}
