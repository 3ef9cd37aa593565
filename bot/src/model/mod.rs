//! What the bot knows about, as plain values with no I/O.

pub mod as_text;
mod challenge;
mod draft;
mod fingerprint;
mod ids;
pub mod limits;
mod mistake;
mod name;
mod occasion;
mod offer;
mod pace;
mod player;
mod rating;
mod respite;
mod schedule;
mod settings;
mod summary;
mod table;
mod time;
mod unrated;

pub use self::{
    challenge::{Challenge, Closing, Terms, VariantOptions},
    draft::{CaptureMarks, Draft, Gesture, after_moves},
    fingerprint::{Fingerprint, Trail},
    ids::{ChallengeId, ChannelId, GameId, GuildId, MessageId, Place, RoleId, Shard, UserId},
    mistake::Mistake,
    name::{Name, Person},
    occasion::Occasion,
    offer::{Offer, OfferKind, Offers},
    pace::Pace,
    player::Player,
    rating::{Placing, Rating, RatingChange, Score, Season, Standing, Tally},
    respite::Respite,
    schedule::{Due, Schedule},
    settings::{GuildSettings, UserSettings},
    summary::Summary,
    table::{Origin, Swap, Table, Version, turn_start},
    time::{Clock, SystemClock, Time},
    unrated::Unrated,
};
