//! The interaction tokens behind recent messages.
//!
//! A token reaches its message where the bot's own does not: in private, and where the app is only
//! installed for a user. It also costs nothing of the global rate limit.

use dashmap::DashMap;

use crate::{
    chat::{Address, Ticket},
    model::{ChannelId, GameId, MessageId},
};

#[derive(Default)]
pub struct InteractionTokens {
    by_message: DashMap<MessageId, Ticket>,
    private_boards: DashMap<GameId, PrivateBoard>,
    /// The latest answer in each channel where the bot cannot post, but can follow that answer up.
    follow_ups: DashMap<ChannelId, Ticket>,
}

/// A board that only its player sees.
#[derive(Clone, Copy)]
pub struct PrivateBoard {
    pub message: MessageId,
    /// The bot cannot post in that channel, so there is no public one.
    pub is_the_only_one: bool,
}

impl InteractionTokens {
    pub fn insert(&self, message: MessageId, ticket: &Ticket) {
        self.by_message.insert(message, ticket.clone());
    }

    pub fn get(&self, message: MessageId) -> Option<Ticket> {
        self.by_message.get(&message).map(|ticket| ticket.clone()).filter(Ticket::is_fresh)
    }

    pub fn address(&self, channel: ChannelId, message: MessageId) -> Address {
        self.get(message).map_or(Address::Channel(channel, message), Address::Answer)
    }

    pub fn remove(&self, message: MessageId) -> Option<Ticket> {
        self.by_message.remove(&message).map(|(_, ticket)| ticket).filter(Ticket::is_fresh)
    }

    /// Returns the one that it replaces.
    pub fn insert_private_board(&self, game: GameId, board: PrivateBoard) -> Option<MessageId> {
        self.private_boards.insert(game, board).map(|old| old.message).filter(|&old| old != board.message)
    }

    pub fn private_board(&self, game: GameId) -> Option<(PrivateBoard, Ticket)> {
        let board = *self.private_boards.get(&game)?;
        Some((board, self.get(board.message)?))
    }

    pub fn insert_follow_up(&self, ticket: &Ticket) {
        self.follow_ups.insert(ticket.channel, ticket.clone());
    }

    pub fn follow_up(&self, channel: ChannelId) -> Option<Ticket> {
        self.follow_ups.get(&channel).map(|ticket| ticket.clone()).filter(Ticket::is_fresh)
    }

    pub fn evict_stale(&self) {
        self.follow_ups.retain(|_, ticket| ticket.is_fresh());
        self.by_message.retain(|_, ticket| ticket.is_fresh());
        self.private_boards.retain(|_, board| self.by_message.contains_key(&board.message));
    }
}
