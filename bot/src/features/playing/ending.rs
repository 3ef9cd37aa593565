//! Leaving a game, or the bot: `/resign`, `/abort` and `/forget-me`.

use crate::{
    chat::{Audience, Message, UserOption},
    commands::{AfterReply, Context, Reply, Result, declare, moderating},
    model::{GameId, PlayerAct},
    views::panels,
    words::say,
};

declare! {
    pub struct AbortOptions {
        player: Option<UserOption> => option_abort_player,
    }
}

pub async fn ask_to_resign(cx: Context, (): ()) -> Result {
    let seated = cx.seated().await?;
    Ok(Reply::private(panels::confirm_resignation(&seated.state, seated.side)))
}

pub async fn ask_to_resign_in(cx: &Context, game: GameId) -> Result {
    let seated = cx.seated_in(game).await?;
    Ok(cx.page(panels::confirm_resignation(&seated.state, seated.side)))
}

pub async fn resign(cx: &Context, game: GameId) -> Result {
    cx.seated_in(game).await?;
    Ok(cx.board(cx.act(game, PlayerAct::Resign).await?))
}

pub async fn abort(cx: Context, options: AbortOptions) -> Result {
    if let Some(UserOption { person, .. }) = &options.player
        && !moderating::names_own_game(&cx, person.id).await?
    {
        return moderating::abort(&cx, person).await;
    }
    Ok(cx.board(cx.act(cx.seated().await?.state.id, PlayerAct::Abort).await?))
}

pub async fn abort_own(cx: &Context, game: GameId) -> Result {
    cx.seated_in(game).await?;
    Ok(cx.board(cx.act(game, PlayerAct::Abort).await?))
}

pub async fn ask_to_forget(_: Context, (): ()) -> Result {
    Ok(Reply::private(panels::confirm_forgetting()))
}

pub fn forget(cx: Context) -> Reply {
    let work = async move {
        // The choice of language is about to go too.
        let language = cx.language().await?;
        let done =
            if cx.store().is_barred_anywhere(cx.user()).await? { say!(forgotten_but_barred) } else { say!(forgotten) };
        let erased = cx.games().erase_person(cx.user()).await;
        let erased = erased.inspect_err(|error| tracing::error!(%error, "someone could not be forgotten"));
        let copy = cx.store().upgrade_copy_expiry().map(|until| say!(forgotten_but_copied, until = until.absolute()));
        let answer = if erased.is_ok() {
            Message::lines([done].into_iter().chain(copy))
        } else {
            Message::new(say!(not_forgotten))
        };
        Ok(answer.speaking(language))
    };
    Reply::later(Audience::Private, work).then([AfterReply::Dismiss])
}
