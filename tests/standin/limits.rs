//! Discord's limits on messages and suggestions.

use serde_json::Value;

use super::{
    Choice, Control, Message, items,
    refusal::{Checked, Refusal, count, length, require, unique},
    text,
};

pub const UPLOAD_BYTES: usize = 10 << 20;

pub fn message(message: &Message) -> Checked {
    if message.text().trim().is_empty() && message.files.is_empty() && message.rows.is_empty() {
        return Err(Refusal::fault(400, 50006, "Cannot send an empty message"));
    }
    length("content", &message.content, 0..=2000)?;
    count("embeds", message.embeds.len(), 0..=10)?;
    let embedded = message.embeds.iter().map(|each| embed(each, message)).sum::<Checked<usize>>()?;
    count("text of all embeds", embedded, 0..=6000)?;
    count("files", message.files.len(), 0..=10)?;
    for file in &message.files {
        if file.size > UPLOAD_BYTES {
            return Err(Refusal::fault(413, 40005, "Request entity too large"));
        }
        optional("alt text", file.description.as_deref(), 1024)?;
    }
    count("rows", message.rows.len(), 0..=5)?;
    for row in &message.rows {
        let widest = if row.iter().any(|control| control.kind != Control::BUTTON) { 1 } else { 5 };
        count("controls in a row", row.len(), 1..=widest)?;
        row.iter().try_for_each(control)?;
    }
    unique("custom_id", message.controls().filter_map(|control| control.custom_id.as_deref()))
}

fn optional(what: &str, text: Option<&str>, longest: usize) -> Checked {
    length(what, text.unwrap_or_default(), 0..=longest).map(drop)
}

/// Returns the length of the embed's text.
fn embed(embed: &Value, message: &Message) -> Checked<usize> {
    for picture in ["image", "thumbnail"] {
        if let Some(name) = text(&embed[picture]["url"]).strip_prefix("attachment://") {
            require(message.files.iter().any(|file| file.name == name), "attachment:// names no file")?;
        }
    }
    let fields = items(&embed["fields"]);
    count("embed fields", fields.len(), 0..=25)?;
    let parts = [
        ("embed title", &embed["title"], 0..=256),
        ("embed description", &embed["description"], 0..=4096),
        ("embed footer", &embed["footer"]["text"], 0..=2048),
        ("embed author", &embed["author"]["name"], 0..=256),
    ];
    let fields = fields
        .iter()
        .flat_map(|field| [("field name", &field["name"], 1..=256), ("field value", &field["value"], 1..=1024)]);
    parts.into_iter().chain(fields).map(|(what, value, allowed)| length(what, text(value), allowed)).sum()
}

fn control(control: &Control) -> Checked {
    if let Some(url) = &control.url {
        require(control.custom_id.is_none(), "a link has a custom_id")?;
        length("link", url, 1..=512)?;
    } else {
        length("custom_id", control.custom_id.as_deref().unwrap_or_default(), 1..=100)?;
    }
    match control.kind {
        Control::BUTTON => {
            let styles = if control.url.is_some() { 5..=5 } else { 1..=4 };
            count("button style", control.style.unwrap_or_default().into(), styles)?;
            length("button label", control.caption(), usize::from(control.emoji.is_none())..=80).map(drop)
        }
        Control::MENU => menu(control),
        Control::PEOPLE => optional("placeholder", control.placeholder.as_deref(), 150),
        other => Err(Refusal::invalid(format!("the stand-in has no component of type {other}"))),
    }
}

fn menu(menu: &Control) -> Checked {
    optional("placeholder", menu.placeholder.as_deref(), 150)?;
    count("menu options", menu.options.len(), 1..=25)?;
    let most = menu.max_values.unwrap_or(1);
    count("max_values", most, menu.min_values.unwrap_or(1).max(1)..=menu.options.len())?;
    count("default options", menu.options.iter().filter(|option| option.default).count(), 0..=most)?;
    menu.options.iter().try_for_each(choice)?;
    unique("option value", menu.options.iter().map(|option| option.value.as_str()))
}

fn choice(choice: &Choice) -> Checked {
    length("option label", &choice.label, 1..=100)?;
    length("option value", &choice.value, 1..=100)?;
    optional("option description", choice.description.as_deref(), 100)
}

/// Reads the choices of a command's option or of an autocomplete answer.
pub fn choices(list: &Value) -> Checked<Vec<Choice>> {
    count("choices", items(list).len(), 0..=25)?;
    let read = |item: &Value| {
        let value = match &item["value"] {
            Value::Number(number) => number.to_string(),
            other => text(other).to_owned(),
        };
        let read = Choice { label: text(&item["name"]).to_owned(), value, ..Choice::default() };
        choice(&read).map(|()| read)
    };
    items(list).iter().map(read).collect()
}

/// Discord would take these, but they let a nickname ping a whole server.
pub fn mentions(allowed: &Value) -> Checked {
    require(allowed.is_object(), "allowed_mentions is missing")?;
    let parses = |kind: &str| items(&allowed["parse"]).iter().any(|parsed| parsed == kind);
    let crowds = parses("everyone") || parses("roles") || !items(&allowed["roles"]).is_empty();
    require(!crowds, "allowed_mentions allows everyone or roles")?;
    count("allowed_mentions users", items(&allowed["users"]).len(), 0..=if parses("users") { 0 } else { 100 })
}
