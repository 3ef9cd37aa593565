//! Opening a file: one that is attached in chat, or one that the page has sent.

use anyhow::Context as _;
use bytes::Bytes;
use custodian_rules::{Game, Record};

use super::{
    collection,
    position::{Document, Position, aside},
    shelf::{self, Item},
    views,
};
use crate::{
    chat::{Attachment, Audience, DownloadError, Message},
    commands::{Panel, Reply, Result, declare, options::Between, refuse},
    words::{Text, say},
};

/// A record may be nearly all tags. Beyond this, only the usual ones are kept.
const MOST_BYTES_OF_TAGS: usize = 4096;
const USUAL_TAGS: [&str; 6] = ["Event", "Site", "Date", "Round", "Black", "White"];
const LONGEST_TAG: usize = 100;
const MOST_GAMES: i64 = (Record::MAX_IN_FILE as u64).cast_signed();

declare! {
    pub struct Upload {
        file: Option<Attachment> => option_study_file,
        number: Option<Between<usize, 1, MOST_GAMES>> => option_study_number,
    }
}

pub fn open_attached(cx: Panel, file: Attachment, number: Option<usize>) -> Result {
    if file.size > Record::MAX_FILE_BYTES {
        return Err(views::too_large().into());
    }
    cx.spend()?;
    Ok(Reply::later(Audience::Private, async move {
        let download = cx.resources().chat.download(&file, Record::MAX_FILE_BYTES);
        open(&cx, download.await.map_err(|error| undownloaded(&error))?, number).await
    }))
}

pub async fn open_uploaded(cx: &Panel) -> Result {
    let bytes = cx.upload().ok_or_else(|| say!(unknown))?;
    cx.spend()?;
    Ok(cx.page(open(cx, bytes, None).await?))
}

/// Opens the file's only game, or the one of this `number`. Otherwise it lists them.
async fn open(cx: &Panel, bytes: Bytes, number: Option<usize>) -> Result<Message> {
    if bytes.is_empty() {
        refuse!(study_file_empty);
    }
    let read = move || Record::read_all(&bytes).map(|records| records.iter().map(kept_text).collect::<Vec<_>>());
    let records = aside(cx, read).await?.map_err(|error| views::unreadable(&error))?;
    let Some(number) = number.or((records.len() == 1).then_some(1)) else {
        return collection::open(cx, &records).await;
    };
    let text = number.checked_sub(1).and_then(|index| records.get(index));
    open_one(cx, text.ok_or_else(|| say!(study_no_such_number, last = records.len()))?.clone()).await
}

/// Keeps the text of a record that has been read once already, and shows its last position.
pub async fn open_one(cx: &Panel, text: String) -> Result<Message> {
    let id = shelf::put(cx, Item::File, &text).await?;
    let record = aside(cx, move || text.parse()).await?.context("a kept record")?;
    let position = Position::at_end_of(cx, Document::attached(id, record)).await?;
    let mut board = views::board(&position, cx.look().await?);
    board.lines.extend(how_long_kept(cx, Item::File));
    Ok(board)
}

/// A message in chat stays to be tapped long after, which a page does not.
pub fn how_long_kept(cx: &Panel, item: Item) -> Option<Text> {
    cx.in_chat().map(|_| say!(study_file_kept, days = shelf::KEPT_DAYS, files = item.most()).small())
}

fn undownloaded(error: &DownloadError) -> Text {
    if *error == DownloadError::TooLarge {
        return views::too_large();
    }
    tracing::info!(%error, "an attached file was not fetched");
    say!(study_file_not_downloaded)
}

/// What is kept of a record.
fn kept_text(record: &Record) -> String {
    let text = record.to_string();
    if text.find("\n\n").unwrap_or(text.len()) <= MOST_BYTES_OF_TAGS {
        return text;
    }
    with_usual_tags(record.game().clone(), record).to_string()
}

pub fn with_usual_tags(game: Game, from: &Record) -> Record {
    let tags = USUAL_TAGS.into_iter().filter_map(|name| Some((name, from.tag(name)?.chars().take(LONGEST_TAG))));
    tags.fold(Record::new(game), |record, (name, value)| record.with_tag(name, &value.collect::<String>()))
}
