//! The top level on 3×3, against a solution worked out here from the public rules.

use std::collections::{HashMap, VecDeque};

use super::*;
use crate::{
    Board,
    engine::{budget::Meter, search::Search},
    position::dispatch,
};

type State = (Board, Option<Side>);

fn state(game: &Game) -> State {
    (game.board(), game.turn())
}

/// A game for every position that can arise, with the positions that follow it.
fn all_positions(start: Game) -> HashMap<State, (Game, Vec<State>)> {
    let (mut positions, mut waiting) = (HashMap::new(), VecDeque::from([start]));
    while let Some(game) = waiting.pop_front() {
        positions.entry(state(&game)).or_insert_with(|| {
            let next: Vec<_> = successors(&game).collect();
            let states = next.iter().map(state).collect();
            waiting.extend(next);
            (game, states)
        });
    }
    positions
}

/// Who can force a win from each position that is not drawn, and in how many moves.
fn winners(positions: &HashMap<State, (Game, Vec<State>)>) -> HashMap<State, (Side, u32)> {
    let mut winners: HashMap<State, (Side, u32)> = HashMap::new();
    for moves in 0.. {
        let decide = |(state, (game, next)): (&State, &(Game, Vec<State>))| {
            let wins = |side| next.iter().map(move |state| (state, side));
            let won = |(state, side)| winners.get(state).is_some_and(|&(winner, _)| winner == side);
            let winner = match game.turn() {
                None => game.outcome()?.winner?,
                Some(side) if wins(side).any(won) => side,
                Some(side) => wins(!side).all(won).then_some(!side)?,
            };
            Some((state.clone(), (winner, moves)))
        };
        let found: Vec<_> =
            positions.iter().filter(|(state, _)| !winners.contains_key(state)).filter_map(decide).collect();
        if found.is_empty() {
            break;
        }
        winners.extend(found);
    }
    winners
}

#[test]
fn the_top_level_holds_every_draw_and_wins_fastest_and_loses_slowest() {
    for pieces in [3, 4] {
        let start = Game::new(Variant::seega3(pieces).unwrap());
        let positions = all_positions(start.clone());
        let winners = winners(&positions);
        assert!(positions.len() > 5_000);
        assert_eq!(winners[&state(&start)].0, Side::Black);
        assert_eq!(text(&best(&start)), "b2");

        // One search serves for all, so that the game is solved once and not thousands of times.
        let mut search = Search::strongest(&start, Meter::start(AMPLE));
        let mut games: Vec<_> = positions.iter().filter(|((_, turn), _)| turn.is_some()).collect();
        games.sort_by_cached_key(|(state, _)| format!("{state:?}"));
        for (before, (game, _)) in games {
            (search.referee, search.meter) = (game.referee.clone(), Meter::start(Budget::Nodes(300)));
            let choice = dispatch!(&game.position, position => search.choose(position)).unwrap();
            let expected = winners.get(before).map(|&(winner, moves)| (winner, moves - 1));
            assert_eq!(winners.get(&state(&after(game, &choice.moves))).copied(), expected, "{before:?}");
        }
    }
}
