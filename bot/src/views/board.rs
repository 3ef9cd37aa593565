//! The message that shows a game. What happened comes first, since a notification shows only the start.

use custodian_render::Scene;
use custodian_rules::{Move, Phase, Reason, Side, Square, Termination, tactics};

use super::{
    advice, grid,
    picker::{self, Subject},
    story,
};
use crate::{
    chat::{
        Action, Button, ControlId, Look, Message, Row, Style,
        links::{OpenBoard, OpenPuzzleOf, OpenReview},
    },
    model::{
        CaptureMarks, Draft, GameId, GameState, Gesture, Occasion, Offer, OfferKind, Origin, Player, Swap, UserId,
        Version,
    },
    words::{
        Text,
        names::{self, stone},
        say,
    },
};

/// A live game's grid and picker.
impl Subject for Version {
    fn control(&self, gesture: Gesture) -> ControlId {
        ControlId::from(match gesture {
            Gesture::Tap(draft, square) => Action::Tap(*self, draft, square),
            Gesture::Pick(draft, menu) => Action::Pick(*self, draft, menu),
            Gesture::Show(draft) => Action::Show(*self, draft),
            Gesture::Confirm(draft) => Action::Confirm(*self, draft),
            Gesture::Always(draft) => Action::Always(*self, draft),
            Gesture::Moves => Action::OpenPicker(*self),
        })
    }
}

/// The first choice, made on the board that everyone sees. It goes on in a private picker.
struct OnBoard(Version);

impl Subject for OnBoard {
    fn control(&self, gesture: Gesture) -> ControlId {
        match gesture {
            Gesture::Pick(draft, menu) => Action::BeginPick(self.0, draft, menu).into(),
            Gesture::Show(draft) => Action::Begin(self.0, draft).into(),
            Gesture::Tap(..) | Gesture::Confirm(_) | Gesture::Always(_) | Gesture::Moves => self.0.control(gesture),
        }
    }
}

pub fn public(state: &GameState, occasion: Occasion) -> Message {
    board(state, occasion, Draft::start(&state.game))
}

/// The board after a tap on its grid.
pub fn choosing(state: &GameState, draft: Draft) -> Message {
    board(state, Occasion::Recall, draft)
}

/// Adds **Open board** to a message about a game in progress, if there is a live board and the message has room.
pub fn with_open_board(mut message: Message, state: &GameState, has_site: bool) -> Message {
    if has_site && !state.is_finished() {
        let has_spare_row = message.rows.len() < Row::MOST;
        match message.rows.last_mut() {
            Some(Row::Buttons(last)) if last.len() < Row::MOST => last.push(open_board(state.id)),
            _ if has_spare_row => message.rows.push(Row::Buttons(vec![open_board(state.id)])),
            _ => {}
        }
    }
    message
}

fn open_board(game: GameId) -> Button {
    Style::Plain.button(say!(button_open_board), OpenBoard(Some(game)))
}

/// Stands for a moment in place of a board that has been overtaken.
pub fn outdated(state: &GameState) -> Message {
    Message::new(footer(state)).speaking(state.language)
}

/// Another player's game, to look at in private.
pub fn spectated(state: &GameState, look: Look) -> Message {
    let to_move = state.game.turn().map(|side| say!(to_move, name = state.name(side)).after(stone(side)));
    let lines = events(state).into_iter().chain(rulings(state)).chain(to_move).chain([footer(state)]);
    Message::lines(lines).board(Scene::new(&state.game), look)
}

/// A result that could not be posted where the game was played.
pub fn untold(state: &GameState, look: Look) -> Message {
    let lines = [say!(result_untold)].into_iter().chain(ending(state)).chain([footer(state)]);
    Message::lines(lines).board(Scene::new(&state.game), look)
}

