//! Ming Mang against an opponent who plays only for a draw.

use strum::VariantArray;

use super::*;
use crate::{
    engine::{budget::Meter, score::Score, search::Search, sparring::Waiting},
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
fn with_a_draw_in_sight_no_position_is_worth_a_stone() {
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
    let worth_from = |game: &Game| {
        let mut search = Search::strongest(game, Meter::start(AMPLE)).playing(game);
        search.evaluator.credit = 300;
        dispatch!(&stone_down.position, position => search.evaluator.judge(position, &stone_down.referee).score)
    };
    let mut game = Game::new(ming_mang(8));
    assert!(worth_from(&game) > Score::DRAW);
    for turn in ["h3-g3", "a3-b3"] {
        game.play_turn(turn).unwrap();
    }
    assert!(worth_from(&game) < Score::DRAW);
}
