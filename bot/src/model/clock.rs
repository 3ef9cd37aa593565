//! A game's clock. All arithmetic on players' time is here.
//!
//! A turn has a start and an allowance, and neither moves. Time in which the player could not move is
//! recorded as pauses, which the clock leaves out. Pauses may overlap, and each moment counts once.

use std::time::Duration;

use custodian_rules::{BySide, Side};

use super::{Pause, PauseCause, Time, TimeControl, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameClock {
    pub time_control: TimeControl,
    /// On a live clock, what each side had when the present turn began.
    pub banks: BySide<Duration>,
    /// When the present turn began.
    pub started: Time,
    /// None on the computer's turns, and once the game is over.
    pub turn: Option<TimedTurn>,
    pub pauses: Vec<Pause>,
}

/// A person's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedTurn {
    pub mover: Mover,
    /// It includes the extension.
    pub allowed: Duration,
    /// What moderators have added. It goes with the turn.
    pub extension: Duration,
    pub reminded_at: Option<Time>,
}

/// The person whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mover {
    pub side: Side,
    /// None for someone who has been forgotten.
    pub player: Option<UserId>,
    pub is_first_turn: bool,
}

impl GameClock {
    /// What a live game allows for each side's first turn, before the clocks run.
    pub const FIRST_TURN: Duration = Duration::from_mins(2);

    pub fn new(time_control: TimeControl, now: Time) -> Self {
        Self {
            time_control,
            banks: BySide::from_fn(|_| time_control.base()),
            started: now,
            turn: None,
            pauses: Vec::new(),
        }
    }

    /// Charges the turn that was running, and starts the next.
    pub fn start_turn(&mut self, mover: Option<Mover>, now: Time) {
        self.banks = self.banks_at(now);
        self.started = now;
        self.turn = mover.map(|mover| {
            let is_waiting = self.time_control.is_live() && mover.is_first_turn;
            let allowed = if is_waiting { Self::FIRST_TURN } else { self.banks[mover.side] };
            TimedTurn { mover, allowed, extension: Duration::ZERO, reminded_at: None }
        });
    }

    /// As [`start_turn`](Self::start_turn), after a turn that was played to its end and so earns the increment.
    pub fn press(&mut self, next: Option<Mover>, now: Time) {
        let earner = self.banked_side();
        self.start_turn(next, now);
        if let Some(side) = earner {
            self.banks[side] += self.time_control.increment();
            // When the opponent has no move, the same side plays again.
            if let Some(turn) = self.turn.as_mut().filter(|turn| turn.mover.side == side) {
                turn.allowed = self.banks[side];
            }
        }
    }

    /// The side whose bank is running down.
    fn banked_side(&self) -> Option<Side> {
        self.turn.filter(|turn| self.time_control.is_live() && !turn.mover.is_first_turn).map(|turn| turn.mover.side)
    }

    /// Whether this is a live game whose clocks have yet to run.
    pub fn awaits_first_turn(&self) -> bool {
        self.time_control.is_live() && self.turn.is_some_and(|turn| turn.mover.is_first_turn)
    }

    /// What each side would keep if the turn ended `now`. An unused extension is not kept.
    pub fn banks_at(&self, now: Time) -> BySide<Duration> {
        let mut banks = self.banks;
        if let Some(side) = self.banked_side() {
            banks[side] = banks[side].min(self.left(now));
        }
        banks
    }

    /// What is left of the present turn's allowance.
    pub fn left(&self, now: Time) -> Duration {
        let used = self.running().map(|(from, until)| until.min(now).since(from)).sum();
        self.turn.map_or(Duration::ZERO, |turn| turn.allowed.saturating_sub(used))
    }

    /// When the flag falls. None if no clock runs, or it has stopped and nobody knows for how long.
    pub fn deadline(&self) -> Option<Time> {
        self.after_running(self.turn?.allowed)
    }

    /// The side whose flag has fallen by then.
    pub fn flagged(&self, at: Time) -> Option<Side> {
        self.turn.filter(|_| self.deadline().is_some_and(|deadline| deadline <= at)).map(|turn| turn.mover.side)
    }

