//! Recognising a game in progress in another position, whichever way the board is turned.

use custodian_rules::{Game, Kind, Ply, Side, Square, Variant};

/// How many pieces may be moved, added, removed or flipped in a position that still counts as the same.
const TOLERANCE: u32 = 2;
/// Advice on a position shows where the moves of its last few turns lead, so it is advice on those too.
const RECENT_TURNS: usize = 4;
const LARGEST_SIZE: usize = 25;

/// Each side's pieces, with a word of bits for each rank.
#[derive(Clone, Debug)]
struct Layout([[u32; LARGEST_SIZE]; 2]);

impl Layout {
    /// Ming Mang's corners are left out. They seldom change the advice, and they are all that tells its
    /// start from the mirror image.
    fn of(game: &Game, turned: impl Fn(u8, u8) -> (u8, u8)) -> Self {
        let (board, kind) = (game.board(), game.variant().kind());
        let is_edge = |line| line == 0 || line == board.size() - 1;
        let counts = |square: &Square| kind != Kind::MingMang || !(is_edge(square.file()) && is_edge(square.rank()));
        Self(Side::BOTH.map(|side| {
            let mut ranks = [0; LARGEST_SIZE];
            for (file, rank) in board.pieces(side).filter(counts).map(|square| turned(square.file(), square.rank())) {
                ranks[usize::from(rank)] |= 1 << file;
            }
            ranks
        }))
    }

    /// Whether it takes at most so many changes of one piece to turn this into the other.
    fn is_within(&self, changes: u32, other: &Self) -> bool {
        let (mut extra, mut missing) = (0, 0);
        self.0.as_flattened().iter().zip(other.0.as_flattened()).all(|(ours, theirs)| {
            extra += (ours & !theirs).count_ones();
            missing += (theirs & !ours).count_ones();
            extra.max(missing) <= changes
        })
    }
}

/// The positions that some advice would bear on.
#[derive(Debug)]
pub struct Trail {
    variant: Variant,
    /// Each with the number of pieces by which a game in progress may differ from it.
    positions: Vec<(Layout, u32)>,
}

impl Trail {
    /// For the computer's reply to the last turn. Only the turn before counts besides, or a player could be
    /// kept from moving by positions that they have long left.
    pub fn of_reply(game: &Game) -> Self {
        Self::new(game, moves_before_last(game, 1), game.plies().len())
    }

    /// For advice on a game's position.
    pub fn recent(game: &Game) -> Self {
        Self::since(game, game.plies().len())
    }

    /// For advice on every position from the one after so many `moves`.
    pub fn since(game: &Game, moves: usize) -> Self {
        Self::new(game, moves.min(moves_before_last(game, RECENT_TURNS)), moves)
    }

    /// Positions from `first` on count when they are a live game's own, and those from `loosely` on when they
    /// are near it. An opening belongs to nobody, even if a live game has come back to it.
    fn new(game: &Game, first: usize, loosely: usize) -> Self {
        let is_set_up = game.rewound(0).board() != Game::new(game.variant()).board();
        let first = first.max(if is_set_up { 0 } else { opening(game) - 1 });
        let mut positions = Vec::new();
        let Ok(()) = game.try_for_each_position(|game| {
            let moves = game.plies().len();
            if moves >= first {
                positions
                    .push((Layout::of(game, |file, rank| (file, rank)), if moves >= loosely { TOLERANCE } else { 0 }));
            }
            Ok::<_, std::convert::Infallible>(())
        });
        Self { variant: game.variant(), positions }
    }

    /// Options other than the game and its size are left out, since advice under others would still help.
    pub fn shares_board_with(&self, variant: Variant) -> bool {
        (variant.kind(), variant.size()) == (self.variant.kind(), self.variant.size())
    }

    /// Whether it bears on this game in progress: turned, reflected or with its colours swapped, and whoever
    /// is to move.
    pub fn bears_on(&self, live: &Game) -> bool {
        if live.plies().len() < opening(live) || !self.shares_board_with(live.variant()) {
            return false;
        }
        let last = live.variant().size() - 1;
        (0..16_u8).any(|symmetry| {
            let has = |bit: u8| symmetry >> bit & 1 == 1;
            let mut image = Layout::of(live, |file, rank| {
                let (file, rank) = (if has(0) { last - file } else { file }, if has(1) { last - rank } else { rank });
                if has(2) { (rank, file) } else { (file, rank) }
            });
            if has(3) {
                image.0.reverse();
            }
            self.positions.iter().any(|(position, changes)| position.is_within(*changes, &image))
        })
    }
}

/// How many moves it takes to leave the positions that many games share.
fn opening(game: &Game) -> usize {
    if game.variant().kind() == Kind::Seega { 8 } else { 6 }
}

