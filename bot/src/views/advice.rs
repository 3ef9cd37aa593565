//! The computer's advice.

use custodian_render::{Chart, Scene};
use custodian_rules::{
    Game,
    engine::{Hint, Review},
};

use super::{
    lists, story,
    words::{stone, turn_notation},
};
use crate::{
    chat::{Look, Message},
    model::Table,
};

pub fn hint(game: &Game, hint: &Hint, look: Look) -> Message {
    Message::new(format!("💡 Try **{}**. {}", turn_notation(&hint.moves), hint.reason))
        .board(Scene::new(game).suggest(&hint.moves), look)
}

pub fn review(table: &Table, review: &Review, look: Look) -> Message {
    let points = &review.turning_points;
    let mut lines = vec![lists::title(table)];
    lines.extend(story::result(table));
    lines.extend((1..).zip(points).map(|(number, point)| {
        let (played, better) = (turn_notation(&point.played), turn_notation(&point.better));
        let (stone, name) = (stone(point.side), table.name(point.side));
        format!("{number}. Turn {}: {stone} {name} played {played}; **{better}** was better.", point.turn + 1)
    }));
    lines.push(match points[..] {
        [] => "-# The graph shows who was ahead. I found no turning point.".to_owned(),
        _ => {
            "-# The graph shows who was ahead. Each board shows a turning point, with the better move drawn.".to_owned()
        }
    });
    let marked: Vec<_> = points.iter().map(|point| point.turn + 1).collect();
    let message = Message::lines(lines).chart(Chart::advantage(&review.advantage, &marked), look);
    points.iter().fold(message, |message, point| {
        message.board(Scene::new(&table.game.rewound(point.ply)).suggest(&point.better), look)
    })
}
