//! What the bot knows about, as plain values with no I/O.

mod act;
pub mod as_text;
mod challenge;
mod clock;
mod credential;
mod draft;
mod ids;
mod length;
mod likeness;
pub mod limits;
mod mistake;
mod name;
mod occasion;
mod offer;
mod origin;
mod pages;
mod pause;
mod player;
mod rating;
mod service;
mod settings;
mod state;
mod summary;
mod time;
mod time_control;
mod unrated;

pub use self::{
    act::{Act, ComputerAct, DirectorAct, ModeratorAct, PlayerAct, Refusal, Sweep, Target},
    challenge::{Challenge, Closing, Terms, VariantOptions},
    clock::{GameClock, Mover, TimedTurn},
    credential::{Bearer, GameKey, Purpose, Secret, Site},
    draft::{CaptureMarks, Draft, Gesture, after_moves},
    ids::{ChallengeId, ChannelId, GameId, GuildId, HostId, MessageId, Place, RoleId, Shard, UserId},
    length::usual_turns,
    likeness::Trail,
    mistake::Mistake,
    name::{Name, Person},
    occasion::Occasion,
    offer::{Offer, OfferKind, Offers},
    origin::Origin,
    pages::{PageAct, Pages, Viewer},
    pause::{Finding, Pause, PauseCause},
    player::Player,
    rating::{Placing, Rating, RatingChange, Score, Season, Standing, Tally},
    service::Service,
    settings::{GuildSettings, UserSettings},
    state::{GameState, Swap, Version, turn_start},
    summary::Summary,
    time::{Clock, SystemClock, Time},
    time_control::TimeControl,
    unrated::Unrated,
};
