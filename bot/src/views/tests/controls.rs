//! The controls reach every legal turn and nothing else, in messages that Discord takes.

use std::collections::{BTreeMap, BTreeSet};

use custodian_rules::{Game, Move, Phase, Side, Termination, Variant};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{state, variants};
use crate::{
    chat::{Action, Control, ControlId, Look, Message, Row, links::OpenReview},
    model::{CaptureMarks, Draft, GameState, Occasion, Time},
    views::{board, explain, grid, picker, suggestions},
    words::Language,
};

/// The longest names after escaping.
const NAMES: [&str; 2] = ["********************************", "@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@"];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn text(moves: &[Move]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Each legal move, and while placing each legal pair, straight from the rules.
fn legal(game: &Game) -> BTreeSet<String> {
    let mut turns = BTreeSet::new();
    for first in game.legal_moves() {
        let mut next = game.clone();
        if next.play(first).unwrap().ends_turn || first.origin().is_some() {
            turns.insert(text(&[first]));
        } else {
            turns.extend(next.legal_moves().into_iter().map(|second| text(&[first, second])));
        }
    }
    turns
}

/// What a control does, the value chosen if it is a menu, and its label.
type Offered = (Action, Option<String>, String);

/// Checks a message against Discord's limits in every language, and returns its controls.
fn controls(message: &Message) -> Vec<Offered> {
    for &language in Language::ALL {
        let text = message.prepare(language, false).text;
        assert!(text.encode_utf16().count() <= 2000 && text.contains("```"));
        assert!(message.pings.iter().all(|user| text.contains(&format!("<@{user}>"))), "{text}");
    }
    assert!(message.rows.len() <= 5);
    let (mut offered, mut ids) = (Vec::new(), BTreeSet::new());
    let mut read = |id: &ControlId| {
        assert!(id.as_str().len() <= 100 && ids.insert(id.as_str().to_owned()));
        let action = Action::read(id.as_str());
        assert!(action.is_some() || OpenReview::read(id.as_str()).is_some(), "{id:?}");
        action
    };
    for row in message.prepare(Language::ENGLISH, false).rows {
        match row {
            Row::Buttons(buttons) => {
                assert!((1..=5).contains(&buttons.len()));
                offered.extend(buttons.into_iter().filter_map(|button| Some((read(&button.id)?, None, button.label))));
            }
            Row::Link(..) => {}
            Row::Menu(menu) | Row::People(menu) => {
                assert!((1..=25).contains(&menu.choices.len()) && menu.placeholder.len() <= 150);
                let action = read(&menu.id).unwrap();
                offered.extend(menu.choices.into_iter().map(|choice| (action, Some(choice.value), choice.label)));
            }
        }
    }
    offered
}

/// Every turn that can be reached from the board's own controls, with the fewest taps that it
/// takes. A menu counts as two.
fn reachable(state: &GameState) -> BTreeMap<String, u32> {
    let game = &state.game;
    let (mut turns, mut seen) = (BTreeMap::new(), Vec::new());
    let at_cost = |message: &Message, taps: u32| {
        controls(message).into_iter().map(move |control| (taps + 1 + u32::from(control.1.is_some()), control))
    };
    let mut pending: Vec<_> = at_cost(&board::public(state, Occasion::Turn), 0).collect();
    while let Some(cheapest) = (0..pending.len()).min_by_key(|&index| pending[index].0) {
        let (taps, (action, value, label)) = pending.swap_remove(cheapest);
        let (draft, tapped) = match action {
            Action::More(_) => continue,
            Action::OpenPicker(_) => (Draft::start(game), false),
            Action::Pick(_, draft, _) | Action::BeginPick(_, draft, _) => {
                assert_eq!(value.as_ref(), Some(&label));
                (draft.and(label.parse().unwrap()), false)
            }
            Action::Show(_, draft) | Action::Begin(_, draft) => (draft, false),
            Action::Tap(_, draft, square) => (draft.tapped(square, game), true),
            other => panic!("{other:?} is no way to move"),
        };
        match draft.moves(game) {
            // The grid lets any square be tapped, and the rules refuse the wrong ones.
            Some(moves) if tapped && game.clone().play_turn(&text(&moves)).is_err() => {}
            Some(moves) => drop(turns.entry(text(&moves)).or_insert(taps)),
            None if seen.contains(&draft) || !draft.leads_on(game) => {}
            None => {
                seen.push(draft);
                let message = if tapped {
                    board::choosing(state, draft)
                } else {
                    picker::panel(game, &state.at(), draft, CaptureMarks::Shown, Vec::new(), Look::Text)
                };
                pending.extend(at_cost(&message, taps));
            }
        }
    }
    turns
}

fn most_taps(game: &Game) -> u32 {
    let is_small = game.variant().size() <= 9 && !matches!(game.phase(), Some(Phase::Placing { .. }));
    if is_small { 3 } else { 4 }
}

fn check(game: Game, rng: &mut fastrand::Rng) {
    let state = state(game, NAMES);
    let game = &state.game;
    if state.is_finished() {
        // Besides **Review**, which is a link.
        assert_eq!(controls(&board::public(&state, Occasion::Turn)).len(), 3);
        return;
    }
    let legal = legal(game);
    let reached = reachable(&state);
    assert!(reached.keys().eq(&legal), "{:?}, grid: {}", game.board(), grid::suits(game));
    assert!(reached.values().all(|&taps| taps <= most_taps(game)), "{reached:?}");

    // Following suggestions always ends in a legal move, and typing any legal move suggests it.
    for piece in suggestions::moves(game, "", CaptureMarks::Shown) {
        let moves = if legal.contains(&piece.value) {
            vec![piece]
        } else {
            suggestions::moves(game, &piece.value, CaptureMarks::Shown)
        };
        assert!((1..=25).contains(&moves.len()) && legal.contains(&moves[0].value));
        for choice in moves {
            let leads_on = choice.value.parse().is_ok_and(|square| Draft::One(square).leads_on(game));
            // Discord sends the label if the text is touched.
            let is_playable = |&language| game.clone().play_turn(&choice.label.plain(language)).is_ok();
            assert!(leads_on || (legal.contains(&choice.value) && Language::ALL.iter().all(is_playable)), "{choice:?}");
        }
    }
    let turn = rng.choice(&legal).unwrap();
    assert!(suggestions::moves(game, turn, CaptureMarks::Shown).iter().any(|choice| choice.value == *turn), "{turn}");
}

/// Plays at random, and stops early in a chain or at a duty to open, since those are rare.
fn wander(mut game: Game, moves: usize, rng: &mut fastrand::Rng) -> Game {
    for _ in 0..moves {
        let Some(mv) = rng.choice(game.legal_moves()) else { break };
        game.play(mv).unwrap();
        if (matches!(game.phase(), Some(Phase::Chain(_))) || game.owes_opening()) && rng.bool() {
            break;
        }
    }
    game
}

proptest! {
    #![proptest_config(config(4))]

    #[test]
    fn in_every_variant(seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        for variant in variants() {
            let moves = rng.usize(..usize::from(variant.pieces()) * 4);
            check(wander(Game::new(variant), moves, rng), rng);
        }
    }

    #[test]
    fn with_nearly_all_the_pieces_of_the_largest_board(seed: u64, black in 76..=95_usize) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut cells = ["b".repeat(black), "w".repeat(96 - black), ".".repeat(625 - 96)].concat().into_bytes();
        rng.shuffle(&mut cells);
        let board = String::from_utf8(cells.chunks(25).collect::<Vec<_>>().join(&b'/')).unwrap();
        check(Game::from_position(Variant::ming_mang(25).unwrap(), board.parse().unwrap(), Side::Black).unwrap(), rng);
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn no_typing_breaks_suggestions_or_explanations(typed in "[a-fx0-9 é٣→(){}-]{0,12}|\\PC{0,20}", seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let game = wander(Game::new(rng.choice(variants()).unwrap()), 40, rng);
        prop_assert!(suggestions::moves(&game, &typed, CaptureMarks::Shown).len() <= 25);
        if let Err(error) = game.clone().play_turn(&typed) {
            let explanation = explain::typed(&game, &typed, &error).markdown(Language::ENGLISH);
            prop_assert!((10..400).contains(&explanation.len()), "{}", explanation);
        }
    }
}

#[test]
fn a_board_that_is_posted_again_pings_nobody() {
    let live = state(Game::new(Variant::seega3(3).unwrap()), NAMES);
    let mut over = live.clone();
    over.end(Termination::Resigned(Side::Black), Time(1_800_000_000_000)).unwrap();
    for state in [live, over] {
        assert_eq!(board::public(&state, Occasion::Turn).pings.len(), 1);
        assert_eq!(board::public(&state, Occasion::Recall).pings, []);
    }
}
