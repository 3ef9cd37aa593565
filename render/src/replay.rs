use std::{convert::Infallible, iter, ops::Range};

use custodian_rules::Game;
use image::GrayImage;

use crate::{
    RenderError, Scene, Theme,
    indexed::TRANSPARENT,
    picture::{self, Format, Look},
};

/// Bounds the time that a replay takes, both to make and to watch.
const MOST_FRAMES: usize = 401;

/// Times are in hundredths of a second. Frames are paced to fill a minute, within `FRAME_TIME`.
const RUNNING_TIME: usize = 6000;
const FRAME_TIME: (u16, u16) = (30, 90);
const LAST_FRAME_TIME: u16 = 400;

/// A game as an animation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The GIF, which loops. It is about 530 pixels wide: smaller than a still, with a margin of 40.
    pub gif: Vec<u8>,
    /// How many positions it leaves out.
    pub dropped_frames: usize,
}

/// Animates a game, with a frame for its start and one for each move.
///
/// Where that would be over `max_bytes`, or the game has more than 400 moves, frames are dropped
/// evenly. The first and the last are always kept.
///
/// ```
/// use custodian_render::{Theme, replay};
/// use custodian_rules::{Game, Kind, Variant};
///
/// let mut game = Game::new(Variant::new(Kind::Seega3));
/// game.play_turn("b2")?;
/// let replay = replay(&game, Theme::Natural, 1_000_000)?;
/// assert!(replay.gif.starts_with(b"GIF89a"));
/// assert_eq!(replay.dropped_frames, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the first and last frames alone are over `max_bytes`, or the encoder fails.
pub fn replay(game: &Game, theme: Theme, max_bytes: usize) -> Result<Replay, RenderError> {
    animate(game, theme, max_bytes, Scene::new)
}

/// A [`replay`] whose frames are [wordless](Scene::wordless).
///
/// # Errors
/// As for [`replay`].
pub fn wordless_replay(game: &Game, theme: Theme, max_bytes: usize) -> Result<Replay, RenderError> {
    animate(game, theme, max_bytes, |position| Scene::new(position).wordless())
}

fn animate(game: &Game, theme: Theme, max_bytes: usize, scene: fn(&Game) -> Scene) -> Result<Replay, RenderError> {
    let positions = game.plies().len() + 1;
    let look = Look::new(game.variant(), theme, Format::Frame);
    let mut frames = positions.min(MOST_FRAMES);
    loop {
        match encode(&scenes(game, frames, scene), look, max_bytes).map_err(RenderError::encoding)? {
            Attempt::Fits(gif) => return Ok(Replay { gif, dropped_frames: positions - frames }),
            // Fewer frames each change more, so aim below what fitted.
            Attempt::FullAfter(fitted) if frames > 2 => frames = (fitted * 4 / 5).max(2),
            Attempt::FullAfter(_) => return Err(RenderError::TooLarge { max_bytes }),
        }
    }
}

/// So many evenly spaced positions, from the first to the last.
fn scenes(game: &Game, count: usize, scene: fn(&Game) -> Scene) -> Vec<Scene> {
    let (mut scenes, mut moves) = (Vec::with_capacity(count), 0);
    let Ok(()) = game.try_for_each_position(|position| {
        if moves == scenes.len() * game.plies().len() / (count - 1).max(1) {
            scenes.push(scene(position));
        }
        moves += 1;
        Ok::<_, Infallible>(())
    });
    scenes
}

enum Attempt {
    Fits(Vec<u8>),
    /// Only this many frames fitted.
    FullAfter(usize),
}

fn encode(scenes: &[Scene], look: Look, max_bytes: usize) -> Result<Attempt, gif::EncodingError> {
    let pace = narrow(RUNNING_TIME / scenes.len()).clamp(FRAME_TIME.0, FRAME_TIME.1);
    let (width, height) = (look.layout.width(), look.layout.height());
    let mut encoder = gif::Encoder::new(Vec::new(), narrow(width), narrow(height), &look.palette().to_bytes())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    let mut shown = GrayImage::from_pixel(width, height, [TRANSPARENT].into());
    for (index, scene) in scenes.iter().enumerate() {
        let still = picture::draw(scene, look).into_pixels();
        let delay = if index + 1 == scenes.len() { LAST_FRAME_TIME } else { pace };
        encoder.write_frame(&gif::Frame { delay, ..difference(&shown, &still) })?;
        // The file ends with one more byte.
        if encoder.get_ref().len() >= max_bytes {
            return Ok(Attempt::FullAfter(index));
        }
        shown = still;
    }
    encoder.into_inner().map(Attempt::Fits)
}

