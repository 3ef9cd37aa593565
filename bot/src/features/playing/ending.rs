//! Leaving a game, or the bot: `/resign`, `/abort` and `/forget-me`.

use custodian_rules::Termination;

use crate::{
    chat::{Audience, Message, UserOption},
    commands::{Chore, Context, Reply, Result, Seated, declare, moderating, refuse},
    games::Room,
    model::{GameId, Occasion, Origin, Table},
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
    Ok(Reply::private(panels::confirm_resignation(&seated.table, seated.side)))
}

pub async fn ask_to_resign_in(cx: &Context, game: GameId) -> Result {
    let seated = cx.seated_in(game).await?;
    Ok(cx.page(panels::confirm_resignation(&seated.table, seated.side)))
}

pub async fn resign(cx: &Context, game: GameId) -> Result {
    let Seated { room, mut table, side } = cx.seated_in(game).await?;
    table.end(Termination::Resigned(side), cx.now()).map_err(|_| say!(game_over))?;
    Ok(cx.board(room.show(table, Occasion::Turn, cx.cause()).await?))
}

pub async fn abort(cx: Context, options: AbortOptions) -> Result {
    if let Some(UserOption { person, .. }) = &options.player
        && !moderating::names_own_game(&cx, person.id).await?
    {
        return moderating::abort(&cx, person).await;
    }
    let Seated { room, table, .. } = cx.seated().await?;
    call_off(&cx, room, table).await
}

pub async fn abort_own(cx: &Context, game: GameId) -> Result {
    let Seated { room, table, .. } = cx.seated_in(game).await?;
    call_off(cx, room, table).await
}

async fn call_off(cx: &Context, room: Room, mut table: Table) -> Result {
    if table.origin == Origin::Tournament {
        refuse!(tournament_no_abort);
    }
    if table.both_moved() {
        refuse!(too_late_to_abort);
    }
    table.end(Termination::Aborted, cx.now()).map_err(|_| say!(game_over))?;
    Ok(cx.board(room.show(table, Occasion::Abort(cx.user()), cx.cause()).await?))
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
    Reply::later(Audience::Private, work).then([Chore::Dismiss])
}
