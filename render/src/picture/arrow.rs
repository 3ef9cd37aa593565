use custodian_rules::{Board, Move};

use super::{Look, marks::Pen};
use crate::{
    indexed::{Canvas, Sprite},
    paint::{Colour, Point, Shape},
};

/// How far an arrow keeps from the centre of a piece, as a share of its radius, so that its colour still shows.
const CLEARANCE: f32 = 0.6;

/// How far, in cells, an arrow runs past the centre of an empty square.
const OVERRUN: f32 = 0.1;

#[derive(Clone, Copy)]
pub enum Arrow {
    /// Solid.
    Played,
    /// Hollow.
    Suggested,
}

impl Arrow {
    /// Draws the arrow for `mv`, if that is a step. Arrows have too many lengths to be worth caching.
    pub fn draw(self, canvas: &mut Canvas, look: Look, board: &Board, mv: Move) {
        let Some((from, to)) = mv.origin().zip(mv.target()).filter(|(from, to)| from != to) else { return };
        let (layout, colours) = (look.layout, look.colours());
        let (start, end) = (layout.centre(from), layout.centre(to));
        let (x, y) = ((end.0 - start.0) / layout.cell(), (end.1 - start.1) / layout.cell());
        let gaps = [from, to]
            .map(|square| if board.get(square).is_some() { look.piece_radius() * CLEARANCE } else { -OVERRUN });
        let outline = outline((x, y), gaps, 0.012 + 3.0 * look.hairline());

        let corners = [(x.min(0.0) - 0.45, y.min(0.0) - 0.45), (x.max(0.0) + 0.45, y.max(0.0) + 0.45)];
        let sprite = Sprite::new(canvas.palette(), corners, layout.cell(), |painter| {
            let mut pen = Pen { painter, look };
            match self {
                Self::Played => pen.solid(&outline, colours.last_turn),
                Self::Suggested => {
                    pen.solid(&outline, colours.hint.mix(Colour::WHITE, 0.65));
                    pen.painter.stroke(&outline, 2.0 * look.hairline(), colours.hint);
                }
            }
        });
        canvas.stamp(&sprite, start);
    }
}

/// An arrow from the origin to a point, less a gap at each end, with a shaft twice as wide as `shaft`.
fn outline((x, y): Point, [tail, gap]: [f32; 2], shaft: f32) -> Shape {
    let length = x.hypot(y);
    let (tip, barb) = (length - gap, shaft * 2.0 + 0.08);
    let neck = tip - 1.5 * barb;
    let corners =
        [(tail, -shaft), (neck, -shaft), (neck, -barb), (tip, 0.0), (neck, barb), (neck, shaft), (tail, shaft)];
    Shape::polygon(
        corners.map(|(along, across)| ((along * x - across * y) / length, (along * y + across * x) / length)),
    )
}