fn moves_before_last(game: &Game, turns: usize) -> usize {
    game.plies().len() - game.turns().rev().take(turns).map(<[Ply]>::len).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use std::iter::successors;

    use custodian_rules::{
        Goal, Rules,
        engine::{self, Budget, Level},
    };

    use super::*;

    fn live() -> Game {
        let mut game = Game::new(Variant::ming_mang(8).unwrap());
        for turn in ["b8-b6", "g1-g3", "d8-d7", "e1-e2", "h5-f5", "a4-c4", "f8-f7", "b1-b2"] {
            game.play_turn(turn).unwrap();
        }
        game
    }

    fn is_guarded(board: &str) -> bool {
        let set_up = Game::from_position(live().variant(), board.parse().unwrap(), Side::White).unwrap();
        Trail::recent(&set_up).bears_on(&live())
    }

    /// The live board and its fifteen images.
    fn images(board: String) -> impl Iterator<Item = String> {
        let turn = |board: &String| {
            let column = |file| board.rsplit('/').map(|rank| &rank[file..=file]).collect::<String>();
            Some((0..8).map(column).collect::<Vec<_>>().join("/"))
        };
        let reflected =
            successors(Some(board), turn).take(4).flat_map(|it| [it.rsplit('/').collect::<Vec<_>>().join("/"), it]);
        reflected.flat_map(|it| [it.replace('b', "W").replace('w', "B").to_lowercase(), it])
    }

    #[test]
    fn two_changes_are_seen_through_in_every_orientation_and_three_are_not() {
        let board = live().board().to_string();
        let moved = |board: &str| board.replacen("b.", ".b", 1);
        let flipped = |board: &str| board.replacen("ww", "wb", 1);
        let removed = |board: &str| board.replacen("/w", "/.", 1);
        for near in [board.clone(), moved(&board), flipped(&moved(&board)), removed(&removed(&board))] {
            assert!(images(near.clone()).all(|image| is_guarded(&image)), "{near}");
        }
        assert!(!images(removed(&removed(&removed(&board)))).any(|image| is_guarded(&image)));
    }

    #[test]
    fn openings_and_other_boards_are_free() {
        let (live, early) = (live(), live().rewound(5));
        assert!(!Trail::recent(&early).bears_on(&early));
        assert!(!Trail::recent(&live.rewound(4)).bears_on(&live.rewound(6)));
        assert!(!Trail::recent(&Game::new(Variant::ming_mang(9).unwrap())).bears_on(&live));
    }

    #[test]
    fn advice_on_a_line_that_starts_in_a_live_game_is_advice_on_it() {
        let mut line = live();
        for turn in ["b6-b5", "c4-c3", "d7-d6", "g3-g4", "f7-f6"] {
            line.play_turn(turn).unwrap();
        }
        assert!(Trail::since(&line, 8).bears_on(&live()) && Trail::recent(&line.rewound(12)).bears_on(&live()));
        assert!(!Trail::recent(&line).bears_on(&live()) && !Trail::of_reply(&line.rewound(12)).bears_on(&live()));
    }

    /// Prints the figures in docs/study.md.
    #[test]
    #[ignore = "a measurement"]
    fn how_often_an_innocent_player_is_refused() {
        const GAMES: u64 = 60;
        let seega = [5, 7, 9].map(|size| Variant::seega(size, Rules::Standard, Goal::Capture).unwrap());
        let ming_mang = [4, 5, 6, 7, 8, 9, 13, 17].map(|size| Variant::ming_mang(size).unwrap());
        for variant in [Variant::new(Kind::Seega3)].into_iter().chain(seega).chain(ming_mang) {
            let play = |seed: u64| {
                let next = |game: &Game| {
                    let (mut game, seed) = (game.clone(), seed << 16 | game.plies().len() as u64);
                    for mv in engine::choose_turn(&game, Level::new(2)?, Budget::Nodes(500), seed) {
                        game.play(mv).ok()?;
                    }
                    game.outcome().is_none().then_some(game)
                };
                successors(Some(Game::new(variant)), next).take(200).collect::<Vec<_>>()
            };
            let games: Vec<_> = (0..GAMES).map(play).collect();
            let (mut rng, mut moves, mut reviews) = (fastrand::Rng::with_seed(1), [0_u32; 2], [0_u32; 2]);
            for (number, own) in games.iter().enumerate() {
                let replies: Vec<_> = own.iter().skip(1).step_by(2).map(Trail::of_reply).collect();
                let review = Trail::since(own.last().unwrap(), 0);
                for other in games.iter().cycle().skip(number + 1).take(20) {
                    let live = rng.choice(other).unwrap();
                    reviews[usize::from(review.bears_on(live))] += 1;
                    for reply in &replies {
                        moves[usize::from(reply.bears_on(live))] += 1;
                    }
                }
            }
            let share = |[free, refused]: [u32; 2]| 100.0 * f64::from(refused) / f64::from(free + refused);
            println!(
                "{} {}: {:.2}% of moves, {:.1}% of reviews",
                variant.kind(),
                variant.size(),
                share(moves),
                share(reviews)
            );
            assert!(moves[0] > 0);
        }
    }
}
