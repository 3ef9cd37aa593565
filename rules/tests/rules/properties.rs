//! What holds in every game.

use std::collections::HashSet;

use custodian_rules::{Game, Move, Phase, Record, Side, Square};
use proptest::{collection::vec, option, prelude::*, sample::Index};

use crate::arbitrary::{self, game, game_of, seeded, termination};

/// Pieces of records and moves, so that random text gets past the first check.
const NOISE: &str =
    r#"([a-ex][1-5]|stop|to|1-0|1/2|[-x>*();#`!$+/{}\[\]"“”\\., \n\r0-9→ａ١\u{200b}]|\[(Size|Turn|Result) "|.){0,24}"#;
const HOSTILE: &str = r#"([\[\]"“”＂］\\{} \n\r\x00\u{2028}\u{feff}]|"\]|\[Size "7"\]|.){0,12}"#;

/// Every move on the board and one square beyond it.
fn conceivable(size: u8) -> impl Iterator<Item = Move> {
    let squares = move || (0..=size).flat_map(move |file| (0..=size).filter_map(move |rank| Square::new(file, rank)));
    let steps = squares().flat_map(move |from| squares().map(move |to| Move::Step { from, to }));
    steps.chain(squares().map(Move::Place)).chain([Move::Stop])
}

/// One of a board's eight symmetries.
#[derive(Clone, Copy)]
struct Symmetry {
    size: u8,
    flips: [bool; 3],
}

impl Symmetry {
    fn square(self, square: Square) -> Square {
        let [files, ranks, diagonal] = self.flips;
        let mirror = |line, flipped| if flipped { self.size - 1 - line } else { line };
        let (file, rank) = (mirror(square.file(), files), mirror(square.rank(), ranks));
        if diagonal { Square::new(rank, file) } else { Square::new(file, rank) }.unwrap()
    }

    fn mv(self, mv: Move) -> Move {
        match mv {
            Move::Place(square) => Move::Place(self.square(square)),
            Move::Step { from, to } => Move::Step { from: self.square(from), to: self.square(to) },
            stop @ Move::Stop => stop,
        }
    }

    /// The game whose image is the unplayed `start`.
    fn preimage(self, start: &Game) -> Game {
        if start.phase() != Some(Phase::Moving) {
            return start.clone();
        }
        let board = start.board();
        let turned = arbitrary::board(self.size, |file, rank| board.get(self.square(Square::new(file, rank)?)));
        Game::from_position(start.variant(), turned, start.turn().unwrap()).unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_move_list_and_the_check_agree(game in game(), at in any::<Index>()) {
        let game = game.rewound(at.index(game.plies().len() + 1));
        let (listed, size) = (game.legal_moves(), game.variant().size());
        let allowed: HashSet<_> = conceivable(size).filter(|&mv| game.check(mv).is_ok()).collect();
        prop_assert_eq!(listed.len(), allowed.len());
        prop_assert_eq!(HashSet::from_iter(listed), allowed);
    }

    #[test]
    fn a_game_has_a_move_until_it_is_over(game in game()) {
        game.try_for_each_position(|game| {
            prop_assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
            Ok(())
        })?;
    }

    #[test]
    fn ming_mang_keeps_its_piece_total(game in game_of(arbitrary::ming_mang())) {
        let total = |game: &Game| game.pieces()[Side::Black] + game.pieces()[Side::White];
        prop_assert_eq!(total(&game), total(&game.rewound(0)));
        for side in Side::BOTH {
            prop_assert_eq!(game.board().pieces(side).count(), game.pieces()[side] as usize);
        }
    }

    #[test]
    fn rotated_and_mirrored_games_play_alike(game in game(), flips in any::<[bool; 3]>()) {
        let symmetry = Symmetry { size: game.variant().size(), flips };
        let mut image = game.rewound(0);
        let mut twin = symmetry.preimage(&image);
        for ply in game.plies() {
            let choices = twin.legal_moves();
            prop_assert_eq!(choices.len(), image.legal_moves().len());
            let mirrored = choices.into_iter().find(|&mv| symmetry.mv(mv) == ply.mv).unwrap();
            prop_assert_eq!(twin.play(mirrored)?.captures, image.play(ply.mv)?.captures);
            prop_assert_eq!((twin.turn(), twin.outcome()), (image.turn(), image.outcome()));
        }
        let (board, twin) = (image.board(), twin.board());
        prop_assert!(twin.squares().all(|square| twin.get(square) == board.get(symmetry.square(square))));
    }

    #[test]
    fn records_round_trip(
        mut game in game(),
        how in option::of(termination()),
        tags in vec(("Black|White|Size|Ｓize|\\PC{0,4}", HOSTILE), 0..4),
    ) {
        if let Some(how) = how.filter(|_| game.outcome().is_none()) {
            game.terminate(how)?;
        }
        let record = tags.iter().fold(Record::new(game), |record, (name, value)| record.with_tag(name, value));
        prop_assert_eq!(Record::from_bytes(record.to_string().as_bytes()), Ok(record));
    }

    #[test]
    fn records_in_one_file_come_back_apart(
        games in vec((game(), any::<bool>(), HOSTILE), 1..4),
        between in "|\n|\r\n\r\n|\n\nRound 2\n",
    ) {
        let record = |(game, has_moves, name): (Game, bool, String)| {
            Record::new(if has_moves { game } else { game.rewound(0) }).with_tag("Black", &name)
        };
        let records: Vec<_> = games.into_iter().map(record).collect();
        let file = records.iter().map(Record::to_string).collect::<Vec<_>>().join(&between);
        prop_assert_eq!(Record::read_all(file.as_bytes()), Ok(records));
    }

    #[test]
    fn typed_text_plays_within_one_turn_or_changes_nothing(before in game(), text in NOISE) {
        let mut game = before.clone();
        if game.play_turn(&text).is_ok() {
            let (_, leading) = game.plies()[before.plies().len()..].split_last().unwrap();
            prop_assert!(leading.iter().all(|ply| !ply.ends_turn));
        } else {
            prop_assert_eq!(game, before);
        }
    }

    #[test]
    fn a_damaged_record_is_read_or_refused_in_one_line(
        game in game(),
        at in any::<Index>(),
        damage in prop_oneof![NOISE.prop_map(String::into_bytes), vec(any::<u8>(), 0..16)],
    ) {
        let mut bytes = Record::new(game).to_string().into_bytes();
        let at = at.index(bytes.len());
        bytes.splice(at..at, damage);
        match Record::from_bytes(&bytes) {
            Ok(record) => prop_assert_eq!(record.to_string().parse(), Ok(record)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
