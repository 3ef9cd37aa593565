//! Tournaments that start by themselves, and those that come round every week.

use std::time::Duration;

use custodian_rules::plain_notation;

use super::{
    format::{FormatOptions, Plan, PlanError},
    tournament::{Ending, Tournament, TournamentId},
};
use crate::model::Time;

const WEEK: Duration = Duration::from_hours(7 * 24);
/// A series ends when this many editions in a row are called off.
const MOST_CALL_OFFS: usize = 2;

/// A tournament's place among the weekly editions of its event.
#[derive(Clone, Copy, Debug)]
pub struct Series {
    /// That of the first edition.
    pub id: TournamentId,
    /// From 1.
    pub edition: usize,
    /// How many editions in a row were called off just before this one.
    pub call_offs: usize,
    /// The next edition is yet to be posted.
    pub owes_next: bool,
}

/// Reads a Discord timestamp, or a delay such as `2h`, `1.5 hours` or `in 1d 12h`.
pub fn read_start(text: &str, now: Time) -> Option<Time> {
    if let Some((_, stamp)) = text.split_once("<t:") {
        let seconds: i64 = stamp.split([':', '>']).next()?.parse().ok()?;
        return seconds.checked_mul(1000).map(Time);
    }
    let plain = plain_notation(text);
    let mut rest =
        plain.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '-').trim_start_matches("in ");
    let mut delay = None;
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit() && letter != '.')?);
        let after = after.trim_start();
        let (unit, after) = after.split_at(after.find(|letter: char| !letter.is_alphabetic()).unwrap_or(after.len()));
        let seconds = match unit {
            "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
            "m" | "min" | "mins" | "minute" | "minutes" => 60.0,
            "h" | "hr" | "hrs" | "hour" | "hours" => 3600.0,
            "d" | "day" | "days" => 86_400.0,
            "w" | "week" | "weeks" => 604_800.0,
            _ => return None,
        };
        let part = Duration::try_from_secs_f64(number.parse::<f64>().ok()? * seconds).ok()?;
        delay = Some(part.checked_add(delay.unwrap_or_default())?);
        rest = after.trim_start_matches([' ', ',']);
    }
    delay.map(|delay| now + delay)
}

impl Tournament {
    /// How it is played when it starts by itself. Nobody is there to be asked, so too many rounds are cut.
    pub fn unattended_plan(&self) -> Option<Plan> {
        let players = self.entrants.len();
        match self.format_options.plan(players) {
            Err(PlanError::TooManyRounds { most, .. }) => {
                FormatOptions { rounds: Some(most), ..self.format_options }.plan(players).ok()
            }
            plan => plan.ok(),
        }
    }

    /// Whether the next edition is due to be posted.
    pub fn owes_next_now(&self) -> bool {
        let has_had_its_day = self.plan.is_some() || self.ending == Some(Ending::CalledOff);
        self.series.is_some_and(|series| series.owes_next)
            && has_had_its_day
            && self.ending != Some(Ending::ChannelGone)
    }

    /// The edition after this one, unless too many have been called off. Weeks that the bot has missed are left out.
    pub fn next_edition(&self, now: Time) -> Option<Self> {
        let series = self.series?;
        let call_offs = if self.ending == Some(Ending::CalledOff) { series.call_offs + 1 } else { 0 };
        let mut starts = std::iter::successors(Some(self.starts_at.unwrap_or(now) + WEEK), |&at| Some(at + WEEK));
        let stem = self.name.strip_suffix(&format!(" #{}", series.edition)).unwrap_or(&self.name);
        (call_offs < MOST_CALL_OFFS).then(|| Self {
            id: TournamentId(fastrand::i64(1..)),
            revision: 0,
            card: None,
            card_is_stale: false,
            name: format!("{stem} #{}", series.edition + 1),
            plan: None,
            round: 0,
            backoff: None,
            ending: None,
            created_at: now,
            starts_at: starts.find(|&at| at > now),
            series: Some(Series { edition: series.edition + 1, call_offs, owes_next: true, ..series }),
            entrants: Vec::new(),
            fixtures: Vec::new(),
            ..*self
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{super::format::Format, *};

    #[test]
    fn a_start_is_read_as_people_type_it() {
        let minutes = |text| read_start(text, Time(0)).map(|at| at.0 / 60_000);
        for (text, expected) in [
            ("2h", 120),
            (" In 2 Hours. ", 120),
            ("`1d 12h`", 2160),
            ("1h30m", 90),
            ("1.5h", 90),
            ("٣d", 4320),
            ("２Ｈ", 120),
            ("1 week", 10_080),
            ("<t:6000>", 100),
            ("at <t:6000:F>", 100),
        ] {
            assert_eq!(minutes(text), Some(expected), "{text}");
        }
        for text in ["", "2", "h", "-2h", "2 months", "friday", "19:00", "1h30", "<t:soon>", "1e99d", &"9".repeat(99)] {
            assert_eq!(minutes(text), None, "{text}");
        }
    }

    #[test]
    fn editions_keep_their_hour_and_stop_after_two_are_called_off() {
        let series = Series { id: TournamentId(1), edition: 1, call_offs: 0, owes_next: true };
        let sample = Tournament::sample(Plan { format: Format::Swiss, rounds: 1 }, false, ["a", "b"]);
        let first = Tournament { starts_at: Some(Time(5)), series: Some(series), ..sample };
        let called_off = |it: Tournament| Tournament { ending: Some(Ending::CalledOff), ..it };
        let second = first.next_edition(Time(0) + 2 * WEEK).unwrap();
        assert_eq!((second.name.as_str(), second.starts_at), ("Cup #2", Some(Time(5) + 2 * WEEK)));
        let third = called_off(second).next_edition(Time(0)).unwrap();
        assert_eq!((third.name.as_str(), third.starts_at), ("Cup #3", Some(Time(5) + 3 * WEEK)));
        assert!(third.next_edition(Time(0)).is_some_and(|fourth| called_off(fourth).next_edition(Time(0)).is_some()));
        assert!(called_off(third).next_edition(Time(0)).is_none());
    }
}
