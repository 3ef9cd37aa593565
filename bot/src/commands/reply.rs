use futures_util::future::BoxFuture;

use super::Result;
use crate::{
    chat::{Audience, Choice, Message},
    delivery::{PendingNotice, ResponseStyle},
    games::{ActError, Changed, StartError},
    model::{GameState, limits},
    store::StoreError,
    views::refusals,
    words::{Text, say},
};

/// What to answer, and what to do once that is said.
pub struct Reply {
    pub answer: Answer,
    pub afterwards: Vec<AfterReply>,
}

pub enum Answer {
    New(Audience, Message),
    /// Replaces the message whose control was used.
    Update(Message),
    /// A stored notice, which reaches the channel even if this answer fails.
    Notice(PendingNotice, ResponseStyle),
    /// Work that takes longer than Discord waits.
    Later(Audience, BoxFuture<'static, Result<Message>>),
    /// Such work, whose result replaces the private message whose control was used.
    UpdateLater(BoxFuture<'static, Result<Message>>),
    /// Work that usually takes less than Discord waits, but must not be cut short.
    Eventually(BoxFuture<'static, Result>),
    Suggestions(Vec<Choice>),
}

pub enum AfterReply {
    Send(Box<PendingNotice>),
    /// Sends a change that is not this answer, such as a game that has started in another channel.
    Deliver(Box<Changed>),
    LetComputerMove(Box<GameState>),
    /// A further private message.
    Tell(Box<Message>),
    /// Removes the private message whose control was used.
    Dismiss,
}

impl AfterReply {
    pub fn send(pending: PendingNotice) -> Self {
        Self::Send(Box::new(pending))
    }
}

impl Reply {
    pub fn private(message: Message) -> Self {
        Answer::New(Audience::Private, message).into()
    }

    pub fn later(audience: Audience, work: impl Future<Output = Result<Message>> + Send + 'static) -> Self {
        Answer::Later(audience, Box::pin(work)).into()
    }

    /// Answers with a game's new board, or with the card of its new offer.
    pub fn board(Changed { state, notice, others, .. }: Changed, response_style: ResponseStyle) -> Self {
        let done = || Self::private(Message::new(say!(done_see_channel)));
        notice
            .map_or_else(done, |notice| Answer::Notice(notice, response_style).into())
            .then([AfterReply::LetComputerMove(Box::new(state))])
            .then(others.into_iter().map(AfterReply::send))
    }

    pub fn then(mut self, afterwards: impl IntoIterator<Item = AfterReply>) -> Self {
        self.afterwards.extend(afterwards);
        self
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self { answer, afterwards: Vec::new() }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Nothing was changed. The text says why and what would work, and is shown privately.
    #[error("refused")]
    Refused(Text),
    #[error("database: {0}")]
    Store(#[from] StoreError),
    #[error("the database did not answer in time")]
    TooSlow,
    #[error(transparent)]
    Bug(#[from] anyhow::Error),
}

impl From<Text> for Failure {
    fn from(why: Text) -> Self {
        Self::Refused(why)
    }
}

impl From<ActError> for Failure {
    fn from(error: ActError) -> Self {
        match error {
            ActError::NoSuchGame(_) => say!(no_game).into(),
            ActError::Refused(refusal, state) => refusals::words(&refusal, &state).into(),
            ActError::Store(error) => error.into(),
            ActError::Search(error) => error.into(),
        }
    }
}

impl From<StartError> for Failure {
    fn from(error: StartError) -> Self {
        match error {
            StartError::TooManyGames(person) => {
                say!(too_many_games, name = &person.name, limit = limits::LIVE_GAMES).into()
            }
            StartError::TooManyChallenges => say!(too_many_challenges, limit = limits::OPEN_CHALLENGES).into(),
            StartError::Store(error) => error.into(),
        }
    }
}

/// Returns from a handler with a refusal, given as to [`say!`].
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::words::say!($($message)*).into())
    };
}
pub(crate) use refuse;
