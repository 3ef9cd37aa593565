use futures_util::future::BoxFuture;

use super::Refusal;
use crate::{
    chat::{Audience, Choice, Message},
    model::{ChallengeId, MessageId, Table},
    store::StoreError,
    views::board::Occasion,
};

/// What to answer, and what to do once that is said.
pub struct Reply {
    pub answer: Answer,
    pub chores: Vec<Chore>,
}

/// Work that may take longer than Discord waits.
pub type Job = BoxFuture<'static, Result<Message, Failure>>;

pub enum Answer {
    New(Audience, Message),
    /// Replaces the message whose control was used.
    Update(Message),
    Board(Box<BoardAnswer>),
    Later(Audience, Job),
    Suggestions(Vec<Choice>),
}

/// The game's one board in its channel.
pub struct BoardAnswer {
    pub table: Table,
    pub occasion: Occasion,
    /// Edits do not notify, so they serve only for half-made turns.
    pub in_place: bool,
}

pub enum Chore {
    /// The answer is this challenge's card.
    NoteCard(ChallengeId),
    Rewrite(MessageId, Message),
    /// Removes a private message that has served its purpose.
    Dismiss(MessageId),
    /// Posts the first board of a game in its own thread.
    Announce(Box<Table>),
}

impl Reply {
    pub fn private(message: Message) -> Self {
        Answer::New(Audience::Private, message).into()
    }

    pub fn public(message: Message) -> Self {
        Answer::New(Audience::Public, message).into()
    }

    pub fn board(table: Table, occasion: Occasion) -> Self {
        Answer::Board(Box::new(BoardAnswer { table, occasion, in_place: false })).into()
    }

    pub fn then(mut self, chores: impl IntoIterator<Item = Chore>) -> Self {
        self.chores.extend(chores);
        self
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self { answer, chores: Vec::new() }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("database: {0}")]
    Store(#[from] StoreError),
    #[error("the database did not answer in time")]
    TooSlow,
    #[error(transparent)]
    Bug(#[from] anyhow::Error),
}
