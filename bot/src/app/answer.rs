//! Giving a reply to Discord, in its reader's language. Every first answer goes through [`App::respond`].

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::time::{timeout, timeout_at};

use super::{
    App,
    dispatch::{catch_panic, explain, reply_for},
    metrics::Outcome,
};
use crate::{
    chat::{Address, Audience, ChatError, Message, Outgoing, Response, Sent, deadline},
    commands::{AfterReply, Answer, Context, Reply, Result},
    delivery::{PendingNotice, ResponseStyle, with_fallback},
    words::{Language, say},
};

type Sending<T = ()> = std::result::Result<T, ChatError>;

impl App {
    /// Returns what is left to do.
    pub(super) async fn answer(
        &self,
        cx: &Context,
        Reply { answer, afterwards }: Reply,
        outcome: Outcome,
    ) -> Vec<AfterReply> {
        let mut notice = None;
        let sent = match answer {
            Answer::New(audience, message) => self.respond_with(cx, &message, audience).await,
            Answer::Update(message) => {
                let audience = if cx.request.source_is_private { Audience::Private } else { Audience::Public };
                write(cx, &message, audience, |outgoing| self.respond(cx, Response::Update(outgoing))).await.map(drop)
            }
            Answer::Suggestions(choices) => {
                let language = language(cx, Audience::Private, None).await;
                let choices = choices.iter().map(|choice| choice.written(language)).collect();
                self.respond(cx, Response::Suggest(choices)).await.map(drop)
            }
            Answer::Notice(pending, response_style) => {
                self.respond_with_notice(cx, notice.insert(pending), response_style).await
            }
            Answer::Later(audience, work) => {
                self.later(cx, Response::Defer(audience), audience, work).await;
                return afterwards;
            }
            Answer::UpdateLater(work) => {
                self.later(cx, Response::Acknowledge, Audience::Private, work).await;
                return afterwards;
            }
            Answer::Eventually(work) => return Box::pin(self.eventually(cx, work)).await,
        };
        self.count(cx, sent, outcome);
        if let Some(pending) = notice {
            Arc::clone(&self.resources.delivery).send(pending).await;
        }
        afterwards
    }

    /// Returns the message that the answer made or changed, if that is known.
    async fn respond(&self, cx: &Context, response: Response) -> Sending<Option<Sent>> {
        let request = &cx.request;
        let tapped = request.source().map(|message| Sent { message, private: request.source_is_private });
        let (changed, has_controls) = match &response {
            Response::Update(message) => (tapped, !message.rows.is_empty()),
            Response::New(_, message) => (None, !message.rows.is_empty()),
            Response::Acknowledge => (tapped, true),
            Response::Defer(_) | Response::Suggest(_) => (None, false),
        };
        let sent = self.resources.chat.answer(&request.token, response).await?.or(changed);
        if let Some(sent) = sent.filter(|_| has_controls) {
            self.resources.delivery.keep_token(sent.message, &request.token);
        }
        Ok(sent)
    }

    async fn respond_with(&self, cx: &Context, message: &Message, audience: Audience) -> Sending {
        write(cx, message, audience, |outgoing| self.respond(cx, Response::New(audience, outgoing))).await.map(drop)
    }

    async fn respond_with_notice(
        &self,
        cx: &Context,
        pending: &mut PendingNotice,
        response_style: ResponseStyle,
    ) -> Sending {
        let (delivery, request) = (&self.resources.delivery, &cx.request);
        pending.accompany(request);
        if response_style == ResponseStyle::Succeeding && delivery.post_apart(pending, request) {
            return self.respond(cx, Response::Acknowledge).await.map(drop);
        }
        let worded = timeout_at(request.token.received + deadline::WORDED, delivery.word_answer(pending)).await;
        let Ok(Some((message, language))) = worded else {
            // There is no time left to ask the database for a language.
            let apology = Message::new(say!(stored_but_not_shown)).speaking(request.client_language());
            return self.respond_with(cx, &apology, Audience::Private).await;
        };
        let respond = |outgoing| match response_style {
            ResponseStyle::InPlace => self.respond(cx, Response::Update(outgoing)),
            ResponseStyle::New | ResponseStyle::Succeeding => {
                self.respond(cx, Response::New(Audience::Public, outgoing))
            }
        };
        let sent = delivery.transmit(pending, &message, language, respond).await;
        delivery.note_answer(pending, request, sent.clone().ok().flatten());
        sent.map(drop)
    }

