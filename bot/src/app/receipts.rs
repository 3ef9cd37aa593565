use dashmap::DashMap;

use crate::{
    chat::{Address, Ticket},
    model::{ChannelId, MessageId},
};

/// The tickets behind recent messages. A ticket reaches a message where the channel does not: in
/// private, and where the app is only installed for a user. It also costs no global rate limit.
#[derive(Default)]
pub struct Receipts(DashMap<MessageId, Ticket>);

impl Receipts {
    pub fn keep(&self, message: MessageId, ticket: &Ticket) {
        self.0.insert(message, ticket.clone());
    }

    pub fn address(&self, channel: ChannelId, message: MessageId) -> Address {
        let ticket = self.0.get(&message).map(|ticket| ticket.clone());
        ticket.filter(Ticket::is_fresh).map_or(Address::Channel(channel, message), Address::Answer)
    }

    pub fn discard(&self, message: MessageId) {
        self.0.remove(&message);
    }

    pub fn evict_stale(&self) {
        self.0.retain(|_, ticket| ticket.is_fresh());
    }
}