fn board(state: &GameState, occasion: Occasion, draft: Draft) -> Message {
    let mut lines = match occasion {
        Occasion::Granted(Offer { kind: OfferKind::Undo, .. }) => vec![say!(taken_back).after("↩️")],
        Occasion::Adjudication(by) => vec![say!(adjudicated_by, moderator = by.mention()).after("⚖️")],
        Occasion::Continued => vec![say!(continued_here)],
        _ => events(state),
    };
    lines.extend(rulings(state));
    let threatened = advice::threatened(state);
    lines.extend(advice::warning(state, &threatened));
    match occasion {
        Occasion::Abort(by) => lines.push(say!(aborted_by, name = by.mention())),
        Occasion::NoFirstTurn(side) => lines.push(say!(aborted_no_first_turn, name = state.name(side))),
        _ => lines.extend(ending(state)),
    }
    let pings: Vec<_> =
        to_notify(state, occasion).into_iter().filter_map(|side| Some(state.players[side].person()?.id)).collect();
    let farewell = || say!(game_over_for, players = Text::all_of(pings.iter().copied().map(UserId::mention)));
    lines.extend(prompt(state, draft).or_else(|| (!pings.is_empty()).then(farewell)));
    lines.extend(clocks(state));
    lines.push(footer(state));
    Message::lines(lines).rows(controls(state, draft)).pinging(pings).speaking(state.language).board(
        draft.scene(&state.game, CaptureMarks::in_game(state.rated)).threatened(&threatened),
        Look::Drawn(state.theme),
    )
}

/// The last turn. The computer's takes the place of the board before, and so repeats what that said.
fn events(state: &GameState) -> Vec<Text> {
    let game = &state.game;
    if game.outcome().is_some_and(|outcome| outcome.termination().is_some()) {
        return Vec::new();
    }
    if state.origin == Origin::Study && state.version == 0 {
        // The moves so far are not these players'.
        let begins = say!(study_played_on, variant = names::variant(game.variant()));
        return [begins]
            .into_iter()
            .chain(game.turns().next_back().map(|turn| story::of_sides(game).turn(turn)))
            .collect();
    }
    let by_computer = game.plies().last().is_some_and(|ply| state.players[ply.side].level().is_some());
    let (story, shown) = (story::of(state), if by_computer { 2 } else { 1 });
    let mut turns = game.turns();
    // After a swap, the first turn is not that of the person who now has Black.
    let swapped = (state.swap == Swap::Taken).then(|| {
        turns.next();
        swap_news(state).after("🔄")
    });
    let told = turns.rev().filter_map(|turn| Some(story.turn(turn).after(stone(turn.first()?.side))));
    let mut lines: Vec<_> = told.chain(swapped).take(shown).collect();
    if (lines.len() < shown && state.swap != Swap::Taken) || state.version == 0 {
        let begins = say!(game_begins, variant = names::variant(game.variant()));
        lines.push(Text::join(" ", [begins, story::aim(game.variant()), say!(rules_explain)]));
    }
    lines.reverse();
    lines
}

pub fn swap_news(state: &GameState) -> Text {
    say!(swapped, black = state.name(Side::Black), white = state.name(Side::White))
}

fn swap_ruling(state: &GameState) -> Option<Text> {
    state.may_swap().then(|| say!(ruling_may_swap, name = state.name(Side::White)))
}

fn first_turn_ruling(state: &GameState) -> Option<Text> {
    state.clock.awaits_first_turn().then(|| say!(ruling_first_turn, aborts = state.origin.may_abort()))
}

/// What either door tells of the position. In a rated game, a warning of a barrier would be advice.
pub fn common_rulings(state: &GameState) -> impl Iterator<Item = Text> + use<> {
    let barrier = (!state.rated && tactics::is_barrier_near(&state.game)).then(|| say!(ruling_barrier_near));
    let count = state.should_count().map(|side| say!(ruling_may_count, name = state.name(side)));
    let own = [barrier, count, swap_ruling(state), first_turn_ruling(state)];
    story::of(state).rulings().into_iter().chain(own.into_iter().flatten())
}

