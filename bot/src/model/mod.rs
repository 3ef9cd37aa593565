//! What the bot knows about, as plain values with no I/O.

pub mod as_text;
mod challenge;
mod draft;
mod ids;
mod name;
mod pace;
mod rating;
mod settings;
mod table;
mod time;

pub use self::{
    challenge::{Challenge, Terms, VariantOptions},
    draft::Draft,
    ids::{ChallengeId, ChannelId, GameId, GuildId, MessageId, Place, Shard, UserId},
    name::{Name, Person, escape},
    pace::Pace,
    rating::{Rating, RatingChange, Score},
    settings::{GuildSettings, UserSettings},
    table::{Due, Offer, OfferKind, Player, Schedule, Table, Version, turn_start},
    time::{Clock, SystemClock, Time},
};
