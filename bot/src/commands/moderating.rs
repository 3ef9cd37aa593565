//! Stepping into somebody else's game in progress: finding it, and `/abort player`.

use futures_util::future::try_join_all;

use super::{AfterReply, Context, Reply, Result, authority, refuse};
use crate::{
    chat::Message,
    games::{ActError, Change},
    model::{Act, GameId, GameState, ModeratorAct, Person, Refusal, UserId},
    store::StoreError,
    words::say,
};

/// Discord may have to be asked about each game's channel.
const MOST_CANDIDATES: usize = 5;

/// A player's game in this channel. Without one, their games in the server that this moderator reaches.
pub async fn games_of(cx: &Context, player: UserId) -> Result<Vec<GameId>> {
    let guild = authority::moderator(cx)?;
    let mut games = cx.store().live_games(player).await?;
    games.retain(|game| game.place.is_some_and(|place| place.guild == Some(guild)));
    if let Some(here) = games.iter().find(|game| game.place == Some(cx.request.place)) {
        return Ok(vec![here.id]);
    }
    if (2..=MOST_CANDIDATES).contains(&games.len()) {
        let checks: Vec<_> = games.iter().map(|game| authority::reaches(cx, game.place)).collect();
        let mut reached = try_join_all(checks).await?.into_iter();
        games.retain(|_| reached.next() == Some(true));
        if games.is_empty() {
            refuse!(moderate_out_of_reach);
        }
    }
    Ok(games.iter().map(|game| game.id).collect())
}

/// A game in progress that this person may moderate.
pub async fn live_game(cx: &Context, game: GameId) -> Result<GameState> {
    authority::moderator(cx)?;
    let state = cx.store().state(game).await?.ok_or_else(|| say!(moderate_no_such_game))?;
    authority::over_game(cx, &state).await?;
    if state.is_finished() {
        refuse!(moderate_game_over, game);
    }
    Ok(state)
}

/// Acts on a game as it was when it was checked. If it has moved on since, this conflicts, and the command
/// runs again.
pub async fn prepare(cx: &Context, checked: &GameState, act: ModeratorAct) -> Result<Change> {
    match Box::pin(cx.games().prepare(checked.at(), Act::Moderator(cx.user(), act), cx.cause())).await {
        Err(ActError::Refused(Refusal::Outdated | Refusal::GameOver, _)) => Err(StoreError::Conflict.into()),
        prepared => Ok(prepared?),
    }
}

/// Whether to name this player is to name one's own game in this channel.
pub async fn names_own_game(cx: &Context, player: UserId) -> Result<bool> {
    let game_of = async |user| cx.store().live_game(user, cx.request.place.channel).await;
    let own = game_of(cx.user()).await?;
    Ok(player == cx.user() || (own.is_some() && own == game_of(player).await?))
}

pub async fn abort(cx: &Context, player: &Person) -> Result {
    authority::moderator(cx).map_err(|_| say!(not_moderator))?;
    let state = match games_of(cx, player.id).await?[..] {
        [] => refuse!(player_has_no_game, name = &player.name),
        [game] => live_game(cx, game).await?,
        _ => refuse!(abort_which_game, name = &player.name),
    };
    let aborted = prepare(cx, &state, ModeratorAct::Abort).await?.commit().await?;
    if state.is_in(cx.request.place) {
        return Ok(cx.board(aborted));
    }
    Ok(Reply::private(Message::new(say!(aborted_elsewhere, game = state.id)))
        .then([AfterReply::Deliver(Box::new(aborted))]))
}
