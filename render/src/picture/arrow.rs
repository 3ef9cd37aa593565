use custodian_rules::{Board, Move};

use super::{Look, marks::Pen};
use crate::{
    cast::{float, round},
    indexed::{Palette, Sprite},
    paint::{Colour, Point, Shape},
};

/// How far an arrow keeps from the centre of a piece, as a share of its radius, so that its colour still shows.
const CLEARANCE: f32 = 0.6;

/// How far, in cells, an arrow runs past the centre of an empty square.
const OVERRUN: f32 = 0.1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Style {
    /// Solid.
    Last,
    /// Dotted, with an open head.
    Played,
    /// Hollow.
    Suggested,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Arrow {
    style: Style,
    /// In cells, to the right and down.
    reach: (i8, i8),
    /// Whether there is a piece at its tail, and at its tip.
    on_pieces: [bool; 2],
}

impl Arrow {
    /// The arrow for `mv`, if that is a step.
    pub fn of(style: Style, board: &Board, mv: Move) -> Option<Self> {
        let (from, to) = mv.origin().zip(mv.target()).filter(|(from, to)| from != to)?;
        let reach = (to.file().checked_signed_diff(from.file())?, from.rank().checked_signed_diff(to.rank())?);
        Some(Self { style, reach, on_pieces: [from, to].map(|square| board.get(square).is_some()) })
    }

    pub fn sprite(self, palette: &Palette, look: Look) -> Sprite {
        let ((x, y), colours) = ((f32::from(self.reach.0), f32::from(self.reach.1)), look.colours());
        let gaps = self.on_pieces.map(|on_piece| if on_piece { look.piece_radius() * CLEARANCE } else { -OVERRUN });
        let course = Course::new((x, y), gaps, 0.012 + 3.0 * look.hairline());
        let outline = course.outline();

        let corners = [(x.min(0.0) - 0.45, y.min(0.0) - 0.45), (x.max(0.0) + 0.45, y.max(0.0) + 0.45)];
        Sprite::new(palette, corners, look.layout.cell(), |painter| {
            let mut pen = Pen { painter, look };
            match self.style {
                Style::Last => pen.solid(&outline, colours.last_turn),
                Style::Played => {
                    pen.line(&course.open_head(), 1.2 * course.shaft, colours.played);
                    course.dots().for_each(|dot| pen.solid(&dot, colours.played));
                }
                Style::Suggested => {
                    pen.solid(&outline, colours.hint.mix(Colour::WHITE, 0.65));
                    pen.painter.stroke(&outline, 2.0 * look.hairline(), colours.hint);
                }
            }
        })
    }
}

/// Where an arrow from the origin lies. Its lengths are measured along it and across it.
struct Course {
    direction: Point,
    tail: f32,
    tip: f32,
    /// Half the width of the shaft.
    shaft: f32,
    /// Half the width of the head.
    barb: f32,
}

impl Course {
    /// Towards a point, less a gap at each end.
    fn new((x, y): Point, [tail, gap]: [f32; 2], shaft: f32) -> Self {
        let length = x.hypot(y);
        Self { direction: (x / length, y / length), tail, tip: length - gap, shaft, barb: shaft * 2.0 + 0.08 }
    }

    fn point(&self, (along, across): Point) -> Point {
        let (x, y) = self.direction;
        (along * x - across * y, along * y + across * x)
    }

    fn outline(&self) -> Shape {
        let Self { tail, tip, shaft, barb, .. } = *self;
        let neck = tip - 1.5 * barb;
        let corners =
            [(tail, -shaft), (neck, -shaft), (neck, -barb), (tip, 0.0), (neck, barb), (neck, shaft), (tail, shaft)];
        Shape::polygon(corners.map(|corner| self.point(corner)))
    }

    fn open_head(&self) -> Shape {
        let Self { tip, barb, .. } = *self;
        Shape::lines([[(tip - barb, -barb), (tip, 0.0), (tip - barb, barb)].map(|corner| self.point(corner))])
    }

    fn dots(&self) -> impl Iterator<Item = Shape> {
        let (first, pitch) = (self.tip - 1.1 * self.barb, 3.5 * self.shaft);
        let count = round(((first - self.tail) / pitch).floor());
        (0..=count).map(move |dot| Shape::circle(self.point((first - float(dot) * pitch, 0.0)), self.shaft))
    }
}
