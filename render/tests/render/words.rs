use custodian_render::Scene;
use custodian_rules::{Game, Kind, Move, Side, Termination, Variant};

use crate::{boards::boards, chain, picking, played, playout::playout, square, step};

/// Scenes from a plain one to one with every mark on every square.
fn scenes(game: &Game) -> [Scene; 3] {
    let targets: Vec<_> = game.board().squares().map(|square| (square, square.file() % 2 == 0)).collect();
    let placements: Vec<_> = game.board().squares().map(Move::Place).collect();
    let crowded = game.board().squares().fold(Scene::new(game), Scene::select).targets(&targets).suggest(&placements);
    [Scene::new(game), picking(game), crowded]
}

#[test]
fn words_stay_within_their_limits_on_every_board() {
    for variant in boards() {
        for scene in [0, 150].map(|moves| playout(variant, 2, moves)).iter().flat_map(scenes) {
            let (alt_text, text_board) = (scene.alt_text(), scene.text_board());
            assert!(alt_text.chars().count() <= 1024 && alt_text.contains("White has"), "{alt_text}");
            assert!(text_board.is_ascii() && text_board.len() <= 1400, "{text_board}");
            assert!(variant.size() > 18 || text_board.lines().all(|line| line.len() <= 38), "{text_board}");
        }
    }
}

#[test]
fn the_text_board_has_each_piece_under_its_file() {
    for game in boards().map(|variant| playout(variant, 3, 60)) {
        let (board, text) = (game.board(), picking(&game).text_board());
        let lines: Vec<_> = text.lines().collect();
        for square in board.squares() {
            let column = lines[0].find(char::from(b'a' + square.file())).unwrap();
            let shown = match lines[usize::from(board.size() - square.rank())].as_bytes()[column] {
                b'X' => Some(Side::Black),
                b'O' => Some(Side::White),
                _ => None,
            };
            assert_eq!(shown, board.get(square), "{square} in\n{text}");
        }
    }
}

#[test]
fn a_chain_and_a_choice_are_told_in_full() {
    let scene = Scene::new(&chain()).select(square("e4")).targets(&[(square("d4"), false), (square("e3"), true)]);
    let scene = scene.suggest(&[step("d1", "d2")]);
    assert_eq!(
        scene.alt_text(),
        "Seega 5×5 (traditional). White to move. Last turn, Black: c1 to c2, c2 to c3. Captured: b2, b3. \
         Selected: e4. Captures by going to: e3. Can go to: d4. Suggested: d1 to d2. \
         Black has 5 on the board: a2 to a4, c3, d5. White has 7 on the board: a1, a5, b5, d1, e1, e4, e5."
    );
    assert_eq!(
        scene.text_board(),
        "    a  b  c  d  e
 5  O  O  .  X  O
 4  X  .  .  * @O
 3  X  # >X  .  !
 2  X  #  -  ?  .
 1  O  .  - ?O  O
X Black  O White  - from  # captured
> moved  ? suggested  * can go
! captures  @ selected"
    );
}

#[test]
fn pieces_in_hand_and_endings_are_told() {
    let mut game = Game::new(Variant::new(Kind::Seega));
    assert!(Scene::new(&game).alt_text().contains("Black has 12 in hand and 0 on the board."));
    game.terminate(Termination::Resigned(Side::Black)).unwrap();
    assert!(Scene::new(&game).alt_text().contains("White wins (by resignation)."));

    let row = played(Variant::new(Kind::Seega3), "w.b/wb./.bw", "b1-a1");
    assert!(Scene::new(&row).alt_text().contains("Decided by: a1, b2, c3."));
}
