//! One try at getting a notice to its channel.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep_until;

use super::{Attempt, Delivery, Fate, Letter, Parcel, parcel::SendState, with_fallback};
use crate::{
    chat::{Address, Audience, ChatError, Message, Outgoing, Requester, Setback, Ticket, deadline},
    model::MessageId,
    store::StoreError,
    words::Language,
};

const LATE: Duration = Duration::from_secs(3);
/// Discord keeps a nonce for "a few minutes".
const NONCE_LIFE: Duration = Duration::from_mins(5);

#[derive(Debug, thiserror::Error)]
pub(super) enum SendError {
    #[error(transparent)]
    Chat(#[from] ChatError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Delivery {
    /// Sends a notice unless it has arrived, and stores what came of it.
    pub async fn send(self: Arc<Self>, mut parcel: Parcel) {
        let (server, in_background) = (parcel.debt.place.guild, parcel.notice.is_optional());
        let tried = Requester { server, in_background, ..Requester::current() }.scope(self.try_once(&mut parcel)).await;
        self.conclude(&parcel, tried).await;
    }

    /// Makes the notice drop what it has at hand, and word itself from the database.
    pub fn reword(&self, parcel: &mut Parcel) {
        if let Some(afresh) = self.read(&parcel.debt) {
            parcel.notice = afresh;
        }
    }

    async fn try_once(&self, parcel: &mut Parcel) -> Result<Fate, SendError> {
        match &parcel.state {
            SendState::Done(fate) => return Ok(*fate),
            SendState::MaybeAnswered(ticket) => {
                if let Some(message) = self.find_answer(ticket).await? {
                    self.tokens.insert(message, ticket);
                    return Ok(Fate::Shown(message));
                }
                // Seconds have passed, so whatever the notice had at hand may be out of date.
                self.reword(parcel);
                parcel.follow_up = None;
            }
            SendState::Unsent | SendState::Tried => {}
        }
        parcel.debt.answering = None;
        let Some((letter, language)) = self.compose(parcel).await? else { return Ok(Fate::Overtaken) };
        Ok(match letter {
            Letter::Post(message) => self.post(parcel, &message, language).await?,
            Letter::Edit(id, message) => self.edit(parcel, id, &message, language).await?.unwrap_or(Fate::Overtaken),
            Letter::Revise(id, message) => self.revise(parcel, id, &message, language).await?,
            Letter::Remove(id) => {
                keep_retryable(self.chat.delete(&self.tokens.address(parcel.debt.place.channel, id)).await)?;
                self.tokens.remove(id);
                Fate::Overtaken
            }
        })
    }

    /// The public message that answered an interaction, if one did. A private answer is an apology
    /// or another process's, and a message older than the interaction is the one that was tapped.
    async fn find_answer(&self, ticket: &Ticket) -> Result<Option<MessageId>, ChatError> {
        let closes = ticket.received + deadline::CLOSED;
        while ticket.is_fresh() {
            let is_final = closes.elapsed() > Duration::ZERO;
            match keep_retryable(self.chat.original(ticket).await)?.flatten() {
                Some(sent) if sent.message > MessageId::from(ticket.id) => {
                    return Ok((!sent.private).then_some(sent.message));
                }
                _ if is_final => break,
                _ => sleep_until(closes).await,
            }
        }
        Ok(None)
    }

    pub(super) fn attempt(&self, parcel: &Parcel) -> Attempt {
        let now = self.clock.now();
        let age = now.since(parcel.debt.since);
        let was_tried = matches!(parcel.state, SendState::Tried | SendState::MaybeAnswered(_));
        Attempt { now, is_late: age > LATE, may_exist: was_tried && age < NONCE_LIFE }
    }

    pub(super) async fn compose(&self, parcel: &Parcel) -> Result<Option<(Letter, Language)>, StoreError> {
        let letter = match parcel.notice.compose(&self.store, self.attempt(parcel)).await {
            Ok(Some(letter)) => letter,
            Ok(None) => return Ok(None),
            // A board is kept for a version that can read its game.
            Err(StoreError::SetAside(_)) if parcel.notice.board_of().is_none() => return Ok(None),
            Err(error) => return Err(error),
        };
        let language = match &letter {
            Letter::Post(message) | Letter::Edit(_, message) | Letter::Revise(_, message) => {
                self.store.chosen_language(None, parcel.debt.place.guild).await?.or(message.language)
            }
            Letter::Remove(_) => None,
        };
        Ok(Some((letter, language.unwrap_or_default())))
    }

    /// A follow-up has no nonce, so it is only for a first try, where the channel takes no post.
    async fn post(&self, parcel: &Parcel, message: &Message, language: Language) -> Result<Fate, ChatError> {
        let (channel, nonce) = (parcel.debt.place.channel, parcel.debt.id.0.cast_unsigned());
        let earlier_answer = self.tokens.follow_up(channel).filter(|_| matches!(parcel.state, SendState::Unsent));
        let is_known_closed = if parcel.follow_up.is_some() { !parcel.access.posts } else { earlier_answer.is_some() };
        let post =
            || self.transmit(parcel, message, language, |outgoing| self.chat.post_once(channel, nonce, outgoing));
        let Some(ticket) = parcel.follow_up.clone().or(earlier_answer) else { return post().await.map(Fate::Shown) };
        if !is_known_closed {
            match post().await {
                Err(error) if error.kind() == Setback::Closed => {}
                posted => return posted.map(Fate::Shown),
            }
        }
        let follow_up = |outgoing| self.chat.follow_up(&ticket, Audience::Public, outgoing);
        let sent = self.transmit(parcel, message, language, follow_up).await?;
        Ok(if sent.private { Fate::Private } else { Fate::Shown(sent.message) })
    }

    async fn edit(
        &self,
        parcel: &Parcel,
        id: MessageId,
        message: &Message,
        language: Language,
    ) -> Result<Option<Fate>, ChatError> {
        let address = self.tokens.address(parcel.debt.place.channel, id);
        let edited = self.transmit(parcel, message, language, |outgoing| self.chat.edit(&address, outgoing)).await;
        Ok(keep_retryable(edited)?.map(|()| Fate::Shown(id)))
    }

    async fn revise(
        &self,
        parcel: &Parcel,
        id: Option<MessageId>,
        message: &Message,
        language: Language,
    ) -> Result<Fate, ChatError> {
        if let Some((board, ticket)) = parcel.notice.board_of().and_then(|game| self.tokens.private_board(game)) {
            let address = Address::Answer(ticket);
            let edited = self.transmit(parcel, message, language, |outgoing| self.chat.edit(&address, outgoing)).await;
            if keep_retryable(edited)?.is_some() && board.is_the_only_one && id.is_none() {
                return Ok(Fate::Private);
            }
        }
        if let Some(id) = id
            && let Some(fate) = self.edit(parcel, id, message, language).await?
        {
            return Ok(fate);
        }
        self.post(parcel, message, language).await
    }

    /// Draws and sends the notice's message, as text if pictures are forbidden.
    pub async fn transmit<T, Sending: Future<Output = Result<T, ChatError>>>(
        &self,
        parcel: &Parcel,
        message: &Message,
        language: Language,
        send: impl Fn(Outgoing) -> Sending,
    ) -> Result<T, ChatError> {
        let as_text = async {
            let mut message = message.clone();
            message.lines.extend(parcel.notice.without_files(&self.store).await);
            message
        };
        with_fallback(message, language, parcel.access.attaches, send, as_text).await
    }
}

/// Keeps an error that another try could get past. Any other means that the message is out of reach.
fn keep_retryable<T>(result: Result<T, ChatError>) -> Result<Option<T>, ChatError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == Setback::Passing => Err(error),
        Err(error) => {
            tracing::debug!(%error, "a message is out of reach");
            Ok(None)
        }
    }
}