fn rulings(state: &GameState) -> impl Iterator<Item = Text> {
    let offered = state.offers.open.filter(|offer| offer.kind == OfferKind::Draw && state.offers.since < state.version);
    let offered = offered.map(|offer| say!(ruling_draw_offered, name = state.name(offer.by)));
    let holiday = state.mover().zip(state.clock.holiday_until());
    let holiday = holiday.map(|(mover, until)| say!(holiday_on_board, name = mover.name(), until = until.absolute()));
    common_rulings(state).chain(offered).chain(holiday).map(|ruling| ruling.after(">"))
}

fn prompt(state: &GameState, draft: Draft) -> Option<Text> {
    let side = state.game.turn()?;
    let name = match &state.players[side] {
        Player::Person(person) => person.id.mention(),
        Player::Guest(_) => return Some(say!(to_move, name = state.name(side)).after(stone(side))),
        Player::Computer(_) | Player::Deleted => {
            return Some(say!(thinking, name = state.name(side)).after(stone(side)));
        }
    };
    let task = match (state.game.phase()?, grid::suits(&state.game), draft) {
        (Phase::Chain(piece), true, _) => say!(prompt_grid_chain, name, piece),
        (Phase::Chain(piece), false, _) => say!(prompt_chain, name, piece),
        (Phase::Placing { .. }, true, Draft::One(square)) => say!(prompt_grid_second_square, name, square),
        (Phase::Placing { left: 1 }, true, _) => say!(prompt_grid_place_one, name),
        (Phase::Placing { .. }, true, _) => say!(prompt_grid_place_two, name),
        (Phase::Placing { left: 1 }, false, _) => say!(prompt_place_one, name),
        (Phase::Placing { .. }, false, _) => say!(prompt_place_two, name),
        (_, true, Draft::One(piece)) => say!(prompt_grid_destination, name, piece),
        (_, true, _) => say!(prompt_grid_move, name),
        (_, false, _) => say!(prompt_move, name),
    };
    let due = state.clock.deadline().map(|deadline| say!(due, when = deadline.relative()));
    Some(Text::join(" ", [task].into_iter().chain(due)).after(stone(side)))
}

/// What each person had on a live clock when the turn began.
fn clocks(state: &GameState) -> Option<Text> {
    let bank = |side: Side| {
        let seconds = state.clock.banks[side].as_secs();
        let time = Text::notation(format!("{}:{:02}", seconds / 60, seconds % 60));
        state.players[side].id().map(|_| say!(clock_left, name = state.name(side), time))
    };
    state.clock.time_control.is_live().then(|| Text::join(" · ", Side::BOTH.into_iter().filter_map(bank)).after("⏱️"))
}

pub fn ending(state: &GameState) -> Vec<Text> {
    let change = |side| Some(Text::join(" ", [state.name(side), Text::notation(state.ratings[side]?)]));
    let has_result = state.game.outcome().is_some_and(|outcome| outcome.reason != Reason::Aborted);
    let ratings = match Side::BOTH.map(change) {
        [Some(black), Some(white)] => Some(say!(rating_changes, black, white)),
        _ if state.abandoned => Some(say!(unrated_stranded)),
        _ => (state.rated && has_result && !state.both_moved()).then(|| say!(unrated_never_moved)),
    };
    story::of(state).result().map(|result| result.bold().after("🏁")).into_iter().chain(ratings).collect()
}

/// The players who have something new to do, or who did not see the end happen.
fn to_notify(state: &GameState, occasion: Occasion) -> Vec<Side> {
    if occasion == Occasion::Recall {
        return Vec::new();
    }
    let Some(outcome) = state.game.outcome() else {
        return state.game.turn().filter(|_| !state.is_mid_turn()).into_iter().collect();
    };
    let witness = match (occasion, outcome.termination()) {
        (Occasion::Granted(offer), _) if !state.has_computer() => Some(!offer.by),
        (Occasion::Abort(by), _) => state.side_of(by),
        (Occasion::Adjudication(_), _) => None,
        // A tournament resigns a game for someone who is not there.
        (_, Some(Termination::Resigned(loser))) if state.origin != Origin::Tournament => Some(loser),
        (_, Some(_)) => None,
        (_, None) => state.game.plies().last().map(|ply| ply.side),
    };
    Side::BOTH.into_iter().filter(|&side| Some(side) != witness).collect()
}

