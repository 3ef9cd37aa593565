//! A game as one of its players, or a spectator, sees it on the page.

use custodian_render::Scene;
use custodian_rules::{Move, Phase, Side};
use serde::Serialize;

use super::{
    coach::Coach,
    position::{Choices, Position},
    protocol::{Action, Button},
    rematch::Rematch,
    room::Snapshot,
};
use crate::{
    model::{CaptureMarks, GameState, OfferKind, Origin, PauseCause, Swap},
    views::{advice, board, cards, story},
    words::{Language, Text, names, say},
};

#[derive(Serialize)]
pub struct View {
    version: i64,
    title: String,
    goal: String,
    /// The side that this page plays.
    own: Option<String>,
    turn: Option<String>,
    /// The side whose bar is below the board.
    near: String,
    black: Seat,
    white: Seat,
    position: Position,
    /// Only on the reader's own turn.
    choices: Option<Choices>,
    /// The last turn in words.
    news: Option<String>,
    /// Whose turn it is and what to do, or the result.
    prompt: String,
    rulings: Vec<String>,
    /// An offer that the reader has to answer, or is waiting on.
    offer: Option<String>,
    /// The buttons that belong to the prompt or the offer.
    answers: Vec<Button>,
    actions: Vec<Button>,
    /// The path of a rematch that has begun.
    rematch: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Seat {
    name: String,
    pieces: u32,
    in_hand: u8,
    /// Those two in words.
    summary: String,
    on_page: bool,
}

type Buttons = Vec<(Text, Action)>;

impl View {
    /// For whoever sits at the `seat`, or with none for a spectator.
    pub fn new(Snapshot { state, rematch, coach, .. }: &Snapshot, seat: Option<Side>, language: Language) -> Self {
        let own = seat.map(|seat| playing_side(state, seat));
        let silent = Coach::default();
        let coach = if seat.is_some() { coach } else { &silent };
        let (game, write) = (&state.game, |text: Text| text.plain(language));
        let buttons = |buttons: Buttons| {
            buttons.into_iter().map(|(label, action)| Button::new(&label, action, language)).collect()
        };
        let bar = |side| Seat {
            name: write(state.name(side)),
            pieces: game.pieces()[side],
            in_hand: game.in_hand()[side],
            summary: write(board::tally(state, side)),
            on_page: state.pages.viewers[side].is_some() && !state.is_finished(),
        };
        let rated = if state.rated { say!(terms_rated) } else { say!(terms_unrated) };
        let title = [names::variant(game.variant()), state.clock.time_control.described(), rated];
        let (offer, mut answers) = own.map(|side| question(state, rematch, side)).unwrap_or_default();
        if let Some(mistake) = &coach.mistake {
            let moves = mistake.moves_before;
            let buttons =
                [(say!(button_take_back), Action::TakeBack(moves)), (say!(button_show_me), Action::ShowMistake(moves))];
            answers.splice(..0, buttons);
        }
        let is_own_turn = own.is_some() && own == game.turn();
        Self {
            version: state.version,
            title: write(Text::join(" · ", title)),
            goal: write(story::aim(game.variant())),
            own: own.map(|side| side.to_string()),
            turn: game.turn().map(|side| side.to_string()),
            near: seat.unwrap_or(Side::White).to_string(),
            black: bar(Side::Black),
            white: bar(Side::White),
            position: Position::of(&Scene::new(game).threatened(&coach.threatened)),
            choices: is_own_turn.then(|| Choices::of(game, CaptureMarks::in_game(state.rated))),
            news: news(state).map(write),
            prompt: write(prompt(state, is_own_turn)),
            rulings: remarks(state, coach).chain(rulings(state)).map(write).collect(),
            offer: offer.map(write),
            answers: buttons(answers),
            actions: buttons(own.map(|side| actions(state, side)).unwrap_or_default()),
            rematch: own.and(rematch.path()),
        }
    }
}

fn news(state: &GameState) -> Option<Text> {
    let mut turns = state.game.turns();
    // After a swap, the first turn is not that of the person who now has Black.
    let swapped = (state.swap == Swap::Taken).then(|| {
        turns.next();
        board::swap_news(state)
    });
    turns.next_back().map(|turn| story::of(state).turn(turn)).or(swapped)
}

fn prompt(state: &GameState, is_own_turn: bool) -> Text {
    let Some((side, phase)) = state.game.turn().zip(state.game.phase()) else {
        return Text::join(" ", board::ending(state));
    };
    let name = state.name(side);
    match phase {
        _ if state.players[side].level().is_some() => say!(thinking, name),
        _ if !is_own_turn => say!(to_move, name),
        Phase::Chain(piece) => say!(prompt_chain, name, piece),
        Phase::Placing { left: 1 } => say!(prompt_grid_place_one, name),
        Phase::Placing { .. } => say!(prompt_grid_place_two, name),
        Phase::Moving => say!(prompt_grid_move, name),
    }
}

/// On one screen, the page plays for whoever is to move.
pub fn playing_side(state: &GameState, seat: Side) -> Side {
    state.game.turn().filter(|_| state.origin == Origin::OneScreen).unwrap_or(seat)
}

fn remarks(state: &GameState, coach: &Coach) -> impl Iterator<Item = Text> {
    let verdict = coach.mistake.as_ref().map(|mistake| advice::verdict(state, mistake));
    let silence = coach.silenced_by.map(|game| say!(guard_coach_silent, game));
    [verdict, advice::warning(state, &coach.threatened), silence].into_iter().flatten()
}

fn rulings(state: &GameState) -> impl Iterator<Item = Text> {
    let clock = &state.clock;
    let is_stopped = clock.open_pauses().any(|pause| pause.cause != PauseCause::Posting);
    let stopped = (is_stopped && clock.turn.is_some()).then(|| say!(page_clock_stopped));
    board::common_rulings(state).chain(stopped)
}

/// An offer that stands, and the buttons that this side needs at hand.
fn question(state: &GameState, rematch: &Rematch, side: Side) -> (Option<Text>, Buttons) {
    let name = state.name(!side);
    if state.is_finished() {
        let (offer, again) = match rematch {
            _ if state.has_guest() && state.origin != Origin::OneScreen => return (None, Vec::new()),
            Rematch::Offered(by) if *by == side => (Some(say!(rematch_offered)), false),
            Rematch::Offered(_) => (Some(say!(page_rematch_offered, name)), true),
            Rematch::None | Rematch::Begun(_) => (None, true),
        };
        return (offer, again.then(|| (say!(button_rematch), Action::Rematch)).into_iter().collect());
    }
    let mut buttons = Vec::new();
    let text = state.offers.open.map(|offer| {
        if offer.by == side && state.origin != Origin::OneScreen {
            return say!(page_offer_sent, name);
        }
        buttons.push((say!(button_accept), Action::Accept(offer, state.offers.since)));
        buttons.push((say!(button_decline), Action::Decline(offer, state.offers.since)));
        cards::proposal(state, offer, state.name(!offer.by))
    });
    if state.game.turn() == Some(side) {
        buttons.extend(state.may_swap().then(|| (say!(button_swap), Action::Swap)));
        let is_chain = matches!(state.game.phase(), Some(Phase::Chain(_)));
        buttons.extend(is_chain.then(|| (say!(button_stop), Action::Tap(Move::Stop.to_string()))));
    }
    (text, buttons)
}

/// Those that come and go are last, so that the others keep their places.
fn actions(state: &GameState, side: Side) -> Buttons {
    if state.is_finished() {
        // A guest's session is for this one game's page.
        let is_guest = state.players[side].person().is_none();
        let puzzle = state.coach.then(|| (say!(button_puzzle), Action::Puzzle));
        return [(say!(button_review), Action::Review)].into_iter().chain(puzzle).filter(|_| !is_guest).collect();
    }
    let may_undo =
        state.undo_point(side).is_some() || (state.origin == Origin::OneScreen && !state.game.plies().is_empty());
    let all = [
        Some((say!(button_resign), Action::AskToResign)),
        Some((say!(button_draw), Action::Offer(OfferKind::Draw))),
        state.may_count().then(|| (say!(button_count), Action::Offer(OfferKind::Count))),
        state.has_computer().then(|| (say!(button_hint), Action::Hint)),
        state.may_abort().then(|| (say!(button_abort), Action::Abort)),
        may_undo.then(|| (say!(button_undo), Action::Offer(OfferKind::Undo))),
    ];
    all.into_iter().flatten().collect()
}
