//! Each reason to refuse a move.

use custodian_rules::{Game, IllegalMove};

use crate::support::{CHAIN, SEEGA, SEEGA3, after, ming_mang, mv, set_up, square, traditional};

#[test]
fn a_refused_move_names_its_reason_and_changes_nothing() {
    let placing = after(Game::new(traditional()), "a1");
    let stepping = set_up(traditional(), CHAIN);
    let chain = after(stepping.clone(), "d2-c2");
    let hemmed_in = set_up(SEEGA, "wb.../b..../...../...../....b");
    let small = set_up(SEEGA3, "w.w/b../bwb");
    let won = after(Game::new(SEEGA3), "b2 a1 a2 c1 c2");
    let sliding = after(Game::new(ming_mang(5)), "c5-c3 b1-b2");
    for (game, text, why, message) in [
        (&won, "a3", IllegalMove::GameOver, "the game is over"),
        (&placing, "f1", IllegalMove::OffBoard(square("f1")), "f1 is off the board"),
        (&sliding, "b5-b6", IllegalMove::OffBoard(square("b6")), "b6 is off the board"),
        (&placing, "a1-a2", IllegalMove::StillPlacing, "pieces are still being placed"),
        (&stepping, "c1", IllegalMove::NothingToPlace, "there are no pieces to place"),
        (&placing, "a1", IllegalMove::Occupied(square("a1")), "a1 is occupied"),
        (&stepping, "a1-b1", IllegalMove::Occupied(square("b1")), "b1 is occupied"),
        (&sliding, "b5-b2", IllegalMove::Occupied(square("b2")), "b2 is occupied"),
        (&placing, "c3", IllegalMove::CentreClosed, "the centre stays empty while placing under traditional rules"),
        (&stepping, "e1-e2", IllegalMove::NoPiece(square("e1")), "there is no piece on e1"),
        (&stepping, "a5-a4", IllegalMove::OpponentsPiece(square("a5")), "the piece on a5 is the opponent's"),
        (&stepping, "d2-d2", IllegalMove::Stationary, "the piece must leave its square"),
        (&stepping, "d2-e3", IllegalMove::NotAdjacent, "a piece steps one square up, down, left or right"),
        (&small, "a2-b3", IllegalMove::NotAlongLine, "a piece steps to the next point along a line"),
        (&sliding, "c3-d4", IllegalMove::NotStraight, "a piece slides straight up, down, left or right"),
        (&sliding, "e3-b3", IllegalMove::Blocked(square("c3")), "the way is blocked on c3"),
        (&hemmed_in, "e1-e2", IllegalMove::MustOpen, "the opponent has no step, so this step must open one"),
        (&chain, "c2-d2", IllegalMove::MustChain(square("c2")), "the piece on c2 must capture again or stop"),
        (&chain, "c3-c4", IllegalMove::MustChain(square("c2")), "the piece on c2 must capture again or stop"),
        (&stepping, "stop", IllegalMove::NothingToStop, "there is no capture chain to stop"),
    ] {
        let mut tried = game.clone();
        assert_eq!(tried.play(mv(text)), Err(why), "{text}");
        assert_eq!(why.to_string(), message);
        assert_eq!(&tried, game);
    }
}
