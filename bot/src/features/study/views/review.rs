//! A game's graph and its turning points.

use custodian_render::{Chart, Scene};
use custodian_rules::engine::Review;

use crate::{
    chat::{Button, Look, Message, Style},
    features::study::{
        control::{Spot, Tap, Track},
        position::Document,
    },
    views::advice::cost,
    words::{Text, names::stone, say},
};

/// These tie each turning point to its button, and to its marker on the graph.
const NUMBERS: [&str; 3] = ["1️⃣", "2️⃣", "3️⃣"];

pub fn review(document: &Document, review: &Review, look: Look) -> Message {
    let (game, points) = (document.game(), &review.turning_points);
    let analyse =
        |moves| Style::Plain.button(say!(study_button_analyse), Tap::Open(Spot(Track::Played(document.root), moves)));
    let marked: Vec<_> = points.iter().map(|point| point.turn + 1).collect();
    let mut message = Message::lines([document.title.clone()].into_iter().chain(document.result.clone()))
        .chart(Chart::advantage(&review.advantage, &marked), look);
    let mut buttons = Vec::new();
    for (number, point) in NUMBERS.into_iter().zip(points) {
        let name = document.names[point.side].clone().after(stone(point.side));
        let sentences = [
            say!(study_point, turn = point.turn + 1, name, played = &point.played[..]),
            cost(game.variant().kind(), &point.cost),
            say!(study_point_better, better = &point.better[..]),
        ];
        message.lines.push(Text::join(" ", sentences).after(number));
        message =
            message.board(Scene::new(&game.rewound(point.ply)).played(&point.played).suggest(&point.better), look);
        buttons.push(Button { emoji: Some(number), ..analyse(point.ply) });
    }
    message.lines.push(if points.is_empty() { say!(study_no_points) } else { say!(study_review_key) }.small());
    message.buttons(if points.is_empty() { vec![analyse(game.plies().len())] } else { buttons })
}
