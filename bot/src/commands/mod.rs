//! Each command and control turns a plain [`Request`] into a plain [`Reply`].

mod advice;
mod archive;
mod challenge;
mod complete;
mod context;
mod ending;
mod offers;
mod play;
mod refusal;
mod reply;
mod settings;
mod standings;
mod start;

use std::sync::Arc;

use custodian_rules::Kind;

pub use self::{
    archive::LARGEST_REPLAY,
    refusal::Refusal,
    reply::{Answer, BoardAnswer, Chore, Failure, Job, Reply},
};
use self::{archive::Which, context::Context};
use crate::{
    app::App,
    chat::{Action, Audience, Command, Completion, Input, Request},
    model::OfferKind,
};

type Result<T = Reply> = std::result::Result<T, Failure>;

pub async fn run(app: &Arc<App>, request: &Request) -> Result {
    let cx = Context { app, request };
    match &request.input {
        Input::Command(command) => run_command(cx, command).await,
        Input::Control { action, value, .. } => run_action(cx, *action, value.as_deref()).await,
        Input::Complete(Completion::Move, typed) => complete::moves(cx, typed).await,
        Input::Complete(Completion::Game, typed) => complete::games(cx, typed).await,
        Input::Unknown => Err(Refusal::Unknown.into()),
    }
}

async fn run_command(cx: Context<'_>, command: &Command) -> Result {
    match command {
        Command::Seega(options) => challenge::issue(cx, Kind::Seega, options).await,
        Command::Seega3(options) => challenge::issue(cx, Kind::Seega3, options).await,
        Command::MingMang(options) => challenge::issue(cx, Kind::MingMang, options).await,
        Command::Move { text } => play::typed(cx, text).await,
        Command::Board { player } => play::board(cx, player.as_ref()).await,
        Command::Resign {} => ending::ask_to_resign(cx).await,
        Command::Draw {} => offers::make(cx, OfferKind::Draw).await,
        Command::Count {} => offers::make(cx, OfferKind::Count).await,
        Command::Undo {} => offers::make(cx, OfferKind::Undo).await,
        Command::Abort { player } => ending::abort(cx, player.as_ref()).await,
        Command::Games {} => archive::games(cx).await,
        Command::History {} => archive::history(cx, 0).await,
        Command::Replay { game } => archive::replay(cx, Which::typed(game.as_deref())?, Audience::Public).await,
        Command::Export { game } => archive::export(cx, Which::typed(game.as_deref())?).await,
        Command::Review { game } => advice::review(cx, Which::typed(game.as_deref())?).await,
        Command::Stats { player } => standings::stats(cx, player.as_ref()).await,
        Command::Leaderboard { game } => standings::leaderboard(cx, game.map(|game| game.0)).await,
        Command::Hint {} => advice::hint(cx).await,
        Command::Rules { game } => advice::rules(cx, game.map(|game| game.0)).await,
        Command::Help {} => Ok(advice::help()),
        Command::SettingsMe(options) => settings::me(cx, options).await,
        Command::SettingsServer(options) => settings::server(cx, options).await,
        Command::ForgetMe {} => Ok(ending::ask_to_forget()),
    }
}

async fn run_action(cx: Context<'_>, action: Action, value: Option<&str>) -> Result {
    match action {
        Action::Accept(id) => challenge::accept(cx, id).await,
        Action::Decline(id) => challenge::decline(cx, id).await,
        Action::Cancel(id) => challenge::cancel(cx, id).await,
        Action::Tap(at, draft, square) => play::tap(cx, at, draft, square).await,
        Action::OpenPicker(at) => play::open_picker(cx, at).await,
        Action::Pick(at, draft, _) => {
            let square = value.and_then(|value| value.parse().ok()).ok_or(Refusal::Unknown)?;
            play::show_picker(cx, at, draft.and(square)).await
        }
        Action::Show(at, draft) => play::show_picker(cx, at, draft).await,
        Action::Confirm(at, draft) => play::confirm(cx, at, draft).await,
        Action::Grant(at, offer) => offers::grant(cx, at, offer).await,
        Action::Deny(at, offer) => offers::deny(cx, at, offer).await,
        Action::Resign(game) => ending::resign(cx, game).await,
        Action::Rematch(game) => challenge::rematch(cx, game).await,
        Action::Replay(game) => archive::replay(cx, Which::Numbered(game), Audience::Private).await,
        Action::Review(game) => advice::review(cx, Which::Numbered(game)).await,
        Action::Export(game) => archive::export(cx, Which::Numbered(game)).await,
        Action::History(page) => archive::history(cx, page).await,
        Action::Lesson(kind, page) => advice::lesson(cx, kind, page).await,
        Action::ForgetMe => Ok(ending::forget(cx)),
    }
}
