//! A game's graph and its turning points.

use custodian_render::{Chart, Scene};
use custodian_rules::engine::{Review, TurningPoint};

use crate::{
    chat::{Button, Graph, Look, Message, Picture, Style},
    features::study::{
        control::{Spot, Tap, Track, Way},
        position::{Document, Position},
    },
    views::advice::{cost, punishment},
    words::{Text, names::stone, say},
};

/// These tie each turning point to its button, and to its marker on the graph.
const NUMBERS: [&str; 3] = ["1️⃣", "2️⃣", "3️⃣"];

/// In chat, with a picture for each turning point.
pub fn review(document: &Document, review: &Review, look: Look) -> Message {
    let points = &review.turning_points;
    let analyse =
        |moves| Style::Plain.button(say!(study_button_analyse), Tap::Open(Spot(Track::Played(document.root), moves)));
    let mut message =
        Message::lines([document.title.clone()].into_iter().chain(document.result.clone())).chart(chart(review), look);
    let mut buttons = Vec::new();
    for (number, point) in NUMBERS.into_iter().zip(points) {
        message.lines.push(sentences(document, point).after(number));
        message = message.board(scene(document, point), look);
        buttons.push(Button { emoji: Some(number), ..analyse(point.ply) });
    }
    let key = Text::join(" ", [say!(study_review_key), say!(study_marks_key)]);
    message.lines.push(if points.is_empty() { say!(study_no_points) } else { key }.small());
    message.buttons(if points.is_empty() { vec![analyse(document.game().plies().len())] } else { buttons })
}

/// The turning point that the live board stands at, in words and as a picture.
pub fn point_at(position: &Position) -> Option<([Text; 2], Scene)> {
    let document = &position.document;
    let points = NUMBERS.into_iter().zip(&document.review.as_ref()?.turning_points);
    let (number, point) = points.filter(|_| !position.is_tried()).find(|(_, point)| point.ply == position.moves())?;
    Some(([sentences(document, point).after(number), say!(study_marks_key).small()], scene(document, point)))
}

/// Puts the graph beside the live board, with a button for each turning point.
pub fn with_graph(mut message: Message, position: &Position) -> Message {
    let (root, Some(review)) = (position.document.root, &position.document.review) else { return message };
    let points = &review.turning_points;
    message.stage.graph = Some(Graph {
        advantage: review.advantage.clone(),
        turning_points: points.iter().map(|point| point.turn).collect(),
        turn: position.game.plies()[..position.branch()].iter().filter(|ply| ply.ends_turn).count(),
        go: Tap::Graph(root).into(),
        picture: Picture::Chart(chart(review)),
    });
    message.lines.push(if points.is_empty() { say!(study_no_points) } else { say!(study_graph_tap) }.small());
    message.buttons(NUMBERS.into_iter().zip(points).map(|(number, point)| {
        let go = Tap::Go(Spot(Track::Played(root), point.ply), Way::Point);
        Button { emoji: Some(number), ..Style::Plain.button(say!(study_button_point, turn = point.turn + 1), go) }
    }))
}

fn chart(review: &Review) -> Chart {
    let marked: Vec<_> = review.turning_points.iter().map(|point| point.turn + 1).collect();
    Chart::advantage(&review.advantage, &marked)
}

fn sentences(document: &Document, point: &TurningPoint) -> Text {
    let name = document.names[point.side].clone().after(stone(point.side));
    let sentences = [
        say!(study_point, turn = point.turn + 1, name, played = &point.played[..]),
        cost(document.game().variant().kind(), &point.cost),
        say!(study_point_better, better = &point.better[..]),
    ];
    Text::join(" ", sentences)
}

fn scene(document: &Document, point: &TurningPoint) -> Scene {
    let before = Scene::new(&document.game().rewound(point.ply));
    before.played(&point.played).suggest(&point.better).reply(punishment(&point.cost))
}
