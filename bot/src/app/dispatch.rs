//! From a request to its answer: every request gets one, in time, whatever goes wrong.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;

use super::{App, metrics::Verdict};
use crate::{
    chat::{Address, Audience, ChatError, Input, Message, Outgoing, Request, Response},
    commands::{self, Answer, Chore, Failure, Job, Refusal, Reply},
    model::MessageId,
    store::StoreError,
    views,
};

/// Leaves a second of Discord's three for drawing and sending.
const TIME_TO_DECIDE: Duration = Duration::from_secs(2);
const TRIES_ON_CONFLICT: u32 = 4;

impl App {
    pub async fn handle(self: Arc<Self>, request: Request) {
        let decided =
            tokio::time::timeout_at(request.ticket.received + TIME_TO_DECIDE, guarded(Box::pin(self.decide(&request))));
        let (verdict, reply) = match decided.await.unwrap_or(Err(Failure::TooSlow)) {
            Ok(reply) => (Verdict::Done, reply),
            Err(failure @ Failure::Refused(_)) => (Verdict::Refused, apology(&request, &failure)),
            Err(failure) => (Verdict::Failed, apology(&request, &failure)),
        };
        let message = self.answer(&request, reply.answer, verdict).await;
        for chore in reply.chores {
            if let Err(error) = self.do_chore(&request, chore, message).await {
                tracing::warn!(%error, "follow-up work failed");
            }
        }
        if let Input::Command(_) = request.input
            && let Err(error) = self.tell_untold(&request).await
        {
            tracing::debug!(%error, "results stay untold");
        }
    }

    /// The loser of a race runs again, and so learns what happened instead of an error.
    async fn decide(self: &Arc<Self>, request: &Request) -> Result<Reply, Failure> {
        for _ in 1..TRIES_ON_CONFLICT {
            match commands::run(self, request).await {
                Err(Failure::Store(StoreError::Conflict)) => {}
                decided => return decided,
            }
        }
        commands::run(self, request).await
    }

    /// Returns the message that holds the answer, where that is known.
    async fn answer(self: &Arc<Self>, request: &Request, answer: Answer, verdict: Verdict) -> Option<MessageId> {
        let respond = |response| self.respond(request, response, verdict);
        let attach = request.access.bot_attaches;
        let sent = match answer {
            Answer::New(audience, message) => {
                with_fallback(&message, attach, |outgoing| respond(Response::New(audience, outgoing))).await
            }
            Answer::Update(message) => {
                with_fallback(&message, attach, |outgoing| respond(Response::Update(outgoing))).await
            }
            Answer::Suggestions(choices) => respond(Response::Suggest(choices)).await,
            Answer::Board(board) => self.answer_with_board(request, *board).await,
            Answer::Later(audience, job) => match respond(Response::Defer(audience)).await {
                Ok(_) => self.finish_later(request, job).await.map(|()| None),
                failed => failed,
            },
        };
        sent.inspect_err(|error| tracing::warn!(%error, "an answer was not delivered")).ok().flatten()
    }

    pub(super) async fn respond(
        &self,
        request: &Request,
        response: Response,
        verdict: Verdict,
    ) -> Result<Option<MessageId>, ChatError> {
        let (updated, has_controls) = match &response {
            Response::Update(message) => (request.source(), !message.rows.is_empty()),
            Response::New(_, message) => (None, !message.rows.is_empty()),
            Response::Defer(_) | Response::Suggest(_) => (None, false),
        };
        let sent = self.chat.respond(&request.ticket, response).await;
        self.metrics
            .answered(if sent.is_ok() { verdict } else { Verdict::Undelivered }, request.ticket.received.elapsed());
        let message = updated.or(sent?);
        if let (Some(message), true) = (message, has_controls) {
            self.receipts.keep(message, &request.ticket);
        }
        Ok(message)
    }

