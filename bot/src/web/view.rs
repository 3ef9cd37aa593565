//! A game as one of its players, or a spectator, sees it on the page.

use custodian_rules::{Kind, Move, Phase, Side};
use serde::Serialize;

use super::{
    position::{Choices, Position},
    protocol::{Action, Button},
    rematch::Rematch,
};
use crate::{
    model::{CaptureMarks, GameState, OfferKind, PauseCause, Swap},
    views::{board, story},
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
    pub fn new(state: &GameState, rematch: &Rematch, own: Option<Side>, language: Language) -> Self {
        let (game, write) = (&state.game, |text: Text| text.plain(language));
        let buttons = |buttons: Buttons| {
            buttons.into_iter().map(|(label, action)| Button::new(&label, action, language)).collect()
        };
        let seat = |side| Seat {
            name: write(state.name(side)),
            pieces: game.pieces()[side],
            in_hand: game.in_hand()[side],
            summary: write(board::tally(state, side)),
            on_page: state.pages.viewers[side].is_some() && !state.is_finished(),
        };
        let rated = if state.rated { say!(terms_rated) } else { say!(terms_unrated) };
        let title = [names::variant(game.variant()), state.clock.time_control.described(), rated];
        let (offer, answers) = own.map(|side| question(state, rematch, side)).unwrap_or_default();
        let is_own_turn = own.is_some() && own == game.turn();
        Self {
            version: state.version,
            title: write(Text::join(" · ", title)),
            goal: write(story::aim(game.variant())),
            own: own.map(|side| side.to_string()),
            turn: game.turn().map(|side| side.to_string()),
            black: seat(Side::Black),
            white: seat(Side::White),
            position: Position::of(game),
            choices: is_own_turn.then(|| Choices::of(game, CaptureMarks::in_game(state.rated))),
            news: news(state).map(write),
            prompt: write(prompt(state, is_own_turn)),
            rulings: rulings(state).map(write).collect(),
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

fn rulings(state: &GameState) -> impl Iterator<Item = Text> {
    let clock = &state.clock;
    let (swap, first_turn) = (board::swap_ruling(state), board::first_turn_ruling(state));
    let is_stopped = clock.open_pauses().any(|pause| pause.cause != PauseCause::Posting);
    let stopped = (is_stopped && clock.turn.is_some()).then(|| say!(page_clock_stopped));
    story::of(state).rulings().into_iter().chain([swap, first_turn, stopped].into_iter().flatten())
}

/// An offer that stands, and the buttons that this side needs at hand.
fn question(state: &GameState, rematch: &Rematch, side: Side) -> (Option<Text>, Buttons) {
    let (name, opponent, pieces) = (state.name(!side), state.name(side), state.game.pieces());
    if state.is_finished() {
        let button = vec![(say!(button_rematch), Action::Rematch)];
        return match rematch {
            _ if state.has_guest() => (None, Vec::new()),
            Rematch::Offered(by) if *by == side => (Some(say!(rematch_offered)), Vec::new()),
            Rematch::Offered(_) => (Some(say!(page_rematch_offered, name)), button),
            Rematch::None | Rematch::Begun(_) => (None, button),
        };
    }
    let mut buttons = Vec::new();
    let text = state.offers.open.map(|offer| {
        if offer.by == side {
            return say!(page_offer_sent, name);
        }
        buttons.push((say!(button_accept), Action::Accept(offer, state.offers.since)));
        buttons.push((say!(button_decline), Action::Decline(offer, state.offers.since)));
        match offer.kind {
            OfferKind::Draw => say!(offer_draw, opponent, name),
            OfferKind::Count => say!(offer_count, opponent, name, yours = pieces[side], theirs = pieces[!side]),
            OfferKind::Undo => say!(offer_undo, opponent, name),
        }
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
    let all = [
        Some((say!(button_resign), Action::AskToResign)),
        Some((say!(button_draw), Action::Offer(OfferKind::Draw))),
        (state.game.variant().kind() != Kind::Seega3).then(|| (say!(button_count), Action::Offer(OfferKind::Count))),
        (!state.both_moved() && state.origin.may_abort()).then(|| (say!(button_abort), Action::Abort)),
        state.undo_point(side).map(|_| (say!(button_undo), Action::Offer(OfferKind::Undo))),
    ];
    all.into_iter().flatten().filter(|_| !state.is_finished()).collect()
}
