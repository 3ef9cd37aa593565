//! The controls reach every legal turn and nothing else, in messages that Discord takes.

use std::collections::BTreeSet;

use custodian_rules::{Game, Move, Phase, Side, Variant};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{table, variants};
use crate::{
    chat::{Action, Look, Message, Row},
    model::{Draft, Table},
    views::{
        board::{self, Occasion},
        grid, picker, suggestions,
    },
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

/// Checks a message against Discord's limits, and returns what its controls do.
fn actions(message: &Message) -> Vec<(Action, Option<String>)> {
    let sent = message.prepare(false);
    assert!(sent.text.encode_utf16().count() <= 2000 && sent.text.ends_with("```"));
    assert!(sent.ping.is_none_or(|user| sent.text.contains(&user.mention())));
    assert!(sent.rows.len() <= 5);
    let mut actions = Vec::new();
    let mut ids = BTreeSet::new();
    for row in sent.rows {
        let controls: Vec<_> = match row {
            Row::Buttons(buttons) => {
                assert!((1..=5).contains(&buttons.len()));
                actions.extend(buttons.iter().map(|button| (button.action, None)));
                buttons.iter().map(|button| button.action).collect()
            }
            Row::Menu(menu) => {
                assert!((1..=25).contains(&menu.choices.len()) && menu.placeholder.len() <= 150);
                actions.extend(menu.choices.into_iter().map(|choice| (menu.action, Some(choice.value))));
                vec![menu.action]
            }
        };
        for action in controls {
            let id = action.custom_id();
            assert_eq!(Action::from_custom_id(&id), Some(action));
            assert!(id.len() <= 100 && ids.insert(id));
        }
    }
    actions
}

/// Every turn that can be confirmed or tapped, starting from the board's own controls.
fn reachable(table: &Table) -> BTreeSet<String> {
    let game = &table.game;
    let (mut turns, mut seen) = (BTreeSet::new(), Vec::new());
    let mut pending = actions(&board::public(table, Occasion::Turn));
    while let Some((action, value)) = pending.pop() {
        let (draft, tapped) = match action {
            Action::OpenPicker(_) => (Draft::start(game), false),
            Action::Pick(_, draft, _) => (draft.and(value.unwrap().parse().unwrap()), false),
            Action::Show(_, draft) => (draft, false),
            Action::Tap(_, draft, square) => (draft.tapped(square, game), true),
            other => panic!("{other:?} is no way to move"),
        };
        match draft.moves(game) {
            // The grid lets any square be tapped, and the rules refuse the wrong ones.
            Some(moves) if tapped && game.clone().play_turn(&text(&moves)).is_err() => {}
            Some(moves) => drop(turns.insert(text(&moves))),
            None if seen.contains(&draft) || !draft.leads_on(game) => {}
            None => {
                seen.push(draft);
                let message = if tapped {
                    board::public(table, Occasion::Choosing(draft))
                } else {
                    picker::menus(table, draft, Look::Text)
                };
                pending.extend(actions(&message));
            }
        }
    }
    turns
}

fn check(game: Game, rng: &mut fastrand::Rng) {
    let table = table(game, NAMES);
    let game = &table.game;
    if table.is_finished() {
        assert_eq!(actions(&board::public(&table, Occasion::Turn)).len(), 4);
        return;
    }
    let legal = legal(game);
    assert_eq!(reachable(&table), legal, "{:?}, grid: {}", game.board(), grid::suits(game));

    // Following suggestions always ends in a legal move, and typing any legal move suggests it.
    for piece in suggestions::moves(game, "") {
        let moves = if legal.contains(&piece.value) { vec![piece] } else { suggestions::moves(game, &piece.value) };
        assert!((1..=25).contains(&moves.len()) && legal.contains(&moves[0].value));
        for choice in moves {
            let typed = suggestions::without_label(&choice.label);
            let leads_on = choice.value.parse().is_ok_and(|square| Draft::One(square).leads_on(game));
            assert!(leads_on || (legal.contains(&choice.value) && game.clone().play_turn(typed).is_ok()), "{choice:?}");
        }
    }
    let turn = rng.choice(&legal).unwrap();
    assert!(suggestions::moves(game, turn).iter().any(|choice| choice.value == *turn), "{turn}");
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
        prop_assert!(suggestions::moves(&game, &typed).len() <= 25);
        if let Err(error) = game.clone().play_turn(suggestions::without_label(&typed)) {
            let explanation = crate::views::explain::typed(&game, &typed, &error, crate::model::escape);
            prop_assert!((10..400).contains(&explanation.len()), "{}", explanation);
        }
    }
}