/// A side's name, with its pieces on the board and in hand.
pub fn tally(state: &GameState, side: Side) -> Text {
    let (name, count, left) = (state.name(side), state.game.pieces()[side], state.game.in_hand()[side]);
    if left > 0 { say!(footer_placing, name, count, left) } else { say!(footer_pieces, name, count) }
}

fn footer(state: &GameState) -> Text {
    let counts = Side::BOTH.map(|side| tally(state, side).after(stone(side)));
    let game = [names::variant(state.game.variant()), say!(footer_game, game = state.id)];
    Text::join(" · ", counts.into_iter().chain(game)).small()
}

fn controls(state: &GameState, draft: Draft) -> Vec<Row> {
    let (game, at, marks) = (&state.game, state.at(), CaptureMarks::in_game(state.rated));
    if state.is_finished() {
        let buttons = [
            Style::Plain.button(say!(button_replay), Action::Replay(state.id)),
            Style::Plain.button(say!(button_review), OpenReview { review: state.id }),
            Style::Plain.button(say!(button_export), Action::Export(state.id)),
        ];
        // Whoever plays with the coach is learning, and may know no command yet.
        let puzzle = state.coach.then(|| Style::Plain.button(say!(button_puzzle), OpenPuzzleOf(game.variant().kind())));
        let rematch =
            (!state.has_guest()).then(|| Style::Primary.button(say!(button_rematch), Action::Rematch(state.id)));
        return Row::wrapping(rematch.into_iter().chain(buttons).chain(puzzle));
    }
    let more = Style::Plain.button(say!(button_more), Action::More(state.id));
    if grid::fills_message(game) {
        return with_extra_button(grid::rows(game, &at, draft, marks), state);
    }
    if grid::suits(game) {
        return [grid::rows(game, &at, draft, marks), Row::wrapping([more])].concat();
    }
    let is_persons_turn = state.mover().and_then(Player::person).is_some();
    let choices = if is_persons_turn { picker::rows(game, &OnBoard(at), draft, marks) } else { Vec::new() };
    let open = Style::Primary.button(say!(button_move), Action::OpenPicker(at));
    let last = [Some(open), picker::stop(game, &OnBoard(at)), swap(state), count(state), Some(more)];
    [choices, Row::wrapping(last.into_iter().flatten())].concat()
}

pub(super) fn swap(state: &GameState) -> Option<Button> {
    state.may_swap().then(|| Style::Success.button(say!(button_swap), Action::Swap(state.at())))
}

fn count(state: &GameState) -> Option<Button> {
    state.should_count().map(|_| Style::Success.button(say!(button_count), Action::Offer(state.id, OfferKind::Count)))
}

/// A full grid has no room for **Swap** or **Count** but on a piece of the opponent's, which nobody needs to tap.
fn with_extra_button(mut grid: Vec<Row>, state: &GameState) -> Vec<Row> {
    let game = &state.game;
    let spare: Option<Square> = match game.plies().first().map(|ply| ply.mv) {
        Some(Move::Place(first)) if state.may_swap() => Some(first),
        _ => game.turn().and_then(|side| game.board().pieces(!side).next()),
    };
    if let Some((extra, spare)) = swap(state).or_else(|| count(state)).zip(spare)
        && let Some(Row::Buttons(rank)) = grid.iter_mut().nth_back(spare.rank().into())
        && let Some(button) = rank.get_mut(usize::from(spare.file()))
    {
        *button = extra;
    }
    grid
}
