//! Challenges, live games and looking back on them.

mod advice;
mod archive;
mod challenge;
mod coach;
mod ending;
mod live;
mod moves;
mod offers;
mod settings;
mod takeout;

use crate::{
    chat::{Action, Audience},
    commands::{Command, Context, Controls, Feature, Result, finished},
    delivery::NoticeKind,
    games::{self, Listener},
    model::{Draft, Gesture, OfferKind},
    words::say,
};

pub struct Playing;

impl Listener for Playing {}

impl Feature for Playing {
    fn commands(&self) -> Vec<Command> {
        let challenges = vec![
            Command::new("seega", say!(command_challenge_seega), challenge::seega),
            Command::new("seega3", say!(command_challenge_seega3), challenge::seega3),
            Command::new("mingmang", say!(command_challenge_mingmang), challenge::ming_mang),
        ];
        let settings = vec![
            Command::new("me", say!(command_settings_me), settings::me),
            Command::new("server", say!(command_settings_server), settings::server),
        ];
        vec![
            Command::group("challenge", say!(command_challenge), challenges),
            Command::new("move", say!(command_move), moves::typed).completing(moves::complete),
            Command::new("board", say!(command_board), live::board),
            Command::new("resign", say!(command_resign), ending::ask_to_resign),
            Command::new("draw", say!(command_draw), |cx, ()| offers::make_here(cx, OfferKind::Draw)),
            Command::new("count", say!(command_count), |cx, ()| offers::make_here(cx, OfferKind::Count)),
            Command::new("undo", say!(command_undo), |cx, ()| offers::make_here(cx, OfferKind::Undo)),
            Command::new("abort", say!(command_abort), ending::abort),
            Command::new("games", say!(command_games), |cx, ()| live::games(cx, 0)),
            Command::new("history", say!(command_history), |cx, ()| archive::history(cx, 0)),
            Command::new("replay", say!(command_replay), archive::replay_named).completing(finished::complete),
            Command::new("export", say!(command_export), archive::export_named).completing(finished::complete),
            Command::new("hint", say!(command_hint), advice::hint_here),
            Command::new("rules", say!(command_rules), advice::rules),
            Command::new("help", say!(command_help), advice::help),
            Command::group("settings", say!(command_settings), settings),
            Command::new("forget-me", say!(command_forget_me), ending::ask_to_forget),
        ]
    }

    fn controls(&self) -> Vec<Controls> {
        vec![Controls::new(act), Controls::new(settings::tap), Controls::new(takeout::send)]
    }

    fn notices(&self) -> Vec<NoticeKind> {
        games::notice_kinds()
    }
}

async fn act(context: Context, action: Action) -> Result {
    use moves::Source::{Board, Picker};

    let cx = &context;
    match action {
        Action::Accept(id) => challenge::accept(cx, id).await,
        Action::Decline(id) => challenge::decline(cx, id).await,
        Action::Cancel(id) => challenge::cancel(cx, id).await,
        Action::Rematch(game) => Box::pin(challenge::rematch(cx, game)).await,
        Action::Tap(at, draft, square) => moves::tap(cx, at, draft, square).await,
        Action::OpenPicker(at) => moves::pick(cx, at, Gesture::Show(Draft::Empty), Board).await,
        Action::Begin(at, draft) => moves::pick(cx, at, Gesture::Show(draft), Board).await,
        Action::BeginPick(at, draft, menu) => moves::pick(cx, at, Gesture::Pick(draft, menu), Board).await,
        Action::Pick(at, draft, menu) => moves::pick(cx, at, Gesture::Pick(draft, menu), Picker).await,
        Action::Show(at, draft) => moves::pick(cx, at, Gesture::Show(draft), Picker).await,
        Action::Confirm(at, draft) => moves::pick(cx, at, Gesture::Confirm(draft), Picker).await,
        Action::Always(at, draft) => moves::pick(cx, at, Gesture::Always(draft), Picker).await,
        Action::Swap(at) => moves::swap(cx, at).await,
        Action::More(game) => live::more(cx, game).await,
        Action::Games(page) => live::games(context, page).await,
        Action::Continue(game) => live::continue_here(cx, game).await,
        Action::Offer(game, kind) => offers::make(cx, cx.seated_in(game).await?, kind).await,
        Action::Grant(at, offer) => offers::grant(cx, at, offer).await,
        Action::Deny(at, offer) => offers::deny(cx, at, offer).await,
        Action::Concede(at) => offers::concede(cx, at).await,
        Action::AskToResign(game) => ending::ask_to_resign_in(cx, game).await,
        Action::Abort(game) => ending::abort_own(cx, game).await,
        Action::Resign(game) => ending::resign(cx, game).await,
        Action::ForgetMe => Ok(ending::forget(context)),
        Action::Replay(game) => archive::replay(cx, finished::numbered(cx, game).await?, Audience::Private).await,
        Action::Export(game) => archive::export(cx, &finished::numbered(cx, game).await?),
        Action::History(page) => archive::history(context, page).await,
        Action::Hint(game) => advice::hint(cx, cx.seated_in(game).await?).await,
        Action::Lesson(kind, page) => advice::rules_page(cx, kind, page).await,
        Action::TakeBack(game, moves) => Box::pin(coach::take_back(cx, game, moves)).await,
        Action::ShowMistake(game, moves) => coach::show_mistake(cx, game, moves).await,
    }
}
