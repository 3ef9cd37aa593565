//! An attached file of several records, such as a tournament's export, and choosing among them.

use anyhow::Context as _;
use custodian_rules::Record;

use super::{
    control::ShelfId,
    import,
    position::{aside, kept},
    shelf::{self, Item},
    views::{self, GAMES_PER_PAGE, Page},
};
use crate::{
    chat::Message,
    commands::{Panel, Reply, Result},
    words::say,
};

/// Stands between the stored records, which hold no control character but line ends.
const SEPARATOR: &str = "\u{1e}";

/// Keeps the records' texts, and lists the first of them.
pub async fn open(cx: &Panel, records: &[String]) -> Result<Message> {
    let content = records.join(SEPARATOR);
    let id = shelf::put(cx, Item::Collection, &content).await?;
    list(cx, id, content, 0).await
}

pub async fn turn_to(cx: &Panel, id: ShelfId, page: usize) -> Result {
    Ok(cx.page(list(cx, id, kept(cx, Item::Collection, id).await?, page).await?))
}

/// Opens a game in a message of its own, so that the list stays for the next.
pub async fn choose(cx: &Panel, id: ShelfId, index: usize) -> Result {
    let content = kept(cx, Item::Collection, id).await?;
    let text = aside(cx, move || content.split(SEPARATOR).nth(index).map(str::to_owned)).await?;
    Ok(Reply::private(import::open_one(cx, text.ok_or_else(|| say!(unknown))?).await?))
}

async fn list(cx: &Panel, id: ShelfId, content: String, page: usize) -> Result<Message> {
    let read = move || -> anyhow::Result<Message> {
        let texts: Vec<_> = content.split(SEPARATOR).collect();
        let number = page.min((texts.len() - 1) / GAMES_PER_PAGE);
        let shown = texts.iter().skip(number * GAMES_PER_PAGE).take(GAMES_PER_PAGE);
        let records = shown.map(|text| text.parse()).collect::<std::result::Result<Vec<Record>, _>>();
        Ok(views::games(id, &Page { number, records: records.context("a kept record")?, total: texts.len() }))
    };
    let mut message = aside(cx, read).await??;
    message.lines.extend(import::how_long_kept(cx, Item::Collection));
    Ok(message)
}
