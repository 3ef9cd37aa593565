//! Makes the manual's picture of the themes: `cargo run -p custodian-render --example gallery docs/images`.

#[path = "../tests/render/playout.rs"]
mod playout;

use std::{
    env,
    error::Error,
    fs::File,
    path::{Path, PathBuf},
};

use custodian_render::{Scene, Theme};
use custodian_rules::{Kind, Variant};
use image::{
    RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
    imageops,
};

use crate::playout::playout;

const GAP: u32 = 24;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder for the pictures")?);
    let variant = Variant::ming_mang(10)?;
    let ming_mang = (0..1000)
        .map(|seed| playout(variant, seed, 30))
        .find(|game| game.last_captures().len() > 1)
        .ok_or("no flips")?;
    // These two boards give pictures of one size, so they line up without being scaled.
    let games = [playout(Variant::new(Kind::Seega), 3, 38), ming_mang];
    let mut pictures = Vec::new();
    for game in &games {
        pictures.push(Theme::ALL.iter().map(|&theme| draw(&Scene::new(game), theme)).collect::<Result<Vec<_>>>()?);
    }
    save_grid(pictures.iter().flatten(), (Theme::ALL.len().try_into()?, 2), &folder.join("themes.png"))
}

fn draw(scene: &Scene, theme: Theme) -> Result<RgbaImage> {
    Ok(image::load_from_memory(&scene.png(theme)?)?.into_rgba8())
}

fn save_grid<'a>(
    pictures: impl Iterator<Item = &'a RgbaImage>,
    (columns, rows): (u32, u32),
    path: &Path,
) -> Result<()> {
    let mut pictures = pictures.peekable();
    let (width, height) = pictures.peek().ok_or("no pictures")?.dimensions();
    let (across, down) = (width + GAP, height + GAP);
    let mut sheet = RgbaImage::new(columns * across - GAP, rows * down - GAP);
    for (index, picture) in (0..).zip(pictures) {
        imageops::replace(&mut sheet, picture, (index % columns * across).into(), (index / columns * down).into());
    }
    let encoder = PngEncoder::new_with_quality(File::create(path)?, CompressionType::Best, FilterType::NoFilter);
    Ok(sheet.write_with_encoder(encoder)?)
}
