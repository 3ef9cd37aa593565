//! What one person may use. All are far above real play.

use std::time::Duration;

pub const OPEN_CHALLENGES: i64 = 25;
pub const LIVE_GAMES: i64 = 100;
pub const OFFERS_PER_TURN: u8 = 3;

/// What moderators may add to one turn, in all.
pub const EXTENSION_DAYS: u64 = 30;
pub const EXTENSION: Duration = Duration::from_hours(24 * EXTENSION_DAYS);

/// How often one person can have another pinged outside a game, unless that other takes them up.
pub const PINGS: i64 = 3;
pub const PINGS_WITHIN: Duration = Duration::from_hours(24);

/// A GIF larger than this loads too slowly on a phone, whatever the server allows.
pub const REPLAY_BYTES: usize = 8 << 20;
