//! Decides when a session is dead. It does no I/O, and counts time in ticks, so a process that was
//! frozen does not blame Discord for the silence.

use std::time::Duration;

use serenity::all::GatewayError;

use crate::model::Time;

pub const TICK: Duration = Duration::from_millis(50);
/// Time enough to identify, resume or acknowledge a heartbeat on a slow line.
const TIMEOUT: Duration = Duration::from_secs(12);
/// On a line that is slower than this, no interaction can be answered in time.
const TIME_TO_ACKNOWLEDGE: Duration = Duration::from_secs(3);
/// Leaves a third of Discord's 120 sends a minute unused.
const BETWEEN_PROBES: Duration = Duration::from_millis(750);
/// Longer than Discord's usual interval between heartbeats.
const LONGEST_QUIET: Duration = Duration::from_mins(1);
/// After a close code that it does not handle, serenity busy-loops until a send fails. A probe is such a send.
const LONGEST_STALL: Duration = Duration::from_millis(500);
/// Covers a second probe, since an ACK from before a stall is only seen after it.
const DOUBT_AFTER_STALL: Duration = Duration::from_secs(1);
/// What the network and a well-kept clock may add to an interaction's age.
const SLACK_MS: i64 = 1000;

/// Why a session is over.
#[derive(Debug)]
pub enum End {
    /// No connection was made.
    Unreachable,
    /// Nothing comes from Discord.
    Silent,
    /// It cannot be resumed.
    Lost,
    /// Discord closed it with a code that serenity keeps to itself: 4003, 4010, 4011 or none.
    Closed,
    /// Discord closed it so, in place of READY.
    Refused,
    /// Discord says not to come back.
    Fatal(GatewayError),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Identifying,
    Connected,
    Resuming {
        since: Duration,
    },
    Ended,
}

/// Its times are counted from the start of the session.
#[derive(Default)]
pub struct Watchdog {
    now: Duration,
    phase: Phase,
    heard: Duration,
    pulse: Duration,
    stalled: Option<Duration>,
    probed: Option<Duration>,
    /// When the oldest probe without an ACK was sent.
    unanswered: Option<Duration>,
}

impl Watchdog {
    /// Lets one tick pass, and says if the session is to be given up.
    pub fn tick(&mut self) -> Option<End> {
        self.now += TICK;
        if self.since(self.pulse) > LONGEST_STALL {
            self.stalled = Some(self.now);
        }
        if self.is_deaf() && self.is_within(self.stalled, TIME_TO_ACKNOWLEDGE + DOUBT_AFTER_STALL * 2) {
            return Some(if self.phase == Phase::Identifying { End::Refused } else { End::Closed });
        }
        let waited = match self.phase {
            Phase::Identifying => self.now,
            Phase::Resuming { since } => self.since(since),
            Phase::Connected | Phase::Ended => self.silence(),
        };
        (waited > TIMEOUT).then_some(End::Silent)
    }

    /// How long a probe has gone unanswered. While events flow, its ACK is only queued behind them.
    fn silence(&self) -> Duration {
        self.unanswered.map_or(Duration::ZERO, |sent| self.since(sent.max(self.heard)))
    }

    /// Whether players cannot be heard now, although the session may yet recover.
    pub fn is_deaf(&self) -> bool {
        self.silence() >= TIME_TO_ACKNOWLEDGE
    }

    /// Whether the line should be probed although nobody has asked.
    pub fn is_in_doubt(&self) -> bool {
        self.is_within(self.stalled, DOUBT_AFTER_STALL) || self.since(self.heard) > LONGEST_QUIET
    }

    pub fn may_probe(&self) -> bool {
        (self.phase == Phase::Connected || self.is_within(self.stalled, DOUBT_AFTER_STALL))
            && !self.is_within(self.probed, BETWEEN_PROBES)
    }

    fn since(&self, moment: Duration) -> Duration {
        self.now.saturating_sub(moment)
    }

    fn is_within(&self, moment: Option<Duration>, span: Duration) -> bool {
        moment.is_some_and(|moment| self.since(moment) < span)
    }

    pub fn probed(&mut self) {
        self.probed = Some(self.now);
        self.unanswered.get_or_insert(self.now);
    }

    pub fn acknowledged(&mut self) {
        self.unanswered = None;
    }

    pub fn pulse(&mut self) {
        self.pulse = self.now;
    }

    /// Whether this shows that the shard is listening. What a resume replays does not.
    pub fn heard(&mut self) -> bool {
        let is_live = self.phase == Phase::Connected;
        if is_live {
            self.heard = self.now;
        }
        is_live
    }

    /// False if the session has ended meanwhile.
    pub fn connected(&mut self) -> bool {
        if !self.has_ended() {
            (self.phase, self.unanswered) = (Phase::Connected, None);
        }
        self.heard()
    }

    /// Whether the shard was listening until now.
    pub fn resuming(&mut self) -> bool {
        let was_live = self.phase == Phase::Connected;
        if was_live {
            (self.phase, self.unanswered) = (Phase::Resuming { since: self.now }, None);
        }
        was_live
    }

