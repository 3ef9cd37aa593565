//! Moving in a live game: by typing, by the grid and by the picker.

use custodian_rules::{MoveError, Square};

use crate::{
    commands::{
        Answer, Context, Expense, Reply, Result, declare,
        options::Typed,
        refuse,
        touch::{self, Step},
    },
    delivery::ResponseStyle,
    games::{ActError, Changed, guard},
    model::{CaptureMarks, Draft, Gesture, PlayerAct, Refusal, Target, Version},
    views::{board, explain, picker, suggestions},
};

declare! {
    pub struct MoveOptions {
        r#move: Typed<500, true> => option_move,
    }
}

/// The message that holds a control.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Board,
    Picker,
}

pub async fn typed(cx: Context, MoveOptions { r#move: Typed(text) }: MoveOptions) -> Result {
    let game = cx.seated().await?.state.id;
    match play(&cx, game, PlayerAct::Type(text.clone())).await {
        Ok(changed) => Ok(cx.board(changed)),
        Err(ActError::Refused(Refusal::Illegal(error), state)) => match error {
            MoveError::NoTarget(piece) if Draft::One(piece).leads_on(&state.game) => {
                let (game, at, look) = (&state.game, state.at(), cx.look().await?);
                // Half a typed move is never played, whatever the setting.
                Ok(Reply::private(match touch::follow(game, Gesture::Show(Draft::One(piece)), None, true)? {
                    Step::Preview(draft, after) => picker::preview(game, &at, draft, &after, look),
                    _ => picker::panel(
                        game,
                        &at,
                        Draft::One(piece),
                        CaptureMarks::in_game(state.rated),
                        Vec::new(),
                        look,
                    ),
                }))
            }
            error => Err(explain::typed(&state.game, &text, &error).into()),
        },
        Err(error) => Err(error.into()),
    }
}

pub async fn complete(cx: Context, typed: String) -> Result {
    let Some(state) = cx.own_game().await? else { refuse!(no_game) };
    let on_turn = state.game.turn() == state.side_of(cx.user());
    Ok(Answer::Suggestions(if on_turn {
        suggestions::moves(&state.game, &typed, CaptureMarks::in_game(state.rated))
    } else {
        Vec::new()
    })
    .into())
}

pub async fn tap(cx: &Context, at: Version, shown: Draft, square: Square) -> Result {
    let settings = cx.settings().await?;
    let seated = cx.seated_at(at).await?.on_turn()?;
    let selected = cx.services.selections.in_flight(at, cx.now()).unwrap_or(shown);
    if selected != shown && selected == Draft::One(square) {
        refuse!(already_selected, square);
    }
    let game = &seated.state.game;
    match touch::follow(game, Gesture::Tap(selected, square), None, settings.confirm.unwrap_or(false))? {
        Step::Choosing(draft) => {
            cx.services.selections.note(at, draft, cx.now());
            let mut board = guard::board(cx.store(), &seated.state, |state| {
                board::with_open_board(board::choosing(state, draft), state, cx.has_site())
            })
            .await?;
            board.language.take_if(|_| cx.request.source_is_private);
            Ok(Answer::Update(board).into())
        }
        Step::Preview(draft, after) => Ok(Reply::private(picker::preview(game, &at, draft, &after, settings.into()))),
        Step::Play(moves) => {
            let changed = play(cx, at, PlayerAct::Play(moves)).await?;
            Ok(match (changed.state.is_mid_turn(), cx.request.source_is_private) {
                (true, _) => Reply::board(changed, ResponseStyle::InPlace),
                (false, true) => cx.board(changed),
                (false, false) => Reply::board(changed, ResponseStyle::Succeeding),
            })
        }
    }
}

pub async fn pick(cx: &Context, at: Version, gesture: Gesture, source: Source) -> Result {
    let settings = cx.settings_after(gesture).await?;
    let seated = cx.seated_at(at).await?.on_turn()?;
    let game = &seated.state.game;
    let gesture = if gesture == Gesture::Show(Draft::Empty) { Gesture::Show(Draft::start(game)) } else { gesture };
    let message = match touch::follow(game, gesture, cx.request.value(), settings.confirm.unwrap_or(true))? {
        Step::Choosing(draft) => {
            picker::panel(game, &at, draft, CaptureMarks::in_game(seated.state.rated), Vec::new(), settings.into())
        }
        Step::Preview(draft, after) => picker::preview(game, &at, draft, &after, settings.into()),
        Step::Play(moves) => return Ok(succeeding(cx, play(cx, at, PlayerAct::Play(moves)).await?)),
    };
    Ok(if source == Source::Picker { Answer::Update(message).into() } else { Reply::private(message) })
}

pub async fn swap(cx: &Context, at: Version) -> Result {
    cx.seated_at(at).await?;
    Ok(succeeding(cx, cx.act(at, PlayerAct::Swap).await?))
}

/// Answers a command, or a control whose message is about to go: a private panel, a remark or the board before.
pub fn succeeding(cx: &Context, changed: Changed) -> Reply {
    if cx.request.source_is_private || cx.request.source().is_none() {
        cx.board(changed)
    } else {
        Reply::board(changed, ResponseStyle::Succeeding)
    }
}

async fn play(cx: &Context, target: impl Into<Target>, act: PlayerAct) -> std::result::Result<Changed, ActError> {
    let changed = cx.act(target, act).await?;
    cx.services.allowances.renew(cx.user(), Expense::Repost(cx.request.place.channel));
    Ok(changed)
}
