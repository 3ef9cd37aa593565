//! Leaving a game, or the bot: `/resign`, `/abort` and `/forget-me`.

use std::sync::Arc;

use custodian_rules::Termination;

use super::{Answer, Chore, Context, Refusal, Reply, Result};
use crate::{
    app::App,
    chat::{Audience, UserOption},
    model::{GameId, UserId},
    store::StoreError,
    views::{board::Occasion, cards},
};

pub async fn ask_to_resign(cx: Context<'_>) -> Result {
    let seated = cx.seated().await?;
    Ok(Reply::private(cards::confirm_resignation(&seated.table, seated.side)))
}

pub async fn resign(cx: Context<'_>, game: GameId) -> Result {
    let mut seated = cx.seated_in(game).await?;
    seated.table.end(Termination::Resigned(seated.side), cx.app.now()).map_err(Refusal::from)?;
    Ok(Reply::board(seated.save().await?, Occasion::Turn).then(cx.request.source().map(Chore::Dismiss)))
}

pub async fn abort(cx: Context<'_>, player: Option<&UserOption>) -> Result {
    let (mut room, mut table) = if let Some(UserOption { person, .. }) = player {
        cx.game_of(person).await?
    } else {
        let seated = cx.seated().await?;
        (seated.room, seated.table)
    };
    if !cx.request.access.manages_messages {
        table.side_of(cx.user()).ok_or(Refusal::NotModerator)?;
        if table.both_moved() {
            return Err(Refusal::TooLateToAbort.into());
        }
    }
    table.end(Termination::Aborted, cx.app.now()).map_err(Refusal::from)?;
    room.save(&mut table).await?;
    Ok(Reply::board(table, Occasion::Abort(cx.user())))
}

pub fn ask_to_forget() -> Reply {
    Reply::private(cards::confirm_forgetting())
}

pub fn forget(cx: Context<'_>) -> Reply {
    let (app, user) = (Arc::clone(cx.app), cx.user());
    let job = async move {
        let mut resigned = Vec::new();
        // A conflict is a game that began or changed meanwhile; the next round ends it.
        while let Err(error) = resign_and_erase(&app, user, &mut resigned).await {
            if !matches!(error, StoreError::Conflict) {
                tracing::error!(%error, "someone could not be forgotten");
                return Ok(cards::not_forgotten());
            }
        }
        for game in resigned {
            app.announce_in_background(game);
        }
        Ok(cards::forgotten())
    };
    Reply::from(Answer::Later(Audience::Private, Box::pin(job))).then(cx.request.source().map(Chore::Dismiss))
}

async fn resign_and_erase(app: &App, user: UserId, resigned: &mut Vec<GameId>) -> std::result::Result<(), StoreError> {
    for mut table in app.store.live_tables(user).await? {
        if table.side_of(user).is_some_and(|side| table.end(Termination::Resigned(side), app.now()).is_ok()) {
            app.enter(table.place.channel).await.save(&mut table).await?;
            resigned.push(table.id);
        }
    }
    app.store.forget(user).await
}
