//! What the outbox needs to know when a notice is the answer to an interaction. `app` gives that answer
//! like any other, and whatever comes of it, [`Delivery::send`] then finishes the job.

use std::sync::Arc;

use super::{
    Delivery, Fate, Letter, Parcel,
    parcel::{BotAccess, SendState},
    tokens::PrivateBoard,
};
use crate::{
    chat::{Message, Request, Sent},
    words::Language,
};

/// How a notice answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    New,
    /// It replaces the message whose control was used, and so notifies nobody.
    InPlace,
    /// It is new, and the message whose control was used is about to be deleted. Clients show an
    /// answer as a reply to that message, so where it can, the bot acknowledges the tap and posts apart.
    Succeeding,
}

impl Delivery {
    /// Decides to post the notice instead of answering a tap with it, if the post would arrive at once.
    pub fn post_apart(&self, parcel: &mut Parcel, request: &Request) -> bool {
        if request.source().is_some() && request.access.bot_posts && self.chat.has_room(parcel.debt.place.channel) {
            parcel.posting_apart = Arc::clone(&self.posting_apart).try_acquire_owned().ok();
        }
        if parcel.posting_apart.is_some() {
            parcel.debt.answering = None;
        }
        parcel.posting_apart.is_some()
    }

    /// Nothing if the notice has been overtaken, or the database does not tell.
    pub async fn word_answer(&self, parcel: &Parcel) -> Option<(Message, Language)> {
        match self.compose(parcel).await.ok()?? {
            (Letter::Post(message) | Letter::Edit(_, message) | Letter::Revise(_, message), language) => {
                Some((message, language))
            }
            (Letter::Remove(_), _) => None,
        }
    }

    /// Notes the message that answered with the notice, or that it is not known whether one did.
    pub fn note_answer(self: &Arc<Self>, parcel: &mut Parcel, request: &Request, sent: Option<Sent>) {
        let Some(Sent { message, private }) = sent else {
            parcel.state = SendState::MaybeAnswered(request.ticket.clone());
            return;
        };
        self.tokens.insert(message, &request.ticket);
        if !request.access.bot_posts {
            self.tokens.insert_follow_up(&request.ticket);
        }
        if !private {
            parcel.state = SendState::Done(Fate::Shown(message));
            return;
        }
        // A follow-up would be as private as the answer.
        (parcel.follow_up, parcel.debt.answering) = (None, None);
        let is_the_only_one = !request.access.bot_posts;
        if is_the_only_one {
            parcel.state = SendState::Done(Fate::Private);
        }
        let keep = |game| self.tokens.insert_private_board(game, PrivateBoard { message, is_the_only_one });
        if let Some(earlier) = parcel.notice.board_of().and_then(keep) {
            let delivery = Arc::clone(self);
            self.tasks.spawn(async move { delivery.dismiss(earlier).await });
        }
    }
}

impl Parcel {
    /// Lets it use what a request tells of its channel, and follow that request's answer if the bot
    /// cannot post there.
    pub fn accompany(&mut self, request: &Request) {
        if self.debt.place == request.place {
            self.access = BotAccess { posts: request.access.bot_posts, attaches: request.access.bot_attaches };
            self.follow_up = Some(request.ticket.clone());
        }
    }
}
