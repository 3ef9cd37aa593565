//! One try at getting a notice to its channel.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep_until;

use super::{Attempt, Delivery, Operation, PendingNotice, SendStatus, pending::SendState, with_fallback};
use crate::{
    chat::{Address, Audience, ChatError, ChatErrorKind, InteractionToken, Message, Outgoing, Requester, deadline},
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
    pub async fn send(self: Arc<Self>, mut pending: PendingNotice) {
        let (server, in_background) = (pending.row.place.guild, pending.notice.is_optional());
        let tried =
            Requester { server, in_background, ..Requester::current() }.scope(self.try_once(&mut pending)).await;
        self.conclude(&pending, tried).await;
    }

    /// Makes the notice drop what it has at hand, and word itself from the database.
    pub fn reword(&self, pending: &mut PendingNotice) {
        if let Some(afresh) = self.read(&pending.row) {
            pending.notice = afresh;
        }
    }

    async fn try_once(&self, pending: &mut PendingNotice) -> Result<SendStatus, SendError> {
        match &pending.state {
            SendState::Done(status) => return Ok(*status),
            SendState::MaybeAnswered(token) => {
                if let Some(message) = self.find_answer(token).await? {
                    self.tokens.insert(message, token);
                    return Ok(SendStatus::Shown(message));
                }
                // Seconds have passed, so whatever the notice had at hand may be out of date.
                self.reword(pending);
                pending.follow_up = None;
            }
            SendState::Unsent | SendState::Tried => {}
        }
        pending.row.answering = None;
        let Some((operation, language)) = self.compose(pending).await? else { return Ok(SendStatus::Overtaken) };
        Ok(match operation {
            Operation::Post(message) => self.post(pending, &message, language).await?,
            Operation::Edit(id, message) => {
                self.edit(pending, id, &message, language).await?.unwrap_or(SendStatus::Overtaken)
            }
            Operation::Revise(id, message) => self.revise(pending, id, &message, language).await?,
            Operation::Remove(id) => {
                keep_retryable(self.chat.delete(&self.tokens.address(pending.row.place.channel, id)).await)?;
                self.tokens.remove(id);
                SendStatus::Overtaken
            }
        })
    }

    /// The public message that answered an interaction, if one did. A private answer is an apology
    /// or another process's, and a message older than the interaction is the one that was tapped.
    async fn find_answer(&self, token: &InteractionToken) -> Result<Option<MessageId>, ChatError> {
        let closes = token.received + deadline::CLOSED;
        while token.is_fresh() {
            let is_final = closes.elapsed() > Duration::ZERO;
            match keep_retryable(self.chat.original(token).await)?.flatten() {
                Some(sent) if sent.message > MessageId::from(token.id) => {
                    return Ok((!sent.private).then_some(sent.message));
                }
                _ if is_final => break,
                _ => sleep_until(closes).await,
            }
        }
        Ok(None)
    }

    pub(super) fn attempt(&self, pending: &PendingNotice) -> Attempt {
        let now = self.clock.now();
        let age = now.since(pending.row.since);
        let was_tried = matches!(pending.state, SendState::Tried | SendState::MaybeAnswered(_));
        Attempt { now, is_late: age > LATE, may_exist: was_tried && age < NONCE_LIFE, has_site: self.has_site }
    }

    pub(super) async fn compose(&self, pending: &PendingNotice) -> Result<Option<(Operation, Language)>, StoreError> {
        let operation = match pending.notice.compose(&self.store, self.attempt(pending)).await {
            Ok(Some(operation)) => operation,
            Ok(None) => return Ok(None),
            // A board is kept for a version that can read its game.
            Err(StoreError::SetAside(_)) if pending.notice.board_of().is_none() => return Ok(None),
            Err(error) => return Err(error),
        };
        let language = match &operation {
            Operation::Post(message) | Operation::Edit(_, message) | Operation::Revise(_, message) => {
                self.store.chosen_language(None, pending.row.place.guild).await?.or(message.language)
            }
            Operation::Remove(_) => None,
        };
        Ok(Some((operation, language.unwrap_or_default())))
    }

    /// A follow-up has no nonce, so it is only for a first try, where the channel takes no post.
    async fn post(
        &self,
        pending: &PendingNotice,
        message: &Message,
        language: Language,
    ) -> Result<SendStatus, ChatError> {
        let (channel, nonce) = (pending.row.place.channel, pending.row.id.0.cast_unsigned());
        let earlier_answer = self.tokens.follow_up(channel).filter(|_| matches!(pending.state, SendState::Unsent));
        let is_known_closed =
            if pending.follow_up.is_some() { !pending.access.posts } else { earlier_answer.is_some() };
        let post =
            || self.transmit(pending, message, language, |outgoing| self.chat.post_once(channel, nonce, outgoing));
        let Some(token) = pending.follow_up.clone().or(earlier_answer) else {
            return post().await.map(SendStatus::Shown);
        };
        if !is_known_closed {
            match post().await {
                Err(error) if error.kind() == ChatErrorKind::Closed => {}
                posted => return posted.map(SendStatus::Shown),
            }
        }
        let follow_up = |outgoing| self.chat.follow_up(&token, Audience::Public, outgoing);
        let sent = self.transmit(pending, message, language, follow_up).await?;
        Ok(if sent.private { SendStatus::Private } else { SendStatus::Shown(sent.message) })
    }

    async fn edit(
        &self,
        pending: &PendingNotice,
        id: MessageId,
        message: &Message,
        language: Language,
    ) -> Result<Option<SendStatus>, ChatError> {
        let address = self.tokens.address(pending.row.place.channel, id);
        let edited = self.transmit(pending, message, language, |outgoing| self.chat.edit(&address, outgoing)).await;
        Ok(keep_retryable(edited)?.map(|()| SendStatus::Shown(id)))
    }

    async fn revise(
        &self,
        pending: &PendingNotice,
        id: Option<MessageId>,
        message: &Message,
        language: Language,
    ) -> Result<SendStatus, ChatError> {
        if let Some((board, token)) = pending.notice.board_of().and_then(|game| self.tokens.private_board(game)) {
            let address = Address::Answer(token);
            let edited = self.transmit(pending, message, language, |outgoing| self.chat.edit(&address, outgoing)).await;
            if keep_retryable(edited)?.is_some() && board.is_the_only_one && id.is_none() {
                return Ok(SendStatus::Private);
            }
        }
        if let Some(id) = id
            && let Some(status) = self.edit(pending, id, message, language).await?
        {
            return Ok(status);
        }
        self.post(pending, message, language).await
    }

    /// Draws and sends the notice's message, as text if pictures are forbidden.
    pub async fn transmit<T, Sending: Future<Output = Result<T, ChatError>>>(
        &self,
        pending: &PendingNotice,
        message: &Message,
        language: Language,
        send: impl Fn(Outgoing) -> Sending,
    ) -> Result<T, ChatError> {
        let as_text = async {
            let mut message = message.clone();
            message.lines.extend(pending.notice.without_files(&self.store).await);
            message
        };
        with_fallback(message, language, pending.access.attaches, send, as_text).await
    }
}

/// Keeps an error that another try could get past. Any other means that the message is out of reach.
fn keep_retryable<T>(result: Result<T, ChatError>) -> Result<Option<T>, ChatError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == ChatErrorKind::Passing => Err(error),
        Err(error) => {
            tracing::debug!(%error, "a message is out of reach");
            Ok(None)
        }
    }
}
