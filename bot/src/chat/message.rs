use bytes::Bytes;
use custodian_render::{Chart, RenderError, Scene, Theme};

use super::{Button, Picture, Row, Stage};
use crate::{
    model::{UserId, UserSettings},
    words::{Language, Text},
};

const LONGEST_TEXT: usize = 2000;

/// A message as views describe it. It is in no language yet, and its pictures are not drawn.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub lines: Vec<Text>,
    /// The only people whom it may notify.
    pub pings: Vec<UserId>,
    pub rows: Vec<Row>,
    pub pictures: Vec<Picture>,
    pub look: Look,
    pub files: Vec<File<Text>>,
    /// Its own language, if not its reader's. In public, a server's choice comes first.
    pub language: Option<Language>,
    pub stage: Box<Stage>,
}

/// A message ready to send.
#[derive(Clone, Debug)]
pub struct Outgoing {
    pub text: String,
    pub pings: Vec<UserId>,
    pub rows: Vec<Row<String>>,
    pub files: Vec<File>,
}

/// How pictures are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    Drawn(Theme),
    #[default]
    Text,
    /// On the live board, where moves are made by touching it and can be played out.
    Page,
}

impl From<UserSettings> for Look {
    fn from(settings: UserSettings) -> Self {
        if settings.text_board { Self::Text } else { Self::Drawn(settings.theme) }
    }
}

#[derive(Clone, Debug)]
pub struct File<Description = String> {
    pub name: String,
    pub bytes: Bytes,
    pub description: Description,
}

impl Message {
    pub fn new(text: Text) -> Self {
        Self::lines([text])
    }

    pub fn lines(lines: impl IntoIterator<Item = Text>) -> Self {
        Self { lines: lines.into_iter().collect(), ..Self::default() }
    }

    pub fn pinging(self, pings: impl IntoIterator<Item = UserId>) -> Self {
        Self { pings: pings.into_iter().filter(|user| !user.is_guest()).collect(), ..self }
    }

    pub fn speaking(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    pub fn rows(mut self, rows: impl IntoIterator<Item = Row>) -> Self {
        self.rows.extend(rows);
        self
    }

    /// Adds as many rows as the buttons need.
    pub fn buttons(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.rows(Row::wrapping(buttons))
    }

    pub fn board(self, scene: Scene, look: Look) -> Self {
        self.picture(Picture::Board(Box::new(scene)), look)
    }

    pub fn chart(self, chart: Chart, look: Look) -> Self {
        self.picture(Picture::Chart(chart), look)
    }

    pub fn picture(mut self, picture: Picture, look: Look) -> Self {
        self.pictures.push(picture);
        Self { look, ..self }
    }

    /// Writes it out and draws the pictures, or writes them too where files are unwanted or impossible.
    pub fn prepare(&self, language: Language, may_attach: bool) -> Outgoing {
        let drawn = match self.look {
            Look::Drawn(theme) if may_attach => {
                let drawn = self.draw(theme, language);
                drawn.inspect_err(|error| tracing::error!(%error, "a picture could not be drawn")).ok()
            }
            Look::Drawn(_) | Look::Text | Look::Page => None,
        };
        let undrawn = self.pictures.iter().filter(|_| drawn.is_none()).map(|picture| picture.as_text(language));
        let text = fit(&Text::join("\n", self.lines.clone()).markdown(language), undrawn);
        let files = self.files.iter().map(|File { name, bytes, description }| File {
            name: name.clone(),
            bytes: bytes.clone(),
            description: description.plain(language),
        });
        Outgoing {
            text,
            pings: self.pings.clone(),
            rows: self.rows.iter().map(|row| row.written(language)).collect(),
            files: drawn.into_iter().flatten().chain(files).collect(),
        }
    }

    fn draw(&self, theme: Theme, language: Language) -> Result<Vec<File>, RenderError> {
        let draw = |(index, picture): (usize, &Picture)| {
            let name = picture.name();
            let name = if index == 0 { format!("{name}.png") } else { format!("{name}-{index}.png") };
            Ok(File { name, bytes: picture.png(theme, language)?.into(), description: picture.alt_text(language) })
        };
        self.pictures.iter().enumerate().map(draw).collect()
    }
}

/// Joins prose and pictures-as-text within Discord's limit. The first picture always goes in, at
/// the cost of the earliest lines if need be; later ones go in while there is room.
fn fit(prose: &str, pictures: impl Iterator<Item = String>) -> String {
    let length = |text: &str| text.encode_utf16().count();
    let mut pictures = pictures.map(|picture| format!("\n{picture}"));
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
