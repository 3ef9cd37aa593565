//! A private panel as the page shows it. `bot/web/types.d.ts` describes the same to the page.

use serde::Serialize;

use super::position::{Choices, Position};
use crate::{
    chat::{self, ControlId, Message, Picture, Style},
    words::{Language, Paragraph},
};

#[derive(Serialize)]
pub struct PanelView {
    lines: Vec<Paragraph>,
    rows: Vec<Row>,
    /// To show one after another. The last one stays.
    positions: Vec<Position>,
    /// The marks on the board in words, for a screen reader.
    description: Option<String>,
    input: Option<Input>,
    graph: Option<Graph>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Row {
    Buttons(Vec<Button>),
    Menu { label: String, control: ControlId, choices: Vec<(String, String)> },
    Link { label: String, path: String },
}

#[derive(Serialize)]
struct Button {
    label: String,
    style: Style,
    control: ControlId,
}

#[derive(Serialize)]
struct Input {
    side: Option<String>,
    choices: Choices,
    play: ControlId,
    reopen: ControlId,
}

#[derive(Serialize)]
struct Graph {
    /// In hundredths, which is finer than it can be drawn.
    advantage: Vec<i8>,
    points: Vec<usize>,
    turn: usize,
    control: ControlId,
    description: String,
}

impl PanelView {
    pub fn new(message: &Message, language: Language) -> Self {
        let (stage, picture) = (&message.stage, message.pictures.first());
        let still = picture.and_then(Picture::scene).filter(|_| stage.playback.is_empty());
        Self {
            lines: message.lines.iter().map(|line| line.paragraph(language)).collect(),
            rows: message.rows.iter().map(|row| Row::new(row.written(language))).collect(),
            positions: stage.playback.iter().chain(still).map(Position::of).collect(),
            description: picture.map(|picture| picture.alt_text(language)),
            input: stage.input.as_ref().map(|input| Input {
                side: input.game.turn().map(|side| side.to_string()),
                choices: Choices::of(&input.game, input.marks),
                play: input.play.clone(),
                reopen: input.reopen.clone(),
            }),
            graph: stage.graph.as_ref().map(|graph| Graph::new(graph, language)),
        }
    }
}

impl Row {
    fn new(row: chat::Row<String>) -> Self {
        let button = |chat::Button { label, emoji, style, id }: chat::Button<String>| Button {
            label: emoji.into_iter().chain([label.as_str()]).collect::<Vec<_>>().join(" "),
            style,
            control: id,
        };
        let choice = |chat::Choice { label, value, detail }: chat::Choice<String>| {
            (value, [label].into_iter().chain(detail).collect::<Vec<_>>().join(" · "))
        };
        match row {
            chat::Row::Buttons(buttons) => Self::Buttons(buttons.into_iter().map(button).collect()),
            chat::Row::Menu(menu) => Self::Menu {
                label: menu.placeholder,
                control: menu.id,
                choices: menu.choices.into_iter().map(choice).collect(),
            },
            chat::Row::Link(label, path) => Self::Link { label, path },
            // Only Discord can list a channel's people.
            chat::Row::People(_) => Self::Buttons(Vec::new()),
        }
    }
}

impl Graph {
    fn new(graph: &chat::Graph, language: Language) -> Self {
        #[expect(clippy::cast_possible_truncation, reason = "an advantage is from -1 to 1")]
        let advantage = graph.advantage.iter().map(|advantage| (advantage * 100.0).round() as i8).collect();
        let (points, description) = (graph.turning_points.clone(), graph.picture.alt_text(language));
        Self { advantage, points, turn: graph.turn, control: graph.go.clone(), description }
    }
}
