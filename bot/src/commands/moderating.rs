//! Stepping into somebody else's game in progress: finding it, and `/abort player`.

use custodian_rules::Termination;
use futures_util::future::try_join_all;

use super::{Chore, Context, Reply, Result, authority, refuse};
use crate::{
    chat::Message,
    games::Room,
    model::{GameId, Occasion, Person, Table, UserId},
    store::StoreError,
    words::say,
};

/// Discord may have to be asked about each game's channel.
const MOST_CANDIDATES: usize = 5;

/// A player's game in this channel. Without one, their games in the server that this moderator reaches.
pub async fn games_of(cx: &Context, player: UserId) -> Result<Vec<GameId>> {
    let guild = authority::moderator(cx)?;
    let mut games = cx.store().live_games(player).await?;
    games.retain(|game| game.place.guild == Some(guild));
    if let Some(here) = games.iter().find(|game| game.place == cx.request.place) {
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
pub async fn live_game(cx: &Context, game: GameId) -> Result<Table> {
    authority::moderator(cx)?;
    let table = cx.store().table(game).await?.ok_or_else(|| say!(moderate_no_such_game))?;
    authority::over_game(cx, &table).await?;
    if table.is_finished() {
        refuse!(moderate_game_over, game);
    }
    Ok(table)
}

/// Locks a game that was checked without its lock, since a check may wait for Discord. If the game has
/// moved on since, this conflicts, and the command runs again.
pub async fn lock(cx: &Context, checked: &Table) -> Result<(Room, Table)> {
    let found = cx.games().find(checked.id).await?;
    Ok(found.filter(|(_, table)| table.at() == checked.at()).ok_or(StoreError::Conflict)?)
}

/// Whether to name this player is to name one's own game in this channel.
pub async fn names_own_game(cx: &Context, player: UserId) -> Result<bool> {
    let game_of = async |user| cx.store().live_game(user, cx.request.place.channel).await.map(|it| it.map(|it| it.0));
    let own = game_of(cx.user()).await?;
    Ok(player == cx.user() || (own.is_some() && own == game_of(player).await?))
}

pub async fn abort(cx: &Context, player: &Person) -> Result {
    authority::moderator(cx).map_err(|_| say!(not_moderator))?;
    let table = match games_of(cx, player.id).await?[..] {
        [] => refuse!(player_has_no_game, name = &player.name),
        [game] => live_game(cx, game).await?,
        _ => refuse!(abort_which_game, name = &player.name),
    };
    store_abort(cx, &table).await
}

async fn store_abort(cx: &Context, checked: &Table) -> Result {
    let ((room, mut table), occasion) = (lock(cx, checked).await?, Occasion::Abort(cx.user()));
    table.end(Termination::Aborted, cx.now()).map_err(|_| say!(game_over))?;
    let change = room.change(table, cx.cause()).await?;
    if checked.place == cx.request.place {
        return Ok(cx.board(change.show(occasion).await?));
    }
    let board = Chore::Publish(Box::new(change.show_elsewhere(occasion).await?));
    Ok(Reply::private(Message::new(say!(aborted_elsewhere, game = checked.id))).then([board]))
}
