use std::time::Duration;

use custodian_render::Theme;
use custodian_rules::{BySide, Kind, Outcome, Reason, Side, Variant, engine::Level};

use super::{Decision, Effect, decide, needs_check};
use crate::{
    model::{
        Act, ChannelId, Finding, GameState, GuildId, HostId, ModeratorAct, Name, Occasion, Offer, OfferKind, Origin,
        PageAct, Pause, PauseCause, Person, Place, Player, PlayerAct, Refusal, Sweep, Terms, Time, TimeControl, UserId,
        Viewer, limits,
    },
    words::Language,
};

const SAM: UserId = UserId(1);
const KIM: UserId = UserId(2);
const LEE: UserId = UserId(3);
const HERE: Place = Place { guild: Some(GuildId(1)), channel: ChannelId(1) };
const THERE: Place = Place { channel: ChannelId(2), ..HERE };
const HOUR: Duration = Duration::from_hours(1);
const BOTH_MOVED: &[&str] = &["a1 a2", "b1 b2"];

/// A rated game with Sam as Black, and the time in it.
struct Trial {
    state: GameState,
    now: Time,
}

impl Trial {
    fn of(variant: Variant, time_control: TimeControl, turns: &[&str]) -> Self {
        let terms =
            Terms { time_control, rated: true, swap: true, ..Terms::new(variant, Theme::default(), Language::ENGLISH) };
        let person = |side| Player::Person(Person { id: [SAM, KIM][side as usize], name: Name::new("Someone") });
        let mut trial =
            Self { state: GameState::new(Some(HERE), terms, BySide::from_fn(person), Time(0)), now: Time(0) };
        for (turn, user) in turns.iter().zip([SAM, KIM].into_iter().cycle()) {
            trial.play(user, turn).unwrap();
        }
        trial
    }

    fn seega(time_control: TimeControl, turns: &[&str]) -> Self {
        Self::of(Variant::new(Kind::Seega), time_control, turns)
    }

    /// As the core does, it keeps the result only if the act is not refused.
    fn act(&mut self, act: &Act) -> Decision {
        let mut after = self.state.clone();
        decide(&mut after, act, self.now).inspect(|_| self.state = after)
    }

    fn by(&mut self, user: UserId, act: PlayerAct) -> Decision {
        self.act(&Act::Player(user, act))
    }

    fn play(&mut self, user: UserId, text: &str) -> Decision {
        self.by(user, PlayerAct::Type(text.to_owned()))
    }

    fn offer(&mut self, user: UserId, kind: OfferKind) -> Decision {
        self.by(user, PlayerAct::Offer(kind))
    }

    fn sweep_after(&mut self, time: Duration, found: Finding) -> Effect {
        self.now = self.now + time;
        let found = needs_check(&self.state, self.now).then_some(found);
        self.act(&Act::Sweeper(Sweep { revision: 0, confirmed: self.now, found })).unwrap()
    }

    fn ending(&self) -> Option<(Option<Side>, Reason)> {
        self.state.game.outcome().map(|Outcome { winner, reason, .. }| (winner, reason))
    }

    fn left(&self) -> Duration {
        self.state.clock.left(self.now)
    }
}

#[test]
fn only_the_player_to_move_moves_and_only_in_a_live_game() {
    let mut trial = Trial::seega(TimeControl::Hour, &[]);
    assert_eq!(trial.play(LEE, "a1 a2"), Err(Refusal::NotAPlayer));
    assert_eq!(trial.play(KIM, "a1 a2"), Err(Refusal::NotYourTurn(Side::Black)));
    assert!(matches!(trial.play(SAM, "a1 a1"), Err(Refusal::Illegal(_))));
    assert_eq!(trial.play(SAM, "a1 a2"), Ok(Effect::Board(Occasion::Turn)));
    trial.by(SAM, PlayerAct::Resign).unwrap();
    assert_eq!(trial.ending(), Some((Some(Side::White), Reason::Resigned)));
    assert_eq!(trial.play(KIM, "b1 b2"), Err(Refusal::GameOver));
    assert_eq!(trial.act(&Act::Moderator(LEE, ModeratorAct::Abort)), Err(Refusal::GameOver));
}