    /// When a reminder is due. Someone who is on holiday gets it on their return.
    pub fn reminder_at(&self) -> Option<Time> {
        let turn = self.turn?;
        let late = match turn.allowed.checked_sub(self.time_control.warning()?) {
            Some(unhurried) => self.after_running(unhurried)?,
            None => self.started,
        };
        let due = self.holiday_until().map_or(late, |back| back.max(late));
        (turn.reminded_at < Some(due)).then_some(due)
    }

    /// The end of the last holiday that this turn's deadline allows for.
    pub fn holiday_until(&self) -> Option<Time> {
        let deadline = self.deadline()?;
        let holidays = self.own_pauses().filter(|pause| pause.cause == PauseCause::Holiday && pause.start < deadline);
        holidays.filter_map(|pause| pause.end).max()
    }

    pub fn extend(&mut self, by: Duration) {
        if let Some(turn) = &mut self.turn {
            turn.allowed += by;
            turn.extension += by;
        }
    }

    /// The pauses that have no end yet.
    pub fn open_pauses(&self) -> impl Iterator<Item = &Pause> {
        self.pauses.iter().filter(|pause| pause.end.is_none())
    }

    pub fn is_paused_by(&self, cause: PauseCause) -> bool {
        self.open_pauses().any(|pause| pause.cause == cause)
    }

    pub fn is_stranded(&self) -> bool {
        self.open_pauses().any(|pause| pause.cause.strands())
    }

    /// Stops the clock for something that has only `now` been found. Nobody can say when it began, so the
    /// player is not charged from the last moment at which they are known to have been able to move. That is not
    /// needed where Discord has told of the closure as it happened, or where nothing has been found out yet.
    pub fn pause(&mut self, cause: PauseCause, now: Time) {
        if self.is_paused_by(cause) {
            return;
        }
        let is_unexplained = cause != PauseCause::Unreachable && !self.is_stranded();
        let reopenings = self.pauses.iter().filter(|pause| pause.cause.needs_checking()).filter_map(|pause| pause.end);
        let last_clear = reopenings.chain(self.turn.and_then(|turn| turn.reminded_at)).fold(self.started, Time::max);
        self.pauses.extend((is_unexplained && last_clear < now).then_some(Pause::new(cause, last_clear, Some(now))));
        self.pauses.push(Pause::new(cause, now, None));
    }

    /// Ends the open pauses whose cause `has_ended`.
    pub fn resume(&mut self, has_ended: impl Fn(PauseCause) -> bool, now: Time) {
        for pause in self.pauses.iter_mut().filter(|pause| pause.end.is_none() && has_ended(pause.cause)) {
            pause.end = Some(now);
        }
    }

    /// Counts the turn as running although its board is still on its way. This is only for showing a clock.
    pub fn assume_posted(&mut self) {
        self.pauses.retain(|pause| pause.cause != PauseCause::Posting || pause.end.is_some());
    }

    /// When the sweeper must next look at a person's turn.
    pub fn wake_at(&self, now: Time) -> Time {
        let mut open = self.open_pauses().peekable();
        if open.peek().is_none() {
            return [self.reminder_at(), self.deadline()].into_iter().flatten().min().unwrap_or(Time::NEVER);
        }
        let wait = open.filter_map(|pause| pause.cause.recheck_after(now.since(pause.start))).min();
        wait.map_or(Time::NEVER, |wait| now + wait)
    }

    /// The pauses that touch the present turn and its player.
    fn own_pauses(&self) -> impl Iterator<Item = &Pause> {
        let mover = self.turn.and_then(|turn| turn.mover.player);
        self.pauses.iter().filter(move |pause| {
            (pause.player.is_none() || pause.player == mover) && pause.end.is_none_or(|end| end > self.started)
        })
    }

    /// The spans, in order, in which this turn's clock runs. The last has no end unless a pause is open.
    fn running(&self) -> impl Iterator<Item = (Time, Time)> {
        let mut pauses: Vec<_> = self.own_pauses().map(|it| (it.start, it.end.unwrap_or(Time::NEVER))).collect();
        pauses.sort_unstable();
        let mut from = self.started;
        pauses.into_iter().chain([(Time::NEVER, Time::NEVER)]).filter_map(move |(start, end)| {
            let span = (from < start).then_some((from, start));
            from = from.max(end);
            span
        })
    }