    pub fn end(&mut self) {
        self.phase = Phase::Ended;
    }

    pub fn has_ended(&self) -> bool {
        self.phase == Phase::Ended
    }

    /// The age of an interaction that is arriving now. Only a replayed one has any. The host's clock,
    /// by which it is `by_clock` milliseconds old, is believed if that falls within the break.
    pub fn age(&self, by_clock: i64) -> Duration {
        let Phase::Resuming { since } = self.phase else { return Duration::ZERO };
        if (-SLACK_MS..=Time::millis(self.since(self.heard)) + SLACK_MS).contains(&by_clock) {
            Duration::from_millis(by_clock.try_into().unwrap_or(0))
        } else {
            self.since(since)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn connected() -> Watchdog {
        let mut watchdog = Watchdog::default();
        watchdog.connected();
        watchdog
    }

    /// Ticks as a session does, with `each` as the outside world. Returns the end, if it came in time.
    fn run(watchdog: &mut Watchdog, time: Duration, mut each: impl FnMut(&mut Watchdog)) -> Option<End> {
        let until = watchdog.now + time;
        while watchdog.now < until {
            if let Some(end) = watchdog.tick() {
                return Some(end);
            }
            if watchdog.is_in_doubt() && watchdog.may_probe() {
                watchdog.probed();
            }
            each(watchdog);
        }
        None
    }

    fn answer(watchdog: &mut Watchdog) {
        watchdog.pulse();
        if watchdog.unanswered.is_some() {
            watchdog.acknowledged();
            watchdog.heard();
        }
    }

    #[test]
    fn a_quiet_line_is_kept_only_while_it_answers() {
        let mut watchdog = connected();
        assert!(run(&mut watchdog, SECOND * 600, answer).is_none());
        assert!(matches!(run(&mut watchdog, SECOND * 73, Watchdog::pulse), Some(End::Silent)));
    }

    #[test]
    fn probes_on_demand_stay_within_discords_limit() {
        let mut probes = 0;
        let end = run(&mut connected(), SECOND * 60, |watchdog| {
            if watchdog.may_probe() {
                watchdog.probed();
                probes += 1;
            }
            answer(watchdog);
        });
        assert!(end.is_none());
        assert_eq!(probes, 80);
    }

    #[test]
    fn an_unanswered_probe_counts_once_events_stop_and_a_late_ack_keeps_the_session() {
        let mut watchdog = connected();
        watchdog.probed();
        let busy = |watchdog: &mut Watchdog| {
            watchdog.pulse();
            watchdog.heard();
        };
        assert!(run(&mut watchdog, SECOND * 10, busy).is_none());
        assert!(!watchdog.is_deaf());
        assert!(run(&mut watchdog, SECOND * 3, Watchdog::pulse).is_none() && watchdog.is_deaf());
        assert!(run(&mut watchdog, SECOND * 30, answer).is_none() && !watchdog.is_deaf());
    }

    #[test]
    fn a_stall_ends_the_session_only_if_the_socket_is_closed() {
        let stalled = |mut watchdog| {
            assert!(run(&mut watchdog, LONGEST_STALL + TICK, |_| ()).is_none());
            watchdog
        };
        assert!(run(&mut stalled(connected()), SECOND * 30, answer).is_none());
        assert!(matches!(run(&mut stalled(Watchdog::default()), SECOND * 5, Watchdog::pulse), Some(End::Refused)));
        let mut after_an_old_ack = stalled(connected());
        answer(&mut after_an_old_ack);
        assert!(matches!(run(&mut after_an_old_ack, SECOND * 5, Watchdog::pulse), Some(End::Closed)));
    }

    #[test]
    fn a_handshake_has_twelve_seconds_however_often_it_is_tried() {
        let mut broken = connected();
        broken.probed();
        let redial = |watchdog: &mut Watchdog| {
            watchdog.pulse();
            watchdog.resuming();
        };
        for mut watchdog in [Watchdog::default(), broken] {
            assert!(run(&mut watchdog, SECOND * 11, redial).is_none());
            assert!(!watchdog.heard() && !watchdog.may_probe());
            assert!(matches!(run(&mut watchdog, SECOND * 2, redial), Some(End::Silent)));
            watchdog.end();
            assert!(!watchdog.connected());
        }
    }

    #[test]
    fn the_hosts_clock_dates_a_replayed_interaction_only_if_it_fits_the_break() {
        let mut watchdog = connected();
        run(&mut watchdog, SECOND * 10, Watchdog::pulse);
        assert_eq!(watchdog.age(5000), Duration::ZERO);
        watchdog.resuming();
        run(&mut watchdog, SECOND * 2, Watchdog::pulse);
        let ages = [500, 9000, -200, 3_600_000, -3_600_000].map(|by_clock| watchdog.age(by_clock).as_millis());
        assert_eq!(ages, [500, 9000, 0, 2000, 2000]);
    }
}
