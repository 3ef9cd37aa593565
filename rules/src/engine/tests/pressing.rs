//! Ming Mang against an opponent who plays only for a draw.

use strum::VariantArray;

use super::*;
use crate::{
    engine::{
        budget::Meter,
        score::Score,
        search::{Search, frame::Window},
        sparring::Waiting,
    },
    position::dispatch,
};

/// How many of four games the top level wins, half of them with each colour.
fn wins_against(opponent: Waiting) -> usize {
    let wins = |&(seed, side): &(u64, Side)| {
        let (mut game, mut rng) = (Game::new(ming_mang(8)), Rng::with_seed(seed));
        while let Some(mover) = game.turn() {
            let turn = if mover == side {
                choose_turn(&game, Level::TOP, Budget::Nodes(6_000), rng.u64(..))
            } else {
                dispatch!(&game.position, position => opponent.turn(&game, position, &mut rng)).unwrap()
            };
            game = after(&game, &turn);
        }
        game.outcome().unwrap().winner == Some(side)
    };
    (0..4).zip(Side::BOTH.into_iter().cycle()).filter(wins).count()
}

#[test]
fn no_way_of_waiting_holds_a_draw() {
    for &opponent in Waiting::VARIANTS {
        assert!(wins_against(opponent) >= 3, "{opponent}");
    }
}

#[test]
fn progress_earns_credit_only_in_a_stalled_game_and_is_never_worth_a_stone() {
    let diagram = "
        b . . . . . . b
        w b . . . . . .
        w b . . . . . .
        w b . . . . . .
        w b . . . . . .
        w b . . . . . .
        w . b b b b b b
        w w w w w w w w";
    let stone_down = black_to_move(ming_mang(8), diagram);
    let level = Game::new(ming_mang(8).with_limit(10).unwrap());
    let worth = |judged: &Game, from: &Game, credit| {
        let mut search = Search::strongest(from, Meter::start(AMPLE)).playing(from);
        search.evaluator.credit = credit;
        dispatch!(&judged.position, position => search.evaluator.judge(position, &judged.referee, Window::FULL).score)
    };
    let mut stalled = level.clone();
    for turn in ["h3-g3", "a3-b3", "h4-g4", "a4-b4", "h5-g5", "a5-b5"] {
        stalled.play_turn(turn).unwrap();
    }
    assert_eq!(worth(&level, &level, 300), worth(&level, &level, 0));
    assert!(worth(&level, &stalled, 300) > worth(&level, &stalled, 0));
    assert!(worth(&stone_down, &stalled, 300) < Score::DRAW);
}
