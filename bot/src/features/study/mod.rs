//! `/analyse` and `/review`: looking into a finished game or an attached record.

mod advice;
mod board;
mod collection;
mod control;
mod import;
mod position;
mod shelf;
#[cfg(test)]
mod tests;
mod views;

use std::sync::Arc;

use async_trait::async_trait;

use self::{
    control::{Spot, Tap},
    import::Upload,
    position::{Document, Position},
};
use crate::{
    chat::links::OpenReview,
    commands::{
        Command, Context, Controls, Feature, Reply, Result, Services,
        finished::{self, FinishedGame},
        refuse,
    },
    games::Listener,
    model::UserId,
    store::{self, Tx},
    words::{Text, say},
};

pub struct Study;

#[async_trait]
impl Listener for Study {
    async fn erase_person(&self, tx: &mut Tx, user: UserId) -> store::Result<()> {
        shelf::erase_person(tx, user).await
    }
}

#[async_trait]
impl Feature for Study {
    fn commands(&self) -> Vec<Command> {
        vec![
            Command::new("analyse", say!(command_analyse), analyse).completing(finished::complete),
            Command::new("review", say!(command_review), review).completing(finished::complete),
        ]
    }

    fn controls(&self) -> Vec<Controls> {
        vec![Controls::new(tap), Controls::new(review_from_board)]
    }

    async fn tidy(&self, services: &Arc<Services>) -> store::Result<()> {
        shelf::erase_unused(&services.resources.store, services.resources.clock.now()).await
    }
}

async fn analyse(cx: Context, (named, Upload { file, number }, ()): (FinishedGame, Upload, ())) -> Result {
    match file {
        Some(_) if named.game.is_some() => {
            Err(Text::join(" ", [say!(study_game_and_file), say!(study_number_needs_file)]).into())
        }
        None if number.is_some() => refuse!(study_number_needs_file),
        Some(file) => import::open(cx, file, number.map(|number| number.0)),
        None => {
            let position = Position::at_end_of(&cx, named.find(&cx).await?.into()).await?;
            Ok(Reply::private(views::board(&position, cx.look().await?)))
        }
    }
}

async fn review(cx: Context, named: FinishedGame) -> Result {
    let document = named.find(&cx).await?.into();
    advice::review(cx, document).await
}

async fn review_from_board(cx: Context, OpenReview { review }: OpenReview) -> Result {
    let document = finished::numbered(&cx, review).await?.into();
    advice::review(cx, document).await
}

async fn tap(cx: Context, tap: Tap) -> Result {
    let at = async |spot: Spot| Position::load(&cx, spot).await;
    let chosen = || cx.request.value().and_then(|value| value.parse().ok()).ok_or_else(|| say!(unknown));
    match tap {
        Tap::Open(spot) => Ok(Reply::private(views::board(&at(spot).await?, cx.look().await?))),
        Tap::Go(spot, _) => Ok(cx.page(views::board(&at(spot).await?, cx.look().await?))),
        Tap::Touch(spot, gesture) => board::touch(&cx, at(spot).await?, gesture).await,
        Tap::Best(spot) => advice::best(cx.clone(), at(spot).await?).await,
        Tap::Play(spot) => Box::pin(board::play_from(&cx, at(spot).await?)).await,
        Tap::Export(spot) => board::export(&cx, &at(spot).await?),
        Tap::Review(root) => advice::review(cx.clone(), Document::load(&cx, root).await?).await,
        Tap::Page(id, page) => collection::turn_to(&cx, id, page).await,
        Tap::Jump(id) => collection::turn_to(&cx, id, chosen()?).await,
        Tap::Choose(id) => collection::choose(&cx, id, chosen()?).await,
    }
}
