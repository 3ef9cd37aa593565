//! Putting boards in channels, so that each game has one.

use std::sync::Arc;

use super::{App, metrics::Verdict};
use crate::{
    chat::{Audience, ChatError, Message, Outgoing, Request, Response},
    commands::BoardAnswer,
    model::{ChannelId, GameId, MessageId, Player, Table},
    views::board::{self, Occasion},
};

impl App {
    pub(super) async fn answer_with_board(
        self: &Arc<Self>,
        request: &Request,
        BoardAnswer { table, occasion, in_place }: BoardAnswer,
    ) -> Result<Option<MessageId>, ChatError> {
        let respond = |board| {
            let response = if in_place { Response::Update(board) } else { Response::New(Audience::Public, board) };
            self.respond(request, response, Verdict::Done)
        };
        let shown = async {
            let known = self.send_board(&table, occasion, request.access.bot_attaches, respond).await?;
            let message = self.find_answer(request, known).await?;
            Ok((message, self.note_board(&table, message).await))
        };
        let shown = shown.await;
        if occasion != Occasion::Recall {
            self.let_computer_move(&table, request.access.bot_attaches);
        }
        let (message, outdated) = shown?;
        self.remove_outdated(&table, outdated).await;
        Ok(Some(message))
    }

    /// Posts a position that no interaction is waiting to show, unless someone else has taken that on.
    pub(super) async fn announce(&self, game: GameId) -> anyhow::Result<()> {
        if self.store.claim_posting(game).await?
            && let Some(table) = self.store.table(game).await?
        {
            self.refresh(&table, true).await?;
        }
        Ok(())
    }

    /// Shows a position through the channel. The computer's reply goes into the board that it answers.
    pub(super) async fn refresh(&self, table: &Table, may_attach: bool) -> anyhow::Result<()> {
        let channel = table.place.channel;
        let by_computer = table.game.plies().last().is_some_and(|ply| table.players[ply.side].level().is_some())
            && table.game.outcome().is_none_or(|outcome| outcome.termination().is_none());
        let answered =
            self.store.board(table.id).await?.filter(|board| by_computer && board.version + 1 >= table.version);
        let mut shown = None;
        if let Some(board) = answered {
            let address = self.receipts.address(channel, board.message);
            let edit = |outgoing| self.chat.edit(&address, outgoing);
            shown = self.send_board(table, Occasion::Turn, may_attach, edit).await.ok().map(|()| board.message);
        }
        let message = match shown {
            Some(message) => message,
            None => {
                self.send_board(table, Occasion::Turn, may_attach, |outgoing| self.chat.post(channel, outgoing)).await?
            }
        };
        let outdated = self.note_board(table, message).await;
        self.remove_outdated(table, outdated).await;
        Ok(())
    }

    /// Sends the picture if it can, and otherwise the text board, saying why the first time.
    async fn send_board<T, Sent: Future<Output = Result<T, ChatError>>>(
        &self,
        table: &Table,
        occasion: Occasion,
        may_attach: bool,
        send: impl Fn(Outgoing) -> Sent,
    ) -> Result<T, ChatError> {
        let mut message = board::public(table, occasion);
        if may_attach {
            match send(message.prepare(true)).await {
                Err(ChatError::MissingPermission) => {}
                result => return result,
            }
        }
        // The computer's reply is about to replace this text.
        let lasts = table.mover().and_then(Player::level).is_none();
        if lasts && self.store.first_without_files(table.id).await.unwrap_or(false) {
            message.text += board::NO_FILES;
        }
        send(message.prepare(false)).await
    }

    /// Returns the board that this one makes needless.
    async fn note_board(&self, table: &Table, message: MessageId) -> Option<MessageId> {
        let noted = self.store.note_board(table, message).await;
        noted.inspect_err(|error| tracing::warn!(%error, game = %table.id, "a board was not noted")).ok().flatten()
    }

    async fn remove_outdated(&self, table: &Table, outdated: Option<MessageId>) {
        if let Some(message) = outdated {
            self.remove(table.place.channel, message).await;
        }
    }

    /// Deletes a message if Discord allows. If it stays, its buttons know that they are old.
    pub(super) async fn remove(&self, channel: ChannelId, message: MessageId) {
        let address = self.receipts.address(channel, message);
        self.receipts.discard(message);
        if let Err(error) = self.chat.delete(&address).await {
            tracing::debug!(%error, "an old message stays");
        }
    }

    /// Gives a card its last wording, if Discord allows.
    pub(super) async fn rewrite(&self, channel: ChannelId, message: MessageId, to: &Message) {
        let address = self.receipts.address(channel, message);
        self.receipts.discard(message);
        if let Err(error) = self.chat.edit(&address, to.prepare(false)).await {
            tracing::debug!(%error, "an old card stays");
        }
    }
}