#[test]
fn a_game_can_be_aborted_until_both_have_moved_unless_it_is_a_tournaments() {
    assert_eq!(Trial::seega(TimeControl::Hour, BOTH_MOVED).by(SAM, PlayerAct::Abort), Err(Refusal::TooLateToAbort));
    let mut trial = Trial::seega(TimeControl::Hour, &["a1 a2"]);
    trial.state.origin = Origin::Tournament;
    assert_eq!(trial.by(KIM, PlayerAct::Abort), Err(Refusal::MayNotAbort));
    trial.state.origin = Origin::Challenge;
    assert_eq!(trial.by(KIM, PlayerAct::Abort), Ok(Effect::Board(Occasion::Abort(KIM))));
    assert_eq!(trial.ending(), Some((None, Reason::Aborted)));
}

#[test]
fn white_may_swap_once_and_the_opening_cannot_then_be_undone() {
    let mut trial = Trial::seega(TimeControl::Hour, &["a1 a2"]);
    assert_eq!(trial.by(SAM, PlayerAct::Swap), Err(Refusal::NotYourTurn(Side::White)));
    trial.by(KIM, PlayerAct::Swap).unwrap();
    assert_eq!((trial.state.side_of(KIM), trial.state.both_moved()), (Some(Side::Black), true));
    assert_eq!(trial.by(SAM, PlayerAct::Swap), Err(Refusal::Outdated));
    assert_eq!(trial.offer(KIM, OfferKind::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_draw_offer_outlives_its_makers_move_and_the_opponents_move_declines_it() {
    let draw = Offer { kind: OfferKind::Draw, by: Side::Black };
    let mut trial = Trial::seega(TimeControl::Hour, BOTH_MOVED);
    let accept = PlayerAct::Accept(draw, trial.state.version);
    assert_eq!(trial.offer(SAM, OfferKind::Draw), Ok(Effect::Offered(draw)));
    assert_eq!(trial.offer(SAM, OfferKind::Draw), Err(Refusal::AlreadyOffered));
    assert_eq!(trial.by(SAM, accept.clone()), Err(Refusal::OwnOffer));
    trial.play(SAM, "c1 c2").unwrap();

    let mut declining = Trial { state: trial.state.clone(), ..trial };
    declining.play(KIM, "d1 d2").unwrap();
    assert_eq!(declining.by(KIM, accept.clone()), Err(Refusal::OfferGone));
    trial.by(KIM, accept).unwrap();
    assert_eq!(trial.ending(), Some((None, Reason::AgreedDraw)));
}

#[test]
fn offers_are_limited_in_each_turn_and_asking_for_the_same_agrees() {
    let mut trial = Trial::seega(TimeControl::Hour, BOTH_MOVED);
    let decline = PlayerAct::Decline(Offer { kind: OfferKind::Draw, by: Side::Black }, trial.state.version);
    for _ in 0..limits::OFFERS_PER_TURN {
        trial.offer(SAM, OfferKind::Draw).unwrap();
        assert_eq!(trial.by(KIM, decline.clone()), Ok(Effect::Nothing));
    }
    assert_eq!(trial.offer(SAM, OfferKind::Draw), Err(Refusal::TooManyOffers));
    trial.play(SAM, "c1 c2").unwrap();
    trial.offer(SAM, OfferKind::Draw).unwrap();
    trial.offer(KIM, OfferKind::Draw).unwrap();
    assert_eq!(trial.ending(), Some((None, Reason::AgreedDraw)));
}

#[test]
fn an_undo_takes_back_the_askers_turn_and_the_reply() {
    let mut trial = Trial::seega(TimeControl::Hour, &["a1 a2", "b1 b2", "c1 c2", "d1 d2"]);
    let accept = PlayerAct::Accept(Offer { kind: OfferKind::Undo, by: Side::Black }, trial.state.version);
    trial.offer(SAM, OfferKind::Undo).unwrap();
    trial.by(KIM, accept.clone()).unwrap();
    assert_eq!((trial.state.game.plies().len(), trial.state.game.turn()), (4, Some(Side::Black)));
    assert_eq!(trial.by(KIM, accept), Err(Refusal::OfferGone));
}

#[test]
fn whoever_would_lose_a_count_is_asked_first() {
    let mut trial = Trial::seega(TimeControl::Hour, &["a1 a2", "b1 b2", "c1 c2"]);
    assert_eq!(trial.by(KIM, PlayerAct::Concede), Err(Refusal::OfferGone));
    trial.offer(SAM, OfferKind::Count).unwrap();
    assert_eq!(trial.offer(KIM, OfferKind::Count), Err(Refusal::WouldLose(Side::White)));
    trial.by(KIM, PlayerAct::Concede).unwrap();
    assert_eq!(trial.ending(), Some((Some(Side::Black), Reason::AgreedCount)));
}

#[test]
fn once_a_flag_has_fallen_nothing_but_the_timeout_or_a_resignation_counts() {
    let mut trial = Trial::seega(TimeControl::Blitz, BOTH_MOVED);
    trial.offer(KIM, OfferKind::Draw).unwrap();
    trial.now = trial.now + TimeControl::Blitz.base();
    assert_eq!(trial.play(SAM, "c1 c2"), Err(Refusal::OutOfTime(Side::Black)));
    assert_eq!(trial.offer(SAM, OfferKind::Draw), Err(Refusal::OutOfTime(Side::Black)));

    let unconfirmed = Sweep { revision: 0, confirmed: trial.now - Duration::from_millis(1), found: None };
    assert_eq!(trial.act(&Act::Sweeper(unconfirmed)), Ok(Effect::Nothing), "an outage may yet be recorded");
    trial.sweep_after(Duration::ZERO, Finding::Clear);
    assert_eq!(trial.ending(), Some((Some(Side::White), Reason::Timeout)));
    assert!(trial.state.counts_for_ratings());
}

#[test]
fn making_no_first_turn_on_a_live_clock_aborts_a_game_or_forfeits_it_in_a_tournament() {
    for (origin, ending) in
        [(Origin::Challenge, (None, Reason::Aborted)), (Origin::Tournament, (Some(Side::Black), Reason::Timeout))]
    {
        let mut trial = Trial::seega(TimeControl::Rapid, &["a1 a2"]);
        trial.state.origin = origin;
        assert_eq!(trial.sweep_after(Duration::from_secs(119), Finding::Clear), Effect::Nothing);
        trial.sweep_after(Duration::from_secs(1), Finding::Clear);
        assert_eq!((trial.ending(), trial.state.counts_for_ratings()), (Some(ending), false));
    }
}

#[test]
fn a_closed_channel_stops_the_clock_and_a_later_timeout_is_rated() {
    let mut trial = Trial::seega(TimeControl::Hour, BOTH_MOVED);
    assert_eq!(trial.sweep_after(HOUR * 4 / 5, Finding::Clear), Effect::Reminder);
    for _ in 0..3 {
        assert_eq!(trial.sweep_after(HOUR, Finding::Blocked(PauseCause::Closed)), Effect::Nothing);
    }
    trial.sweep_after(HOUR, Finding::Clear);
    assert_eq!(trial.left(), HOUR / 5);
    trial.sweep_after(HOUR / 5, Finding::Clear);
    assert_eq!((trial.ending(), trial.state.counts_for_ratings()), (Some((Some(Side::White), Reason::Timeout)), true));
}

#[test]
fn a_question_that_discord_does_not_answer_delays_a_timeout_and_gives_no_time() {
    let mut trial = Trial::seega(TimeControl::Hour, BOTH_MOVED);
    assert_eq!(trial.sweep_after(HOUR, Finding::Blocked(PauseCause::Unreachable)), Effect::Nothing);
    assert_eq!(trial.play(SAM, "c1 c2"), Err(Refusal::OutOfTime(Side::Black)));
    trial.sweep_after(HOUR, Finding::Clear);
    assert_eq!(trial.ending(), Some((Some(Side::White), Reason::Timeout)));
}

#[test]
fn a_game_whose_channel_stays_closed_ends_without_a_result() {
    for (origin, cause, patience) in [
        (Origin::Challenge, PauseCause::Deleted, TimeControl::Week.base()),
        (Origin::Tournament, PauseCause::Closed, HOUR),
    ] {
        let mut trial = Trial::seega(TimeControl::TenMinutes, BOTH_MOVED);
        trial.state.origin = origin;
        trial.state.clock.pauses.push(Pause::new(cause, trial.now, None));
        trial.sweep_after(patience.saturating_sub(Duration::from_secs(1)), Finding::Blocked(cause));
        assert_eq!(trial.ending(), None);
        trial.sweep_after(Duration::from_secs(1), Finding::Blocked(cause));
        assert_eq!((trial.ending(), trial.state.abandoned), (Some((None, Reason::Aborted)), true));
    }
}

#[test]
fn a_game_moves_only_from_a_closed_channel_and_keeps_its_clock() {
    let mut trial = Trial::seega(TimeControl::Hour, BOTH_MOVED);
    let go = |place, found| PlayerAct::Continue { place, found };
    let shut_out = Finding::Blocked(PauseCause::Closed);
    trial.now = trial.now + HOUR / 2;
    assert_eq!(trial.by(KIM, go(THERE, Finding::Clear)), Err(Refusal::NotStranded));
    assert_eq!(trial.by(KIM, go(Place { guild: Some(GuildId(2)), ..THERE }, shut_out)), Err(Refusal::OtherServer));
    assert_eq!(trial.by(KIM, go(THERE, shut_out)), Ok(Effect::Continued(Side::White)));
    assert_eq!((trial.state.place, trial.left()), (Some(THERE), HOUR / 2));

    // Nothing shows that Sam can reach the channel that Kim chose.
    trial.sweep_after(HOUR, Finding::Unknown);
    assert_eq!((trial.ending(), trial.state.clock.deadline()), (None, None));
    assert_eq!(trial.by(SAM, go(HERE, Finding::Unknown)), Ok(Effect::Continued(Side::Black)));
    assert_eq!(trial.state.clock.deadline(), Some(trial.now + HOUR));
}

#[test]
fn a_moderator_extends_only_a_persons_turn_and_only_so_far() {
    let mut trial = Trial::seega(TimeControl::Hour, &[]);
    let extend = |by| Act::Moderator(LEE, ModeratorAct::Extend(by));
    trial.act(&extend(limits::EXTENSION)).unwrap();
    assert_eq!((trial.act(&extend(HOUR)), trial.left()), (Err(Refusal::ExtendedTooFar), limits::EXTENSION + HOUR));

    trial.state.players[Side::White] = Player::Computer(Level::TOP);
    trial.play(SAM, "a1 a2").unwrap();
    assert_eq!(trial.act(&extend(HOUR)), Err(Refusal::NoClock));
    assert_eq!(trial.sweep_after(HOUR, Finding::Clear), Effect::Search);
}

#[test]
fn a_second_of_lag_at_most_is_forgiven_and_a_page_cannot_hold_off_its_flag() {
    let arrive = |lag| Act::Page(KIM, PageAct::Arrive(Viewer { host: HostId(1), lag: Duration::from_millis(lag) }));
    for (lag, forgiven) in [(300, 300), (5000, 1000)] {
        let mut trial = Trial::seega(TimeControl::Blitz, BOTH_MOVED);
        trial.act(&arrive(lag)).unwrap();
        trial.play(SAM, "c1 c2").unwrap();
        assert_eq!(trial.state.clock.deadline(), Some(Time(300_000 + forgiven)));
        trial.now = Time(300_000 + forgiven);
        assert_eq!(trial.act(&arrive(lag)), Err(Refusal::OutOfTime(Side::White)));
    }
}