    /// The moment at which this turn's clock will have run for so long.
    fn after_running(&self, mut time: Duration) -> Option<Time> {
        for (from, until) in self.running() {
            match time.checked_sub(until.since(from)) {
                Some(rest) if !rest.is_zero() => time = rest,
                _ => return Some(from + time),
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    const SAM: UserId = UserId(1);

    fn secs(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    fn at(second: u64) -> Time {
        Time(0) + secs(second)
    }

    fn mover(side: Side) -> Mover {
        Mover { side, player: Some(SAM), is_first_turn: false }
    }

    #[test]
    fn a_live_clock_runs_after_both_first_turns_and_earns_its_increment() {
        let mut clock = GameClock::new(TimeControl::Blitz, at(0));
        let first = |side| Some(Mover { is_first_turn: true, ..mover(side) });
        clock.start_turn(first(Side::Black), at(0));
        assert_eq!(clock.deadline(), Some(at(120)));
        clock.press(first(Side::White), at(100));
        clock.press(Some(mover(Side::Black)), at(200));
        assert_eq!((clock.deadline(), clock.reminder_at()), (Some(at(500)), None));

        clock.press(Some(mover(Side::White)), at(210));
        assert_eq!(Side::BOTH.map(|side| clock.banks[side]), [secs(293), secs(300)]);
        clock.press(Some(mover(Side::White)), at(230));
        assert_eq!(clock.deadline(), Some(at(230 + 283)), "Black had no move");
        clock.start_turn(Some(mover(Side::Black)), at(240));
        assert_eq!(clock.banks[Side::White], secs(273), "an undo earns nothing");
    }

    #[test]
    fn an_extension_is_spent_first_and_is_not_banked() {
        let mut clock = GameClock::new(TimeControl::Blitz, at(0));
        clock.start_turn(Some(mover(Side::Black)), at(0));
        clock.extend(secs(600));
        assert_eq!([100, 700].map(|second| clock.banks_at(at(second))[Side::Black]), [secs(300), secs(200)]);
    }

    #[test]
    fn a_closure_that_is_found_late_counts_from_the_last_sign_that_the_channel_was_open() {
        let mut clock = GameClock::new(TimeControl::TenMinutes, at(0));
        clock.start_turn(Some(mover(Side::Black)), at(0));
        clock.turn.as_mut().unwrap().reminded_at = Some(at(480));
        clock.pause(PauseCause::Closed, at(600));
        assert_eq!((clock.deadline(), clock.left(at(900))), (None, secs(120)));
        clock.resume(|_| true, at(1000));
        assert_eq!((clock.deadline(), clock.reminder_at()), (Some(at(1120)), None));

        clock.pause(PauseCause::Closed, at(1120));
        assert_eq!(clock.left(at(2000)), secs(120), "the first closure is not given back twice");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..<_>::default() })]

        /// The reference counts the seconds one by one.
        #[test]
        fn exactly_the_unpaused_seconds_are_charged(
            spans in prop::collection::vec((0..900_u64, prop::option::weighted(0.95, 0..200_u64), 0..3_i64), 0..8),
            now in 100..1500_u64,
        ) {
            let mut clock = GameClock::new(TimeControl::TenMinutes, at(0));
            clock.start_turn(Some(mover(Side::Black)), at(100));
            clock.pauses.extend(spans.iter().map(|&(start, length, player)| Pause {
                player: (player > 0).then_some(UserId(player)),
                ..Pause::new(PauseCause::Closed, at(start), length.map(|length| at(start + length)))
            }));
            let could_move = |second: &u64| !spans.iter().any(|&(start, length, player)| {
                player != 2 && start <= *second && length.is_none_or(|length| *second < start + length)
            });
            let used = (100..now).filter(could_move).count() as u64;
            prop_assert_eq!(clock.left(at(now)), secs(600_u64.saturating_sub(used)));
            prop_assert_eq!(clock.deadline(), (100..3000).filter(could_move).nth(599).map(|last| at(last + 1)));
            prop_assert_eq!(clock.flagged(at(now)).is_some(), used >= 600);
        }
    }
}
