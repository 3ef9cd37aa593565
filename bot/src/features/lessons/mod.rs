//! `/learn`: a short course for each game, a position and a task at a time.

mod control;
mod course;
mod goal;
mod progress;
mod syllabus;
#[cfg(test)]
mod tests;
mod view;

use async_trait::async_trait;
use custodian_rules::{Game, Kind, Move};

use self::{control::Learn, course::Lesson, progress::Progress};
use crate::{
    chat::{Look, Message, links::OpenLessons},
    commands::{
        Command, Context, Controls, Feature, Panel, Result, declare,
        touch::{self, Step},
    },
    games::Listener,
    model::{Draft, Gesture, UserId},
    store::{self, Tx},
    views::picker,
    words::say,
};

pub struct Lessons;

#[async_trait]
impl Listener for Lessons {
    async fn erase_person(&self, tx: &mut Tx, user: UserId) -> store::Result<()> {
        progress::erase(tx, user).await
    }
}

impl Feature for Lessons {
    fn commands(&self) -> Vec<Command> {
        let learn = |cx: Context, LearnOptions { game }| act(cx.panel(), game.map_or(Learn::Contents, Learn::Resume));
        vec![Command::new("learn", say!(command_learn), learn)]
    }

    fn controls(&self) -> Vec<Controls> {
        vec![Controls::of_panel(|cx, OpenLessons| act(cx, Learn::Contents)), Controls::of_panel(act)]
    }
}

declare! {
    struct LearnOptions {
        game: Option<Kind> => option_learn_game,
    }
}

async fn act(cx: Panel, control: Learn) -> Result {
    let progress = || Progress::of(cx.store(), cx.user());
    let begin = Gesture::Show(Draft::Empty);
    let message = match control {
        Learn::Contents => view::contents(&progress().await?),
        Learn::Resume(kind) => {
            follow(&cx, progress().await?.resumption(kind).ok_or_else(|| say!(unknown))?, begin).await?
        }
        Learn::Choose => follow(&cx, cx.chosen()?, begin).await?,
        Learn::Touch(lesson, gesture) => follow(&cx, lesson, gesture).await?,
        Learn::Hint(lesson) => {
            let game = lesson.game()?;
            view::hint(lesson, &game, &lesson.right_turns(&game).next().unwrap_or_default(), cx.look().await?)
        }
    };
    Ok(cx.page(message))
}

/// Nothing is at stake in a lesson, so only someone who has asked for previews gets them.
async fn follow(cx: &Panel, lesson: &'static Lesson, gesture: Gesture) -> Result<Message> {
    let (game, look) = (lesson.game()?, cx.look().await?);
    Ok(match touch::follow_exactly(&game, gesture, cx.value(), cx.wants_previews(gesture).await?)? {
        Step::Choosing(draft) => view::task(lesson, &game, draft, look),
        Step::Preview(draft, after) => picker::preview(&game, &lesson, draft, &after, look),
        Step::Play(turn) => mark(cx, lesson, &game, &turn, look).await?,
    })
}

async fn mark(cx: &Panel, lesson: &'static Lesson, game: &Game, turn: &[Move], look: Look) -> Result<Message> {
    let after = goal::after(game, turn).ok_or_else(|| say!(old_button))?;
    if let Err(miss) = goal::check(lesson.goal, &after) {
        return Ok(view::missed(lesson, &after, miss, look));
    }
    progress::note(cx.store(), cx.user(), lesson).await?;
    Ok(view::passed(lesson, &after, &Progress::of(cx.store(), cx.user()).await?, look))
}
