//! Empty boards and sprites, painted on first use and shared by the whole process.

use std::{
    convert::Infallible,
    sync::{Arc, LazyLock},
};

use quick_cache::{Weighter, sync::Cache};

use super::{Look, backdrop, layer::SpriteId};
use crate::indexed::{Canvas, Palette, Sprite};

/// An empty board takes 0.7 to 1.3 MB with its palette. There are 78: 26 boards in three themes.
const MOST_BACKDROPS: usize = 16;

/// Sprites are limited by size, since arrows come in thousands of lengths and directions.
const MOST_SPRITE_BYTES: u64 = 8 << 20;
const EXPECTED_SPRITES: usize = 2000;

static BACKDROPS: LazyLock<Cache<Look, Arc<Canvas>>> = LazyLock::new(|| Cache::new(MOST_BACKDROPS));

static SPRITES: LazyLock<Cache<(Look, SpriteId), Arc<Sprite>, Bytes>> =
    LazyLock::new(|| Cache::with_weighter(EXPECTED_SPRITES, MOST_SPRITE_BYTES, Bytes));

#[derive(Clone)]
struct Bytes;

impl<Key> Weighter<Key, Arc<Sprite>> for Bytes {
    fn weight(&self, _: &Key, sprite: &Arc<Sprite>) -> u64 {
        sprite.bytes() as u64
    }
}

/// The empty board. Threads that want the same one wait for the first to paint it.
pub fn backdrop(look: Look) -> Arc<Canvas> {
    let paint = || Ok::<_, Infallible>(Arc::new(Canvas::new(&backdrop::paint(look), look.palette())));
    let Ok(canvas) = BACKDROPS.get_or_insert_with(&look, paint);
    canvas
}

/// A sprite in the colours of `palette`, which must be the look's own.
pub fn sprite(look: Look, id: SpriteId, palette: &Palette) -> Arc<Sprite> {
    let paint = || Ok::<_, Infallible>(Arc::new(id.paint(palette, look)));
    let Ok(sprite) = SPRITES.get_or_insert_with(&(look, id), paint);
    sprite
}
