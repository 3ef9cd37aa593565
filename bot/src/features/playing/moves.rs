//! Moving in a live game: by typing, by the grid and by the picker.

use custodian_rules::{Move, MoveError, Square};

use crate::{
    commands::{
        Answer, Context, Expense, Reply, Result, Seated, declare,
        options::Typed,
        refuse,
        touch::{self, Step},
    },
    delivery::Manner,
    games::{Changed, guard},
    model::{CaptureMarks, Draft, Gesture, Occasion, Version},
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
    let mut seated = cx.seated().await?.on_turn()?;
    let table = &mut seated.table;
    match table.play_text(&text, cx.now()) {
        Ok(()) => Ok(cx.board(store(&cx, seated).await?)),
        Err(MoveError::NoTarget(piece)) if Draft::One(piece).leads_on(&table.game) => {
            let (marks, look) = (CaptureMarks::in_game(table.rated), cx.look().await?);
            Ok(Reply::private(picker::panel(&table.game, &table.at(), Draft::One(piece), marks, Vec::new(), look)))
        }
        Err(error) => Err(explain::typed(&table.game, &text, &error).into()),
    }
}

pub async fn complete(cx: Context, typed: String) -> Result {
    let Some(table) = cx.room().await.table_of(cx.user()).await? else { refuse!(no_game) };
    let on_turn = table.game.turn() == table.side_of(cx.user());
    Ok(Answer::Suggestions(if on_turn {
        suggestions::moves(&table.game, &typed, CaptureMarks::in_game(table.rated))
    } else {
        Vec::new()
    })
    .into())
}

pub async fn tap(cx: &Context, at: Version, shown: Draft, square: Square) -> Result {
    let settings = cx.settings().await?;
    let mut seated = cx.seated_at(at).await?.on_turn()?;
    // A quick second tap comes from buttons that do not know of the first one yet.
    let selected = seated.room.fresh_selection(at.0).unwrap_or(shown);
    if selected != shown && selected == Draft::One(square) {
        refuse!(already_selected, square);
    }
    let game = &seated.table.game;
    match touch::follow(game, Gesture::Tap(selected, square), None, settings.confirm.unwrap_or(false))? {
        Step::Choosing(draft) => {
            seated.room.select(at.0, draft);
            let mut board = guard::board(cx.store(), &seated.table, |table| board::choosing(table, draft)).await?;
            board.language.take_if(|_| cx.request.source_is_private);
            Ok(Answer::Update(board).into())
        }
        Step::Preview(draft, after) => Ok(Reply::private(picker::preview(game, &at, draft, &after, settings.into()))),
        Step::Play(moves) => {
            let changed = play(cx, seated, &moves).await?;
            Ok(match (changed.table.is_mid_turn(), cx.request.source_is_private) {
                (true, _) => Reply::board(changed, Manner::InPlace),
                (false, true) => cx.board(changed),
                (false, false) => Reply::board(changed, Manner::Succeeding),
            })
        }
    }
}

pub async fn pick(cx: &Context, at: Version, gesture: Gesture, source: Source) -> Result {
    let settings = cx.settings().await?;
    let seated = cx.seated_at(at).await?.on_turn()?;
    let game = &seated.table.game;
    let gesture = if gesture == Gesture::Show(Draft::Empty) { Gesture::Show(Draft::start(game)) } else { gesture };
    let message = match touch::follow(game, gesture, cx.request.value(), settings.confirm.unwrap_or(true))? {
        Step::Choosing(draft) => {
            picker::panel(game, &at, draft, CaptureMarks::in_game(seated.table.rated), Vec::new(), settings.into())
        }
        Step::Preview(draft, after) => picker::preview(game, &at, draft, &after, settings.into()),
        Step::Play(moves) => return Ok(succeeding(cx, play(cx, seated, &moves).await?)),
    };
    Ok(if source == Source::Picker { Answer::Update(message).into() } else { Reply::private(message) })
}

pub async fn swap(cx: &Context, at: Version) -> Result {
    let Seated { room, mut table, .. } = cx.seated_at(at).await?.on_turn()?;
    if !table.may_swap() {
        refuse!(old_button);
    }
    table.swap_sides(cx.now());
    Ok(succeeding(cx, room.change(table, cx.cause()).await?.reseated().await?.show(Occasion::Turn).await?))
}

/// Answers a control whose message is about to go: a private panel, or the board before.
fn succeeding(cx: &Context, changed: Changed) -> Reply {
    if cx.request.source_is_private { cx.board(changed) } else { Reply::board(changed, Manner::Succeeding) }
}

async fn play(cx: &Context, mut seated: Seated, moves: &[Move]) -> Result<Changed> {
    seated.table.play(moves, cx.now()).map_err(|error| explain::chosen(&seated.table.game, &error))?;
    store(cx, seated).await
}

async fn store(cx: &Context, Seated { room, table, .. }: Seated) -> Result<Changed> {
    cx.services.allowances.renew(cx.user(), Expense::Repost(table.place.channel));
    Ok(room.show(table, Occasion::Turn, cx.cause()).await?)
}
