use super::{Place, Shard};

/// What a game needs in order to be played. Its outages stop the game's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Service {
    /// For a game with no channel: a running bot, and its database.
    Host,
    /// For a game in a channel: those, and Discord's API and this shard too.
    Shard(Shard),
}

impl Service {
    pub fn serves(self, place: Option<Place>) -> bool {
        match (self, place) {
            (Self::Host, None) => true,
            // Direct messages belong to shard 0.
            (Self::Shard(shard), Some(place)) => place.guild.map_or(shard.id == 0, |server| shard.serves(server)),
            (Self::Host, Some(_)) | (Self::Shard(_), None) => false,
        }
    }
}