    pub(super) async fn find_answer(
        &self,
        request: &Request,
        known: Option<MessageId>,
    ) -> Result<MessageId, ChatError> {
        let message = match known {
            Some(message) => message,
            None => self.chat.find_answer(&request.ticket).await?,
        };
        self.receipts.keep(message, &request.ticket);
        Ok(message)
    }

    async fn finish_later(&self, request: &Request, job: Job) -> Result<(), ChatError> {
        let message = guarded(job).await.unwrap_or_else(|failure| explain(&failure));
        let address = Address::Answer(request.ticket.clone());
        let edit = |outgoing| self.chat.edit(&address, outgoing);
        let sent = with_fallback(&message, request.access.bot_attaches, edit).await;
        if sent.is_err() {
            // The loading message must not spin for ever.
            let why =
                if sent == Err(ChatError::MissingPermission) { Refusal::CannotAttach } else { Refusal::NotDelivered };
            edit(explain(&why.into()).prepare(false)).await?;
        }
        sent
    }

    async fn do_chore(
        self: &Arc<Self>,
        request: &Request,
        chore: Chore,
        answer: Option<MessageId>,
    ) -> anyhow::Result<()> {
        let channel = request.place.channel;
        match chore {
            Chore::NoteCard(challenge) => {
                self.store.note_card(challenge, self.find_answer(request, answer).await?).await?;
            }
            Chore::Rewrite(message, to) => self.rewrite(channel, message, &to).await,
            Chore::Dismiss(message) => {
                if let Address::Answer(_) = self.receipts.address(channel, message) {
                    self.remove(channel, message).await;
                }
            }
            Chore::Announce(table) => {
                self.announce(table.id).await?;
                self.let_computer_move(&table, request.access.bot_attaches);
            }
        }
        Ok(())
    }

    /// Shows someone the results that could not be posted when their games ended.
    async fn tell_untold(&self, request: &Request) -> anyhow::Result<()> {
        for game in self.store.untold(request.user.id).await? {
            if let Some(table) = self.store.table(game).await? {
                let message = views::board::untold(&table, self.store.user_settings(request.user.id).await?.into());
                let whisper = |outgoing| self.chat.whisper(&request.ticket, outgoing);
                with_fallback(&message, request.access.bot_attaches, whisper).await?;
            }
            self.store.mark_told(game, request.user.id).await?;
        }
        Ok(())
    }
}

/// Sends a message, and sends it again as text if its pictures turn out to be forbidden.
async fn with_fallback<T, Sent: Future<Output = Result<T, ChatError>>>(
    message: &Message,
    may_attach: bool,
    send: impl Fn(Outgoing) -> Sent,
) -> Result<T, ChatError> {
    match send(message.prepare(may_attach)).await {
        Err(ChatError::MissingPermission) if may_attach && !message.pictures.is_empty() => {
            send(message.prepare(false)).await
        }
        result => result,
    }
}

async fn guarded<T>(work: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(anyhow::anyhow!("a handler panicked").into()))
}

fn apology(request: &Request, failure: &Failure) -> Reply {
    let message = explain(failure);
    match request.input {
        Input::Complete(..) => Answer::Suggestions(Vec::new()).into(),
        _ => Answer::New(Audience::Private, message).into(),
    }
}

/// Logs a failure's cause, and words it for the player, who never sees raw errors.
fn explain(failure: &Failure) -> Message {
    if !matches!(failure, Failure::Refused(_)) {
        tracing::error!(error = %failure, "a command failed");
    }
    Message::new(match failure {
        Failure::Refused(refusal) => refusal.to_string(),
        Failure::TooSlow | Failure::Store(StoreError::Unconfirmed(_)) => {
            "My database is not answering just now. Please check `/board` in a moment, then try again.".into()
        }
        Failure::Store(_) => {
            "I can't use my database just now, so nothing was changed. Please try again in a moment.".into()
        }
        Failure::Bug(_) => {
            "Something went wrong on my side. Your games are safe: `/board` shows where you stand.".into()
        }
    })
}
