//! Draws a scene as layers of cached sprites on its empty board.

mod arrow;
mod backdrop;
mod bar;
mod barrier;
mod cache;
mod caption;
mod icon;
mod layer;
mod layout;
mod look;
mod marks;
mod stone;
mod texture;

use std::cmp::Reverse;

use custodian_rules::{Move, Side, Square};

use self::{
    arrow::{Arrow, Style},
    layer::{Layer, SpriteId},
    stone::Cut,
};
pub use self::{layout::Format, look::Look};
use crate::{RenderError, Scene, Theme, indexed::Canvas, mark::Mark};

impl Scene {
    /// The picture: opaque, and 600 to 1,000 pixels wide.
    ///
    /// The squares fill the width but for 60 pixels on each side, and start 60 pixels from the top.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self, theme: Theme) -> Result<Vec<u8>, RenderError> {
        draw(self, Look::new(self.variant, theme, Format::Still)).png()
    }
}

pub fn draw(scene: &Scene, look: Look) -> Canvas {
    let mut canvas = Canvas::clone(&cache::backdrop(look));
    for Layer { sprite, at } in layers(scene, look) {
        canvas.blit(&cache::sprite(look, sprite, canvas.palette()), at);
    }
    canvas
}

/// All that lies on the empty board, the lowest first.
fn layers(scene: &Scene, look: Look) -> Vec<Layer> {
    let mut layers = Vec::new();
    let mut place = |sprite, square| layers.push(Layer::new(sprite, look.layout.centre(square)));

    for (under, square) in barriers(scene).into_iter().chain(row(scene)) {
        place(under, square);
    }
    for side in Side::BOTH {
        for square in scene.board.pieces(side) {
            place(SpriteId::Piece(side, Cut::of(look, square)), square);
        }
    }
    for (mark, square) in scene.marks().into_iter().filter(|&(mark, _)| mark != Mark::Deciding) {
        place(SpriteId::Mark(mark), square);
    }
    for (arrow, from) in arrows(scene).filter_map(|(style, mv)| Arrow::of(style, &scene.board, mv).zip(mv.origin())) {
        place(SpriteId::Arrow(arrow), from);
    }
    caption::add(&mut layers, look, scene);
    layers
}

/// From the lowest up, so that none covers another's head: a chain backwards, and long arrows under short ones.
fn arrows(scene: &Scene) -> impl Iterator<Item = (Style, Move)> {
    let turns = [(Style::Suggested, &scene.suggestion), (Style::Played, &scene.played), (Style::Last, &scene.reply)];
    let mut next: Vec<_> =
        turns.iter().flat_map(|&(style, turn)| turn.iter().rev().map(move |&mv| (style, mv))).collect();
    let length = |(from, to): (Square, Square)| from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank());
    next.sort_by_key(|(_, mv)| Reverse(mv.origin().zip(mv.target()).map(length)));
    scene.last_turn.iter().rev().map(|ply| (Style::Last, ply.mv)).chain(next)
}

/// Each side's safe ground, and over it the walls.
fn barriers(scene: &Scene) -> Vec<(SpriteId, Square)> {
    let (mut ground, mut walls) = (Vec::new(), Vec::new());
    for side in Side::BOTH {
        let safe = scene.safe_ground(side);
        ground.extend(safe.iter().map(|&square| (SpriteId::SafeGround(side), square)));
        ground.extend(scene.variant.centre().filter(|centre| safe.contains(centre)).map(|at| (SpriteId::Centre, at)));
        for step in barrier::FACINGS {
            let exposed = |&&square: &&Square| scene.beside(square, step).is_some_and(|next| !safe.contains(&next));
            walls.extend(safe.iter().filter(exposed).map(|&square| (SpriteId::Wall(side, step), square)));
        }
    }
    [ground, walls].concat()
}

/// The bands that string a row together, and over them a disc for each of its pieces.
fn row(scene: &Scene) -> impl Iterator<Item = (SpriteId, Square)> {
    let links = scene.row.iter().flat_map(move |&from| {
        let reaches = move |step| scene.beside(from, step).is_some_and(|to| scene.row.contains(&to));
        let cuts_corner =
            move |(files, ranks)| files != 0 && ranks != 0 && (reaches((files, 0)) || reaches((0, ranks)));
        let steps = marks::LINKS.into_iter().filter(move |&step| reaches(step) && !cuts_corner(step));
        steps.map(move |step| (SpriteId::Link(step), from))
    });
    links.chain(scene.row.iter().map(|&square| (SpriteId::Mark(Mark::Deciding), square)))
}
