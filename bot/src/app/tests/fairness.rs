//! Random stories of moves, outages, holidays and restarts, beside a count of the time in which the player could move.

use std::time::Duration;

use custodian_rules::{BySide, Reason, Side};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::harness::{Club, KIM, SAM, SERVER, SHARD};
use crate::{
    chat::{ChannelAccess, ChatError, Event},
    delivery::Cause,
    model::{Act, GameId, PlayerAct, Time, TimeControl},
};

#[derive(Clone, Copy, Debug)]
enum Step {
    Wait(u32),
    Move,
    /// A move whose board takes this long to reach the channel.
    SlowBoard(u32),
    Outage(Outage, u32),
    Holiday(Side, u8),
}

#[derive(Clone, Copy, Debug, strum::VariantArray)]
enum Outage {
    Restart,
    Frozen,
    Gateway,
    Api,
    FullDisk,
    Server,
    Removed,
    Locked,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let outage = prop::sample::select(<Outage as strum::VariantArray>::VARIANTS);
    let step = prop_oneof![
        6 => (1..14_u32).prop_map(Step::Wait),
        1 => Just(Step::Move),
        1 => (1..70_u32).prop_map(Step::SlowBoard),
        6 => (outage, 1..70_u32).prop_map(|(outage, length)| Step::Outage(outage, length)),
        2 => (prop::sample::select(&Side::BOTH[..]), 0..3_u8).prop_map(|(side, days)| Step::Holiday(side, days)),
    ];
    prop::collection::vec(step, 16)
}

/// The bot, and what the clocks should show.
struct Story {
    club: Club,
    time_control: TimeControl,
    /// Every length of time is a multiple of this. It is longer than the time between two confirmations of
    /// uptime, by which a player could otherwise gain.
    unit: Duration,
    mover: Side,
    left: BySide<Duration>,
    away_until: BySide<Time>,
}

impl Story {
    async fn new(time_control: TimeControl, unit: Duration) -> Self {
        let club = Club::new().await;
        let terms = json!({"size": 8, "side": "black", "clock": time_control.to_string()});
        club.click(KIM, &club.command(SAM, "challenge mingmang", terms).await, "Accept").await;
        let (left, away_until) = (BySide::from_fn(|_| time_control.base()), BySide::from_fn(|_| Time(0)));
        let mut story = Self { club, time_control, unit, mover: Side::Black, left, away_until };
        // A live clock does not run for these.
        assert!(story.play().await && story.play().await);
        Self { left, ..story }
    }

    /// False if the move could not be stored.
    async fn play(&mut self) -> bool {
        let (games, game) = (self.club.games(), self.club.state().await.game);
        let moves = game.legal_moves();
        let act = PlayerAct::Play(vec![moves[game.plies().len() * 7 % moves.len()]]);
        let played = games.act(GameId(1), Act::Player([SAM, KIM][self.mover as usize], act), Cause::Unasked).await;
        let Ok(changed) = played else { return false };
        games.deliver(changed);
        self.club.sweep().await;
        let kept = self.left[self.mover] + self.time_control.increment();
        self.left[self.mover] = if self.time_control.is_live() { kept } else { self.time_control.base() };
        self.mover = !self.mover;
        true
    }

    async fn take(&mut self, step: Step) {
        match step {
            Step::Wait(units) => {
                let (now, time) = (self.club.app.now(), self.unit * units);
                let charged = (now + time).since(now.max(self.away_until[self.mover]));
                self.left[self.mover] = self.left[self.mover].saturating_sub(charged);
                self.club.wait(time).await;
            }
            Step::Move => assert!(self.play().await),
            Step::SlowBoard(units) => {
                self.club.chat.refuse(Some(ChatError::Unreachable("slow".into())));
                assert!(self.play().await);
                self.club.chat.refuse(None);
                self.club.wait(self.unit * units).await;
            }
            Step::Outage(outage, units) => Box::pin(self.suffer(outage, self.unit * units)).await,
            Step::Holiday(side, days) => {
                let user = [SAM, KIM][side as usize];
                self.club.command(user, "holiday", json!({ "days": days })).await;
                let booked = self.club.app.resources.store.days_off(user).await.unwrap();
                let until = booked.iter().map(|day| day.ends).max().filter(|_| !self.time_control.is_live());
                self.away_until[side] = until.unwrap_or(Time(0));
            }
        }
        self.club.sweep().await;
    }

    async fn suffer(&mut self, outage: Outage, time: Duration) {
        let channel = self.club.channel;
        match outage {
            Outage::Restart => drop(self.club.restart_after(time).await),
            Outage::Frozen => {
                self.club.skip(time);
                self.club.app.presence.heard(SHARD, self.club.app.now());
            }
            Outage::Gateway => {
                self.club.app.presence.lost(SHARD);
                self.club.skip(time);
                self.club.games().pretend_awake();
                self.club.sweep().await;
                self.club.app.presence.connected(SHARD, self.club.app.now());
            }
            Outage::Api => {
                self.club.chat.set_down(true);
                self.club.sweep().await;
                self.club.pass(time);
                self.club.chat.set_down(false);
            }
            Outage::FullDisk => {
                self.club.fill_disk().await;
                assert!(!self.play().await);
                self.club.wait(time).await;
                self.club.free_disk().await;
            }
            Outage::Server => self.between(Event::Unavailable(SERVER), time, Event::Joined(SERVER)).await,
            Outage::Removed => self.between(Event::Removed(SERVER), time, Event::Joined(SERVER)).await,
            Outage::Locked => self.between(Event::ChannelClosed(channel), time, Event::ChannelOpened(channel)).await,
        }
    }

    async fn between(&mut self, start: Event, time: Duration, end: Event) {
        self.club.chat.set_access(ChannelAccess::Closed);
        self.club.tell(start).await;
        self.club.wait(time).await;
        self.club.chat.set_access(ChannelAccess::Open);
        self.club.tell(end).await;
    }

    /// After every step the clock shows just what it should, so nobody was charged and nobody gained.
    async fn run(time_control: TimeControl, unit: Duration, steps: Vec<Step>) {
        let mut story = Self::new(time_control, unit).await;
        for step in steps {
            story.take(step).await;
            let (state, left) = (story.club.state().await, story.left[story.mover]);
            if left.is_zero() {
                let outcome = state.game.outcome().expect("a timeout");
                assert_eq!((outcome.winner, outcome.reason), (Some(!story.mover), Reason::Timeout));
                assert!(state.ratings[story.mover].is_some(), "it is rated");
                return;
            }
            assert_eq!(
                (state.game.turn(), state.clock.left(story.club.app.now())),
                (Some(story.mover), left),
                "{step:?}"
            );
        }
    }
}

fn run(time_control: TimeControl, unit: Duration, steps: Vec<Step>) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(Box::pin(Story::run(time_control, unit, steps)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(20), max_shrink_iters: 60, failure_persistence: None, ..<_>::default()
    })]

    #[test]
    fn a_turn_is_charged_exactly_the_time_in_which_its_player_could_move(steps in steps()) {
        run(TimeControl::Day, Duration::from_hours(1), steps);
    }

    #[test]
    fn so_is_a_live_clock(steps in steps()) {
        run(TimeControl::Blitz, Duration::from_secs(10), steps);
    }
}
