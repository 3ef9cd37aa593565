//! `/export all`: everything of a person's or of a server's, a part at a time.
//!
//! A part is a file of games and a file of data, each of bounded size. Its **Next** button holds where both go on.

use serde::{Deserialize, Serialize};

use crate::{
    chat::{Audience, Control, File, Given, Message, Style},
    commands::{
        Context, Reply, Result, authority,
        options::{Choices, named},
        record_file::RecordFile,
        refuse,
    },
    model::{GameId, GameState},
    store::takeout::{Bookmark, Cells, Owner},
    views::spreadsheet,
    words::{Text, say},
};

/// Of one file. Two fit in any message that Discord allows.
const MOST_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Scope {
    Mine,
    Server,
}

impl Choices for Scope {
    fn choices() -> Vec<(Self, Given, Text)> {
        vec![named(Self::Mine, say!(choice_export_mine)), named(Self::Server, say!(choice_export_server))]
    }
}

/// Its number, the game after which its games begin, and where its data does. Either may have run out.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Part(Scope, u32, Option<GameId>, Option<Bookmark>);

impl Control for Part {
    const PREFIX: &'static str = "takeout:";
}

impl Part {
    pub fn first(scope: Scope) -> Self {
        Self(scope, 1, Some(GameId(0)), Some(Bookmark::default()))
    }
}

pub async fn send(cx: Context, part: Part) -> Result {
    let owner = match part.0 {
        Scope::Mine => Owner::Person(cx.user()),
        Scope::Server => Owner::Server(authority::manager(&cx)?),
    };
    if !cx.request.access.bot_attaches {
        refuse!(cannot_attach);
    }
    cx.spend()?;
    Ok(Reply::later(Audience::Private, async move {
        cx.resources().pool.bulk.load(cx.user(), compose(&cx, owner, part)).await
    }))
}

async fn compose(cx: &Context, owner: Owner, Part(scope, number, after, bookmark): Part) -> Result<Message> {
    let most_bytes = MOST_BYTES.min(cx.request.access.upload_limit / 2);
    let name =
        |stem, ending| if number == 1 { format!("{stem}.{ending}") } else { format!("{stem}-{number}.{ending}") };
    let mut records = RecordFile::new(most_bytes);
    let after = add_games(cx, owner, &mut records, after).await?;
    let games = Text::notation(records.count);
    let mut files = Vec::from_iter(records.finish(name("games", "txt"), say!(alt_export_games)));

    let (rows, bookmark) = match bookmark {
        Some(bookmark) => cx.store().rows_of(owner, bookmark, most_bytes / 2).await?,
        None => (Vec::new(), None),
    };
    if !rows.is_empty() {
        let (name, bytes) = match scope {
            Scope::Mine => (name("my-data", "json"), as_json(&rows)),
            Scope::Server => (name("ratings", "csv"), as_csv(&rows)?),
        };
        files.push(File { name, bytes: bytes.into(), description: say!(alt_export_data) });
    }
    if files.is_empty() {
        return Ok(Message::new(say!(export_nothing)));
    }
    let next = (after.is_some() || bookmark.is_some())
        .then(|| Style::Primary.button(say!(button_next_file), Part(scope, number + 1, after, bookmark)));
    let about = match scope {
        Scope::Mine => say!(export_mine),
        Scope::Server => say!(export_server),
    };
    let end = if next.is_some() { say!(export_goes_on) } else { say!(export_complete) };
    let lines = [about, Text::join(" ", [say!(export_part, part = Text::notation(number), games), end])];
    Ok(Message { files, ..Message::lines(lines).buttons(next) })
}

/// Fills the file with the games that follow one, and returns the last that it took if there are more.
async fn add_games(
    cx: &Context,
    owner: Owner,
    records: &mut RecordFile,
    mut after: Option<GameId>,
) -> Result<Option<GameId>> {
    while let Some(from) = after {
        let games = cx.store().games_of(owner, from).await?;
        after = after.filter(|_| !games.is_empty());
        for (game, is_void) in games {
            let tag =
                |state: &GameState| RecordFile::voided_if(is_void, state.record().with_tag("Id", &game.to_string()));
            if !records.add(cx, game, tag).await? {
                return Ok(after);
            }
            after = Some(game);
        }
    }
    Ok(None)
}

/// An object with a list of rows for each table.
fn as_json(rows: &[(&str, Cells)]) -> Vec<u8> {
    let mut tables = std::collections::BTreeMap::<_, Vec<_>>::new();
    for (table, cells) in rows {
        tables.entry(table).or_default().push(cells.iter().cloned().collect::<serde_json::Map<_, _>>());
    }
    serde_json::json!(tables).to_string().into()
}

fn as_csv(rows: &[(&str, Cells)]) -> anyhow::Result<Vec<u8>> {
    let mut csv = spreadsheet::writer();
    csv.write_record(rows.iter().take(1).flat_map(|(_, cells)| cells).map(|(column, _)| column))?;
    for (_, cells) in rows {
        csv.write_record(cells.iter().map(|(_, value)| match value {
            serde_json::Value::String(text) => spreadsheet::as_text(text),
            serde_json::Value::Null => String::new(),
            number => number.to_string(),
        }))?;
    }
    Ok(csv.into_inner()?)
}
