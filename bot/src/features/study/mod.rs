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
    control::{Root, Spot, Tap, Track},
    import::Upload,
    position::{Document, Position},
};
use crate::{
    chat::links::{OpenAnalysis, OpenReview},
    commands::{
        Command, Context, Controls, Feature, Panel, Reply, Result, Services,
        finished::{self, FinishedGame},
        refuse,
    },
    games::Listener,
    model::{GameId, UserId},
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
        vec![Controls::of_panel(tap), Controls::of_panel(review_game), Controls::of_panel(open)]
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
        Some(file) => import::open_attached(cx.panel(), file, number.map(|number| number.0)),
        None => {
            let position = Position::at_end_of(&cx.panel(), named.find(&cx).await?.into()).await?;
            Ok(Reply::private(views::board(&position, cx.look().await?)))
        }
    }
}

async fn review(cx: Context, named: FinishedGame) -> Result {
    let document = named.find(&cx).await?.into();
    advice::review(cx.panel(), document).await
}

async fn review_game(cx: Panel, OpenReview { review }: OpenReview) -> Result {
    tap(cx, Tap::Review(Root::Game(review))).await
}

async fn open(cx: Panel, what: OpenAnalysis) -> Result {
    let (root, moves) = match what {
        OpenAnalysis::Game(game) => (Root::Game(game), usize::MAX),
        OpenAnalysis::Chosen => (Root::Game(GameId(cx.chosen()?)), usize::MAX),
        OpenAnalysis::Puzzle(id) => (Root::Puzzle(u32::from_str_radix(&id, 16).map_err(|_| say!(puzzle_gone))?), 0),
        OpenAnalysis::Upload => return import::open_uploaded(&cx).await,
    };
    tap(cx, Tap::Open(Spot(Track::Played(root), moves))).await
}

async fn tap(cx: Panel, tap: Tap) -> Result {
    let at = async |spot: Spot| Position::load(&cx, spot).await;
    match tap {
        Tap::Open(spot) => Ok(Reply::private(views::board(&at(spot).await?, cx.look().await?))),
        Tap::Go(spot, _) => Ok(cx.page(views::board(&at(spot).await?, cx.look().await?))),
        Tap::Touch(spot, gesture) => board::touch(&cx, at(spot).await?, gesture).await,
        Tap::Best(spot) => advice::best(cx.clone(), at(spot).await?).await,
        Tap::Play(spot) => Box::pin(board::play_from(&cx, at(spot).await?)).await,
        Tap::Export(spot) => board::export(&cx, &at(spot).await?),
        Tap::Review(root) => advice::review(cx.clone(), Document::load(&cx, root).await?).await,
        Tap::Graph(root) => {
            let position = Position::after_turns(&cx, Document::load(&cx, root).await?, cx.chosen()?).await?;
            Ok(cx.page(views::board(&position, cx.look().await?)))
        }
        Tap::Page(id, page) => collection::turn_to(&cx, id, page).await,
        Tap::Jump(id) => collection::turn_to(&cx, id, cx.chosen()?).await,
        Tap::Choose(id) => collection::choose(&cx, id, cx.chosen()?).await,
    }
}
