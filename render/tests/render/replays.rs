use std::iter;

use custodian_render::{RenderError, Theme, replay};
use custodian_rules::{Game, Kind, Variant};

use crate::playout::playout;

fn frames(gif: &[u8]) -> usize {
    let mut decoder = gif::Decoder::new(gif).expect("a GIF");
    iter::from_fn(|| decoder.next_frame_info().expect("a frame").map(drop)).count()
}

fn long_game(size: u8, moves: usize) -> Game {
    let game =
        playout(Variant::ming_mang(size).and_then(|variant| variant.with_limit(0)).expect("a variant"), 1, moves);
    assert_eq!(game.plies().len(), moves);
    game
}

#[test]
fn two_hundred_moves_on_17_by_17_fit_in_a_megabyte() {
    let game = long_game(17, 200);
    for &theme in Theme::ALL {
        let replay = replay(&game, theme, 1_000_000).unwrap();
        assert_eq!((frames(&replay.gif), replay.dropped_frames), (201, 0), "{theme}");
    }
}

#[test]
fn the_longest_game_drops_frames_to_fit() {
    let replay = replay(&long_game(25, 10_000), Theme::Natural, 700_000).unwrap();
    assert!((350_000..=700_000).contains(&replay.gif.len()));
    assert_eq!(frames(&replay.gif) + replay.dropped_frames, 10_001);
}

#[test]
fn the_limit_is_exact() {
    let game = Game::new(Variant::new(Kind::Seega3));
    let gif = replay(&game, Theme::Dark, usize::MAX).unwrap().gif;
    assert_eq!(frames(&gif), 1);
    assert_eq!(replay(&game, Theme::Dark, gif.len()).unwrap().gif, gif);
    assert!(matches!(replay(&game, Theme::Dark, gif.len() - 1), Err(RenderError::TooLarge { .. })));
}

#[test]
fn a_limit_too_small_for_two_frames_is_an_error() {
    assert!(matches!(replay(&long_game(8, 20), Theme::Dark, 0), Err(RenderError::TooLarge { max_bytes: 0 })));
}
