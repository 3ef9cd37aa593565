use std::{collections::HashMap, sync::LazyLock};

use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{Path, PathBuilder, Transform};

use super::{Point, Shape};

const FONT: &[u8] = include_bytes!("../../assets/DejaVuSans-Bold-ascii.ttf");

/// Outlines are read at this size, which is large enough for their rounding not to show.
const EM: f32 = 1024.0;

/// The height of capitals and digits, as a share of the font size.
const CAP_HEIGHT: f32 = 0.73;

static GLYPHS: LazyLock<HashMap<char, Glyph>> =
    LazyLock::new(|| (' '..='~').filter_map(|symbol| Some((symbol, Glyph::read(symbol)?))).collect());

struct Glyph {
    outline: Option<Path>,
    advance: f32,
}

impl Glyph {
    fn read(symbol: char) -> Option<Self> {
        let font = FontRef::new(FONT).ok()?;
        let id = font.charmap().map(symbol)?;
        let mut tracer = Tracer(PathBuilder::new());
        font.outline_glyphs().get(id)?.draw(Size::new(EM), &mut tracer).ok()?;
        let advance = font.glyph_metrics(Size::new(EM), LocationRef::default()).advance_width(id)?;
        Some(Self { outline: tracer.0.finish(), advance })
    }
}

/// How wide `text` is at a font size.
pub fn text_width(text: &str, size: f32) -> f32 {
    text.chars().map(|symbol| advance(symbol, size)).sum()
}

fn advance(symbol: char, size: f32) -> f32 {
    GLYPHS.get(&symbol).map_or(0.0, |glyph| glyph.advance * size / EM)
}

/// Which part of a text lies at the point given for it.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// Each symbol of `text` with its left edge, when the text is aligned at `x`.
    pub fn set(self, text: &str, size: f32, x: f32) -> impl Iterator<Item = (char, f32)> {
        let width = text_width(text, size);
        let start = match self {
            Self::Left => x,
            Self::Centre => x - width / 2.0,
            Self::Right => x - width,
        };
        text.chars().scan(start, move |pen, symbol| {
            let left = *pen;
            *pen += advance(symbol, size);
            Some((symbol, left))
        })
    }
}

impl Shape {
    /// A line of ASCII text whose capitals are centred on `y`.
    pub fn text(text: &str, size: f32, align: Align, (x, y): Point) -> Self {
        let (scale, baseline) = (size / EM, y + size * CAP_HEIGHT / 2.0);
        let mut path = PathBuilder::new();
        for (symbol, left) in align.set(text, size, x) {
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, left, baseline);
            if let Some(outline) = GLYPHS.get(&symbol).and_then(|glyph| glyph.outline.clone()?.transform(place)) {
                path.push_path(&outline);
            }
        }
        path.into()
    }
}

struct Tracer(PathBuilder);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
