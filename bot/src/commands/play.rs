//! Moving, by typing, by the grid and by the picker; and `/board`.

use custodian_rules::{MoveError, Square};

use super::{Answer, BoardAnswer, Chore, Context, Refusal, Reply, Result, context::Seated};
use crate::{
    chat::{Message, UserOption},
    model::{Draft, Table, Version, escape},
    views::{self, board::Occasion, explain},
};

pub async fn typed(cx: Context<'_>, text: &str) -> Result {
    let mut seated = cx.seated().await?.on_turn()?;
    let (table, text) = (&mut seated.table, views::suggestions::without_label(text));
    match table.play_text(text, cx.app.now()) {
        Ok(()) => Ok(Reply::board(seated.save().await?, Occasion::Turn)),
        Err(MoveError::NoTarget(piece)) if Draft::One(piece).leads_on(&table.game) => {
            Ok(Reply::private(picker(cx, table, Draft::One(piece)).await?))
        }
        Err(error) => Err(Refusal::Move(explain::typed(&table.game, text, &error, escape)).into()),
    }
}

pub async fn tap(cx: Context<'_>, at: Version, shown: Draft, square: Square) -> Result {
    let mut seated = cx.seated_at(at).await?.on_turn()?;
    // A quick second tap comes from buttons that do not know of the first one yet.
    let selected = seated.room.fresh_selection(at.0).unwrap_or(shown);
    if selected != shown && selected == Draft::One(square) {
        return Err(Refusal::AlreadySelected(square).into());
    }
    let draft = selected.tapped(square, &seated.table.game);
    if draft.moves(&seated.table.game).is_none() {
        check_choice(&seated.table, draft)?;
        seated.room.select(at.0, draft);
        let board = views::board::public(&seated.table, Occasion::Choosing(draft));
        return Ok(Answer::Update(board).into());
    }
    let table = play(cx, seated, draft).await?;
    Ok(Answer::Board(Box::new(BoardAnswer { in_place: table.is_mid_turn(), table, occasion: Occasion::Turn })).into())
}

pub async fn open_picker(cx: Context<'_>, at: Version) -> Result {
    let table = cx.seated_at(at).await?.on_turn()?.table;
    Ok(Reply::private(picker(cx, &table, Draft::start(&table.game)).await?))
}

pub async fn show_picker(cx: Context<'_>, at: Version, draft: Draft) -> Result {
    let table = cx.seated_at(at).await?.on_turn()?.table;
    Ok(Answer::Update(picker(cx, &table, draft).await?).into())
}

pub async fn confirm(cx: Context<'_>, at: Version, draft: Draft) -> Result {
    let table = play(cx, cx.seated_at(at).await?.on_turn()?, draft).await?;
    Ok(Reply::board(table, Occasion::Turn).then(cx.request.source().map(Chore::Dismiss)))
}

pub async fn board(cx: Context<'_>, player: Option<&UserOption>) -> Result {
    let Some(other) = player.map(|player| &player.person).filter(|person| person.id != cx.user()) else {
        return Ok(Reply::board(cx.seated().await?.table, Occasion::Recall));
    };
    let (_, table) = cx.game_of(other).await?;
    Ok(Reply::private(views::board::spectated(&table, cx.look().await?)))
}

async fn play(cx: Context<'_>, mut seated: Seated<'_>, draft: Draft) -> Result<Table> {
    apply(cx, &mut seated.table, draft)?;
    seated.save().await
}

fn apply(cx: Context<'_>, table: &mut Table, draft: Draft) -> Result<()> {
    let moves = draft.moves(&table.game).ok_or(Refusal::OldButton)?;
    Ok(table.play(&moves, cx.app.now()).map_err(|error| Refusal::Move(explain::chosen(&table.game, &error)))?)
}

fn check_choice(table: &Table, draft: Draft) -> Result<()> {
    match draft {
        Draft::One(square) if !draft.leads_on(&table.game) => {
            Err(Refusal::Move(explain::square(&table.game, square)).into())
        }
        _ => Ok(()),
    }
}

/// The next list to choose from, or the preview once the draft is whole.
async fn picker(cx: Context<'_>, table: &Table, draft: Draft) -> Result<Message> {
    let look = cx.look().await?;
    if draft.moves(&table.game).is_none() {
        check_choice(table, draft)?;
        return Ok(views::picker::menus(table, draft, look));
    }
    let mut after = table.clone();
    apply(cx, &mut after, draft)?;
    Ok(views::picker::preview(table, draft, &after, look))
}
