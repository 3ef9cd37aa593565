//! The interaction tokens behind recent messages.
//!
//! A token reaches its message where the bot's own does not: in private, and where the app is only
//! installed for a user. It also costs nothing of the global rate limit.

use dashmap::DashMap;

use crate::{
    chat::{Address, InteractionToken},
    model::{ChannelId, GameId, MessageId},
};

#[derive(Default)]
pub struct InteractionTokens {
    by_message: DashMap<MessageId, InteractionToken>,
    private_boards: DashMap<GameId, PrivateBoard>,
    /// The latest answer in each channel where the bot cannot post, but can follow that answer up.
    follow_ups: DashMap<ChannelId, InteractionToken>,
}

/// A board that only its player sees.
#[derive(Clone, Copy)]
pub struct PrivateBoard {
    pub message: MessageId,
    /// The bot cannot post in that channel, so there is no public one.
    pub is_the_only_one: bool,
}

impl InteractionTokens {
    pub fn insert(&self, message: MessageId, token: &InteractionToken) {
        self.by_message.insert(message, token.clone());
    }

    pub fn get(&self, message: MessageId) -> Option<InteractionToken> {
        self.by_message.get(&message).map(|token| token.clone()).filter(InteractionToken::is_fresh)
    }

    pub fn address(&self, channel: ChannelId, message: MessageId) -> Address {
        self.get(message).map_or(Address::Channel(channel, message), Address::Answer)
    }

    pub fn remove(&self, message: MessageId) -> Option<InteractionToken> {
        self.by_message.remove(&message).map(|(_, token)| token).filter(InteractionToken::is_fresh)
    }

    /// Returns the one that it replaces.
    pub fn insert_private_board(&self, game: GameId, board: PrivateBoard) -> Option<MessageId> {
        self.private_boards.insert(game, board).map(|old| old.message).filter(|&old| old != board.message)
    }

    pub fn private_board(&self, game: GameId) -> Option<(PrivateBoard, InteractionToken)> {
        let board = *self.private_boards.get(&game)?;
        Some((board, self.get(board.message)?))
    }

    pub fn insert_follow_up(&self, token: &InteractionToken) {
        self.follow_ups.insert(token.channel, token.clone());
    }

    pub fn follow_up(&self, channel: ChannelId) -> Option<InteractionToken> {
        self.follow_ups.get(&channel).map(|token| token.clone()).filter(InteractionToken::is_fresh)
    }

    pub fn evict_stale(&self) {
        self.follow_ups.retain(|_, token| token.is_fresh());
        self.by_message.retain(|_, token| token.is_fresh());
        self.private_boards.retain(|_, board| self.by_message.contains_key(&board.message));
    }
}