    fn count(&self, cx: &Context, first_answer: Sending, outcome: Outcome) {
        let outcome = if first_answer.is_ok() { outcome } else { Outcome::Undelivered };
        self.metrics.answered(outcome, cx.request.token.received.elapsed());
        log_failure(first_answer);
    }

    /// An error may hide a deferral that arrived, so the work goes on and fills it in either way.
    async fn defer(&self, cx: &Context, deferral: Response) {
        self.count(cx, self.respond(cx, deferral).await.map(drop), Outcome::Done);
    }

    async fn later(
        &self,
        cx: &Context,
        deferral: Response,
        audience: Audience,
        work: BoxFuture<'static, Result<Message>>,
    ) {
        let is_update = matches!(deferral, Response::Acknowledge);
        self.defer(cx, deferral).await;
        log_failure(match catch_panic(work).await {
            Ok(message) => self.fill_in(cx, &message, audience).await,
            // The panel stays as it is.
            Err(failure) if is_update => self.follow_up_privately(cx, &explain(failure)).await,
            Err(failure) => self.fill_in(cx, &explain(failure), audience).await,
        });
    }

    /// Replaces the loading message.
    async fn fill_in(&self, cx: &Context, message: &Message, audience: Audience) -> Sending {
        let address = Address::Answer(cx.request.token.clone());
        let edit = |outgoing| self.resources.chat.edit(&address, outgoing);
        let Err(error) = write(cx, message, audience, edit).await else { return Ok(()) };
        let why = if error == ChatError::MissingPermission { say!(cannot_attach) } else { say!(not_delivered) };
        write(cx, &Message::new(why), audience, edit).await.and(Err(error))
    }

    async fn eventually(&self, cx: &Context, work: BoxFuture<'static, Result>) -> Vec<AfterReply> {
        let mut work = Box::pin(catch_panic(work));
        if let Ok(decided) = timeout_at(cx.request.token.received + deadline::DEFER, &mut work).await {
            let (outcome, reply) = reply_for(&cx.request, decided);
            return Box::pin(self.answer(cx, reply, outcome)).await;
        }
        let ((), decided) = tokio::join!(self.defer(cx, Response::Defer(Audience::Private)), work);
        let (_, Reply { answer, mut afterwards }) = reply_for(&cx.request, decided);
        let message = match answer {
            Answer::New(_, message) | Answer::Update(message) => message,
            Answer::Notice(pending, _) => {
                afterwards.insert(0, AfterReply::send(pending));
                Message::new(say!(done_see_channel))
            }
            _ => Message::new(say!(bug)),
        };
        log_failure(self.fill_in(cx, &message, Audience::Private).await);
        afterwards
    }

    pub(super) async fn follow_up_privately(&self, cx: &Context, message: &Message) -> Sending {
        let follow_up = |outgoing| self.resources.chat.follow_up(&cx.request.token, Audience::Private, outgoing);
        write(cx, message, Audience::Private, follow_up).await.map(drop)
    }
}

fn log_failure(sent: Sending) {
    if let Err(error) = sent {
        tracing::warn!(%error, "an answer was not delivered");
    }
}

async fn write<T, Request: Future<Output = Sending<T>>>(
    cx: &Context,
    message: &Message,
    audience: Audience,
    send: impl Fn(Outgoing) -> Request,
) -> Sending<T> {
    let language = language(cx, audience, message.language).await;
    with_fallback(message, language, cx.request.access.bot_attaches, send, async { message.clone() }).await
}

/// If the database is slow to tell, an answer in the client's language is better than none.
async fn language(cx: &Context, audience: Audience, own: Option<Language>) -> Language {
    let chosen = match (audience, own) {
        (Audience::Private, Some(own)) => return own,
        (Audience::Private, None) => timeout(deadline::LANGUAGE, cx.language()).await,
        (Audience::Public, _) => timeout(deadline::LANGUAGE, cx.public_language(own)).await,
    };
    chosen.ok().and_then(Result::ok).or(own).unwrap_or_else(|| cx.request.client_language())
}
