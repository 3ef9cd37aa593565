//! What the outbox needs to know when a notice is the answer to an interaction. `app` gives that answer
//! like any other, and whatever comes of it, [`Delivery::send`] then finishes the job.

use std::sync::Arc;

use super::{
    Delivery, Operation, PendingNotice, SendStatus,
    pending::{BotAccess, SendState},
    tokens::PrivateBoard,
};
use crate::{
    chat::{Message, Request, Sent},
    words::Language,
};

/// How a notice answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResponseStyle {
    New,
    /// It replaces the message whose control was used, and so notifies nobody.
    InPlace,
    /// It is new, and the message whose control was used is about to be deleted. Clients show an
    /// answer as a reply to that message, so where it can, the bot acknowledges the tap and posts apart.
    Succeeding,
}

impl Delivery {
    /// Decides to post the notice instead of answering a tap with it, if the post would arrive at once.
    pub fn post_apart(&self, pending: &mut PendingNotice, request: &Request) -> bool {
        if request.source().is_some() && request.access.bot_posts && self.chat.has_room(pending.row.place.channel) {
            pending.posting_apart = Arc::clone(&self.posting_apart).try_acquire_owned().ok();
        }
        if pending.posting_apart.is_some() {
            pending.row.answering = None;
        }
        pending.posting_apart.is_some()
    }

    /// Nothing if the notice has been overtaken, or the database does not tell.
    pub async fn word_answer(&self, pending: &PendingNotice) -> Option<(Message, Language)> {
        match self.compose(pending).await.ok()?? {
            (Operation::Post(message) | Operation::Edit(_, message) | Operation::Revise(_, message), language) => {
                Some((message, language))
            }
            (Operation::Remove(_), _) => None,
        }
    }

    /// Notes the message that answered with the notice, or that it is not known whether one did.
    pub fn note_answer(self: &Arc<Self>, pending: &mut PendingNotice, request: &Request, sent: Option<Sent>) {
        let Some(Sent { message, private }) = sent else {
            pending.state = SendState::MaybeAnswered(request.token.clone());
            return;
        };
        self.tokens.insert(message, &request.token);
        if !request.access.bot_posts {
            self.tokens.insert_follow_up(&request.token);
        }
        if !private {
            pending.state = SendState::Done(SendStatus::Shown(message));
            return;
        }
        // A follow-up would be as private as the answer.
        (pending.follow_up, pending.row.answering) = (None, None);
        let is_the_only_one = !request.access.bot_posts;
        if is_the_only_one {
            pending.state = SendState::Done(SendStatus::Private);
        }
        let keep = |game| self.tokens.insert_private_board(game, PrivateBoard { message, is_the_only_one });
        if let Some(earlier) = pending.notice.board_of().and_then(keep) {
            let delivery = Arc::clone(self);
            self.tasks.spawn(async move { delivery.dismiss(earlier).await });
        }
    }
}

impl PendingNotice {
    /// Lets it use what a request tells of its channel, and follow that request's answer if the bot
    /// cannot post there.
    pub fn accompany(&mut self, request: &Request) {
        if self.row.place == request.place {
            self.access = BotAccess { posts: request.access.bot_posts, attaches: request.access.bot_attaches };
            self.follow_up = Some(request.token.clone());
        }
    }
}
