//! From a request to its reply: every request gets one, in time, whatever goes wrong.

use std::{panic::AssertUnwindSafe, sync::Arc};

use futures_util::FutureExt;
use tokio::time::{Instant, timeout_at};

use super::{App, metrics::Outcome};
use crate::{
    chat::{Input, Message, Request, Requester, deadline},
    commands::{AfterReply, Answer, Context, Failure, Reply, Result},
    store::StoreError,
    views,
    words::say,
};

const TRIES_ON_CONFLICT: u32 = 4;

impl App {
    pub async fn handle(self: Arc<Self>, request: Request) {
        self.resources.chat.note_access(&request);
        let requester = Requester { server: request.place.guild, person: Some(request.user.id), in_background: false };
        requester.scope(Box::pin(self.serve(request))).await;
    }

    async fn serve(&self, request: Request) {
        let cx = Context { services: Arc::clone(&self.services), request: Arc::new(request) };
        let by = (cx.request.token.received + deadline::DECIDED).max(Instant::now() + deadline::LEAST_TO_DECIDE);
        let decided = timeout_at(by, catch_panic(self.decide(&cx))).await.unwrap_or(Err(Failure::TooSlow));
        let Some(decided) = decided.transpose() else {
            return tracing::debug!("another process has taken this interaction");
        };
        if let Err(Failure::Store(StoreError::SetAside(game))) = decided {
            // The refusal tells them.
            cx.store().mark_told(game, cx.user(), true).await.ok();
        }
        let (outcome, reply) = reply_for(&cx.request, decided);
        for step in Box::pin(self.answer(&cx, reply, outcome)).await {
            self.run_after_reply(&cx, step).await;
        }
        if let Input::Command(_) = cx.request.input
            && let Err(error) = Box::pin(self.tell_untold(&cx)).await
        {
            tracing::debug!(%error, "results stay untold");
        }
    }

    /// The loser of a race runs again, and so learns what happened instead of an error. If it lost
    /// to another process with this same interaction, the answer is that one's to give.
    async fn decide(&self, cx: &Context) -> Result<Option<Reply>> {
        let mut tries = 0;
        loop {
            tries += 1;
            let by_command = || self.commands.iter().find_map(|command| command.handle(cx));
            let running = self.controls.iter().find_map(|controls| controls.handle(cx)).or_else(by_command);
            match running.ok_or_else(|| say!(unknown))?.await {
                Err(Failure::Refused(_) | Failure::Store(StoreError::Conflict))
                    if cx.store().was_handled(cx.request.token.id).await.unwrap_or(false) =>
                {
                    return Ok(None);
                }
                Err(Failure::Store(StoreError::Conflict)) if tries < TRIES_ON_CONFLICT => {}
                decided => return decided.map(Some),
            }
        }
    }

    async fn run_after_reply(&self, cx: &Context, step: AfterReply) {
        let delivery = &self.resources.delivery;
        match step {
            AfterReply::Send(mut pending) => {
                pending.accompany(&cx.request);
                Box::pin(Arc::clone(delivery).send(*pending)).await;
            }
            AfterReply::Deliver(changed) => cx.games().deliver(*changed),
            AfterReply::LetComputerMove(state) => cx.games().let_computer_move(*state),
            AfterReply::Tell(message) => {
                if let Err(error) = self.follow_up_privately(cx, &message).await {
                    tracing::debug!(%error, "a further message was not delivered");
                }
            }
            AfterReply::Dismiss => {
                if let Some(panel) = cx.request.source() {
                    delivery.dismiss(panel).await;
                }
            }
        }
    }

    /// Tells someone of the games whose ends could not be posted.
    async fn tell_untold(&self, cx: &Context) -> Result<()> {
        let (store, user) = (cx.store(), cx.user());
        for game in store.untold(user).await? {
            let message = match store.state(game).await {
                Ok(Some(state)) => views::board::untold(&state, cx.look().await?),
                Ok(None) => continue,
                Err(StoreError::SetAside(game)) => Message::new(say!(game_set_aside, game)),
                Err(error) => return Err(error.into()),
            };
            if store.mark_told(game, user, true).await? && self.follow_up_privately(cx, &message).await.is_err() {
                store.mark_told(game, user, false).await?;
            }
        }
        Ok(())
    }
}

pub(super) async fn catch_panic<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(anyhow::anyhow!("a handler panicked").into()))
}

pub(super) fn reply_for(request: &Request, decided: Result) -> (Outcome, Reply) {
    let failure = match decided {
        Ok(reply) => return (Outcome::Done, reply),
        Err(failure) => failure,
    };
    let outcome = if matches!(failure, Failure::Refused(_)) { Outcome::Refused } else { Outcome::Failed };
    let apology = explain(failure);
    match request.input {
        Input::Complete { .. } => (outcome, Answer::Suggestions(Vec::new()).into()),
        _ => (outcome, Reply::private(apology)),
    }
}

/// Logs a failure's cause, and words it for the player, who never sees raw errors.
pub(super) fn explain(failure: Failure) -> Message {
    if !matches!(failure, Failure::Refused(_) | Failure::Store(StoreError::SetAside(_))) {
        tracing::error!(error = %failure, "a command failed");
    }
    Message::new(match failure {
        Failure::Refused(why) => why,
        Failure::Store(StoreError::SetAside(game)) => say!(game_set_aside, game),
        Failure::TooSlow | Failure::Store(StoreError::Unconfirmed(_)) => say!(database_slow),
        Failure::Store(_) => say!(database_failed),
        Failure::Bug(_) => say!(bug),
    })
}
