use std::{
    ops::{Add, Sub},
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};

use crate::words::Text;

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    pub const NEVER: Self = Self(i64::MAX);

    pub fn millis(duration: Duration) -> i64 {
        i64::try_from(duration.as_millis()).unwrap_or(i64::MAX)
    }

    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    /// A Discord timestamp that counts: "in 3 days", "2 hours ago".
    pub fn relative(self) -> Text {
        Text::relative_time(self.0 / 1000)
    }

    /// A Discord timestamp that shows the date and time where the reader is.
    pub fn absolute(self) -> Text {
        Text::markup(format!("<t:{}:f>", self.0 / 1000))
    }

    fn utc(self) -> time::UtcDateTime {
        time::UtcDateTime::from_unix_timestamp(self.0 / 1000).unwrap_or(time::UtcDateTime::UNIX_EPOCH)
    }

    pub fn year(self) -> i32 {
        self.utc().year()
    }

    /// The day in UTC, as records write it.
    pub fn date(self) -> String {
        let day = self.utc();
        format!("{}.{:02}.{:02}", day.year(), u8::from(day.month()), day.day())
    }

    /// For a file's name, such as `2026-12-31-235959`. These sort in the order of time.
    pub fn stamp(self) -> String {
        let utc = self.utc();
        let (month, (hour, minute, second)) = (u8::from(utc.month()), utc.as_hms());
        format!("{}-{month:02}-{:02}-{hour:02}{minute:02}{second:02}", utc.year(), utc.day())
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(Self::millis(duration)))
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(Self::millis(duration)))
    }
}

/// The one source of the time of day.
pub trait Clock: Send + Sync {
    fn now(&self) -> Time;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Time {
        Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}
