use image::{Rgba, RgbaImage};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PixmapMut, RadialGradient, Shader,
    SpreadMode, Stroke, Transform,
};

use super::{Colour, Point, Shape};

/// Paints on an image, whose alpha is premultiplied.
pub struct Painter {
    image: RgbaImage,
    transform: Transform,
}

impl Painter {
    pub fn transparent(width: u32, height: u32) -> Self {
        Self { image: RgbaImage::new(width, height), transform: Transform::identity() }
    }

    /// Starts from an opaque image whose pixel at `x`, `y` is `colour(x, y)`.
    pub fn opaque(width: u32, height: u32, colour: impl Fn(u32, u32) -> Colour) -> Self {
        let image = RgbaImage::from_fn(width, height, |x, y| {
            let [red, green, blue] = colour(x, y).0;
            Rgba([red, green, blue, u8::MAX])
        });
        Self { image, transform: Transform::identity() }
    }

    pub fn finish(self) -> RgbaImage {
        self.image
    }

    /// Runs `paint` with the origin moved to a point, and with one unit as long as `scale` are now.
    pub fn at(&mut self, (x, y): Point, scale: f32, paint: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.pre_translate(x, y).pre_scale(scale, scale);
        paint(self);
        self.transform = outer;
    }

    pub fn fill(&mut self, shape: &Shape, shader: impl Into<Shader<'static>>) {
        self.apply(shape, shader.into(), |pixmap, path, paint, transform| {
            pixmap.fill_path(path, paint, FillRule::Winding, transform, None);
        });
    }

    pub fn stroke(&mut self, shape: &Shape, width: f32, shader: impl Into<Shader<'static>>) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.apply(shape, shader.into(), |pixmap, path, paint, transform| {
            pixmap.stroke_path(path, paint, &stroke, transform, None);
        });
    }

    fn apply(&mut self, shape: &Shape, shader: Shader, draw: impl FnOnce(&mut PixmapMut, &Path, &Paint, Transform)) {
        let (width, height) = self.image.dimensions();
        if let (Some(path), Some(mut pixmap)) = (&shape.0, PixmapMut::from_bytes(&mut self.image, width, height)) {
            draw(&mut pixmap, path, &Paint { shader, ..Paint::default() }, self.transform);
        }
    }
}

/// A gradient that spreads from `focus` to the circle of `radius` round `centre`.
pub fn glow(focus: Point, centre: Point, radius: f32, stops: &[(f32, Color)]) -> Shader<'static> {
    gradient(stops, |stops| {
        RadialGradient::new(focus.into(), 0.0, centre.into(), radius, stops, SpreadMode::Pad, Transform::identity())
    })
}

/// A gradient along a line.
pub fn slope(from: Point, to: Point, stops: &[(f32, Color)]) -> Shader<'static> {
    gradient(stops, |stops| LinearGradient::new(from.into(), to.into(), stops, SpreadMode::Pad, Transform::identity()))
}

fn gradient(
    stops: &[(f32, Color)],
    build: impl FnOnce(Vec<GradientStop>) -> Option<Shader<'static>>,
) -> Shader<'static> {
    build(stops.iter().map(|&(at, colour)| GradientStop::new(at, colour)).collect())
        .unwrap_or(Shader::SolidColor(Color::TRANSPARENT))
}
