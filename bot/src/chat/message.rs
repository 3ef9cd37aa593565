use bytes::Bytes;
use custodian_render::{Chart, RenderError, Scene, Theme};

use super::Action;
use crate::model::{UserId, UserSettings};

const LONGEST_TEXT: usize = 2000;

/// A message as commands describe it. Its pictures are not drawn yet.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    /// The only person whom it may notify.
    pub ping: Option<UserId>,
    pub rows: Vec<Row>,
    pub pictures: Vec<Picture>,
    pub look: Look,
    pub file: Option<File>,
}

/// A message ready to send.
#[derive(Clone, Debug)]
pub struct Outgoing {
    pub text: String,
    pub ping: Option<UserId>,
    pub rows: Vec<Row>,
    pub files: Vec<File>,
}

#[derive(Clone, Debug)]
pub enum Picture {
    Board(Box<Scene>),
    Chart(Chart),
}

/// How pictures are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    Drawn(Theme),
    #[default]
    Text,
}

impl From<UserSettings> for Look {
    fn from(settings: UserSettings) -> Self {
        if settings.text_board { Self::Text } else { Self::Drawn(settings.theme) }
    }
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
    pub description: String,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub emoji: Option<&'static str>,
    pub style: Style,
    pub action: Action,
}

/// Numbered as Discord numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary = 1,
    Plain = 2,
    Success = 3,
    Danger = 4,
}

impl Style {
    pub fn button(self, label: impl Into<String>, action: Action) -> Button {
        Button { label: label.into(), emoji: None, style: self, action }
    }
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub placeholder: String,
    pub choices: Vec<Choice>,
    pub action: Action,
}

/// An entry in a menu or in autocomplete.
#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    pub value: String,
    pub detail: Option<String>,
}

impl Choice {
    /// How many fit in one list.
    pub const MOST: usize = 25;
}

impl Message {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn lines(lines: impl IntoIterator<Item = String>) -> Self {
        Self::new(lines.into_iter().collect::<Vec<_>>().join("\n"))
    }

    pub fn pinging(self, ping: Option<UserId>) -> Self {
        Self { ping, ..self }
    }

    /// Adds a row, unless there are no buttons for it.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.rows.push(Row::Buttons(buttons));
        }
        self
    }

    pub fn board(mut self, scene: Scene, look: Look) -> Self {
        self.pictures.push(Picture::Board(Box::new(scene)));
        Self { look, ..self }
    }

    pub fn chart(mut self, chart: Chart, look: Look) -> Self {
        self.pictures.push(Picture::Chart(chart));
        Self { look, ..self }
    }

    /// Draws the pictures, or writes them as text where files are unwanted or impossible.
    pub fn prepare(&self, may_attach: bool) -> Outgoing {
        let drawn = match self.look {
            Look::Drawn(theme) if may_attach => {
                self.draw(theme).inspect_err(|error| tracing::error!(%error, "a picture could not be drawn")).ok()
            }
            Look::Drawn(_) | Look::Text => None,
        };
        let text = fit(&self.text, if drawn.is_some() { &[] } else { &self.pictures });
        let files = drawn.into_iter().flatten().chain(self.file.clone()).collect();
        Outgoing { text, ping: self.ping, rows: self.rows.clone(), files }
    }

    fn draw(&self, theme: Theme) -> Result<Vec<File>, RenderError> {
        let draw = |(index, picture): (usize, &Picture)| {
            let (name, png, description) = match picture {
                Picture::Board(scene) => ("board", scene.png(theme)?, scene.alt_text()),
                Picture::Chart(chart) => ("chart", chart.png(theme)?, chart.alt_text()),
            };
            let name = if index == 0 { format!("{name}.png") } else { format!("{name}-{index}.png") };
            Ok(File { name, bytes: png.into(), description })
        };
        self.pictures.iter().enumerate().map(draw).collect()
    }
}

/// Joins prose and pictures-as-text within Discord's limit. The first picture always goes in, at
/// the cost of the earliest lines if need be; later ones go in while there is room.
fn fit(prose: &str, pictures: &[Picture]) -> String {
    let length = |text: &str| text.encode_utf16().count();
    let mut pictures = pictures.iter().map(|picture| match picture {
        Picture::Board(scene) => format!("\n```\n{}\n```", scene.text_board().trim_end()),
        Picture::Chart(chart) => format!("\n{}", chart.alt_text()),
    });
    let first = pictures.next().unwrap_or_default();
    let mut prose = prose;
    while length(prose) + length(&first) > LONGEST_TEXT && !prose.is_empty() {
        prose = prose.split_once('\n').map_or("", |(_, rest)| rest);
    }
    let mut text = format!("{prose}{first}");
    for picture in pictures {
        if length(&text) + length(&picture) > LONGEST_TEXT {
            break;
        }
        text += &picture;
    }
    text
}