/// The smallest frame that turns `old` into `new`.
fn difference(old: &GrayImage, new: &GrayImage) -> gif::Frame<'static> {
    let width = new.width() as usize;
    let rows: Vec<_> = iter::zip(old.chunks_exact(width), new.chunks_exact(width)).collect();
    let changed_rows = span(rows.iter().map(|(old, new)| old != new));
    let rows = &rows[changed_rows.clone()];

    let mut column_changes = vec![0; width];
    for (old, new) in rows {
        iter::zip(&mut column_changes, iter::zip(*old, *new)).for_each(|(changes, (old, new))| *changes |= old ^ new);
    }
    let columns = span(column_changes.iter().map(|&changes| changes != 0));

    let mut pixels = Vec::with_capacity(rows.len() * columns.len());
    for (old, new) in rows {
        let pairs = iter::zip(&old[columns.clone()], &new[columns.clone()]);
        pixels.extend(pairs.map(|(&old, &new)| if old == new { TRANSPARENT } else { new }));
    }
    gif::Frame {
        left: narrow(columns.start),
        top: narrow(changed_rows.start),
        width: narrow(columns.len()),
        height: narrow(rows.len()),
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(TRANSPARENT),
        buffer: pixels.into(),
        ..gif::Frame::default()
    }
}

/// From the first change to the last. It is never empty, since a frame cannot be.
fn span(mut changes: impl DoubleEndedIterator<Item = bool> + ExactSizeIterator + Clone) -> Range<usize> {
    let first = changes.clone().position(|changed| changed).unwrap_or(0);
    first..changes.rposition(|changed| changed).unwrap_or(0) + 1
}

fn narrow(value: impl TryInto<u16>) -> u16 {
    value.try_into().unwrap_or(u16::MAX)
}

#[cfg(test)]
mod tests {
    use custodian_rules::{Kind, Side, Termination, Variant};

    use super::*;

    fn game(kind: Kind) -> Game {
        let (mut game, mut random) = (Game::new(Variant::new(kind)), fastrand::Rng::with_seed(1));
        while let Some(mv) = random.choice(game.legal_moves()).filter(|_| game.plies().len() < 40) {
            game.play(mv).unwrap();
        }
        game.terminate(Termination::Resigned(Side::White)).ok();
        game
    }

    /// What a viewer shows after each frame.
    fn composited(gif: &[u8]) -> Vec<Vec<u8>> {
        let mut decoder = gif::Decoder::new(gif).unwrap();
        let mut screen = GrayImage::new(decoder.width().into(), decoder.height().into());
        let mut shown = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(u32::from);
            for (at, &index) in (0..).zip(&*frame.buffer).filter(|&(_, &index)| Some(index) != frame.transparent) {
                screen[(left + at % width, top + at / width)] = [index].into();
            }
            shown.push(screen.to_vec());
        }
        shown
    }

    fn stills(game: &Game) -> Vec<Vec<u8>> {
        let look = Look::new(game.variant(), Theme::Natural, Format::Frame);
        let earlier = (0..game.plies().len()).map(|moves| game.rewound(moves));
        earlier
            .chain([game.clone()])
            .map(|game| picture::draw(&Scene::new(&game), look).into_pixels().into_raw())
            .collect()
    }

    #[test]
    fn frames_add_up_to_the_stills() {
        for game in Kind::ALL.iter().copied().map(game) {
            let gif = replay(&game, Theme::Natural, usize::MAX).unwrap().gif;
            assert!(composited(&gif) == stills(&game), "{}", game.variant());
        }
    }

    #[test]
    fn frames_are_dropped_evenly_between_the_first_and_the_last() {
        let game = game(Kind::MingMang);
        let (stills, replay) = (stills(&game), replay(&game, Theme::Natural, 140_000).unwrap());
        let moves_shown = |frame| stills.iter().position(|still| still == frame).unwrap();
        let kept: Vec<_> = composited(&replay.gif).iter().map(moves_shown).collect();

        assert!(replay.dropped_frames > 0 && kept.len() > 2);
        assert_eq!((kept.first(), kept.last()), (Some(&0), Some(&40)));
        let gap = 40 / (kept.len() - 1);
        assert!(kept.windows(2).all(|pair| (gap..=gap + 1).contains(&(pair[1] - pair[0]))), "{kept:?}");
    }
}
